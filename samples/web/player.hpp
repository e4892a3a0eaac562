#pragma once

#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <optional>

namespace spindrift::samples {

/// Plays one effect at a time on the canvas of the current WebGL2 context.
class Player {
public:
    /// A transparent player draws only the particles, premultiplied, for the page to show through.
    Player(std::uint32_t seed, bool transparent);

    // These two change nothing if they fail.
    Status show(const Effect& effect);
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

    SceneOptions options_;
    bool transparent_;
    Stage stage_{Api::Gles};
    std::optional<Scene> scene_;
};

}  // namespace spindrift::samples
