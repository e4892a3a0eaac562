#include "stage/aids.hpp"

#include "context/framebuffer.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace spindrift::samples {
namespace {

/// Returns the two axes of the grid's plane, and then its normal.
glm::ivec3 gridAxes(const Scene& scene) {
    const glm::vec3 facing = glm::abs(glm::transpose(scene.view().viewFromWorld)[2]);
    // An orthographic view that looks down by less than 15 degrees would see the floor nearly edge on.
    constexpr float leastSine = 0.26F;
    if (scene.camera().isPerspective() || facing.y > leastSine) return {0, 2, 1};
    return facing.z >= facing.x ? glm::ivec3(0, 1, 2) : glm::ivec3(2, 1, 0);
}

}  // namespace

float gridCell(const Scene& scene) {
    constexpr float leastCellsInView = 3;
    return std::pow(10.0F,
                    std::floor(std::log10(scene.camera().seenHeight(scene.options().surface) / leastCellsInView)));
}

Result<std::unique_ptr<Aids>> Aids::create(Api api) {
    Result<ScreenShader> grid = ScreenShader::create(api, "grid.frag");
    if (!grid) return grid.errors();
    Result<ScreenShader> fill = ScreenShader::create(api, "fill.frag");
    if (!fill) return fill.errors();
    return std::make_unique<Aids>(*std::move(grid), *std::move(fill));
}

void Aids::drawGrid(const Scene& scene) const {
    constexpr float fadeInViewHeights = 2.5F;
    const View view = scene.view();
    const Surface& surface = scene.options().surface;
    const glm::mat4 clipFromWorld = view.clipFromView * view.viewFromWorld;
    const glm::mat4 worldFromClip = glm::inverse(glm::dmat4(clipFromWorld));
    const glm::ivec3 axes = gridAxes(scene);
    const glm::vec4 fading(scene.camera().pointAt(surface, glm::vec2(0.5F)),
                           fadeInViewHeights * scene.camera().seenHeight(surface));
    const bool isBright = glm::dot(glm::vec3(scene.background()), glm::vec3(1.0F / 3)) > 0.5F;
    const glm::vec3 lineColor(isBright ? 0.0F : 1.0F);

    grid_.use();
    glUniformMatrix4fv(grid_.uniform("clipFromWorld"), 1, GL_FALSE, &clipFromWorld[0].x);
    glUniformMatrix4fv(grid_.uniform("worldFromClip"), 1, GL_FALSE, &worldFromClip[0].x);
    glUniform3iv(grid_.uniform("axes"), 1, &axes.x);
    glUniform1f(grid_.uniform("cell"), gridCell(scene));
    glUniform4fv(grid_.uniform("fading"), 1, &fading.x);
    glUniform3fv(grid_.uniform("lineColor"), 1, &lineColor.x);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    grid_.draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
}

Status Aids::drawOverdraw(Scene& scene) const {
    constexpr GLuint allBits = 0xff;
    clearTo({0, 0, 0, 1});
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, allBits);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    Status drawn = scene.draw();

    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    fill_.use();
    for (const OverdrawLevel& level : overdrawLevels) {
        glStencilFunc(GL_LEQUAL, level.layers, allBits);
        glUniform3fv(fill_.uniform("fill"), 1, &level.color.x);
        fill_.draw();
    }
    glDisable(GL_STENCIL_TEST);
    return drawn;
}

}  // namespace spindrift::samples
