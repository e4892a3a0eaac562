#pragma once

#include "scene/obstacles.hpp"
#include "scene/scene.hpp"
#include "stage/render_target.hpp"
#include "stage/screen_shader.hpp"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace spindrift::samples {

/// Keeps a picture of a scene's ground and obstacles, with its depth. A distortion cannot be seen against plain
/// colours, so for an effect that has one, the ground is paved and has a brick wall at its back.
class Scenery {
public:
    static Result<std::unique_ptr<Scenery>> create(Api api);
    Scenery(ScreenShader tracer, ScreenShader copier) : tracer_(std::move(tracer)), copier_(std::move(copier)) {}

    /// Renders the picture again if it would differ.
    Status update(const Scene& scene);
    /// Fills the viewport's colour and depth with the picture.
    void draw() const;
    GLuint colorTexture() const { return picture_.color(); }
    GLuint depthTexture() const { return picture_.depth(); }

private:
    /// These are all that the picture depends on.
    struct Inputs {
        glm::ivec2 size;
        glm::mat4 clipFromWorld;
        Color background;
        std::optional<glm::vec4> ground;  ///< Its middle is xyz, and the distance over which it fades is w.
        std::vector<Obstacle> obstacles;
        bool hasMasonry;

        bool operator==(const Inputs&) const = default;
    };

    void render(const Inputs& inputs) const;

    ScreenShader tracer_;
    ScreenShader copier_;
    RenderTarget picture_;
    std::optional<Inputs> rendered_;
};

}  // namespace spindrift::samples
