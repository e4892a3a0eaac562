#pragma once

#include <spindrift/shape.hpp>

// Meshes and images made in memory.
namespace spindrift::test {

MeshShape shapeOf(Mesh mesh);

/// A point cloud: (0, y, 0), (1, y, 0) and so on.
MeshShape rowOfPoints(int count, float y = 0);

/// Two right triangles with their legs along x and y. One has legs of 1, lies at z = 1 and faces +z; the other has legs
/// of 2, lies at z = -1 and faces -z.
MeshShape twoTriangles();

/// Three by two pixels of 20 units each: red, clear and green above; faint, blue and clear below.
ImageShape threePixels();

/// A white square image, of four bytes a pixel.
Asset<Image> whiteImage(int side);

}  // namespace spindrift::test
