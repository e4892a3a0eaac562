#include "harness/harness.hpp"

#include <random>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(EffectBounds);

std::vector<Emitter> wanderers() {
    std::vector<Emitter> emitters(5, swarm());
    emitters[1].motion = {.gravity = {0, -9.8F, 0}, .wind = {6, 0, 0}, .drag = {0, 4}};
    emitters[1].birth.follow = FollowCircle{.radius = 5, .speed = 300};
    emitters[2].motion.orbit = Orbit{.axis = tilted, .center = {4, 0, 0}, .speed = 200, .pulse = Pulse{0.8F, 0.5F}};
    emitters[3].motion.orbit = Orbit{.axis = tilted, .speed = 200, .radius = fromTo(0.0F, 30.0F)};
    emitters[4].birth = {
        .shape = ConeShape{2, 3, tilted}, .outward = true, .speed = 2, .expansion = 6, .lifetime = Forever{}};
    return emitters;
}

TEST_P(EffectBounds, HoldEverySpriteAtEveryTime) {
    for (Emitter emitter : wanderers()) {
        emitter.look.size = 1;
        const Bounds bounds = boundsOf(effectOf(emitter), 3);
        const auto inside = [&](const Particle& p) {
            return dvec3(glm::clamp(p.position, bounds.min + 0.5F, bounds.max - 0.5F));
        };
        const InstanceId instance = play(emitter);
        for (int frame = 0; frame < 12; ++frame) {
            advance(0.25);
            ASSERT_TRUE(lieAt(read(instance), inside, floatTolerance));
        }
        engine().kill(instance);
    }
}

TEST_P(EffectBounds, ParticlesOutOfViewMoveAsTheyWouldInIt) {
    Emitter emitter = launched({-1000, 0, 0}, {500, 0, 0});
    emitter.look = {.size = 10, .sprite = SquareSprite{}};
    play(emitter);
    for (int frame = 0; frame < 4; ++frame) {
        EXPECT_EQ(draw().light(), 0);
        advance(0.5);
    }
    EXPECT_TRUE(isNear(draw().centroid(), dvec3(0), 0.01));
}

SPINDRIFT_SUITE(InstanceBounds);

/// Acts as a host that does anything to an instance, with calm spells in which the tight bounds return.
class Meddler {
public:
    Meddler(Engine& engine, const Effect& effect, Space space, std::uint32_t seed)
        : engine_(engine), original_(effect), random_(seed) {
        original_.emitters[0].bind = {{"speed", "birth.speed", BindMode::Multiply}, {"gravity", "motion.gravity"}};
        effect_ = must(engine.load(original_));
        instance_ = must(engine.play(effect_, {.worldFromLocal = anyTransform(), .seed = seed, .space = space}));
    }

    InstanceId instance() const { return instance_; }
    float between(float low, float high) { return std::lerp(low, high, static_cast<float>(random_() % 1024) / 1024); }

    void meddle() {
        const std::array<std::function<bool()>, 8> deeds{
            [&] { return engine_.setTransform(instance_, place_ = placedAt(anyVector(10)) * place_); },
            [&] { return engine_.setTransform(instance_, place_ = glm::rotate(place_, between(-3, 3), tilted)); },
            [&] { return engine_.setTransform(instance_, anyTransform()); },
            [&] { return engine_.teleport(instance_, anyTransform()); },
            [&] { return static_cast<bool>(engine_.setParameter(instance_, "speed", between(0, 4))); },
            [&] { return static_cast<bool>(engine_.setParameter(instance_, "gravity", anyVector(8))); },
            [&] { return engine_.burst(instance_, {.count = 9, .position = anyVector(60)}); },
            [&] { return static_cast<bool>(engine_.edit(effect_, anyEdit())); }};
        const std::size_t deed = random_() % deeds.size();
        story_ += std::to_string(deed);
        EXPECT_TRUE(deeds.at(deed)());
    }

    const std::string& story() const { return story_; }

private:
    vec3 anyVector(float extent) {
        return {between(-extent, extent), between(-extent, extent), between(-extent, extent)};
    }

    glm::mat4 anyTransform() {
        const vec3 scale{between(0.3F, 2), between(0.3F, 2), between(0, 1) < 0.3F ? -1 : 1};
        place_ = placedAt(anyVector(30));
        return place_ = glm::scale(glm::rotate(place_, between(-3, 3), tilted), scale);
    }

    Effect anyEdit() {
        Effect effect = original_;
        Emitter& root = effect.emitters[0];
        root.birth.position = anyVector(10);
        root.birth.speed = {0, between(0, 9)};
        root.motion.wind = anyVector(5);
        if (root.motion.orbit) root.motion.orbit->center = anyVector(10);
        if (auto* life = std::get_if<Range>(&root.birth.lifetime)) life->max = between(0.6F, 2);
        return effect;
    }

    Engine& engine_;
    Effect original_;
    std::mt19937 random_;
    glm::mat4 place_{1};
    EffectId effect_;
    InstanceId instance_;
    std::string story_;
};

std::vector<Effect> roamers() {
    std::vector<Effect> effects;
    for (Emitter emitter : wanderers()) {
        emitter.spawn.rate = 20;
        emitter.birth.inheritVelocity = effects.size() % 2 == 0 ? 0 : 0.5F;
        effects.push_back(effectOf(emitter));
    }
    effects.push_back(effects[1]);
    addChildren(effects.back(), {.count = 2, .inheritVelocity = 2}, 0.5F).birth.position = {0, 0, 4};
    return effects;
}

TEST_P(InstanceBounds, HoldTheParticlesWhateverTheHostDoes) {
    const std::vector<Effect> effects = roamers();
    for (std::uint32_t seed = 0; seed < 8 * effects.size(); ++seed) {
        const Space space = seed / effects.size() % 2 == 0 ? Space::World : Space::Local;
        Meddler host(engine(), effects[seed % effects.size()], space, seed);
        for (int frame = 0; frame < 60; ++frame) {
            if (frame % 20 < 2 || frame > 50) host.meddle();
            advance(host.between(0.06F, 0.3F));
            const Bounds box = engine().bounds(host.instance()).value();
            const auto inside = [&](const Particle& p) { return dvec3(glm::clamp(p.position, box.min, box.max)); };
            const testing::AssertionResult held = lieAt(read(host.instance()), inside, floatTolerance);
            EXPECT_TRUE(held) << "seed " << seed << ", frame " << frame << ", deeds " << host.story();
            if (!held) break;
        }
        engine().kill(host.instance());
    }
}

TEST_P(InstanceBounds, HoldTheSpritesAndLetGoOfWhereTheInstanceWas) {
    Emitter emitter = streamOf(10);
    emitter.birth.lifetime = Range(1);
    emitter.look.size = 2;
    const InstanceId instance = play(emitter);
    EXPECT_FALSE(engine().bounds(instance));
    advance(1);
    engine().teleport(instance, glm::scale(placedAt({100, 0, 0}), vec3(3)));
    advance(5, atFps(4));
    const Bounds box = engine().bounds(instance).value();
    EXPECT_LE(box.min.x, 97);
    EXPECT_GE(box.max.x, 103);
    EXPECT_GT(box.min.x, 50);
    engine().stopEmitting(instance);
    advance(2);
    EXPECT_FALSE(engine().bounds(instance));
}

}  // namespace
}  // namespace spindrift::test
