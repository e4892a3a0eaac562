#pragma once

#include "compiler/glsl.hpp"
#include "gl/texel_buffer.hpp"
#include "resources/peak_usage.hpp"

#include <array>
#include <memory>

namespace spindrift {

/// A buffer of records. In CPU mode the kernel works on a copy in main memory.
struct RecordBuffer {
    gl::TexelBuffer gpu;
    std::unique_ptr<glsl::Texel[]> host{};
};

/// What a round of steps asks of a pool. All the sizes are in texels.
struct PoolDemand {
    std::size_t round = 1;     ///< Rounds count down to 1.
    std::size_t written = 0;   ///< The round writes this much, with its padding.
    std::size_t held = 0;      ///< All the pool's records take this much, whether or not they are in the round.
    std::size_t expected = 0;  ///< They are likely to settle at this size.
};

/// Holds records of any layouts, for any number of emitters and instances.
///
/// A step rewrites every record from the front buffer into the back one, and then the two change places. So growing
/// copies nothing, and what was killed leaves no hole. An instance that must catch up takes its first steps alone,
/// between the back buffer and a third, while the others wait in the front.
class RecordPool {
public:
    RecordPool(gl::Context& gl, bool hasHostCopies);

    /// From this round down, every record takes part. In those before it, some wait in the front buffer.
    void setFirstWholeRound(std::size_t round) { firstWholeRound_ = round; }
    std::uint32_t targetOf(std::size_t round) const;
    std::uint32_t frontIndex() const { return front_; }
    RecordBuffer& buffer(std::uint32_t index) { return buffers_[index]; }
    /// Between updates, all the records are here.
    const gl::TexelBuffer& front() const { return buffers_[front_].gpu; }

    /// The pool needs at least this much more memory to take the round, and to go on taking steps of all its records.
    std::size_t bytesToGrow(const PoolDemand& demand) const;
    /// Makes that room. It takes more, to grow into, out of the spare bytes.
    Status grow(const PoolDemand& demand, std::size_t& spareBytes);
    /// Gives back what grow took, for a round that will not run as planned.
    void undoGrowth(const PoolDemand& demand);
    /// Follows the passes of a round.
    void endRound(const PoolDemand& demand);
    /// Uploads the records in CPU mode, and shrinks what has been too large for a while.
    void endUpdate(std::size_t heldTexels, double now);
    /// The front buffer can shrink only after a step has moved the records out of it.
    bool wantsStep() const { return usage_.isOversized(front().capacity()); }

private:
    static constexpr std::uint32_t scratch = 2;

    bool isWhole(std::size_t round) const { return round <= firstWholeRound_; }
    std::size_t shortfall(std::uint32_t index, std::size_t texels) const;
    Status growTo(const PoolDemand& demand, std::size_t texels);
    Status allocate(RecordBuffer& buffer, std::size_t texels) const;
    RecordBuffer emptyBuffer() const {
        return {gl::TexelBuffer(gl_, hasHostCopies_ ? GL_STREAM_DRAW : GL_DYNAMIC_COPY)};
    }

    gl::Context& gl_;
    bool hasHostCopies_;
    std::array<RecordBuffer, 3> buffers_;
    std::uint32_t front_ = 0;
    std::size_t firstWholeRound_ = 1;
    /// The front buffer is being read, so a larger one waits here. If the memory limit has no room for both at once,
    /// only its size does.
    std::optional<RecordBuffer> nextBack_;
    std::size_t nextBackTexels_ = 0;
    bool targetHasGrown_ = false;
    std::size_t unsentTexels_ = 0;
    PeakUsage usage_;
    PeakUsage scratchUsage_;
};

}  // namespace spindrift
