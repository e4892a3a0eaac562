#include "runtime/spans.hpp"

#include "effect/lifetime.hpp"
#include "schedule/morph_clock.hpp"

#include <tuple>

namespace spindrift {
namespace {

using glsl::Span;
using glsl::uint;

static_assert(glsl::ticksPerSecond == ticksPerSecond);
static_assert(sizeof(Span) <= 255, "WebGL2 allows no longer stride");

/// From the instance to the world or, for local records, back.
glm::mat4x3 transformAt(const Journey& journey, double time, bool isLocal) {
    const auto& [before, after, placed] = journey.worldFromLocal;
    const float progress = journey.progressAt(time);
    const glm::mat4x3 transform =
        progress == 0 || progress == 1
            ? glm::mat4x3(progress == 0 ? before : after)
            : glsl::Maths().blendTransforms(glm::mat4x3(before), glm::mat4x3(after), progress);
    return isLocal ? glm::mat4x3(localFromWorld(glm::mat4(transform))) : transform;
}

/// The shift that makes births start from a point in the world.
glm::vec3 shiftTo(const glm::vec3& position, const glm::mat4x3& transform, bool isLocal) {
    return isLocal ? transform * glm::vec4(position, 1) : position - transform[3];
}

/// The part of a span that describes the instance and the step.
Span blankSpan(const Emitter& emitter, bool isLocal, const Pool& pool, const Instance& instance) {
    const Journey& journey = instance.journey;
    const Step& step = instance.tracks[pool.family].step();
    const double longestLife = pool.in(instance).life.longest;

    Span span{};
    span.seed = pool.seedFor(instance);
    span.tuning = instance.tuning;
    span.nowTicks = static_cast<uint>(ticksAt(step.to));
    span.stepTicks = static_cast<uint>(ticksAt(step.to) - ticksAt(step.from));
    span.motionTicks = step.frozen ? 0 : glsl::foreverTicks;
    span.longestLife = longestLife == never ? glsl::foreverTicks : static_cast<uint>(longestLife);
    span.isLocal = isLocal ? 1 : 0;
    span.transformBefore = transformAt(journey, step.from, isLocal);
    span.transformAfter = transformAt(journey, step.to, isLocal);
    if (!isLocal && step.to > journey.moveStart) span.emitterVelocity = journey.velocityOf(emitter.birth);
    span.stageSize = journey.stageSize;
    if (const std::optional<Morph>& morph = emitter.motion.morph) {
        const MorphPhase phase =
            instance.morphProgress ? morphPhaseFor(*morph, *instance.morphProgress) : morphPhaseAt(*morph, step.to);
        span.morphFrom = phase.from;
        span.morphShare = phase.share;
        span.morphRate = phase.rate;
    }
    if (const FollowCircle* circle = circleOf(emitter.birth)) {
        const double now = static_cast<double>(ticksAt(step.to)) / ticksPerSecond;
        span.followTurn = static_cast<float>(std::fmod(circle->phase + circle->speed * now, 360) / 360);
    } else if (journey.followsPointer(emitter.birth)) {
        const auto pointerAt = [&](double time) {
            return glm::mix(journey.pointer.before, journey.pointer.after, journey.progressAt(time));
        };
        span.shiftBefore = shiftTo(pointerAt(step.from), span.transformBefore, isLocal);
        span.shiftAfter = shiftTo(pointerAt(step.to), span.transformAfter, isLocal);
    }
    return span;
}

Span withSurvivors(Span span, const Track::Member& member) {
    const auto& [before, after] = std::tie(member.before, member.after);
    span.firstId = static_cast<uint>(after.firstId);
    if (after.firstId >= before.endId) return span;
    span.source = before.start + static_cast<uint>(after.firstId - before.firstId);
    span.count = span.survivors = static_cast<uint>(before.endId - after.firstId);
    return span;
}

/// Children and ribbons have no runs: each slot asks its parent whether it is due.
Span withSlots(Span span, const Kin& kin, const Segment& slots, const Segment& parents) {
    const std::uint64_t firstParent = slots.firstId / kin.slotsPerParent;
    const auto sinceFirst = [&](std::uint64_t id) {
        return static_cast<uint>(std::min<std::uint64_t>(id - std::min(id, firstParent), glsl::foreverTicks));
    };
    span.count = slots.size();
    span.firstSlot = static_cast<uint>(slots.firstId % kin.slotsPerParent);
    span.parentSource =
        parents.start + static_cast<uint>(firstParent - parents.firstId);  // It may wrap, and wrap back.
    span.parentsBegin = sinceFirst(parents.firstId);
    span.parentsEnd = sinceFirst(parents.endId);
    return span;
}

/// Fills spans with runs. A span takes one steady run and one burst, which is all that most steps have.
class SpanWriter {
public:
    SpanWriter(gl::Batch<Span>& batch, const Span& blank, const Track::Member& member, Ticks now)
        : batch_(batch), blank_(blank), span_(withSurvivors(blank, member)), now_(now) {}

