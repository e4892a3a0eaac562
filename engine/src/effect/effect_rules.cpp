#include "effect/effect_rules.hpp"

#include "effect/binding.hpp"
#include "effect/sub_emitters.hpp"
#include "effect/text.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>

namespace spindrift::schema {
namespace {

void checkMorph(const Emitter& emitter, Report& report) {
    const auto refuse = [&](bool present, std::string_view key) {
        if (present) report.failAt(key, "cannot go with motion.morph, which prescribes the position");
    };
    const Birth& birth = emitter.birth;
    const Motion& motion = emitter.motion;
    refuse(emitter.spawn.from.has_value(), "spawn.from");
    refuse(birth.follow.has_value(), "birth.follow");
    refuse(!std::holds_alternative<PointShape>(birth.shape), "birth.shape");
    refuse(birth.speed != Range(), "birth.speed");
    refuse(birth.velocity != VectorRange(), "birth.velocity");
    refuse(motion.gravity != glm::vec3(0), "motion.gravity");
    refuse(motion.wind != glm::vec3(0), "motion.wind");
    refuse(!motion.forces.empty(), "motion.forces");
    refuse(!motion.colliders.empty(), "motion.colliders");
    refuse(motion.guide.has_value(), "motion.guide");
    refuse(birth.delay.has_value(), "birth.delay");
    refuse(motion.orbit && motion.orbit->pulse, "motion.orbit.pulse");
    refuse(motion.orbit && motion.orbit->radius, "motion.orbit.radius");
}

void checkCurves(const Emitter& emitter, Report& report) {
    const Report::Scope list(report, "curves");
    const Motion& motion = emitter.motion;
    for (std::size_t i = 0; i < std::min(emitter.curves.size(), limits::curves); ++i) {
        const Report::Scope item(report, i);
        const Modulation& curve = emitter.curves[i];
        const auto refuse = [&](Modulated key, bool isWrong, const char* message) {
            if (curve.key == key && isWrong) report.failAt("key", message);
        };
        refuse(Modulated::Rate, emitter.spawn.from.has_value(), "cannot be spawn.rate in a sub-emitter");
        refuse(Modulated::BirthLifetime, !std::holds_alternative<Range>(emitter.birth.lifetime),
               "needs a lifetime in seconds");
        refuse(Modulated::Forces, motion.forces.empty(), "needs motion.forces");
        refuse(Modulated::Speed, !motion.colliders.empty() || motion.orbit || motion.morph,
               "cannot be motion.speed with colliders, an orbit or a morph; use a drag that changes over life");
        if (curve.force >= motion.forces.size() && !motion.forces.empty())
            report.failAt("force", "is past the last force");
    }
}

void checkName(const Effect& effect, std::size_t index, Report& report) {
    const std::string& name = effect.emitters[index].name;
    for (std::size_t other = 0; other < index && !name.empty(); ++other) {
        if (effect.emitters[other].name == name) {
            return report.failAt("name", quote(name) + " is also the name of emitters[" + std::to_string(other) + "]");
        }
    }
}

/// A sub-emitter must descend from a root, in few enough generations.
void checkAncestry(const Effect& effect, std::size_t emitter, Report& report) {
    const Report::Scope key(report, "spawn.from.emitter");
    const std::string& wanted = effect.emitters[emitter].spawn.from->emitter;
    if (!parentOf(effect, emitter))
        return report.fail(wanted.empty() ? "is required" : "no emitter is named " + quote(wanted));

    std::string line = quote(effect.emitters[emitter].name);
    std::size_t generations = 1;
    for (auto at = parentOf(effect, emitter); at && generations <= effect.emitters.size(); at = parentOf(effect, *at)) {
        line += " from " + quote(effect.emitters[*at].name);
        if (*at == emitter) return report.fail("makes a cycle: " + line);
        ++generations;
    }
    // The descendants of a cycle have no root either, but the cycle is the thing to mend.
    if (generations > limits::generations && generations <= effect.emitters.size()) {
        report.fail("makes " + std::to_string(generations) + " generations, and the limit is " +
                        std::to_string(limits::generations),
                    ErrorCode::LimitExceeded);
    }
}

}  // namespace

void checkEmitter(const Emitter& emitter, Report& report) {
    if (std::holds_alternative<Apex>(emitter.birth.lifetime) && emitter.motion.gravity == glm::vec3(0)) {
        report.failAt("birth.lifetime", "\"apex\" needs motion.gravity to rise against");
    }
    checkBindings(emitter, report);
    checkCurves(emitter, report);
    if (emitter.look.strip && (emitter.spawn.from || emitter.motion.wrap)) {
        report.failAt("look.strip", "cannot go with spawn.from or motion.wrap; use look.ribbon");
    }
    if (emitter.motion.collisionRadius && emitter.look.sizeUnit == SizeUnit::Pixels) {
        report.failAt("motion.collisionRadius", "needs a size in world units");
    }
    if (emitter.motion.orbit && emitter.motion.orbit->radius && !emitter.motion.colliders.empty()) {
        report.failAt("motion.colliders", "cannot go with motion.orbit.radius, which prescribes the position");
    }
    if (emitter.motion.morph) checkMorph(emitter, report);
    if (emitter.motion.wrap && emitter.look.ribbon) {
        report.failAt("look.ribbon", "cannot go with motion.wrap, whose jumps it would draw");
    }
    const std::vector<EventKind>& events = emitter.events;
    if (emitter.motion.colliders.empty() && std::count(events.begin(), events.end(), EventKind::Collision) > 0) {
        report.failAt("events", "has \"collision\", but the emitter has no colliders");
    }
    if (emitter.spawn.from && emitter.birth.follow) report.failAt("birth.follow", "cannot go with spawn.from");
}

void checkEffect(const Effect& effect, Report& report) {
    if (effect.emitters.size() > limits::emitters) return;
    const Report::Scope list(report, "emitters");
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        checkName(effect, i, report);
        if (effect.emitters[i].spawn.from) checkAncestry(effect, i, report);
    }
}

}  // namespace spindrift::schema
