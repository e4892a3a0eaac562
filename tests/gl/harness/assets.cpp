#include "assets.hpp"

#include <glm/gtc/type_precision.hpp>

namespace spindrift::test {

MeshShape shapeOf(Mesh mesh) {
    return {.file = {.data = std::make_shared<const Mesh>(std::move(mesh))}};
}

MeshShape rowOfPoints(int count, float y) {
    Mesh mesh;
    for (int i = 0; i < count; ++i) mesh.positions.emplace_back(i, y, 0);
    return shapeOf(std::move(mesh));
}

MeshShape twoTriangles() {
    return shapeOf({.positions = {{0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {0, 0, -1}, {2, 0, -1}, {0, 2, -1}},
                    .triangles = {{0, 1, 2}, {3, 5, 4}}});
}

ImageShape threePixels() {
    const Image image{3, 2, {255, 0, 0, 255, 9, 9, 9, 0, 0, 128, 0, 255, 9, 9, 9, 100, 0, 0, 64, 200, 9, 9, 9, 0}};
    return {.file = {.data = std::make_shared<const Image>(image)}, .size = 60};
}

Asset<Image> imageOf(int side, const std::function<glm::dvec4(glm::dvec2)>& colorAt) {
    Image image{.width = side, .height = side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::u8vec4 texel(255.0 * colorAt((glm::dvec2(x, y) + 0.5) / static_cast<double>(side)) + 0.5);
            image.rgba.insert(image.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
        }
    }
    return {.data = std::make_shared<const Image>(std::move(image))};
}

Asset<Image> uvImage() {
    return imageOf(64, [](glm::dvec2 uv) { return glm::dvec4(uv, 0, 1); });
}

Asset<Mesh> texturedSquare() {
    return {.data = std::make_shared<const Mesh>(
                Mesh{.positions = {{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0.5, 0.5, 0}, {-0.5, 0.5, 0}},
                     .triangles = {{0, 1, 2}, {0, 2, 3}},
                     .cornerUvs = {{0, 1}, {1, 1}, {1, 0}, {0, 1}, {1, 0}, {0, 0}}})};
}

Asset<Image> whiteImage(int side) {
    return {.data = std::make_shared<const Image>(Image{side, side, std::vector<std::uint8_t>(4 * side * side, 255)})};
}

}  // namespace spindrift::test
