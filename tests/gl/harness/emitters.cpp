#include "emitters.hpp"

namespace spindrift::test {

Emitter burstOf(std::uint32_t count) {
    Emitter emitter = streamOf(0);
    emitter.spawn.bursts = {{.time = 0, .count = count}};
    return emitter;
}

Emitter streamOf(double rate) {
    Emitter emitter;
    emitter.spawn.rate = rate;
    emitter.birth.lifetime = Range(10);
    return emitter;
}

Emitter launched(const glm::vec3& position, const glm::vec3& velocity) {
    Emitter emitter = burstOf(1);
    emitter.birth.position = position;
    emitter.birth.velocity = velocity;
    return emitter;
}

Emitter spriteOf(const Sprite& sprite, float size) {
    Emitter emitter = burstOf(1);
    emitter.look.sprite = sprite;
    emitter.look.size = size;
    return emitter;
}

Emitter swarm() {
    Emitter emitter = streamOf(97.3);
    emitter.birth.shape = SphereShape{.radius = 1};
    emitter.birth.spread = 60;
    emitter.birth.speed = {1, 5};
    emitter.birth.lifetime = Range(0.5F, 2);
    emitter.motion.gravity = {0, -3, 0};
    emitter.motion.drag = {0.1F, 2};
    emitter.motion.orbit = Orbit{.speed = {20, 200}, .ramp = 0.7F};
    return emitter;
}

}  // namespace spindrift::test
