#include "resources/record_pool.hpp"

#include <new>

namespace spindrift {
namespace {

constexpr std::size_t leastPoolTexels = 256;

/// Doubling reaches the expected size in a few steps and stops there, so a steady pool wastes next to nothing.
std::size_t roomyCapacity(const PoolDemand& demand) {
    const std::size_t texels = demand.written;
    const std::size_t settled = demand.expected + demand.expected / 32;
    return std::max(texels <= settled ? std::min(2 * texels, settled) : texels + texels / 4, leastPoolTexels);
}

}  // namespace

RecordPool::RecordPool(gl::Context& gl, bool hasHostCopies)
    : gl_(gl), hasHostCopies_(hasHostCopies), buffers_{emptyBuffer(), emptyBuffer(), emptyBuffer()} {}

std::uint32_t RecordPool::targetOf(std::size_t round) const {
    // The rounds before the first whole one alternate, so that the last of them leaves the back buffer free.
    return isWhole(round) || (round - firstWholeRound_) % 2 == 0 ? 1 - front_ : scratch;
}

std::size_t RecordPool::shortfall(std::uint32_t index, std::size_t texels) const {
    const gl::TexelBuffer& buffer = buffers_[index].gpu;
    return texels <= buffer.capacity() ? 0 : gl::TexelBuffer::bytesFor(gl_, texels) - buffer.bytes();
}

std::size_t RecordPool::bytesToGrow(const PoolDemand& demand) const {
    const std::size_t all = std::max(demand.written, demand.held);
    return shortfall(0, all) + shortfall(1, all) +
           (targetOf(demand.round) == scratch ? shortfall(scratch, demand.written) : 0);
}

Status RecordPool::grow(const PoolDemand& demand, std::size_t& spareBytes) {
    const std::size_t growing =
        static_cast<std::size_t>(shortfall(targetOf(demand.round), demand.written) > 0) +
        static_cast<std::size_t>(isWhole(demand.round) && shortfall(front_, demand.written) > 0);
    if (growing == 0) return {};
    const std::size_t roomy = roomyCapacity(demand);
    const std::size_t extraBytes =
        growing * (gl::TexelBuffer::bytesFor(gl_, roomy) - gl::TexelBuffer::bytesFor(gl_, demand.written));
    if (extraBytes <= spareBytes && growTo(demand, roomy)) {
        spareBytes -= extraBytes;
        return {};
    }
    undoGrowth(demand);
    return growTo(demand, demand.written);
}

Status RecordPool::growTo(const PoolDemand& demand, std::size_t texels) {
    if (const std::uint32_t target = targetOf(demand.round); shortfall(target, demand.written) > 0) {
        targetHasGrown_ = true;
        if (Status allocated = allocate(buffers_[target], texels); !allocated) return allocated;
    }
    if (!isWhole(demand.round) || shortfall(front_, demand.written) == 0) return {};
    nextBackTexels_ = texels;
    // Under a limit, the room that is free now may be what another pool of this round is counting on.
    const bool isAmple = gl::TexelBuffer::bytesFor(gl_, texels) <= gl_.freeBytes() / 2;
    return isAmple ? allocate(nextBack_.emplace(emptyBuffer()), texels) : Status();
}

Status RecordPool::allocate(RecordBuffer& buffer, std::size_t texels) const {
    buffer.host.reset();
    Status allocated = buffer.gpu.allocate(texels);
    if (allocated && hasHostCopies_) {
        buffer.host.reset(new (std::nothrow) glsl::Texel[buffer.gpu.capacity()]);
        if (!buffer.host) allocated = Error{ErrorCode::OutOfMemory, "", "no room for its particles in main memory"};
    }
    if (!allocated) buffer = emptyBuffer();
    return allocated;
}

void RecordPool::undoGrowth(const PoolDemand& demand) {
    if (std::exchange(targetHasGrown_, false)) buffers_[targetOf(demand.round)] = emptyBuffer();
    nextBack_.reset();
    nextBackTexels_ = 0;
}

void RecordPool::endRound(const PoolDemand& demand) {
    targetHasGrown_ = false;
    (targetOf(demand.round) == scratch ? scratchUsage_ : usage_).note(demand.written);
    if (!isWhole(demand.round)) return;
    RecordBuffer& back = buffers_[front_];
    front_ = 1 - front_;
    unsentTexels_ = hasHostCopies_ ? demand.written : 0;
    if (nextBack_) {
        back = std::move(*nextBack_);
    } else if (nextBackTexels_ > 0) {
        // If the driver refuses, the next step asks again.
        static_cast<void>(allocate(back, nextBackTexels_));
    }
    nextBack_.reset();
    nextBackTexels_ = 0;
}

void RecordPool::endUpdate(std::size_t heldTexels, double now) {
    RecordBuffer& records = buffers_[front_];
    records.gpu.write(0, {records.host.get(), std::exchange(unsentTexels_, 0)});

    usage_.note(heldTexels);
    usage_.endUpdate(now);
    scratchUsage_.endUpdate(now);
    if (scratchUsage_.isOversized(buffers_[scratch].gpu.capacity())) buffers_[scratch] = emptyBuffer();
    if (heldTexels == 0 && wantsStep()) records = emptyBuffer();
    if (RecordBuffer& back = buffers_[1 - front_]; usage_.isOversized(back.gpu.capacity())) {
        back = emptyBuffer();
        if (heldTexels > 0) static_cast<void>(allocate(back, usage_.fittingCapacity()));
    }
}

}  // namespace spindrift
