#include "emitters.hpp"

#include "assets.hpp"
#include "sub_emitters.hpp"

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

std::map<std::string, Effect> featureEffects() {
    const Gradient stops{{0, Color(1, 0, 0, 1)}, {1, Color(0, 0, 1, 1)}};
    Effect tree = effectOf(swarm());
    tree.emitters[0].spawn.rate = 9;
    tree.emitters[0].look = {.colorFrom = ColorFromPosition{}, .ribbon = Ribbon{.softness = 0.5F}};
    Emitter& trail = addChildren(tree, {.on = Trigger::Life, .rate = 9, .inheritVelocity = 3}, 0.4F);
    trail.birth.shape = twoTriangles();
    trail.look = {.colorFrom = ColorFromDirection{}, .precompute = true};
    Emitter& sparks = addChildren(tree, {.count = 3, .inheritVelocity = -2, .inheritColor = true}, 0.5F);
    sparks.birth.position = {0, 0, 9};
    sparks.look = {.colorFrom = ColorFromPalette{{Color(1)}}, .ribbon = Ribbon{}};

    Emitter picture = burstOf(50);
    picture.birth = {.shape = threePixels(), .outward = true, .speed = 2, .expansion = 1, .lifetime = Forever{}};
    picture.look.colorFrom = ColorFromSpeed{stops};

    Effect morph = effectOf(burstOf(50));
    morph.emitters[0].motion = {
        .orbit = Orbit{.center = {20, 0, 0}, .speed = 100},
        .morph = Morph{.targets = {twoTriangles(), threePixels(), rowOfPoints(50)}, .stagger = 0.3F, .scatter = 30}};
    addChildren(morph, {.on = Trigger::Life, .rate = 5, .inheritVelocity = 1}, 1);

    Effect guided = effectOf(swarm());
    Emitter& leader = guided.emitters[0];
    leader.spawn.rate = 9;
    leader.spawn.bursts = {{.count = 4}};
    leader.birth.shape = TorusShape{.radius = 2, .tube = 0.5F};
    leader.birth.delay = Delay{.time = {0, 0.1F}, .along = {0.02F, 0, 0}};
    leader.motion.guide = Guide{.path = {{0, 0, 0}, {9, 3, 0}, {0, 8, -7}}, .target = glm::vec3(-12, 0, 3)};
    leader.motion.guide->progress.easing = Easing::BackInOut;
    leader.curves = {{.key = Modulated::BirthSpeed, .range = {0, 2}, .stops = {{0, 0.5F}, {1, 3}}},
                     {.key = Modulated::Size, .over = Driver::Life, .stops = {{0, 1}, {1, 4, Easing::ElasticOut}}}};
    addChildren(guided, {.on = Trigger::Birth, .count = 2, .attached = true, .inheritSize = true}, 1).birth.speed = 3;
    return {{"feature_sub_emitters", tree},
            {"feature_image", effectOf(picture)},
            {"feature_morph", morph},
            {"feature_guide", guided}};
}

}  // namespace spindrift::test
