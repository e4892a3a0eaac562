#include "rendering/depth_sorter.hpp"

namespace spindrift {

namespace {

/// Merging many runs at once takes fewer passes, and more fetches. Up to this many entries, that sorts them all in two
/// rounds. A longer list starts with two rounds of this many runs, and is then merged in pairs.
constexpr glsl::uint mostEntriesInTwoRounds = 2048;
constexpr glsl::uint runsOfLongList = 16;

/// Up to this many entries, one such round sorts them.
constexpr glsl::uint mostEntriesInOneRound = 64;

/// A compute shader ranks each entry and stores it in its place in one pass. Up to this many entries, it compares all
/// with all. A longer list starts with runs of the second length, and then merges this many runs in each pass.
constexpr glsl::uint mostEntriesInOneScatter = 2048;
constexpr glsl::uint firstScatteredRun = 32;
constexpr glsl::uint runsPerScatter = 4;

}  // namespace

Status DepthSorter::sort(DrawList& list, SceneView& view) {
    draws_.clear();
    for (DrawCall& draw : list.draws) {
        if (draw.first->isSorted()) draws_.push_back(&draw);
    }
    if (draws_.empty()) return {};

    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
    Status room = gatherRecords(list);
    const std::size_t entries = layOut(list);
    if (room) room = rowTable_.fill(gl::asTexels(std::span<const glsl::DrawItem>(rows_)));
    for (ScratchBuffer& order : orders_) {
        if (room) room = order.reserve(entries);
    }
    if (!room) {
        for (ScratchBuffer& order : orders_) order.release();
        gathered_.release();
        const auto holdsFewer = [](const DrawCall* a, const DrawCall* b) { return a->records < b->records; };
        return blameEmitter((*std::max_element(draws_.begin(), draws_.end(), holdsFewer))->first->treeNode().emitter,
                            room);
    }

    const EffectResources& programs = draws_.front()->first->effect->resources;
    view.bind();
    feedback_.upload(keyRows_.rows());
    shared_.use(programs.sortKeys, {.records = records_});
    feedback_.run(keyRows_.draws(), orders_[current_].buffer(), sizeof(glsl::Texel), 0);
    orders_[current_].publish(0, entries);
    merge(programs.sortMerge, entries);
    return {};
}

/// A draw reads one buffer. So if the sorted records are in several pools, the GPU copies them together.
Status DepthSorter::gatherRecords(DrawList& list) {
    const Pool* pool = list.pools[draws_.front()->firstItem];
    records_ = &pool->front();
    std::size_t texels = 0;
    for (const DrawCall* draw : draws_) {
        for (std::size_t i = draw->firstItem; i < draw->firstItem + draw->items; ++i) {
            texels += std::size_t{list.items[i].count} * list.items[i].recordTexels;
            if (list.pools[i] != pool) records_ = &gathered_;
        }
    }
    if (records_ != &gathered_) return {};
    if (Status room = gathered_.reserve(texels); !room) return room;

    constexpr std::size_t texelBytes = sizeof(glsl::Texel);
    glsl::uint end = 0;
    for (const DrawCall* draw : draws_) {
        for (std::size_t i = draw->firstItem; i < draw->firstItem + draw->items; ++i) {
            glsl::DrawItem& item = list.items[i];
            const glsl::uint length = item.count * item.recordTexels;
            gathered_.buffer().copyFrom(list.pools[i]->front().buffer(), item.first * texelBytes, end * texelBytes,
                                        length * texelBytes);
            item.first = std::exchange(end, end + length);
        }
    }
    gathered_.publish(0, texels);
    return {};
}

/// All the passes have one length of slice, so that a draw's entries have the same place in each.
std::size_t DepthSorter::layOut(DrawList& list) {
    work_ = {};
    for (const DrawCall* draw : draws_) {
        for (const glsl::DrawItem& item : list.itemsOf(*draw)) work_.add(item.count);
    }
    rows_.clear();
    keyRows_.clear();
    keyRows_.begin(work_);
    ranges_.clear();
    longestUnsorted_ = 0;
    for (DrawCall* draw : draws_) {
        draw->firstInOrder = static_cast<std::uint32_t>(keyRows_.items());
        for (glsl::DrawItem item : list.itemsOf(*draw)) {
            // The padding after a draw's last record is in its place already.
            longestUnsorted_ = std::max(longestUnsorted_, keyRows_.items() - draw->firstInOrder + item.count);
            item.row = static_cast<glsl::uint>(rows_.size());
            rows_.push_back(item);
            keyRows_.add(item);
        }
        ranges_.push_back(
            {0, static_cast<glsl::uint>(keyRows_.items() - draw->firstInOrder), draw->firstInOrder, 1, 2, 0, {}});
    }
    return keyRows_.items();
}

/// Adds the passes that merge this many runs of every range into one.
void DepthSorter::addRound(glsl::uint runs) {
    for (const glsl::uint stage : {runs == 2 ? glsl::stageMerge : glsl::stageRank, glsl::stagePlace}) {
        mergeRows_.begin(work_);
        for (glsl::MergeItem& range : ranges_) {
            range.runs = runs;
            range.stage = stage;
            mergeRows_.add(range);
        }
        mergePasses_.push_back(mergeRows_.group());
        if (stage == glsl::stageMerge || shared_.gl.has.compute) break;
    }
    for (glsl::MergeItem& range : ranges_) range.width *= runs;
}

void DepthSorter::planScatteringRounds(glsl::uint longest) {
    if (longest > 1) addRound(longest <= mostEntriesInOneScatter ? longest : firstScatteredRun);
    while (ranges_.front().width < longest) addRound(runsPerScatter);
}

void DepthSorter::planGatheringRounds(glsl::uint longest) {
    if (longest > mostEntriesInOneRound) {
        const auto root = static_cast<glsl::uint>(std::ceil(std::sqrt(longest)));
        for (int round = 0; round < 2; ++round) addRound(longest <= mostEntriesInTwoRounds ? root : runsOfLongList);
    } else if (longest > 1) {
        addRound(longest);
    }
    while (ranges_.front().width < longest) addRound(2);
}

void DepthSorter::merge(const Program& program, std::size_t entries) {
    mergeRows_.clear();
    mergePasses_.clear();
    std::optional<gl::StateGuard> computing;
    if (shared_.gl.has.compute) {
        computing.emplace(shared_.gl, gl::StateGuard::Work::Computing);
        planScatteringRounds(static_cast<glsl::uint>(longestUnsorted_));
    } else {
        planGatheringRounds(static_cast<glsl::uint>(longestUnsorted_));
    }

    if (!mergePasses_.empty()) feedback_.upload(mergeRows_.rows());
    for (const gl::Group& group : mergePasses_) {
        shared_.use(program, {.parentsOrOrder = &order()});
        current_ = 1 - current_;
        if (computing) {
            feedback_.dispatch(program->executable, mergeRows_.draws(group), orders_[current_].buffer());
        } else {
            feedback_.run(mergeRows_.draws(group), orders_[current_].buffer(), sizeof(glsl::Texel), 0);
        }
        orders_[current_].publish(0, entries);
    }
}

void DepthSorter::warmUp(const EffectResources& resources, SceneView& view, WarmUpAllowance& allowance) {
    const auto run = [&](const Program& program, const auto& row, bool computes) {
        if (!allowance.admitsFirstRun(program)) return;
        const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
        view.bind();
        shared_.use(program, {});
        if (!computes) return feedback_.warmUp(row, sizeof(glsl::Texel));
        const gl::StateGuard computing(shared_.gl, gl::StateGuard::Work::Computing);
        feedback_.warmUp(program->executable, row);
    };
    run(resources.sortKeys, glsl::DrawItem{}, false);
    const bool computes = shared_.gl.has.compute;
    run(resources.sortMerge, glsl::MergeItem{0, computes ? 0U : 1U, 0, 1, 2, glsl::stageMerge, {}}, computes);
}

void DepthSorter::trim(double now) {
    rowTable_.trim(now);
    gathered_.trim(now);
    for (ScratchBuffer& order : orders_) order.trim(now);
}

}  // namespace spindrift
