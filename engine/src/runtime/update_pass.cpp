#include "runtime/update_pass.hpp"

#include "effect/lifetime.hpp"
#include "effect/memory_guard.hpp"
#include "runtime/spans.hpp"
#include "runtime/tunings.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

/// The records that an instance's segment will settle at.
double steadyRecords(const Emitter& root, const Kin& kin, const Window& window) {
    if (root.spawn.rate == 0 || window.opens == never) return 0;
    const double seconds =
        std::min((window.closes - window.opens) / ticksPerSecond, root.spawn.duration.value_or(never));
    const double roots =
        std::min<double>(root.spawn.rate * seconds + 1, root.capacity.value_or(limits::particlesPerEmitter));
    return std::min<double>(roots * static_cast<double>(kin.slotsPerRoot), limits::particlesPerEmitter);
}

}  // namespace

Status UpdatePass::run(LoadedEffect& loaded, double seconds, Statistics& counted) {
    if (Status tuned = orOutOfMemory([&] { return refreshTunings(loaded); }); !tuned) return tuned;
    Errors errors;
    for (Instance* instance : loaded.instances) instance->depart(seconds);
    for (std::size_t f = 0; f < loaded.families.size(); ++f) {
        const Status status = orOutOfMemory([&] { return catchUp(loaded, f); });
        errors.insert(errors.end(), status.errors().begin(), status.errors().end());
        for (Instance* instance : loaded.instances) {
            if (!status) instance->tracks[f].clear(loaded.families[f]);
            counted.displaced += instance->tracks[f].takeDisplaced();
        }
    }
    for (Instance* instance : loaded.instances) instance->arrive();
    return errors;
}

Status UpdatePass::catchUp(LoadedEffect& loaded, std::size_t family) {
    const Family& members = loaded.families[family];
    const auto plan = [&] {
        bool due = false;
        for (Instance* instance : loaded.instances) {
            due |= instance->tracks[family].plan(instance->described(loaded.effect), members, instance->journey);
        }
        return due;
    };
    const auto forEachPool = [&](const auto& work) -> Status {
        for (const Kin& kin : members.members) {
            if (Status done = work(kin); !done) return blame(kin.emitter, done);
        }
        return {};
    };

    for (Instance* instance : loaded.instances)
        instance->tracks[family].begin(instance->described(loaded.effect), members, instance->journey);
    while (plan()) {
        if (Status stepped = forEachPool([&](const Kin& kin) { return step(loaded, members, kin); }); !stepped)
            return stepped;
    }
    return forEachPool([&](const Kin& kin) { return loaded.poolOf(kin).simulation->finish(); });
}

Status UpdatePass::step(LoadedEffect& loaded, const Family& family, const Kin& kin) {
    Pool& pool = loaded.poolOf(kin);
    gl::Workload work;
    double expected = 0;
    for (const Instance* instance : loaded.instances) {
        work.add(pool.segmentOf(*instance).size());
        expected += steadyRecords(family.root(loaded.effect), kin, pool.in(*instance).window);
    }
    if (work.items == 0) return {};
    if (work.items > limits::particlesPerEmitter) {
        return Error{ErrorCode::LimitExceeded, "",
                     "its instances need " + std::to_string(work.items) + " particles in all, and the limit is " +
                         std::to_string(limits::particlesPerEmitter)};
    }

    spans_.begin(work);
    for (Instance* instance : loaded.instances) {
        instance->tracks[pool.family].member(pool.member).after.start = static_cast<std::uint32_t>(spans_.items());
        addSpans(spans_, loaded, kin, pool, *instance);
    }
    const Simulation* parents = pool.member > 0 ? loaded.poolOf(family.members[kin.parent]).simulation.get() : nullptr;
    return pool.simulation->step({pool.material, spans_, static_cast<std::size_t>(expected), parents});
}

}  // namespace spindrift
