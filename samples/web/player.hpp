#pragma once

#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <optional>

namespace spindrift::samples {

/// Plays one effect at a time on the canvas of the current WebGL2 context.
class Player {
public:
    /// A transparent player draws only the particles, premultiplied, for the page to show through.
    /// On a canvas that is narrower than `minAspect` times its height, the camera shows the width that it would on one
    /// of that shape.
    Player(std::uint32_t seed, bool transparent, float minAspect);

    // These two change nothing if they fail.
    Status show(const Effect& effect);
    /// The effect goes on from the same moment, unless reaching that would freeze the page. Then it starts again.
    Status setMode(Mode mode);

    /// Call this before the first effect, and whenever the canvas changes.
    void resize(const Surface& surface);

    // The remaining functions need an effect to have been shown.
    Status step(double seconds);
    Status seek(double seconds);
    Status restart();
    Status draw();
    Scene& scene() { return *scene_; }

    /// Call this while the context is still lost, so that deleting the old GL names does nothing.
    void loseContext();
    Status restoreContext();

private:
    Status replaceScene(Result<Scene> scene);
    Result<Scene> restartedIn(Mode mode) const;
    void fitWidth();

    SceneOptions options_;
    bool transparent_;
    float minAspect_;
    float fittingZoom_ = 1;  ///< This much of the camera's zoom is due to `minAspect_`.
    Stage stage_{Api::Gles};
    std::optional<Scene> scene_;
};

}  // namespace spindrift::samples
