#include "gl/row_stream.hpp"

#include "gl/pacer.hpp"

namespace spindrift::gl {
namespace {

/// Whether the host has an occlusion query under way, beside which no other may begin.
bool isCountingSamples(const Context& gl) {
    const auto isActive = [&gl](GLenum target) {
        GLint query = 0;
        gl.GetQueryiv(target, GL_CURRENT_QUERY, &query);
        return query != 0;
    };
    return isActive(GL_SAMPLES_PASSED) || isActive(GL_ANY_SAMPLES_PASSED) ||
           (gl.VERSION_4_3 != 0 && isActive(GL_ANY_SAMPLES_PASSED_CONSERVATIVE));
}

}  // namespace

void RowStream::upload(std::span<const std::byte> rows, std::size_t rowBytes) {
    Context& gl = buffer_.context();
    buffer_.stream(rows);
    gl.BindVertexArray(array_.get());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    if (rowBytes == rowBytes_) return;
    for (int i = 0; i < attributes(); ++i) gl.DisableVertexAttribArray(i);
    rowBytes_ = rowBytes;
    for (int i = 0; i < attributes(); ++i) {
        gl.EnableVertexAttribArray(i);
        gl.VertexAttribDivisor(i, 1);
    }
}

/// GL 3.3 has no base instance, so the attributes move instead.
void RowStream::pointAt(std::size_t row) {
    for (int i = 0; i < attributes(); ++i) {
        const std::size_t offset = static_cast<std::size_t>(i) * 16;
        const auto words = static_cast<GLint>(std::min<std::size_t>(16, rowBytes_ - offset) / 4);
        const auto* pointer = reinterpret_cast<const void*>(row * rowBytes_ + offset);
        buffer_.context().VertexAttribIPointer(i, words, GL_UNSIGNED_INT, static_cast<GLsizei>(rowBytes_), pointer);
    }
}

void RowStream::draw(std::span<const Draw> draws, GLenum primitive, int verticesPerItem) {
    Context& gl = buffer_.context();
    for (; changesToSettle_ > 0; --changesToSettle_) {
        pointAt(changesToSettle_);
        gl.DrawArraysInstanced(primitive, 0, 0, 0);
    }
    for (const Draw& draw : draws) {
        pointAt(draw.firstRow);
        gl.DrawArraysInstanced(primitive, static_cast<GLint>(draw.firstItem) * verticesPerItem,
                               static_cast<GLsizei>(draw.itemsPerRow) * verticesPerItem,
                               static_cast<GLsizei>(draw.rows));
    }
    gl.counted.drawCalls += draws.size();
}

void RowStream::warmUp() {
    Context& gl = buffer_.context();
    constexpr Draw triangle{0, 1, 1};
    draw({&triangle, 1}, GL_TRIANGLES, 3);
    if (!gl.workarounds.warmsUpInOcclusionQuery || gl.hostState == HostState::Reset || isCountingSamples(gl)) return;
    const QueryName query(gl);
    gl.BeginQuery(GL_SAMPLES_PASSED, query.get());
    draw({&triangle, 1}, GL_TRIANGLES, 3);
    gl.EndQuery(GL_SAMPLES_PASSED);
}

void RowStream::drawTriangles(std::span<const Draw> draws, int verticesPerItem) {
    Context& gl = buffer_.context();
    const std::uint32_t itemsPerFlush = (gl.workarounds.verticesPerFlush + verticesPerItem - 1) / verticesPerItem;
    if (itemsPerFlush == 0 || itemsIn(draws) <= itemsPerFlush) return draw(draws, GL_TRIANGLES, verticesPerItem);
    Pacer pacer(gl);
    for (const Draw& whole : draws) {
        forEachPiece(whole, itemsPerFlush, [&](const Draw& piece) {
            draw({&piece, 1}, GL_TRIANGLES, verticesPerItem);
            pacer.flush();
        });
    }
}

}  // namespace spindrift::gl
