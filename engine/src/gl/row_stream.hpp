#pragma once

#include "gl/batch.hpp"
#include "gl/buffer.hpp"
#include "gl/program.hpp"

namespace spindrift::gl {

/// In a list of triangles, items with these many vertices are convex polygons, drawn with indices so that triangles
/// share vertices. A quad's go row by row, and an octagon's round its edge.
inline constexpr int quadVertices = 4;
inline constexpr int octagonVertices = 8;

/// A compute shader has this many invocations in a work group.
inline constexpr int workGroupSize = 64;

/// Sends a batch's rows to the GPU and draws it. A row becomes instanced uvec4 attributes, from location 0 on.
class RowStream {
public:
    explicit RowStream(Context& gl)
        : buffer_(gl), array_(gl), changesToSettle_(gl.workarounds.changesToSettleVertexArray) {}

    /// Makes the indices that polygons need.
    void preparePolygons();

    /// This is apart from draw, because nothing may be uploaded while feedback is active.
    template <class Row>
    void upload(std::span<const Row> rows) {
        upload(std::as_bytes(rows), sizeof(Row));
    }
    void draw(std::span<const Draw> draws, GLenum primitive, int verticesPerItem);
    /// Draws one triangle of the first row, so that the driver generates the code of the program in use.
    void warmUp();
    /// Draws items as a list or a strip of triangles with the program in use, in pieces if they are many.
    void drawTriangles(const Executable& program, std::span<const Draw> draws, GLenum primitive, int verticesPerItem);
    /// Runs the compute program in use once for each item, as shaders/gpu/dispatch.glsl describes, and lets all later
    /// commands see what it wrote to the target. It needs a guard for computing.
    void dispatch(const Executable& program, std::span<const Draw> draws, const Buffer& target);

private:
    void upload(std::span<const std::byte> rows, std::size_t rowBytes);
    void pointAt(std::size_t row);
    /// Makes the attributes ready for a draw from this row on, and returns its base instance.
    GLuint startAt(std::uint32_t row);
    void drawPolygons(const Executable& program, const Draw& draw, int verticesPerItem);
    int attributes() const { return static_cast<int>((rowBytes_ + 15) / 16); }

    Buffer buffer_;
    std::optional<Buffer> indices_;
    VertexArrayName array_;
    std::size_t rowBytes_ = 0;
    std::optional<std::size_t> pointedRow_;
    std::uint32_t changesToSettle_;
};

}  // namespace spindrift::gl
