#include "runtime/gpu_simulation.hpp"

#include "runtime/material.hpp"

namespace spindrift {

Status GpuSimulation::step(const Pass& pass) {
    const Material& material = pass.material;
    const std::size_t texelsPerRecord = material.recipe.features.recordTexels;
    const std::size_t texels = pass.spans.items() * texelsPerRecord;
    if (Status reserved = records_.reserve(texels, pass.expectedRecords * texelsPerRecord); !reserved) return reserved;

    // The first step has only births, but its sampler still needs a texture with storage.
    material.use(material.update, records_.current().capacity() > 0 ? records_.current() : material.table);
    feedback_.run(pass.spans, records_.next().buffer(), material.recipe.recordBytes());
    records_.next().publish(texels);
    records_.flip();
    return {};
}

}  // namespace spindrift