    void add(const Run& run) {
        if (!fits(run)) startAnother();
        placed_ = run.position.has_value();
        if (placed_)
            span_.shiftBefore = span_.shiftAfter = shiftTo(*run.position, span_.transformAfter, span_.isLocal != 0);
        if (run.period == 0) {
            span_.burstAt = span_.count - span_.survivors;
            span_.burstCount = static_cast<uint>(run.count);
            span_.burstAge = static_cast<uint>(std::max<Ticks>(now_ - ticksAt(run.firstTime), 0));
        } else if (steady_) {
            steady_->count += run.count;
        } else {
            steady_ = run;
            // The half makes the shader's truncation round as ticksAt does.
            const double firstAge = static_cast<double>(now_) - run.firstTime * ticksPerSecond + 0.5;
            std::tie(span_.firstAge, span_.firstAgeFraction) = fixedPoint(firstAge);
            std::tie(span_.period, span_.periodFraction) = fixedPoint(run.period * ticksPerSecond);
        }
        span_.count += static_cast<uint>(run.count);
    }

    /// The spans of a segment must lie end to end, so only a segment of one span is padded.
    void finish() { batch_.add(span_, !split_); }

private:
    bool fits(const Run& run) const {
        if (span_.count == span_.survivors) return true;
        if (placed_ || run.position) return false;
        return run.period == 0 ? span_.burstCount == 0 : !steady_ || steady_->leadsTo(run);
    }

    void startAnother() {
        batch_.add(span_, false);
        const uint firstId = span_.firstId + span_.count;
        span_ = blank_;
        span_.firstId = firstId;
        steady_.reset();
        split_ = true;
    }

    gl::Batch<Span>& batch_;
    const Span& blank_;
    Span span_;
    Ticks now_;
    std::optional<Run> steady_;
    bool placed_ = false;
    bool split_ = false;
};

}  // namespace

void addSpans(gl::Batch<Span>& batch, const LoadedEffect& loaded, const Kin& kin, const Pool& pool,
              const Instance& instance) {
    const Track& track = instance.tracks[pool.family];
    const Track::Member& member = track.member(pool.member);
    if (member.after.size() == 0) return;

    const Span blank = blankSpan(instance.described(loaded.effect).emitters[kin.emitter],
                                 instance.journey.isLocal(loaded.rootOf(pool)), pool, instance);
    if (pool.member > 0) {
        return batch.add(withSlots(withSurvivors(blank, member), kin, member.after, track.member(kin.parent).after));
    }
    SpanWriter writer(batch, blank, member, ticksAt(track.step().to));
    for (const Run& run : track.step().births) {
        if (run.endId() > member.after.firstId) writer.add(run.from(member.after.firstId));
    }
    writer.finish();
}

}  // namespace spindrift
