#pragma once

#include "effect/tables/value.hpp"

#include <spindrift/preview.hpp>

namespace spindrift::schema {

inline constexpr std::array cameraFields{
    field<&PreviewCamera::position>("position", "units", any, "Where the camera is."),
    field<&PreviewCamera::target>("target", "units", any, "The point that it looks at."),
    field<&PreviewCamera::fov>("fov", "degrees", {open(0), open(180)}, "Perspective: the vertical field of view."),
    field<&PreviewCamera::height>("height", "units", positive, "Orthographic: the extent from bottom to top."),
    field<&PreviewCamera::width>("width", "units", positive, "Orthographic: the extent from left to right."),
};
inline void checkCamera(const PreviewCamera& camera, Report& report) {
    if (camera.position == camera.target) report.failAt("target", "must differ from the position");
    if ((camera.fov && (camera.height || camera.width)) || (camera.height && camera.width)) {
        report.fail("takes only one of fov, height and width");
    }
}
template <>
inline constexpr Type typeOf<PreviewCamera> = structType<PreviewCamera, checkCamera>("camera", cameraFields);

inline constexpr std::array previewFields{
    field<&Preview::description>("description", "One line, for a gallery."),
    field<&Preview::background>("background", "", nonNegative, "The colour behind the effect."),
    field<&Preview::camera>("camera", "Left out, the viewer frames the effect."),
    field<&Preview::pixelUnits>("pixelUnits", "An orthographic view in which one unit is one logical pixel."),
    field<&Preview::pointer>("pointer", "units", any, "Where the pointer is when there is no window."),
    field<&Preview::burstOnClick>("burstOnClick", "A click fires each emitter's first burst, at the pointer."),
    field<&Preview::ground>("ground", "units", any, "The height of a floor to show."),
    field<&Preview::obstacles>("obstacles", "Shows the colliders as solids."),
    field<&Preview::bloom>("bloom", "", nonNegative, "How much bright light bleeds."),
};
template <>
inline constexpr Type typeOf<Preview> = structType<Preview>("preview", previewFields);

}  // namespace spindrift::schema
