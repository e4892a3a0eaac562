#include "runtime/update_pass.hpp"

#include "effect/lifetime.hpp"
#include "runtime/spans.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

/// The records that an instance's segment will settle at.
double steadyRecords(const Emitter& emitter, const Track::Member& member) {
    const double seconds = std::min(member.longestLife, emitter.spawn.duration.value_or(never));
    const double steady = emitter.spawn.rate > 0 ? emitter.spawn.rate * seconds + 1 : 0;
    return std::min<double>(steady, emitter.capacity.value_or(limits::particlesPerEmitter));
}

}  // namespace

Status UpdatePass::run(LoadedEffect& loaded, double seconds, Statistics& counted) {
    Errors errors;
    for (Instance* instance : loaded.instances) instance->depart(seconds);
    for (std::size_t f = 0; f < loaded.families.size(); ++f) {
        const Status status = catchUp(loaded, f);
        errors.insert(errors.end(), status.errors().begin(), status.errors().end());
        for (Instance* instance : loaded.instances) {
            if (!status) instance->tracks[f].clear();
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
            due |= instance->tracks[family].plan(loaded.effect, members, instance->journey);
        }
        return due;
    };
    const auto forEachPool = [&](const auto& work) -> Status {
        for (const std::size_t emitter : members.emitters) {
            if (Status done = work(emitter); !done) {
                return Error{done.errors().front().code, "emitters[" + std::to_string(emitter) + "]", done.message()};
            }
        }
        return {};
    };

    for (Instance* instance : loaded.instances)
        instance->tracks[family].begin(loaded.effect, members, instance->journey);
    while (plan()) {
        if (Status stepped = forEachPool([&](std::size_t i) { return step(loaded, i); }); !stepped) return stepped;
    }
    return forEachPool([&](std::size_t i) { return loaded.pools[i].simulation->finish(); });
}

Status UpdatePass::step(LoadedEffect& loaded, std::size_t emitter) {
    const Emitter& described = loaded.effect.emitters[emitter];
    Pool& pool = loaded.pools[emitter];
    gl::Workload work;
    double expected = 0;
    for (const Instance* instance : loaded.instances) {
        const Track::Member& member = instance->tracks[pool.family].member(pool.member);
        work.add(member.after.size());
        expected += steadyRecords(described, member);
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
        addSpans(spans_, described, pool, *instance);
    }
    return pool.simulation->step({pool.material, spans_, static_cast<std::size_t>(expected)});
}

}  // namespace spindrift
