#include "io/designer/translation.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace spindrift::io::designer {
namespace {

constexpr glm::vec3 outOfScreen{0, 0, 1};

/// Counting the draws below zero, which die unseen but use up a birth.
double meanLife(Range life) {
    if (life.max <= 0) return 0;
    return life.min >= 0 ? (life.min + life.max) / 2.0 : life.max * life.max / (2.0 * (life.max - life.min));
}

void translateSpawn(Translation& t) {
    Document& file = t.file;
    const double lifespan = file.number("particleLifespan");
    Range life = t.range("particleLifespan", "particleLifespanVariance");
    if (file.isPex() && lifespan < 0.01) life = scaled(life, 1, static_cast<float>(0.01 - lifespan));
    t.emitter.birth.lifetime = life;

    double most = std::max(std::trunc(file.number("maxParticles")), 0.0);
    if (file.isPex()) most = std::min(most, 16383.0);
    Spawn& spawn = t.emitter.spawn;
    if (meanLife(life) == 0) return t.warn("particleLifespan", "is never more than 0, so no particle is seen");
    // Births wait while the pool is full, so the rate is never more than keeps it so.
    spawn.rate = most / meanLife(life);
    if (lifespan > 0) spawn.rate = std::min(spawn.rate, std::max(most - (file.isPex() ? 1 : 0), 0.0) / lifespan);
    if (lifespan <= 0) spawn.bursts.push_back({0, static_cast<std::uint32_t>(most)});

    const double duration = file.number("duration", file.isPex() ? -1 : 0);
    if (file.isPex() && duration >= 0)
        t.warn("duration", "is left out, as Starling leaves it; spawn.duration would apply it");
    if (!file.isPex() && duration != -1) spawn.duration = std::max(duration, 1.0 / 60);
}

/// `mirror` multiplies x and y.
void translateAim(Translation& t, const glm::vec2& mirror) {
    const float angle = glm::radians(static_cast<float>(t.file.number("angle")));
    const auto spread = static_cast<float>(std::abs(t.file.number("angleVariance")));
    Birth& birth = t.emitter.birth;
    birth.direction = {mirror * glm::vec2(std::cos(angle), std::sin(angle)), 0};
    birth.fan = outOfScreen;
    birth.spread = std::min(spread, 180.0F);
    if (spread > 180 && std::fmod(spread, 180) != 0)
        t.warn("angleVariance", "goes round more than once; all directions are made equally likely");
}

void translateGravityMode(Translation& t, float flip) {
    Document& file = t.file;
    // cocos2d-x multiplies the whole displacement by the flip. Starling's y is down, unless the file says otherwise.
    const float scale = file.isPex() ? 1 : flip;
    const glm::vec2 mirror(1, file.isPex() ? flip : 1);
    translateAim(t, scale < 0 ? -mirror : mirror);
    Emitter& emitter = t.emitter;
    emitter.birth.speed = scaled(t.range("speed", "speedVariance"), std::abs(scale));
    const glm::vec2 half(file.number("sourcePositionVariancex"), file.number("sourcePositionVariancey"));
    if (half != glm::vec2(0)) emitter.birth.shape = RectangleShape{2.0F * glm::abs(half)};
    emitter.motion.gravity = {scale * mirror * glm::vec2(file.number("gravityx"), file.number("gravityy")), 0};

    const Range radial = scaled(t.range("radialAcceleration", "radialAccelVariance"), scale);
    const Range tangential = scaled(t.range("tangentialAcceleration", "tangentialAccelVariance"), scale * mirror.y);
    if (radial != Range()) emitter.motion.forces.emplace_back(RadialForce{radial});
    if (tangential != Range()) emitter.motion.forces.emplace_back(TangentialForce{tangential});
    if (!file.isPex() && file.number("rotationIsDir") != 0) {
        emitter.look.facing = FaceVelocity{};
        t.warn("rotationIsDir",
               "turns sprites with their present motion, where the original keeps that of their birth");
    }
}

void translateRadiusMode(Translation& t, float flip) {
    Document& file = t.file;
    if (std::abs(flip) != 1) t.warn("yCoordFlipped", "would flatten the circle, which stays round");
    const float up = flip < 0 ? -1 : 1;
    translateAim(t, {-1, -up});  // Angle 0 starts on the left.

    const bool truncates = !file.isPex() && !file.text("configName").empty();
    const auto range = [&](const std::string& key) {
        const double base = file.number(key);
        return scaled(t.range(key, key + "Variance"), 1, truncates ? static_cast<float>(std::trunc(base) - base) : 0);
    };
    Orbit& orbit = t.emitter.motion.orbit.emplace();
    orbit.axis = outOfScreen;
    orbit.speed.start = scaled(range("rotatePerSecond"), up);
    orbit.radius.emplace().start = range("maxRadius");
    if (file.isPex() || file.number("minRadius") != -1) orbit.radius->end = range("minRadius");
}

}  // namespace

Status translateMotion(Translation& t) {
    translateSpawn(t);
    const double type = std::trunc(t.file.number("emitterType"));
    if (!t.file.isPex() && type != 0 && type != 1) {
        return Error{ErrorCode::InvalidValue, "emitterType", "must be 0 for gravity or 1 for radius"};
    }
    const auto flip = static_cast<float>(t.file.number("yCoordFlipped", t.file.isPex() ? -1 : 1));
    (type == 1 ? translateRadiusMode : translateGravityMode)(t, t.file.isPex() && flip != 1 ? -1 : flip);
    return {};
}

}  // namespace spindrift::io::designer
