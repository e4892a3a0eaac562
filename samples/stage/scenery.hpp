#pragma once

#include "scene/scene.hpp"
#include "stage/screen_shader.hpp"
#include "stage/target.hpp"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace spindrift::samples {

/// A box with rounded edges, which may be a sphere or a capsule.
struct Obstacle {
    glm::mat4 worldFromLocal{1};
    glm::vec3 halfSize{0};
    float radius = 0;

    bool operator==(const Obstacle&) const = default;
};

/// A picture of a scene's ground and obstacles, with its depth.
class Scenery {
public:
    static Result<std::unique_ptr<Scenery>> create(Api api);
    Scenery(ScreenShader painter, ScreenShader copier) : painter_(std::move(painter)), copier_(std::move(copier)) {}

    /// Paints the picture again if it would differ.
    Status update(const Scene& scene);
    /// Fills the viewport's colour and depth with it.
    void draw() const;
    GLuint depthTexture() const { return picture_.depth(); }

private:
    /// All that the picture depends on.
    struct Subject {
        glm::ivec2 size;
        glm::mat4 clipFromWorld;
        Color background;
        std::optional<glm::vec4> ground;  ///< Its middle, and the distance over which it fades.
        std::vector<Obstacle> obstacles;

        bool operator==(const Subject&) const = default;
    };

    void paint(const Subject& subject) const;

    ScreenShader painter_;
    ScreenShader copier_;
    Target picture_;
    std::optional<Subject> painted_;
};

}  // namespace spindrift::samples
