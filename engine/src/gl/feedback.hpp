#pragma once

#include "gl/row_stream.hpp"

namespace spindrift::gl {

/// Runs transform-feedback passes.
class Feedback {
public:
    explicit Feedback(Context& gl);

    /// Runs the program in use once for each item of the batch, and captures its outputs from `offset` bytes on.
    template <class Row>
    void run(const Batch<Row>& batch, const Buffer& target, std::size_t bytesPerItem, std::size_t offset = 0) {
        if (batch.items() == 0) return;
        rows_.upload(batch);
        capture(batch.draws(), target, offset, batch.items() * bytesPerItem);
    }

private:
    void capture(std::span<const Draw> draws, const Buffer& target, std::size_t offset, std::size_t bytes);

    RowStream rows_;
    FeedbackName object_;
    // A draw needs a complete framebuffer even when it rasterises nothing, and the host may have none.
    TextureName pixel_;
    FramebufferName framebuffer_;
};

}  // namespace spindrift::gl
