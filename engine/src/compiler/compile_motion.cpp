#include "compiler/bulk_data.hpp"

namespace spindrift {
namespace {

static_assert(static_cast<int>(Easing::Hold) == glsl::easingHold);

void compileGuide(EmitterBuilder& out, const Guide& guide) {
    glsl::Features& features = out.features;
    features.isGuided = true;
    features.hasGuidePath = !guide.path.empty();
    features.hasGuideTarget = guide.target.has_value();
    out.settings.parts.guide = out.writer.addPart<glsl::GuideSettings>([&](glsl::GuideSettings& settings) {
        features.progressCurve = out.writer.write(settings.progress, guide.progress);
        if (!guide.path.empty()) {
            const EvenPath path = evenPathThrough(guide.path, guide.smooth, false);
            settings.path = addPolyline(out, path);
            out.emitter.guideLength = path.length;
        }
        if (!guide.target) return;
        out.writer.write(settings.target, *guide.target);
        settings.targetIsLocal = guide.space == Space::Local ? 1 : 0;
        if (guide.space == Space::World) out.writer.setMeaning(&*guide.target, Meaning::WorldPoint);
    });
}

void compileOrbit(EmitterBuilder& out, const Orbit& orbit) {
    ValueWriter& writer = out.writer;
    glsl::OrbitSettings& settings = out.settings.orbit;
    out.features.hasOrbit = true;
    writer.write(settings.axis, orbit.axis, Conversion::Normalize);
    writer.write(settings.center, orbit.center);
    writer.write(settings.ramp, orbit.ramp);
    out.features.orbitSpeedCurve = writer.write(settings.speed, orbit.speed, Conversion::DegreesToTurns);
    if (orbit.pulse) {
        out.features.hasPulse = true;
        writer.write(settings.pulseAmount, orbit.pulse->amount);
        writer.write(settings.pulsePeriod, orbit.pulse->period);
    }
    if (orbit.radius) {
        out.features.hasOrbitRadius = true;
        out.features.orbitRadiusCurve = writer.write(settings.radius, *orbit.radius);
    }
}

void compileMorph(EmitterBuilder& out, const Morph& morph) {
    ValueWriter& writer = out.writer;
    glsl::MorphSettings& settings = out.settings.motion.morph;
    out.features.hasMorph = true;
    out.features.easing = static_cast<int>(morph.easing);
    out.emitter.morphLoops = morph.loop;
    writer.write(settings.stagger, morph.stagger);
    writer.write(settings.scatter, morph.scatter);
    writer.write(out.scheduler.morphHold, morph.hold);
    writer.write(out.scheduler.morphDuration, morph.duration);

    constexpr std::size_t texelsPerTarget = glsl::texelsOf<Source>;
    settings.targets = static_cast<glsl::uint>(morph.targets.size());
    settings.firstTarget = writer.addExtras(morph.targets.size() * texelsPerTarget);
    for (std::size_t i = 0; i < morph.targets.size(); ++i) {
        const Source source = std::visit([&](const auto& shape) { return addBulkData(out, shape); }, morph.targets[i]);
        out.features.morphsSurfaces |= source.isSurface != 0;
        std::memcpy(writer.extraWord(settings.firstTarget + i * texelsPerTarget), &source, sizeof source);
    }
}

}  // namespace

void compileMotion(EmitterBuilder& out, const Motion& motion) {
    ValueWriter& writer = out.writer;
    glsl::MotionSettings& settings = out.settings.motion;
    writer.write(settings.gravity, motion.gravity);
    writer.write(settings.wind, motion.wind);
    writer.setMeaning(&motion.gravity, Meaning::WorldVector);
    writer.setMeaning(&motion.wind, Meaning::WorldVector);
    out.features.dragCurve = writer.write(settings.drag, motion.drag);
    if (motion.orbit) compileOrbit(out, *motion.orbit);
    if (motion.morph) compileMorph(out, *motion.morph);
    if (motion.guide) compileGuide(out, *motion.guide);
    out.features.hasRadius = motion.collisionRadius && !motion.colliders.empty();
    if (motion.collisionRadius) writer.write(settings.collisionRadius, *motion.collisionRadius);

    out.features.hasQuadraticDrag = motion.quadraticDrag.has_value();
    if (motion.quadraticDrag) writer.write(settings.quadraticDrag, *motion.quadraticDrag);
    out.features.hasMaxSpeed = motion.maxSpeed.has_value();
    if (motion.maxSpeed) writer.write(settings.maxSpeed, *motion.maxSpeed);
    out.features.wraps = motion.wrap.has_value();
    if (!motion.wrap) return;
    writer.write(settings.wrapSize, motion.wrap->size);
    writer.write(settings.wrapFade, motion.wrap->fade);
}

}  // namespace spindrift
