// The emitter that a vertex or a fragment belongs to, and the functions that depend on nothing else.
// clang-format off
#include "generated/driver.glsl"
#include "layout/rows.glsl"
#include "layout/settings.glsl"
#include "layout/parts.glsl"
#include "generated/block.glsl"
#include "generated/features.glsl"
#include "common/geometry.glsl"
#include "common/support.glsl"
#include "common/drag.glsl"
#include "common/random.glsl"
#include "common/packed_color.glsl"
#include "common/easing.glsl"
#include "common/curve.glsl"
// clang-format on

#pragma load ModulationSettings from fetchExtra
#pragma load GuideSettings from fetchExtra
#pragma load FormSettings from fetchExtra
#pragma load BeamSettings from fetchExtra
#pragma load MaterialSettings from fetchExtra

uniform Texels bulkData;
// An indexed draw or a compute shader has the members of its gl::Draw here, and then the invocations that share a row.
uniform uvec4 drawRange[2];

uvec4 fetchData(uint index) {
    return fetch(bulkData, settings.dataStart + index);
}
