#pragma once

#include <spindrift/shape.hpp>

#include <glm/vec4.hpp>

#include <functional>

// These meshes and images are made in memory, so that tests need no files.
namespace spindrift::test {

MeshShape shapeOf(Mesh mesh);

/// Makes a point cloud of (0, y, 0), (1, y, 0) and so on.
MeshShape rowOfPoints(int count, float y = 0);

/// Makes two right triangles with their legs along x and y. One has legs of 1, lies at z = 1 and faces +z; the other
/// has legs of 2, lies at z = -1 and faces -z.
MeshShape twoTriangles();

/// Makes three by two pixels of 20 units each: red, clear and green above; faint, blue and clear below.
ImageShape threePixels();

/// Makes an image from a function of the u and v of each texel's centre.
Asset<Image> imageOf(int side, const std::function<glm::dvec4(glm::dvec2)>& colorAt);

/// Makes an opaque image whose red is its u, and whose green is its v.
Asset<Image> uvImage();

/// Makes a square of side 1 that faces +z, with an image's UVs as a sprite has them.
Asset<Mesh> texturedSquare();

/// Makes a white square image, of four bytes a pixel.
Asset<Image> whiteImage(int side);

}  // namespace spindrift::test
