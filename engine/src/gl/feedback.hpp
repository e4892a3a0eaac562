#pragma once

#include "gl/row_stream.hpp"

namespace spindrift::gl {

/// Runs transform-feedback passes.
class Feedback {
public:
    explicit Feedback(Context& gl);

    /// A draw needs a complete framebuffer even when it rasterises nothing, and outside drawing the host may have none.
    void bindFramebuffer() const;
    template <class Row>
    void upload(std::span<const Row> rows) {
        rows_.upload(rows);
    }
    /// Runs the program in use once for each item of these draws of the rows that were last uploaded, and captures its
    /// outputs in the target from this offset in bytes. Returns the offset after the last.
    std::size_t run(std::span<const Draw> draws, const Buffer& target, std::size_t bytesPerItem, std::size_t offset);
    /// Runs a compute program that is in use for the same items, and lets it write anywhere in the target.
    void dispatch(const Executable& program, std::span<const Draw> draws, const Buffer& target) {
        rows_.dispatch(program, draws, target);
    }
    /// Runs the program in use on one row and keeps nothing, since drivers generate a program's code at its first draw.
    template <class Row>
    void warmUp(const Row& row, std::size_t bytesPerItem) {
        upload(std::span(&row, 1));
        run({{{0, 1, 1}}}, discarded_, bytesPerItem, 0);
    }
    /// Does the same for a compute program, whose row must make it write nothing.
    template <class Row>
    void warmUp(const Executable& program, const Row& row) {
        upload(std::span(&row, 1));
        dispatch(program, {{{0, 1, 1}}}, discarded_);
    }

private:
    std::size_t capture(std::span<const Draw> draws, GLenum primitive, const Buffer& target, std::size_t bytesPerItem,
                        std::size_t offset);

    RowStream rows_;
    Buffer discarded_;
    FeedbackName object_;
    TextureName pixel_;
    FramebufferName framebuffer_;
};

}  // namespace spindrift::gl
