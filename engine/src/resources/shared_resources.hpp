#pragma once

#include "gl/state_guard.hpp"
#include "resources/emitter_resources.hpp"
#include "resources/program_cache.hpp"
#include "resources/record_pool.hpp"

namespace spindrift {

/// The buffers that one run of a program reads. Any of them may be missing, or have no storage yet.
struct ProgramInputs {
    const EmitterResources* emitter = nullptr;
    const gl::TexelBuffer* records = nullptr;
    const gl::TexelBuffer* parentsOrOrder = nullptr;
    const gl::TexelBuffer* framesOrRows = nullptr;
    bool bulkDataIsInTable = false;  ///< All that the program reads is so, even if the emitter has more elsewhere.
};

/// A pool, and the totals that an update keeps of it.
struct Pool : RecordPool {
    using RecordPool::RecordPool;

    std::size_t heldTexels = 0;
    std::size_t fewestSteps = 0;  ///< No instance with records here takes fewer steps in this update.
    std::size_t planIndex = 0;    ///< If the pool is in the present round, this is where.
};

/// What all the effects in one context share.
class SharedResources {
public:
    SharedResources(gl::Context& context, bool cpuMode);

    gl::Context& gl;
    const bool isCpuMode;
    ProgramCache programs{gl};
    EmitterTable table{gl};
    TextureCache textures{gl};
    std::uint64_t effectsCreated = 0;

    /// Small emitters share a pool for each depth in their trees, so that children never write where they read.
    std::shared_ptr<Pool> sharedPool(std::size_t depth);
    std::span<const std::shared_ptr<Pool>> sharedPools() const { return pools_; }
    /// Puts a program in use, and binds its inputs.
    void use(const Program& program, const ProgramInputs& inputs) const;

private:
    std::vector<std::shared_ptr<Pool>> pools_;
    gl::TexelBuffer zeros_;  ///< WebGL2 wants a texture of the right type behind every sampler, read or not.
};

}  // namespace spindrift
