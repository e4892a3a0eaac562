// An edit that fails changes nothing, however late it fails.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

constexpr std::size_t editMemoryLimit = 8 << 20;

Emitter beforeTheEdit() {
    Emitter emitter = swarm();
    emitter.look.size = 3;
    emitter.bind = {{"speed", "birth.speed", BindMode::Multiply}, {"color", "look.color"}};
    return emitter;
}

/// Makes a valid effect, any part of which would show if it were applied. It binds neither of the old parameters.
Effect afterTheEdit() {
    Emitter emitter = swarm();
    emitter.spawn.rate = 500;
    emitter.motion.gravity = {9, 0, 0};
    emitter.motion.orbit.value().radius = 3;
    emitter.look.color = Color(0, 1, 0, 1);
    return effectOf(emitter, burstOf(5));
}

class FailedEdits : public EngineTest {
protected:
    /// Holds what a host can see of two instances, one of them with parameters.
    struct Observation {
        Particles plain;
        Particles withParameters;
        Picture picture;
        std::size_t gpuBytes;
    };

    /// Plays for two seconds, and observes just after the first and at the end. The edit, if any, comes in between.
    std::vector<Observation> playThrough(const Effect* edited, ErrorCode expected) {
        replaceEngine({}, {.memoryLimit = editMemoryLimit});
        const EffectId effect = load(beforeTheEdit());
        const InstanceId plain = play(effect);
        const InstanceId withParameters = play(effect, {.worldFromLocal = placedAt({20, 0, 0}), .seed = 2});
        must(engine().setParameter(withParameters, "speed", 8.0F));
        must(engine().setParameter(withParameters, "color", vec3(1, 0, 1)));
        advance(1, atFps(8));
        draw();
        EXPECT_TRUE(engine().burst(plain, {.count = 7}));

        if (edited != nullptr) {
            EXPECT_TRUE(failsWith(engine().edit(effect, *edited), expected));
        }
        EXPECT_FALSE(engine().recordBytes(effect, 1));
        const auto observe = [&] {
            return Observation{read(plain), read(withParameters), draw(), engine().statistics().gpuBytes};
        };
        std::vector observations{observe()};
        must(engine().setParameter(plain, "speed", 3.0F));
        advance(1, atFps(8));
        observations.push_back(observe());
        return observations;
    }

    void expectNoChange(const Effect& edited, ErrorCode code) {
        const std::vector<Observation> expected = playThrough(nullptr, code);
        const std::vector<Observation> actual = playThrough(&edited, code);
        for (std::size_t i = 0; i < expected.size(); ++i) {
            SCOPED_TRACE(i == 0 ? "just after the edit" : "a second later");
            EXPECT_TRUE(areSame(actual[i].plain, expected[i].plain));
            EXPECT_TRUE(areSame(actual[i].withParameters, expected[i].withParameters));
            EXPECT_GT(expected[i].picture.light(), 100);
            EXPECT_TRUE(actual[i].picture.matches(expected[i].picture));
            EXPECT_EQ(actual[i].gpuBytes, expected[i].gpuBytes);
        }
    }
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(FailedEdits);

TEST_P(FailedEdits, AnInvalidEffectChangesNothing) {
    Effect edited = afterTheEdit();
    edited.emitters[1].spawn.rate = -1;
    expectNoChange(edited, ErrorCode::InvalidValue);
}

TEST_P(FailedEdits, AHookThatDoesNotCompileChangesNothing) {
    Effect edited = afterTheEdit();
    edited.emitters[1].hooks.shade = hookOf("vec4 onShade(vec4 color, Shading at) { return nonsense; }");
    expectNoChange(edited, GetParam() == Backend::Cpu ? ErrorCode::Unsupported : ErrorCode::Shader);
}

TEST_P(FailedEdits, AnImagePastTheMemoryLimitChangesNothing) {
    Effect edited = afterTheEdit();
    edited.emitters[0].look.sprite = ImageSprite{whiteImage(64)};
    edited.emitters[1].look.sprite = ImageSprite{whiteImage(2048)};
    expectNoChange(edited, ErrorCode::OutOfMemory);
}

/// What an engine keeps on the GPU for each emitter of each instance may or may not fit, so either outcome is right.
TEST_P(FailedEdits, AnEditThatMultipliesTheBoundEmittersOfACrowdIsAppliedWhollyOrNotAtAll) {
    replaceEngine({}, {.memoryLimit = editMemoryLimit});
    Emitter emitter = spriteOf(SquareSprite{}, 1);
    emitter.bind = {{"size", "look.size"}};
    const EffectId effect = load(emitter);
    InstanceId last;
    for (int i = 0; i < 500; ++i) must(engine().setParameter(last = play(effect), "size", 10.0F));
    advance(1);

    Effect edited;
    edited.emitters.assign(128, emitter);
    const Status status = engine().edit(effect, edited);
    EXPECT_EQ(engine().recordBytes(effect, edited.emitters.size() - 1).has_value(), static_cast<bool>(status));
    if (status) return;
    EXPECT_TRUE(failsWith(status, ErrorCode::OutOfMemory));
    advance(1);
    EXPECT_EQ(only(read(last)).age, 2);
    EXPECT_NEAR(draw().light(), 100, 1);
}

}  // namespace
}  // namespace spindrift::test
