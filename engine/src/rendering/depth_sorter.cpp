#include "rendering/depth_sorter.hpp"

#include "gl/state_guard.hpp"

namespace spindrift {

Status DepthSorter::sort(DrawList& list, SceneView& view) {
    draws_.clear();
    for (NodeDraw& draw : list.draws) {
        if (draw.isSorted()) draws_.push_back(&draw);
    }
    if (draws_.empty()) return {};

    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
    const std::size_t entries = layOut(list);
    Status room = rowTable_.fill(gl::asTexels(std::span<const glsl::DrawItem>(rows_)));
    for (ScratchBuffer& order : orders_) {
        if (room) room = order.reserve(entries);
    }
    if (!room) {
        for (ScratchBuffer& order : orders_) order.release();
        const auto holdsFewer = [](const NodeDraw* a, const NodeDraw* b) { return a->records < b->records; };
        return blameEmitter((*std::max_element(draws_.begin(), draws_.end(), holdsFewer))->node->emitter, room);
    }
    const EffectResources& programs = draws_.front()->effect->resources;
    view.bind();
    writeKeys(programs.sortKeys, entries);
    merge(programs.sortMerge, entries);
    return {};
}

/// All the passes have one length of slice, so that a draw's entries have the same place in each.
std::size_t DepthSorter::layOut(const DrawList& list) {
    const auto poolOf = [](const NodeDraw* draw) { return draw->resources->pool.get(); };
    std::sort(draws_.begin(), draws_.end(), [&](const NodeDraw* a, const NodeDraw* b) {
        return poolOf(a) != poolOf(b) ? std::less()(poolOf(a), poolOf(b)) : a < b;
    });
    work_ = {};
    for (const NodeDraw* draw : draws_) {
        for (const glsl::DrawItem& item : list.itemsOf(*draw)) work_.add(item.count);
    }

    rows_.clear();
    keyRows_.clear();
    keyPasses_.clear();
    ranges_.clear();
    longestUnsorted_ = 0;
    std::size_t entries = 0;
    for (NodeDraw* draw : draws_) {
        if (keyPasses_.empty() || keyPasses_.back().pool != poolOf(draw)) {
            keyRows_.begin(work_);
            keyPasses_.push_back({poolOf(draw), {}});
        }
        const std::size_t before = keyRows_.items();
        for (glsl::DrawItem item : list.itemsOf(*draw)) {
            // The padding after a draw's last record is in its place already.
            longestUnsorted_ = std::max(longestUnsorted_, keyRows_.items() - before + item.count);
            item.row = static_cast<glsl::uint>(rows_.size());
            rows_.push_back(item);
            keyRows_.add(item);
        }
        keyPasses_.back().group = keyRows_.group();
        draw->firstInOrder = static_cast<std::uint32_t>(entries);
        ranges_.push_back({0, static_cast<glsl::uint>(keyRows_.items() - before), draw->firstInOrder, 0});
        entries += ranges_.back().count;
    }
    return entries;
}

void DepthSorter::writeKeys(const Program& program, std::size_t entries) {
    feedback_.upload(keyRows_.rows());
    std::size_t offset = 0;
    for (const auto& [pool, group] : keyPasses_) {
        shared_.use(program, {.records = &pool->front()});
        offset = feedback_.run(keyRows_.draws(group), orders_[current_].buffer(), sizeof(glsl::Texel), offset);
    }
    orders_[current_].publish(0, entries);
}

void DepthSorter::merge(const Program& program, std::size_t entries) {
    mergeRows_.clear();
    mergePasses_.clear();
    for (glsl::uint width = 1; width < longestUnsorted_; width *= 2) {
        mergeRows_.begin(work_);
        for (glsl::MergeItem range : ranges_) {
            range.width = width;
            mergeRows_.add(range);
        }
        mergePasses_.push_back(mergeRows_.group());
    }
    if (!mergePasses_.empty()) feedback_.upload(mergeRows_.rows());
    for (const gl::Group& group : mergePasses_) {
        shared_.use(program, {.parentsOrOrder = &order()});
        current_ = 1 - current_;
        feedback_.run(mergeRows_.draws(group), orders_[current_].buffer(), sizeof(glsl::Texel), 0);
        orders_[current_].publish(0, entries);
    }
}

void DepthSorter::warmUp(const EffectResources& resources, SceneView& view) {
    if (!resources.sortKeys || (resources.sortKeys->hasRun && resources.sortMerge->hasRun)) return;
    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
    view.bind();
    shared_.use(resources.sortKeys, {});
    feedback_.warmUp(glsl::DrawItem{}, sizeof(glsl::Texel));
    shared_.use(resources.sortMerge, {});
    feedback_.warmUp(glsl::MergeItem{0, 1, 0, 1}, sizeof(glsl::Texel));
    resources.sortKeys->hasRun = resources.sortMerge->hasRun = true;
}

void DepthSorter::trim(double now) {
    rowTable_.trim(now);
    for (ScratchBuffer& order : orders_) order.trim(now);
}

}  // namespace spindrift
