#include "runtime/census.hpp"

#include <numeric>

namespace spindrift {
namespace {

std::uint32_t talliesFor(const Segment& segment) {
    return (segment.size() + glsl::recordsPerTally - 1) / glsl::recordsPerTally;
}

}  // namespace

void Census::fillRows(const LoadedEffect& loaded, const Pool& pool, std::size_t first) {
    gl::Workload work;
    for (const Instance* instance : loaded.instances) work.add(talliesFor(pool.segmentOf(*instance)));
    rows_.begin(work);
    for (const Instance* instance : loaded.instances) {
        const Segment& segment = pool.segmentOf(*instance);
        const auto texels = static_cast<glsl::uint>(pool.material.recipe.features.recordTexels);
        const std::size_t begin = first + rows_.items();
        rows_.add({0, talliesFor(segment), segment.start, segment.size(), texels});
        shares_.push_back({instance->id, begin, first + rows_.items()});
    }
}

Status Census::request(gl::Feedback& feedback, const std::vector<LoadedEffect*>& effects) {
    poll();
    if (fence_) return {};
    const auto forEachPool = [&](const auto& work) {
        shares_.clear();
        std::size_t tallies = 0;
        for (const LoadedEffect* loaded : effects) {
            for (const Pool& pool : loaded->pools) {
                fillRows(*loaded, pool, tallies);
                if (rows_.items() > 0) work(pool, tallies);
                tallies += rows_.items();
            }
        }
        return tallies;
    };

    constexpr std::size_t tallyBytes = sizeof(std::uint32_t);
    results_.resize(forEachPool([](const Pool&, std::size_t) {}));
    if (const std::size_t bytes = results_.size() * tallyBytes; bytes > tallies_.size()) {
        if (Status allocated = tallies_.allocate(2 * bytes, GL_STREAM_READ); !allocated) return allocated;
    } else {
        tallies_.discard(GL_STREAM_READ);  // Or Chromium warns that its copy of the last count is being overwritten.
    }
    gl::Context& gl = tallies_.context();
    gl.UseProgram(program_->get());
    forEachPool([&](const Pool& pool, std::size_t first) {
        pool.simulation->records().bind(recordsUnit);
        feedback.upload(rows_.rows());
        feedback.run(rows_.draws(), tallies_, tallyBytes, first);
    });
    fence_ = gl::FenceName(gl, gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.Flush();
    return {};
}

void Census::poll() {
    if (!fence_) return;
    GLint status = GL_UNSIGNALED;
    tallies_.context().GetSynciv(fence_.get(), GL_SYNC_STATUS, 1, nullptr, &status);
    if (status != GL_SIGNALED) return;
    fence_ = {};
    if (!tallies_.read(0, std::as_writable_bytes(std::span(results_)))) return;
    total_ = 0;
    counts_.clear();
    for (const auto& [instance, begin, end] : shares_) {
        const std::size_t living = std::accumulate(results_.data() + begin, results_.data() + end, std::size_t{0});
        counts_.resize(std::max<std::size_t>(counts_.size(), instance.slot + 1));
        counts_[instance.slot] = {instance.generation, counts_[instance.slot].living + living};
        *total_ += living;
    }
}

std::optional<std::size_t> Census::countOf(InstanceId id) const {
    if (id.slot >= counts_.size() || counts_[id.slot].generation != id.generation) return {};
    return counts_[id.slot].living;
}

}  // namespace spindrift
