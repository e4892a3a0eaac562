#include "gl/row_stream.hpp"

#include "gl/pacer.hpp"

namespace spindrift::gl {
namespace {

/// The index buffer has this many polygons of each kind. A longer row takes several draws.
constexpr std::uint32_t indexedPolygons = 4096;
constexpr std::array<std::uint16_t, 6> quadIndices{0, 1, 2, 3, 2, 1};
/// Two triangles fill the middle, which leaves shorter edges than a fan does, and so fewer pixels that are shaded
/// twice.
constexpr std::array<std::uint16_t, 18> octagonIndices{0, 2, 4, 4, 6, 0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0};

/// One dispatch has at most this many invocations, and is then flushed, so that no watchdog fires.
constexpr std::uint32_t itemsPerDispatch = 1U << 21U;

constexpr std::uint32_t leastInvocations = 8192;
constexpr std::uint32_t mostShare = 32;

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

void RowStream::preparePolygons() {
    std::vector<std::uint16_t> indices;
    const auto repeat = [&](std::span<const std::uint16_t> pattern, std::uint32_t vertices) {
        for (std::uint32_t first = 0; first < indexedPolygons * vertices; first += vertices) {
            for (const std::uint16_t index : pattern) indices.push_back(static_cast<std::uint16_t>(first + index));
        }
    };
    repeat(quadIndices, quadVertices);
    repeat(octagonIndices, octagonVertices);

    // In WebGL2, a buffer can hold indices only if that is the first use it is bound for.
    Context& gl = buffer_.context();
    gl.BindVertexArray(array_.get());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.emplace(gl).name());
    indices_->stream(std::as_bytes(std::span(indices)), GL_STATIC_DRAW);
}

void RowStream::upload(std::span<const std::byte> rows, std::size_t rowBytes) {
    Context& gl = buffer_.context();
    buffer_.stream(rows);
    gl.BindVertexArray(array_.get());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    if (rowBytes == rowBytes_) return;
    for (int i = 0; i < attributes(); ++i) gl.DisableVertexAttribArray(i);
    rowBytes_ = rowBytes;
    pointedRow_.reset();
    for (int i = 0; i < attributes(); ++i) {
        gl.EnableVertexAttribArray(i);
        gl.VertexAttribDivisor(i, 1);
    }
}

void RowStream::pointAt(std::size_t row) {
    if (std::exchange(pointedRow_, row) == row) return;
    for (int i = 0; i < attributes(); ++i) {
        const std::size_t offset = static_cast<std::size_t>(i) * 16;
        const auto words = static_cast<GLint>(std::min<std::size_t>(16, rowBytes_ - offset) / 4);
        const auto* pointer = reinterpret_cast<const void*>(row * rowBytes_ + offset);
        buffer_.context().VertexAttribIPointer(i, words, GL_UNSIGNED_INT, static_cast<GLsizei>(rowBytes_), pointer);
    }
}

/// GL 3.3 and ES have no base instance, so there the attributes move instead.
GLuint RowStream::startAt(std::uint32_t row) {
    const GLuint base = buffer_.context().has.baseInstance ? row : 0;
    pointAt(row - base);
    return base;
}

void RowStream::draw(std::span<const Draw> draws, GLenum primitive, int verticesPerItem) {
    Context& gl = buffer_.context();
    for (; changesToSettle_ > 0; --changesToSettle_) {
        pointAt(changesToSettle_);
        gl.DrawArraysInstanced(primitive, 0, 0, 0);
    }
    for (const Draw& draw : draws) {
        const GLint first = static_cast<GLint>(draw.firstItem) * verticesPerItem;
        const GLsizei count = static_cast<GLsizei>(draw.itemsPerRow) * verticesPerItem;
        if (const GLuint base = startAt(draw.firstRow); base != 0) {
            gl.DrawArraysInstancedBaseInstance(primitive, first, count, static_cast<GLsizei>(draw.rows), base);
        } else {
            gl.DrawArraysInstanced(primitive, first, count, static_cast<GLsizei>(draw.rows));
        }
    }
    gl.counted.drawCalls += draws.size();
}

/// Indices always start from the first polygon, so the shader is told the first item of a piece that starts later.
void RowStream::drawPolygons(const Executable& program, const Draw& draw, int verticesPerItem) {
    Context& gl = buffer_.context();
    const bool isQuad = verticesPerItem == quadVertices;
    const auto* offset = reinterpret_cast<const void*>(isQuad ? 0 : indexedPolygons * sizeof quadIndices);
    const auto count = static_cast<GLsizei>(draw.itemsPerRow * (isQuad ? quadIndices.size() : octagonIndices.size()));
    const auto rows = static_cast<GLsizei>(draw.rows);
    if (draw.firstItem != 0) program.setRange(draw);
    if (const GLuint base = startAt(draw.firstRow); base != 0) {
        gl.DrawElementsInstancedBaseInstance(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, offset, rows, base);
    } else {
        gl.DrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, offset, rows);
    }
    if (draw.firstItem != 0) program.setRange({});
    ++gl.counted.drawCalls;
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

void RowStream::drawTriangles(const Executable& program, std::span<const Draw> draws, GLenum primitive,
                              int verticesPerItem) {
    Context& gl = buffer_.context();
    const bool isIndexed =
        primitive == GL_TRIANGLES && (verticesPerItem == quadVertices || verticesPerItem == octagonVertices);
    const std::uint32_t itemsPerFlush = (gl.workarounds.verticesPerFlush + verticesPerItem - 1) / verticesPerItem;
    const bool flushes = itemsIn(draws) > itemsPerFlush;
    Pacer pacer(gl);
    for (const Draw& whole : draws) {
        forEachPiece(whole, itemsPerFlush, [&](const Draw& piece) {
            if (!isIndexed) {
                draw({&piece, 1}, primitive, verticesPerItem);
            } else if (piece.itemsPerRow <= indexedPolygons) {
                drawPolygons(program, piece, verticesPerItem);
            } else {
                forEachPiece(piece, indexedPolygons,
                             [&](const Draw& part) { drawPolygons(program, part, verticesPerItem); });
            }
            if (flushes) pacer.flush();
        });
    }
}

void RowStream::dispatch(const Executable& program, std::span<const Draw> draws, const Buffer& target) {
    Context& gl = buffer_.context();
    gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer_.name());
    gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, target.name());
    const bool flushes = itemsIn(draws) > itemsPerDispatch;
    for (const Draw& whole : draws) {
        forEachPiece(whole, itemsPerDispatch, [&](const Draw& piece) {
            // A large dispatch has invocations to spare, so each takes several items for one reading of its row.
            const std::uint32_t share = std::clamp(piece.rows * piece.itemsPerRow / leastInvocations, 1U, mostShare);
            const std::uint32_t perRow = (piece.itemsPerRow + share - 1) / share;
            program.setRange(piece, perRow);
            gl.DispatchCompute((piece.rows * perRow + workGroupSize - 1) / workGroupSize, 1, 1);
            ++gl.counted.drawCalls;
            if (flushes) gl.Flush();
        });
    }
    gl.MemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_PIXEL_BUFFER_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                     GL_TRANSFORM_FEEDBACK_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    ++gl.counted.passes;
}

}  // namespace spindrift::gl
