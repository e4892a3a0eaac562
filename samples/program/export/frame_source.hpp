#pragma once

#include "context/framebuffer.hpp"
#include "program/export/options.hpp"
#include "stage/stage.hpp"

namespace spindrift::samples {

/// Says what an export films.
struct Shot {
    Effect effect;
    SceneOptions scene;  ///< Its surface is one frame.
    Api api = Api::Gl;
    double fps = 60;
    std::optional<Camera> camera{};  ///< By default it is the preview's.
};

/// Plays a shot from time 0 and draws its frames, in the current GL context. Every frame is reached by the same steps,
/// so that it does not depend on which others are drawn. All its functions may change the bound framebuffer.
class FrameSource {
public:
    static Result<FrameSource> create(const Shot& shot, bool hasBloom);

    /// Goes back to frame 0, to show this part of the camera's view.
    Status rewind(const Crop& crop);
    /// Goes on to the next frame.
    Status step();
    Result<Image> draw(Background background);

    int frame() const { return frame_; }

private:
    FrameSource(Scene scene, Stage stage, Framebuffer target, double fps);

    Scene scene_;
    Stage stage_;
    Framebuffer target_;
    double fps_;
    int frame_ = 0;
};

}  // namespace spindrift::samples
