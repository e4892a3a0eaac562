#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace spindrift::gl {

/// The sizes of the jobs that a batch is about to get.
struct Workload {
    std::size_t jobs = 0;
    std::size_t items = 0;
    std::size_t largest = 0;

    void add(std::size_t count) {
        jobs += count > 0 ? 1 : 0;
        items += count;
        largest = std::max(largest, count);
    }
};

/// One instanced draw: consecutive rows with equally many items.
struct Draw {
    std::uint32_t firstRow = 0;
    std::uint32_t rows = 0;
    std::uint32_t itemsPerRow = 0;
    std::uint32_t firstItem = 0;  ///< Each row starts at this item. A batch's own draws start at 0.
};

inline std::size_t itemsIn(std::span<const Draw> draws) {
    std::size_t items = 0;
    for (const Draw& draw : draws) items += std::size_t{draw.rows} * draw.itemsPerRow;
    return items;
}

/// The draws of one group of a batch's jobs.
struct Group {
    std::size_t firstDraw = 0;
    std::size_t draws = 0;
    std::size_t items = 0;
};

/// Visits a draw in pieces of at most this many items, in their order.
void forEachPiece(const Draw& draw, std::uint32_t most, const auto& visit) {
    const std::uint32_t rows = std::max(most / draw.itemsPerRow, 1U);
    for (std::uint32_t row = 0; row < draw.rows; row += rows) {
        for (std::uint32_t item = 0; item < draw.itemsPerRow; item += most) {
            visit(Draw{draw.firstRow + row, std::min(rows, draw.rows - row), std::min(most, draw.itemsPerRow - item),
                       draw.firstItem + item});
        }
    }
}

/// Turns jobs of any sizes into as few instanced draws as it can, in their order. All instances of a draw have one
/// length, so a job is cut into slices of that length and its last slice is padded. A Row has `offset` and `count`.
template <class Row>
class Batch {
public:
    void clear() {
        rows_.clear();
        draws_.clear();
    }

    /// Starts a group of jobs, whose draws share nothing with those before. It picks the slice so that padding adds
    /// about an eighth at most, and there are at most five rows a job.
    void begin(const Workload& work, std::size_t longestSlice = 1U << 28U) {
        firstDraw_ = draws_.size();
        items_ = 0;
        const bool alike = work.largest * work.jobs <= work.items + work.items / 8;
        slice_ =
            static_cast<std::uint32_t>(std::min(alike ? work.largest : work.items / (4 * work.jobs) + 1, longestSlice));
    }

    /// A job that must end exactly where the next one starts is not `padded`, and may cost a draw of its own.
    void add(const Row& job, bool padded = true) {
        for (std::uint32_t offset = 0; offset < job.count; offset += slice_) {
            const std::uint32_t length = padded ? slice_ : std::min(slice_, job.count - offset);
            if (draws_.size() == firstDraw_ || draws_.back().itemsPerRow != length) {
                draws_.push_back({static_cast<std::uint32_t>(rows_.size()), 0, length});
            }
            ++draws_.back().rows;
            rows_.emplace_back(job).offset = offset;
            items_ += length;
        }
    }

    std::span<const Row> rows() const { return rows_; }
    std::span<const Draw> draws() const { return draws_; }
    std::span<const Draw> draws(const Group& of) const { return draws().subspan(of.firstDraw, of.draws); }
    Group group() const { return {firstDraw_, draws_.size() - firstDraw_, items_}; }
    /// Counts the group's items so far, with the padding.
    std::size_t items() const { return items_; }

private:
    std::vector<Row> rows_;
    std::vector<Draw> draws_;
    std::size_t firstDraw_ = 0;
    std::size_t items_ = 0;
    std::uint32_t slice_ = 0;
};

}  // namespace spindrift::gl
