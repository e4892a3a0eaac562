#include "simulation/admission.hpp"

namespace spindrift {
namespace {

/// Immortals never give their memory back, so they must leave this fraction of the limit to everything else.
constexpr std::size_t headroomDivisor = 8;
/// After this many trees have been refused one at a time, all that grow at least half as much as the next go together.
/// That bounds the attempts when thousands of instances press on a limit.
constexpr int mostSingleRefusals = 8;

/// Why a round cannot run, and whose growth is to blame: that of one node, or of any node in these pools.
struct Shortfall {
    Error error;
    const NodeResources* node = nullptr;
    std::vector<const Pool*> pools{};

    bool involves(const NodeResources& resources) const {
        return &resources == node || std::find(pools.begin(), pools.end(), resources.pool.get()) != pools.end();
    }
};

/// Counts the particles of a node over all its instances or, if it holds ribbons, their points.
std::uint64_t particlesOf(const PlayingTree& playing, std::size_t index) {
    const TreeNode& node = playing.tree().nodes[index];
    const std::uint64_t records = playing.resources()[index].records;
    if (!node.isRibbon) return records;
    return records / node.slotsPerParent * playing.context().effect[node.emitter].settings.ribbon.slots;
}

std::optional<Shortfall> checkParticleLimit(const RoundPlan& plan) {
    for (const PlayingTree* playing : plan.trees()) {
        for (std::size_t i = 0; i < playing->resources().size(); ++i) {
            const std::uint64_t particles = particlesOf(*playing, i);
            if (particles <= limits::particlesPerEmitter) continue;
            return Shortfall{{ErrorCode::LimitExceeded, "",
                              "its instances need " + std::to_string(particles) +
                                  " particles in all, and the limit is " + std::to_string(limits::particlesPerEmitter)},
                             &playing->resources()[i]};
        }
    }
    return {};
}

std::optional<Shortfall> makeRoom(RoundPlan& plan, Stepper& stepper, const gl::Context& gl) {
    const auto blame = [&](Error error, const auto& isToBlame) {
        Shortfall shortfall{std::move(error)};
        for (const PoolPlan& each : plan.pools()) {
            if (isToBlame(each)) shortfall.pools.push_back(each.pool);
        }
        return shortfall;
    };
    const auto grows = [](const PoolPlan& each) { return each.pool->bytesToGrow(each.demand) > 0; };
    const auto growsForImmortals = [&](const PoolPlan& each) { return each.growsForImmortals && grows(each); };
    if (const Status uploaded = stepper.upload(plan.rows()); !uploaded) {
        return blame(uploaded.errors().front(), [](const PoolPlan& /*any*/) { return true; });
    }

    std::size_t needed = 0;
    for (const PoolPlan& each : plan.pools()) needed += each.pool->bytesToGrow(each.demand);
    if (needed > gl.freeBytes()) return blame(gl::outOfMemory(needed), grows);
    std::size_t spare = gl.freeBytes() - needed;
    if (std::any_of(plan.pools().begin(), plan.pools().end(), growsForImmortals)) {
        if (spare < gl.memoryLimit / headroomDivisor) return blame(gl::outOfMemory(needed), growsForImmortals);
        spare -= gl.memoryLimit / headroomDivisor;
    }

    for (PoolPlan& each : plan.pools()) {
        const Status grown = each.pool->grow(each.demand, spare);
        if (grown) continue;
        for (PoolPlan& undone : plan.pools()) undone.pool->undoGrowth(undone.demand);
        return blame(grown.errors().front(), grows);
    }
    return {};
}

std::optional<Shortfall> attempt(RoundPlan& plan, Stepper& stepper, const gl::Context& gl) {
    if (std::optional<Shortfall> shortfall = checkParticleLimit(plan)) return shortfall;
    plan.layOut(true);
    if (plan.pools().empty() || !makeRoom(plan, stepper, gl)) return {};
    plan.layOut(false);
    return makeRoom(plan, stepper, gl);
}

/// How much a tree has to do with a shortfall, and the emitter of its that has the most.
struct Share {
    std::int64_t texels = 0;
    std::size_t emitter = 0;
};

Share shareOf(const PlayingTree& playing, const Shortfall& shortfall, bool countsOnlyGrowth) {
    Share share;
    std::int64_t most = 0;
    for (std::size_t i = 0; i < playing.resources().size(); ++i) {
        if (!shortfall.involves(playing.resources()[i])) continue;
        const NodeState& state = playing.state().node(i);
        const TreeNode& node = playing.tree().nodes[i];
        const std::int64_t texels = (countsOnlyGrowth ? state.growth() : state.after.size()) * node.recordTexels;
        if (texels > most) share.emitter = node.emitter;
        most = std::max(most, texels);
        share.texels += std::max<std::int64_t>(texels, 0);
    }
    return share;
}

/// Takes the births of the trees that grow the most or, as a last resort, the particles of those that hold the most.
/// Returns false if no tree has any to take.
bool refuse(const RoundPlan& plan, const Shortfall& shortfall, bool onlyBirths, bool onlyOne, Errors& errors) {
    std::int64_t most = 0;
    for (const PlayingTree* playing : plan.trees())
        most = std::max(most, shareOf(*playing, shortfall, onlyBirths).texels);
    if (most == 0) return false;

    // Among equals, the newest goes first.
    for (std::size_t index = plan.trees().size(); index-- > 0;) {
        PlayingTree& playing = *plan.trees()[index];
        const Share share = shareOf(playing, shortfall, onlyBirths);
        if (onlyOne ? share.texels < most : 2 * share.texels < most) continue;
        playing.changeSegments([&] {
            if (playing.state().stepsLeft() > 0) playing.state().refuseGrowth(playing.context());
            if (!onlyBirths) playing.state().clear();
        });
        if (!std::exchange(playing.hasBeenBlamed, true)) {
            errors.push_back(blameEmitter(share.emitter, shortfall.error, playing.instance->id).front());
        }
        if (onlyOne) break;
    }
    return true;
}

}  // namespace

void admit(RoundPlan& plan, Stepper& stepper, const gl::Context& gl, Errors& errors) {
    for (int refusals = 0; const std::optional<Shortfall> shortfall = attempt(plan, stepper, gl); ++refusals) {
        const bool onlyOne = refusals < mostSingleRefusals;
        if (!refuse(plan, *shortfall, true, onlyOne, errors) && !refuse(plan, *shortfall, false, onlyOne, errors)) {
            // Nothing of this round is left in the pools that are short, so they need no room for it.
            return plan.layOut(false);
        }
    }
}

}  // namespace spindrift
