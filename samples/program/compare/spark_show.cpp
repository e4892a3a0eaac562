#include "program/compare/spark_show.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

constexpr float riseSeconds = 1.5F;
constexpr float sparkSeconds = 3;
/// A burst dies just as another begins, which keeps the count steady.
constexpr std::uint32_t burstsAlive = 4;

Emitter pointsOfLight(const char* name, float size, float gravity, float drag) {
    Emitter emitter{.name = name};
    emitter.motion.gravity.y = gravity;
    emitter.motion.drag = drag;
    emitter.look.size = size;
    emitter.look.sprite = GlowSprite{.peak = 3, .core = 0.3F};
    emitter.look.blend = Blend::additive();
    return emitter;
}

Emitter shells() {
    Emitter emitter = pointsOfLight("shells", 0.4F, -6, 0.3F);
    emitter.spawn.rate = burstsAlive / double{sparkSeconds};
    emitter.birth.position.y = -7;
    emitter.birth.fanNormal = glm::vec3(0, 0, 1);
    emitter.birth.spread = 28;
    emitter.birth.speed = {11, 14};
    emitter.birth.lifetime = Range{riseSeconds};
    return emitter;
}

Emitter sparksOf(const Emitter& parent, std::uint32_t count) {
    Emitter emitter = pointsOfLight("sparks", 0.25F, -1.5F, 1.2F);
    emitter.spawn.from = SpawnFrom{.emitter = parent.name, .count = count};
    emitter.birth.spread = 180;
    emitter.birth.speed = {3, 5};
    emitter.birth.lifetime = Range{sparkSeconds};
    emitter.look.colorFrom = ColorFromDirection{.parentOffset = 1};
    emitter.look.opacity.overLife = {{0, 1}, {1, 0}};
    return emitter;
}

}  // namespace

Workload sparkShow(std::uint32_t sparks) {
    Effect effect;
    effect.preview.camera = PreviewCamera{.height = 14.0F};
    effect.emitters = {shells(), sparksOf(shells(), std::max((sparks + burstsAlive / 2) / burstsAlive, 1U))};
    // The start is offset so that no measured frame falls on the very moment at which a shell bursts.
    constexpr double offsetSeconds = 0.31;
    return {effect, riseSeconds + sparkSeconds + offsetSeconds};
}

}  // namespace spindrift::samples
