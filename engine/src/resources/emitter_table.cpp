#include "resources/emitter_table.hpp"

namespace spindrift {
namespace {

constexpr std::size_t leastTableTexels = 1000;
/// When more ranges than this have changed, one upload covers them all.
constexpr std::size_t mostUploads = 32;
/// Uploading this many texels that have not changed costs less than another call.
constexpr std::size_t widestGap = 128;

}  // namespace

EmitterTable::Range::~Range() {
    if (table_ != nullptr) table_->free({first_, first_ + size_});
}

std::span<glsl::Texel> EmitterTable::Range::edit() const {
    table_->markDirty({first_, first_ + size_});
    return std::span(table_->texels_).subspan(first_, size_);
}

void EmitterTable::Range::swap(Range& other) noexcept {
    std::swap(table_, other.table_);
    std::swap(first_, other.first_);
    std::swap(size_, other.size_);
}

EmitterTable::EmitterTable(gl::Context& gl) : buffer_(gl, GL_DYNAMIC_DRAW) {
    dirty_.reserve(mostUploads);
}

Result<EmitterTable::Range> EmitterTable::allocate(std::size_t texels) {
    Range range;
    range.size_ = static_cast<std::uint32_t>(texels);
    const auto fits = [&](const auto& hole) { return hole.second - hole.first >= texels; };
    if (const auto hole = std::find_if(holes_.begin(), holes_.end(), fits); hole != holes_.end()) {
        // Taking the hole's end leaves its key as it is.
        range.first_ = hole->second -= range.size_;
        if (hole->first == hole->second) holes_.erase(hole);
    } else {
        const std::size_t needed = end_ + texels;
        if (needed > buffer_.capacity() && !reallocate(std::max(needed + needed / 2, leastTableTexels))) {
            if (Status exact = reallocate(needed); !exact) return exact.errors();
        }
        range.first_ = std::exchange(end_, end_ + range.size_);
    }
    range.table_ = this;
    return range;
}

void EmitterTable::free(Interval interval) {
    auto next = holes_.lower_bound(interval.begin);
    if (next != holes_.end() && next->first == interval.end) {
        interval.end = next->second;
        next = holes_.erase(next);
    }
    if (next != holes_.begin() && std::prev(next)->second == interval.begin) {
        interval.begin = std::prev(next)->first;
        holes_.erase(std::prev(next));
    }
    if (interval.end == end_) {
        end_ = interval.begin;
    } else {
        holes_.emplace(interval.begin, interval.end);
    }
}

Status EmitterTable::reallocate(std::size_t capacity) {
    const std::size_t before = buffer_.capacity();
    Status allocated = buffer_.allocate(capacity);
    // A driver that refuses may have taken the old storage too.
    if (!allocated && (buffer_.capacity() == before || !buffer_.allocate(before))) return allocated;
    texels_.resize(buffer_.capacity(), glsl::Texel(0));
    texels_.shrink_to_fit();
    buffer_.write(0, texels().first(end_));
    return allocated;
}

void EmitterTable::markDirty(Interval interval) {
    // A load writes its blocks one after another, and those go up together.
    if (!dirty_.empty() && interval.begin >= dirty_.back().end && interval.begin - dirty_.back().end <= widestGap) {
        dirty_.back().end = interval.end;
        return;
    }
    if (dirty_.size() == mostUploads) {
        for (const auto [begin, end] : dirty_)
            interval = {std::min(begin, interval.begin), std::max(end, interval.end)};
        dirty_.clear();
    }
    dirty_.push_back(interval);
}

void EmitterTable::upload() {
    std::size_t first = buffer_.capacity();
    std::size_t last = 0;
    for (const auto [begin, end] : dirty_) {
        const std::size_t stop = std::min<std::size_t>({end, end_, buffer_.capacity()});
        if (begin >= stop) continue;
        buffer_.writeUnpublished(begin, texels().subspan(begin, stop - begin));
        first = std::min<std::size_t>(first, begin);
        last = std::max(last, stop);
    }
    // Each copy to the texture costs a barrier, and ANGLE on Vulkan has only a few of those in one render pass.
    if (first < last) buffer_.publish(first, last - first);
    dirty_.clear();
}

void EmitterTable::trim(double now) {
    usage_.note(end_);
    usage_.endUpdate(now);
    if (usage_.isOversized(buffer_.capacity())) shrinkTo(std::max(usage_.fittingCapacity(), leastTableTexels));
}

void EmitterTable::shrinkTo(std::size_t capacity) {
    if (capacity == 0 && end_ == 0) return buffer_.release();
    if (capacity < buffer_.capacity() && capacity >= end_) static_cast<void>(reallocate(capacity));
}

}  // namespace spindrift
