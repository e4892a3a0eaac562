#include "effect/text.hpp"
#include "io/designer/translation.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace spindrift::io::designer {
namespace {

constexpr glm::vec3 outOfScreen{0, 0, 1};

constexpr double frameSeconds = 1.0 / 60;
constexpr double starlingMaxParticles = 16383;
constexpr double starlingMinLifetime = 0.01;

/// Returns the mean lifetime. A lifetime drawn below zero counts as zero, since that particle uses up a birth and dies
/// unseen.
double meanLife(Range life) {
    if (life.max <= 0) return 0;
    return life.min >= 0 ? (life.min + life.max) / 2.0 : life.max * life.max / (2.0 * (life.max - life.min));
}

/// The original engines spawn at `fillRate` until their pool is full, and at the steady rate from then on. This returns
/// a repeating burst that supplies the extra births of that first phase.
Burst fillBurstOf(const Spawn& spawn, double fillRate, float longestLife) {
    // With lifetimes spread evenly up to L, the count at time t is the steady count times fillRate / rate * (1 - (1 - t
    // / L)^2).
    const double untilFull = longestLife * (1 - std::sqrt(1 - spawn.rate / fillRate));
    const double seconds = std::min(untilFull, spawn.duration.value_or(untilFull));
    const double births = std::round((fillRate - spawn.rate) * seconds);
    const double cycles = std::min(births, std::floor(seconds / frameSeconds));
    if (cycles <= 2) return {0, static_cast<std::uint32_t>(births)};
    const double count = std::round(births / cycles);
    const double interval = seconds * count / births;
    return {interval / 2, static_cast<std::uint32_t>(count), interval,
            static_cast<std::uint32_t>(std::round(births / count))};
}

void translateDuration(Translation& t) {
    const double duration = t.file.number("duration", t.file.isPex() ? -1 : 0);
    if (!t.file.isPex()) {
        if (duration != -1) t.emitter.spawn.duration = std::max(duration, frameSeconds);
    } else if (duration >= 0) {
        t.warn("duration", "is left out, as Starling leaves it; spawn.duration would apply it");
    }
}

void translateBirths(Translation& t) {
    Document& file = t.file;
    const double written = file.number("particleLifespan", 0, limits::lifetimeSeconds);
    const double lifespan = file.isPex() ? std::max(written, starlingMinLifetime) : written;
    const double variance = std::abs(file.number("particleLifespanVariance", 0, limits::lifetimeSeconds));
    const Range life{static_cast<float>(lifespan - variance), static_cast<float>(lifespan + variance)};
    t.emitter.birth.lifetime = life;

    double poolSize = std::max(std::trunc(file.number("maxParticles", 0, limits::particlesPerEmitter)), 0.0);
    if (file.isPex() && poolSize > starlingMaxParticles) {
        poolSize = starlingMaxParticles;
        t.warn("maxParticles", "is cut to " + formatNumber(poolSize) + ", as Starling cuts it");
    }
    if (meanLife(life) == 0) return t.warn("particleLifespan", "is never more than 0, so no particle is seen");
    const double births = file.isPex() && written > 0 ? poolSize - 1 : poolSize;
    if (births <= 0) return t.warn("maxParticles", "is too few for any particle to be born");

    // Births wait while the pool is full, so in the long run the rate is no more than what keeps the pool full.
    Spawn& spawn = t.emitter.spawn;
    spawn.rate = std::min(poolSize / meanLife(life), written > 0 ? births / lifespan : HUGE_VAL);
    // A frame has no more births than the pool has room for.
    const double fillRate = births / std::max(lifespan, frameSeconds);
    if (life.min >= 0 || fillRate <= spawn.rate) return;
    if (const Burst fillBurst = fillBurstOf(spawn, fillRate, life.max); fillBurst.count > 0) spawn.bursts = {fillBurst};
    // In this case the particles pass maxParticles by a tenth or more, which is worth a warning.
    if (fillRate > 2 * spawn.rate && spawn.duration.value_or(life.max) > life.max / 8) {
        t.warn("maxParticles", "is no hard limit here; up to a quarter more live during the first " +
                                   formatNumber(std::ceil(life.max)) + " s");
    }
}

/// Sets the launch direction and its spread. `mirror` multiplies the direction's x and y.
void translateDirection(Translation& t, const glm::vec2& mirror) {
    const double angle = glm::radians(t.file.number("angle"));
    const auto spread = static_cast<float>(std::abs(t.file.number("angleVariance")));
    Birth& birth = t.emitter.birth;
    // The direction is rounded to seven places, so that a right angle gives 0 and not 6e-17.
    constexpr double roundingScale = 1e7;
    const glm::dvec2 direction =
        glm::round(roundingScale * glm::dvec2(std::cos(angle), std::sin(angle))) / roundingScale;
    birth.direction = {mirror * glm::vec2(direction) + 0.0F, 0};
    birth.fanNormal = outOfScreen;
    birth.spread = std::min(spread, 180.0F);
    if (spread > 180 && std::fmod(spread, 180) != 0)
        t.warn("angleVariance", "goes round more than once; all directions are made equally likely");
}

/// cocos2d-x turns a sprite's right side to its launch velocity, before the flip.
void translateHeading(Translation& t, float flip) {
    Emitter& emitter = t.emitter;
    if (emitter.birth.spread == 0 && emitter.birth.speed.min >= 0) {
        t.heading = static_cast<float>(t.file.number("angle"));
        return;
    }
    emitter.look.facing = FaceVelocity{};
    t.heading = flip < 0 ? -90 : 90;
    if (emitter.motion.gravity != glm::vec3(0) || !emitter.motion.forces.empty()) {
        t.warn("rotationIsDir",
               "turns sprites with their present motion, where the original keeps that of their birth");
    }
}

void translateGravityMode(Translation& t, float flip) {
    Document& file = t.file;
    // cocos2d-x multiplies the whole displacement by the flip. Starling's y is down, unless the file says otherwise.
    const float scale = file.isPex() ? 1 : flip;
    const glm::vec2 mirror(1, file.isPex() ? flip : 1);
    translateDirection(t, scale < 0 ? -mirror : mirror);
    Emitter& emitter = t.emitter;
    emitter.birth.speed = scaled(t.range("speed", "speedVariance"), std::abs(scale));
    const glm::vec2 half(file.number("sourcePositionVariancex"), file.number("sourcePositionVariancey"));
    if (half != glm::vec2(0)) emitter.birth.shape = RectangleShape{2.0F * glm::abs(half)};
    emitter.motion.gravity = {scale * mirror * glm::vec2(file.number("gravityx"), file.number("gravityy")), 0};

    const Range radial = scaled(t.range("radialAcceleration", "radialAccelVariance"), scale);
    const Range tangential = scaled(t.range("tangentialAcceleration", "tangentialAccelVariance"), scale * mirror.y);
    if (radial != Range()) emitter.motion.forces.emplace_back(RadialForce{radial});
    if (tangential != Range()) emitter.motion.forces.emplace_back(TangentialForce{tangential});
    if (!file.isPex() && file.number("rotationIsDir") != 0) translateHeading(t, flip);
}

void translateRadiusMode(Translation& t, float flip) {
    Document& file = t.file;
    if (std::abs(flip) != 1) t.warn("yCoordFlipped", "would flatten the circle, which stays round");
    const float up = flip < 0 ? -1 : 1;
    translateDirection(t, {-1, -up});  // Angle 0 starts on the left.

    const bool truncates = !file.isPex() && !file.text("configName").empty();
    const auto base = [&](const std::string& key) {
        return truncates ? std::trunc(file.number(key)) : file.number(key);
    };
    const auto range = [&](const std::string& key) { return around(base(key), file.number(key + "Variance")); };
    Orbit& orbit = t.emitter.motion.orbit.emplace();
    orbit.axis = outOfScreen;
    orbit.speed.start = scaled(range("rotatePerSecond"), up);
    orbit.radius.emplace().start = range("maxRadius");
    if (file.isPex() || base("minRadius") != -1) orbit.radius->end = range("minRadius");
}

}  // namespace

void translateMotion(Translation& t) {
    translateDuration(t);
    translateBirths(t);
    const double type = std::trunc(t.file.number("emitterType"));
    if (!t.file.isPex() && type != 0 && type != 1) {
        return t.file.refuse({ErrorCode::InvalidValue, "emitterType", "must be 0 for gravity or 1 for radius"});
    }
    const auto flip = static_cast<float>(t.file.number("yCoordFlipped", t.file.isPex() ? -1 : 1));
    (type == 1 ? translateRadiusMode : translateGravityMode)(t, t.file.isPex() && flip != 1 ? -1 : flip);
}

}  // namespace spindrift::io::designer
