#include "simulation/frame_table.hpp"

#include "compiler/analysis/lifetime.hpp"
#include "compiler/analysis/stepping.hpp"
#include "compiler/compile.hpp"
#include "scheduler/morph_phase.hpp"

#include <tuple>

namespace spindrift {
namespace {

/// Gives the transform into simulation space at a time, as StepFrame has it. The anchor is taken off before the blend,
/// so that the blend is as precise anywhere as at the origin.
glm::mat4x3 transformAt(const InstanceFrame& frame, double time, const glm::dvec3& anchor, bool isLocal) {
    const auto anchored = [&](const glm::mat4& worldFromLocal) {
        glm::mat4x3 transform(worldFromLocal);
        shiftPlace(transform, -anchor);
        return transform;
    };
    const auto& [before, after, isPlaced] = frame.worldFromLocal;
    const float progress = frame.progressAt(time);
    const glm::mat4x3 transform = progress == 0 || progress == 1
                                      ? anchored(progress == 0 ? before : after)
                                      : glsl::Maths().blendTransforms(anchored(before), anchored(after), progress);
    return isLocal ? glm::mat4x3(inverseOrZero(glm::mat4(transform))) : transform;
}

/// Gives the turn from the world into the instance at a time, without the instance's scale.
glm::mat3 unscaledLocalFromWorld(const InstanceFrame& frame, double time) {
    glm::mat3 axes(transformAt(frame, time, glm::dvec3(0), false));
    for (int i = 0; i < 3; ++i) axes[i] = glsl::Maths().normalizeOr(axes[i], glm::mat3(1)[i]);
    return inverseOrZero(glm::mat4(axes));
}

/// Nothing falls along an axis that has all but vanished, since floats could not take such a fall back.
glm::vec3 reciprocalOf(const glm::vec3& scale) {
    constexpr float leastScale = 1e-5F;
    return glm::step(leastScale, scale) / glm::max(scale, leastScale);
}

/// Gives the shift that makes births start from a point of the anchored world.
glm::vec3 birthShiftTo(const glm::vec3& point, const glm::mat4x3& transform, bool isLocal) {
    return isLocal ? transform * glm::vec4(point, 1) : point - transform[3];
}

/// The transforms of a local tree's step take the instance's last place for their anchor.
glm::dvec3 anchorOf(const PlayingTree& playing) {
    return playing.context().isLocal() ? glm::dvec3(playing.frameOfStep().worldFromLocal.after[3])
                                       : playing.state().anchor();
}

glsl::StepFrame stepFrameOf(const PlayingTree& playing, const EmitterView& emitter, const EmitterHistory& history) {
    const InstanceFrame& frame = playing.frameOfStep();
    const Step& step = playing.state().step();
    const bool isLocal = playing.context().isLocal();
    glsl::StepFrame out{};
    out.isLocal = isLocal ? 1 : 0;
    const glm::dvec3 anchor = anchorOf(playing);
    out.anchor = anchor - frame.worldOffset;
    out.sceneAnchor = anchor;
    out.transformBefore = transformAt(frame, step.from, anchor, isLocal);
    out.transformAfter = transformAt(frame, step.to, anchor, isLocal);
    out.wrapCenter = shifted(frame.wrapCenter(), -anchor);
    if (isLocal) out.wrapCenter = out.transformAfter * glm::vec4(out.wrapCenter, 1);
    if (!isLocal && step.to > frame.moveStart) out.emitterVelocity = frame.velocityOf(emitter);
    out.nowTicks = static_cast<glsl::uint>(ticksAt(step.to));
    out.stageSize = frame.stageSize;
    out.sizeScale = isLocal ? 1 : scaleOf(out.transformAfter);
    if (emitter.features.modulated != 0) out.emitterTime = playing.state().emitterTime(playing.context());
    if (emitter.features.waits) out.waitShift = waitOf(emitter, frame.stageSize).shift;
    if (emitter.features.forceCount > 0) out.stiffness = stiffnessOf(emitter, isLocal, scaleOf(out.transformAfter));
    if (isLocal) {
        const Weather weather(playing, emitter);
        out.gravityChange = weather.gravityChange;
        out.windChange = weather.windChange;
    }

    if (emitter.features.hasMorph) {
        const MorphPhase phase =
            morphPhaseOf(emitter, history.morph.equivalentTime(step.to), playing.instance->morphProgress);
        out.morphFrom = phase.from;
        out.morphFraction = phase.fraction;
        out.morphRate = phase.rate;
        out.morphLeg = phase.leg;
    }
    if (emitter.features.followsCircle) {
        const double turned = history.follow.at(static_cast<double>(ticksAt(step.to)) / ticksPerSecond);
        out.followTurn = static_cast<float>(std::fmod(emitter.values.scheduler.followPhase + turned, 360) / 360);
    } else if (frame.followsPointer(emitter.compiled)) {
        const auto pointerAt = [&](double time) {
            return glm::mix(shifted(frame.pointer.before, -anchor), shifted(frame.pointer.after, -anchor),
                            frame.progressAt(time));
        };
        out.birthShiftBefore = birthShiftTo(pointerAt(step.from), out.transformBefore, isLocal);
        out.birthShiftAfter = birthShiftTo(pointerAt(step.to), out.transformAfter, isLocal);
    }
    return out;
}

glsl::ForceClock clockOf(const Phase& phase, double time) {
    const double whole = std::floor(phase.at(time));
    return {static_cast<glsl::uint>(static_cast<std::int64_t>(whole)), static_cast<float>(phase.at(time) - whole),
            static_cast<float>(phase.rate()), 0};
}

}  // namespace

Weather::Weather(const PlayingTree& playing, const EmitterView& emitter)
    : gravity(emitter.settings.motion.gravity), wind(emitter.settings.motion.wind) {
    if (!playing.context().isLocal()) return;
    const Step& step = playing.state().step();
    const InstanceFrame& frame = playing.frameOfStep();
    const glm::mat3 turn = 0.5F * (unscaledLocalFromWorld(frame, step.from) + unscaledLocalFromWorld(frame, step.to));
    gravity = turn * gravity;
    wind = turn * wind;

    glm::vec3 factor = reciprocalOf(step.scaleAfter);
    const glsl::Features& features = emitter.features;
    if (fliesFreely(features) && !features.hasOrbit && !features.hasMorph && !varies(features.dragCurve)) {
        gravityChange = (factor - reciprocalOf(step.scaleBefore)) * gravity;
        windChange = (factor - reciprocalOf(step.scaleBefore)) * wind;
    } else if (glm::any(glm::greaterThan(step.scaleAfter, step.scaleBefore * (1 + 1e-5F)))) {
        // This fall cannot be worked out again, and growth will magnify it. So it is no faster than at full size.
        factor = glm::min(factor, 1.0F);
    }
    gravity *= factor;
    wind *= factor;
}

glsl::BirthAges agesOf(const BirthRun& run, Ticks now) {
    glsl::BirthAges ages{};
    // The half makes the shader's truncation round as ticksAt does.
    std::tie(ages.first, ages.firstFraction) =
        fixedPoint(static_cast<double>(now) - run.firstTime * ticksPerSecond + 0.5);
    std::tie(ages.period, ages.periodFraction) = fixedPoint(run.period * ticksPerSecond);
    return ages;
}

template <class T>
glsl::uint FrameTable::add(const T& entry) {
    const glsl::uint first = end();
    texels_.resize(first + glsl::texelsOf<T>);
    std::memcpy(static_cast<void*>(&texels_[first]), &entry, sizeof entry);
    return first;
}

glsl::uint FrameTable::addFrame(const PlayingTree& playing, std::size_t node) {
    const EmitterView emitter = playing.context().effect[playing.tree().nodes[node].emitter];
    const EmitterHistory& history = playing.state().node(node).history;
    const Step& step = playing.state().step();
    glsl::StepFrame frame = stepFrameOf(playing, emitter, history);
    frame.longestWait = static_cast<glsl::uint>(playing.state().node(node).life.wait);
    // The frame comes first, so that nothing else lies at texel 0.
    const glsl::uint first = add(frame);

    frame.forceClocks = end();
    const double now = static_cast<double>(ticksAt(step.to)) / ticksPerSecond;
    for (const Phase& clock : history.forceClocks) add(clockOf(clock, now));
    if (history.colliderSpeed() > 0) {
        frame.colliderMotions = end();
        for (int i = 0; i < emitter.features.colliderCount; ++i)
            add(history.motionOf(i, playing.instance->frame, step.to));
    }
    if (emitter.features.isParent && emitter.compiled.hasCapacity) addDisplacement(frame, playing, node);
    std::memcpy(static_cast<void*>(&texels_[first]), &frame, sizeof frame);
    return first;
}

/// Each record that the step opens displaces the one that is a capacity older. It opens when its root's age enters the
/// node's live range.
void FrameTable::addDisplacement(glsl::StepFrame& frame, const PlayingTree& playing, std::size_t node) {
    const NodeState& state = playing.state().node(node);
    const std::uint64_t firstRoot = state.before.endId / state.slotsPerRoot;
    const std::uint64_t endRoot = state.after.endId / state.slotsPerRoot;
    if (firstRoot == endRoot) return;

    const Ticks now = ticksAt(playing.state().step().to) - static_cast<Ticks>(state.liveRange.begin);
    frame.firstDisplacingRun = end();
    for (const BirthRun& whole : playing.state().births().runsFrom(firstRoot)) {
        if (whole.firstId >= endRoot) break;
        const BirthRun run = whole.from(firstRoot);
        add(glsl::DisplacingRun{agesOf(run, now),
                                static_cast<glsl::uint>((run.firstId - firstRoot) * state.slotsPerRoot),
                                static_cast<glsl::uint>(state.slotsPerRoot),
                                {}});
        ++frame.displacingRuns;
    }
    if (frame.displacingRuns == 0) return;
    const EmitterView emitter = playing.context().effect[playing.tree().nodes[node].emitter];
    frame.firstDisplaced = static_cast<glsl::uint>(state.before.endId - emitter.values.scheduler.capacity);
    frame.displacedCount = static_cast<glsl::uint>(state.after.endId - state.before.endId);
}

glsl::uint FrameTable::addFrameOfTrail(const PlayingTree& playing) {
    const TreeState& state = playing.state();
    glsl::StepFrame frame{};
    frame.transformBefore = transformAt(playing.frameOfStep(), state.step().from, state.anchor(), false);
    frame.transformAfter = transformAt(playing.frameOfStep(), state.step().to, state.anchor(), false);
    return add(frame);
}

glsl::uint FrameTable::addFrameOfBurst(const PlayingTree& playing, glsl::uint original,
                                       const std::optional<glm::vec3>& position, const BurstStyle* style,
                                       bool isChild) {
    auto frame = glsl::load<glsl::StepFrame>(&texels_[original]);
    const bool isLocal = frame.isLocal != 0;
    if (position) {
        frame.birthShiftAfter = birthShiftTo(shifted(*position, -anchorOf(playing)), frame.transformAfter, isLocal);
        frame.birthShiftBefore = frame.birthShiftAfter;
    }
    if (style != nullptr) {
        glm::mat4x3 change(style->axes);
        if (!isChild) change[3] = isLocal ? glm::mat3(frame.transformAfter) * style->velocity : style->velocity;
        frame.burst = add(glsl::BurstFrame{change});
    }
    return add(frame);
}

}  // namespace spindrift
