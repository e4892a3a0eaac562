#include "simulation/alive_counter.hpp"

#include "gl/fence.hpp"

#include <numeric>

namespace spindrift {
namespace {

constexpr std::size_t countBytes = sizeof(std::uint32_t);

}  // namespace

AliveCounter::AliveCounter(SharedResources& shared, gl::Feedback& feedback, Program program)
    : shared_(shared), feedback_(feedback), program_(std::move(program)), partialCounts_(shared.gl) {
    shared_.use(program_, {});
    feedback_.warmUp(glsl::CountItem{}, countBytes);
}

std::size_t AliveCounter::layOut(std::span<LoadedEffect* const> effects) {
    jobs_.clear();
    for (const LoadedEffect* effect : effects) {
        for (const CompiledEmitter& emitter : effect->compiled.emitters) {
            for (const Instance& instance : effect->instances) {
                const Segment& segment = instance.segmentOf(emitter);
                const glsl::uint counts =
                    (segment.size() + glsl::recordsPerPartialCount - 1) / glsl::recordsPerPartialCount;
                const auto recordTexels = static_cast<glsl::uint>(emitter.features.recordTexels);
                jobs_.push_back({&effect->poolOf(emitter),
                                 instance.id,
                                 {0, counts, segment.firstTexel, segment.size(), recordTexels}});
            }
        }
    }
    std::sort(jobs_.begin(), jobs_.end(), [](const Job& a, const Job& b) { return std::less()(a.pool, b.pool); });

    rows_.clear();
    passes_.clear();
    std::size_t results = 0;
    for (auto first = jobs_.begin(), last = first; first != jobs_.end(); first = last) {
        gl::Workload work;
        for (; last != jobs_.end() && last->pool == first->pool; ++last) work.add(last->item.count);
        rows_.begin(work);
        for (Job& job : std::span(&*first, last - first)) {
            job.firstResult = results + rows_.items();
            rows_.add(job.item);
        }
        if (work.items > 0) passes_.push_back({first->pool, rows_.group()});
        results += rows_.items();
    }
    return results;
}

Status AliveCounter::request(std::span<LoadedEffect* const> effects) {
    poll();
    if (fence_) return {};
    results_.resize(layOut(effects));
    if (const std::size_t bytes = results_.size() * countBytes; bytes > partialCounts_.size()) {
        if (Status allocated = partialCounts_.allocate(2 * bytes, GL_STREAM_READ); !allocated) return allocated;
    } else {
        // Without this, Chromium warns that its copy of the last count is being overwritten.
        partialCounts_.discard(GL_STREAM_READ);
    }
    if (!passes_.empty()) feedback_.upload(rows_.rows());
    std::size_t offset = 0;
    for (const auto& [pool, group] : passes_) {
        shared_.use(program_, {.records = &pool->front()});
        offset = feedback_.run(rows_.draws(group), partialCounts_, countBytes, offset);
    }
    fence_ = gl::startFence(shared_.gl);
    return {};
}

void AliveCounter::poll() {
    if (!fence_ || !gl::hasPassed(fence_)) return;
    fence_ = {};
    if (!partialCounts_.read(0, std::as_writable_bytes(std::span(results_)))) return;
    total_ = 0;
    counts_.clear();
    for (const Job& job : jobs_) {
        const std::uint32_t* first = results_.data() + job.firstResult;
        const std::size_t alive = std::accumulate(first, first + job.item.count, std::size_t{0});
        const std::uint32_t slot = job.instance.slot;
        counts_.resize(std::max<std::size_t>(counts_.size(), slot + 1));
        counts_[slot] = {job.instance.generation, counts_[slot].alive + alive};
        *total_ += alive;
    }
}

std::optional<std::size_t> AliveCounter::countOf(InstanceId id) const {
    if (id.slot >= counts_.size() || counts_[id.slot].generation != id.generation) return {};
    return counts_[id.slot].alive;
}

}  // namespace spindrift
