#include "scenery.hpp"

#include <spindrift/limits.hpp>

#include <GL/glew.h>
#include <glm/matrix.hpp>

namespace {

void setLightsAndFog(const Program& program, const spindrift::View& view) {
    std::array<glm::vec4, 2 * spindrift::limits::pointLights> pointLights{};
    for (std::size_t i = 0; i < view.pointLights.size(); ++i) {
        pointLights[2 * i] = {view.pointLights[i].position, view.pointLights[i].range};
        pointLights[2 * i + 1] = {view.pointLights[i].color, 0};
    }
    program.set("pointLights", pointLights);
    program.set("pointLightCount", static_cast<int>(view.pointLights.size()));
    program.set("ambient", view.light.ambient);
    program.set("moonDirection", view.light.direction);
    program.set("moonColor", view.light.color);
    program.set("eye", glm::vec3(glm::inverse(view.viewFromWorld)[3]));
    program.set("fogColor", view.fog.color);
    program.set("fogDensity", view.fog.density);
    program.set("fogHeightDensity", view.fog.heightDensity);
    program.set("fogHeight", view.fog.height);
    program.set("fogHeightFalloff", view.fog.heightFalloff);
}

void drawBoxes(const Program& program, const spindrift::View& view, std::span<const Box> boxes,
               const glm::mat4& worldFromModel) {
    program.set("clipFromWorld", view.clipFromView * view.viewFromWorld);
    program.set("worldFromModel", worldFromModel);
    for (const Box& box : boxes) {
        program.set("center", box.center);
        program.set("size", box.size);
        program.set("albedo", box.albedo);
        program.set("stoneSize", box.stoneSize);
        program.set("emission", box.emission);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
    }
}

}  // namespace

Scenery::Scenery() {
    // The shaders make their own vertices, but a core context still wants a vertex array.
    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
}

void Scenery::drawSolids(const spindrift::View& view, std::span<const Box> boxes,
                         const glm::mat4& worldFromModel) const {
    solid_.use();
    setLightsAndFog(solid_, view);
    drawBoxes(solid_, view, boxes, worldFromModel);
}

void Scenery::drawGlass(const spindrift::View& view, const Box& pane, const glm::mat4& worldFromModel) const {
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glass_.use();
    drawBoxes(glass_, view, {&pane, 1}, worldFromModel);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}
