#pragma once

#include "resources/shared_resources.hpp"
#include "scheduler/instance.hpp"

#include <list>

namespace spindrift {

/// An instance, and its own blocks in the emitter table. It has those only once a parameter has been set.
struct PlayingInstance : Instance {
    using Instance::Instance;

    EmitterTable::Range blocks{};
    std::uint32_t revisionOfBlocks = 0;
};

/// The pool and the programs of one node of a tree.
struct NodeResources {
    std::shared_ptr<Pool> pool;
    Program step{};            ///< CPU mode has none.
    Program stepSurvivors{};   ///< Only a driver that gains by it has this.
    Program stepInAnySpace{};  ///< Only a node whose `step` holds in its effect's own space alone has this.
    Program draw{};
    Program splat{};            ///< Only sprites that may be drawn by compute have this.
    std::uint64_t records = 0;  ///< An update keeps this total over all instances.
};

/// All that a compiled effect has on the GPU.
struct EffectResources {
    std::vector<EmitterResources> emitters{};
    std::vector<std::vector<NodeResources>> trees{};
    Program sortKeys{};       ///< Only an effect with a depth sort has these two.
    Program sortMerge{};      ///< It is a compute program where the context has those.
    Program resolveSplats{};  ///< Only an effect that needs them has these two.
    Program upsample{};

    /// This can draw its sorted emitters in one call with those of every effect that was there when it was made. So
    /// among any effects, that with the greatest serial number has a program for them all.
    Program drawMixed{};
    std::uint64_t serial = 0;

    /// `all` is this effect and every other of the engine's.
    static Result<EffectResources> create(SharedResources& shared, const CompiledEffect& effect,
                                          std::span<const CompiledEffect* const> all);

    /// Lists the programs that `create` will ask for.
    static std::vector<Permutation> programsFor(const SharedResources& shared, const CompiledEffect& effect,
                                                std::span<const CompiledEffect* const> all);

    /// Brings an instance's own blocks up to date, and makes them if it has none.
    Status writeBlocks(EmitterTable& table, const CompiledEffect& effect, const ParameterOverrides& parameters,
                       EmitterTable::Range& blocks) const;
};

struct LoadedEffect {
    CompiledEffect compiled;
    EffectResources resources;
    EffectId id{};
    std::uint64_t serial = 0;                ///< An effect that was loaded later has a greater one.
    bool isReady = false;                    ///< Until it is, it may have no resources, and its instances wait.
    std::list<PlayingInstance> instances{};  ///< The oldest is first.

    /// Gives the texel of the table at which an instance finds its block of an emitter.
    std::uint32_t blockOf(const PlayingInstance& instance, std::size_t emitter) const;
    const Pool& poolOf(const CompiledEmitter& emitter) const {
        return *resources.trees[emitter.tree][emitter.node].pool;
    }
    /// Gives the transform of a node's records to the world. Local records get the one that the host set last, so that
    /// they keep up even if that came after the update.
    glm::dmat4 worldFromRecords(const Instance& instance, std::size_t tree, std::size_t node) const;
};

/// Gives the errors of a failure, with an emitter in front of their paths.
Errors blameEmitter(std::size_t emitter, const Status& failure, std::optional<InstanceId> instance = {});

}  // namespace spindrift
