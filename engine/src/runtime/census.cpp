#include "runtime/census.hpp"

#include <numeric>

namespace spindrift {
namespace {

std::uint32_t talliesFor(const Segment& segment) {
    return (segment.size() + glsl::recordsPerTally - 1) / glsl::recordsPerTally;
}

void fillRows(gl::Batch<glsl::Tallies>& rows, const LoadedEffect& loaded, const Pool& pool) {
    gl::Workload work;
    for (const Instance* instance : loaded.instances) work.add(talliesFor(pool.segmentOf(*instance)));
    rows.begin(work);
    for (const Instance* instance : loaded.instances) {
        const Segment& segment = pool.segmentOf(*instance);
        const auto texels = static_cast<glsl::uint>(pool.material.recipe.features.recordTexels);
        rows.add({0, talliesFor(segment), segment.start, segment.size(), texels});
    }
}

}  // namespace

Status Census::request(gl::Feedback& feedback, const std::vector<LoadedEffect*>& effects) {
    poll();
    if (fence_) return {};
    const auto forEachPool = [&](const auto& work) {
        std::size_t tallies = 0;
        for (const LoadedEffect* loaded : effects) {
            for (const Pool& pool : loaded->pools) {
                fillRows(rows_, *loaded, pool);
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
    }
    gl::Context& gl = tallies_.context();
    gl.UseProgram(program_->get());
    forEachPool([&](const Pool& pool, std::size_t first) {
        pool.simulation->records().bind(recordsUnit);
        feedback.upload(rows_);
        feedback.run(rows_.draws(), tallies_, tallyBytes, first);
    });
    fence_ = gl::FenceName(gl, gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.Flush();
    return {};
}

void Census::poll() {
    if (!fence_ || tallies_.context().ClientWaitSync(fence_.get(), 0, 0) == GL_TIMEOUT_EXPIRED) return;
    fence_ = {};
    if (tallies_.read(0, std::as_writable_bytes(std::span(results_)))) {
        total_ = std::accumulate(results_.begin(), results_.end(), std::size_t{0});
    }
}

}  // namespace spindrift
