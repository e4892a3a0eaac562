#include "gl/feedback.hpp"

#include "gl/texture.hpp"

#include <array>

namespace spindrift::gl {
namespace {

/// A longer pass is cut into pieces of this many items, each of which is flushed, so that no watchdog fires.
constexpr std::uint32_t itemsPerCapture = 1U << 21U;

}  // namespace

Feedback::Feedback(Context& gl)
    : rows_(gl),
      discarded_(gl),
      object_(gl.has.feedbackObjects ? FeedbackName(gl) : FeedbackName()),
      pixel_(gl),
      framebuffer_(gl) {
    constexpr std::array<std::byte, 256> largestCapturedVertex{};
    discarded_.stream(largestCapturedVertex, GL_DYNAMIC_COPY);
    bindForEditing(gl, GL_TEXTURE_2D, pixel_.get());
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pixel_.get(), 0);
    bindForEditing(gl, GL_TEXTURE_2D, 0);
}

void Feedback::bindFramebuffer() const {
    framebuffer_.context().BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
}

std::size_t Feedback::run(std::span<const Draw> draws, const Buffer& target, std::size_t bytesPerItem,
                          std::size_t offset) {
    if (itemsIn(draws) > itemsPerCapture) {
        for (const Draw& whole : draws) {
            forEachPiece(whole, itemsPerCapture, [&](const Draw& piece) {
                offset = run({&piece, 1}, target, bytesPerItem, offset);
                target.context().Flush();
            });
        }
        return offset;
    }
    const bool inThrees = draws.size() == 1 && draws[0].rows == 1 &&
                          draws[0].itemsPerRow >= target.context().workarounds.leastItemsAsTriangles;
    if (!inThrees) return capture(draws, GL_POINTS, target, bytesPerItem, offset);
    const auto [row, rows, items, firstItem] = draws[0];
    const std::uint32_t left = items % 3;
    offset = capture({{{row, rows, items - left, firstItem}}}, GL_TRIANGLES, target, bytesPerItem, offset);
    return capture({{{row, rows, left, firstItem + items - left}}}, GL_POINTS, target, bytesPerItem, offset);
}

std::size_t Feedback::capture(std::span<const Draw> draws, GLenum primitive, const Buffer& target,
                              std::size_t bytesPerItem, std::size_t offset) {
    const std::size_t bytes = itemsIn(draws) * bytesPerItem;
    if (bytes == 0) return offset;  // An empty range is an error.

    Context& gl = target.context();
    gl.Enable(GL_RASTERIZER_DISCARD);
    if (object_) gl.BindTransformFeedback(GL_TRANSFORM_FEEDBACK, object_.get());
    gl.BindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, target.name(), static_cast<GLintptr>(offset),
                       static_cast<GLsizeiptr>(bytes));
    gl.BeginTransformFeedback(primitive);
    rows_.draw(draws, primitive, 1);
    gl.EndTransformFeedback();
    gl.BindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    ++gl.counted.passes;
    return offset + bytes;
}

}  // namespace spindrift::gl
