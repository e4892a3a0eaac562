#pragma once

#include "gl/batch.hpp"
#include "gl/buffer.hpp"

namespace spindrift::gl {

/// Sends a batch's rows to the GPU and draws it. A row becomes instanced uvec4 attributes, from location 0 on.
class RowStream {
public:
    explicit RowStream(Context& gl)
        : buffer_(gl), array_(gl), changesToSettle_(gl.workarounds.changesToSettleVertexArray) {}

    /// This is apart from draw, because nothing may be uploaded while feedback is active.
    template <class Row>
    void upload(std::span<const Row> rows) {
        upload(std::as_bytes(rows), sizeof(Row));
    }
    void draw(std::span<const Draw> draws, GLenum primitive, int verticesPerItem);
    /// Draws one triangle of the first row, so that the driver generates the code of the program in use.
    void warmUp();
    /// Draws items of triangles, in pieces if the driver is quicker so.
    void drawTriangles(std::span<const Draw> draws, int verticesPerItem);

private:
    void upload(std::span<const std::byte> rows, std::size_t rowBytes);
    void pointAt(std::size_t row);
    int attributes() const { return static_cast<int>((rowBytes_ + 15) / 16); }

    Buffer buffer_;
    VertexArrayName array_;
    std::size_t rowBytes_ = 0;
    std::uint32_t changesToSettle_;
};

}  // namespace spindrift::gl
