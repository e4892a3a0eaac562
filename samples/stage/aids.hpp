#pragma once

#include "scene/scene.hpp"
#include "stage/screen_shader.hpp"

#include <array>
#include <memory>
#include <utility>

namespace spindrift::samples {

/// The overdraw view paints a pixel in the colour of the last level whose number of layers it reaches.
struct OverdrawLevel {
    int layers;
    glm::vec3 color;
};

inline const std::array<OverdrawLevel, 7> overdrawLevels{{{1, {0.1F, 0.2F, 0.5F}},
                                                          {2, {0.1F, 0.5F, 0.7F}},
                                                          {4, {0.2F, 0.7F, 0.3F}},
                                                          {8, {0.9F, 0.8F, 0.2F}},
                                                          {16, {1, 0.5F, 0.1F}},
                                                          {32, {0.9F, 0.1F, 0.1F}},
                                                          {64, {1, 1, 1}}}};

/// Returns the side of the grid's cells, a power of ten, for the scene's present view.
float gridCell(const Scene& scene);

/// Draws what helps an editor's user and is no part of the effect: the grid and the overdraw view.
class Aids {
public:
    static Result<std::unique_ptr<Aids>> create(Api api);
    Aids(ScreenShader grid, ScreenShader fill) : grid_(std::move(grid)), fill_(std::move(fill)) {}

    /// Blends the grid over the bound framebuffer, behind what its depth holds. It lies on the floor or, in an
    /// orthographic view, in the plane that most nearly faces the camera.
    void drawGrid(const Scene& scene) const;
    /// Shows how many times the particles cover each pixel. They are counted in the bound framebuffer's stencil.
    Status drawOverdraw(Scene& scene) const;

private:
    ScreenShader grid_;
    ScreenShader fill_;
};

}  // namespace spindrift::samples
