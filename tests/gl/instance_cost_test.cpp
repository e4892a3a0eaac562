// What a call on one instance costs does not depend on how many others there are.
#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

#include <numeric>
#include <random>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(InstanceCost);

/// This name is too long for a std::string to hold without allocating.
constexpr const char* longParameterName = "theStrengthOfEverythingInThisEffect";

Effect widelyBoundEffect() {
    Emitter emitter = spriteOf(SquareSprite{}, 1);
    emitter.motion.drag = 1;
    emitter.motion.forces = {AttractorForce{.position = {0, 9, 0}, .strength = 1}};
    for (const char* key :
         {"spawn.rate", "birth.speed", "birth.lifetime", "motion.drag", "motion.forces[0].strength", "look.size"}) {
        emitter.bind.push_back({longParameterName, key, BindMode::Multiply});
    }
    emitter.bind.push_back({"wind", "motion.wind"});
    emitter.bind.push_back({"color", "look.color"});
    return effectOf(emitter);
}

/// The counts are signed, so that one frame's can be taken from another's.
struct CountedWork {
    std::int64_t glCalls = 0;
    std::int64_t uploadedBytes = 0;
    std::int64_t allocations = 0;
};

/// Counts the work of some calls and of the frame after them.
CountedWork workOf(Engine& engine, const auto& calls) {
    constexpr std::size_t largestTexelBytes = 16;
    takeGlTraffic();
    const std::size_t allocationsBefore = allocationCount();
    calls();
    must(engine.update(1.0 / 64));
    must(engine.draw(flatView()));
    const std::size_t allocations = allocationCount() - allocationsBefore;
    const GlTraffic traffic = takeGlTraffic();
    return {static_cast<std::int64_t>(traffic.calls),
            static_cast<std::int64_t>(traffic.bufferBytes + largestTexelBytes * traffic.texels),
            static_cast<std::int64_t>(allocations - traffic.driverAllocations)};
}

TEST_P(InstanceCost, SettingAParameterAllocatesNothingEvenTheFirstTime) {
    const EffectId effect = must(engine().load(widelyBoundEffect()));
    const InstanceId playing = play(effect);
    advance(1);
    const InstanceId fresh = play(effect);
    for (const InstanceId instance : {playing, fresh}) {
        const std::size_t before = allocationCount();
        must(engine().setParameter(instance, longParameterName, 2.0F));
        must(engine().setParameter(instance, longParameterName, 3.0F));
        must(engine().setParameter(instance, "wind", tilted));
        must(engine().setParameter(instance, "color", Color(1, 0, 0, 1)));
        must(engine().setParameter(instance, longParameterName, std::nullopt));
        EXPECT_EQ(allocationCount() - before, 0U);
    }
}

TEST_P(InstanceCost, ChangingAParameterAddsNoMoreWorkAmongTenThousandInstancesThanAmongTen) {
    const samples::Framebuffer target = must(samples::Framebuffer::create(flatView().viewportSize));
    const auto extraWorkAmong = [&](int count) {
        replaceEngine();
        const EffectId effect = must(engine().load(widelyBoundEffect()));
        std::vector<InstanceId> instances;
        for (int i = 0; i < count; ++i) {
            instances.push_back(play(effect));
            must(engine().setParameter(instances.back(), longParameterName, static_cast<float>(1 + 1.0 * i / count)));
        }
        const auto setTo = [&](float value) {
            return workOf(engine(),
                          [&] { must(engine().setParameter(instances[count / 2], longParameterName, value)); });
        };
        // The first frames, and the first change among them, fill the engine's caches.
        workOf(engine(), [] {});
        setTo(3);
        for (int frame = 0; frame < 3; ++frame) workOf(engine(), [] {});
        const CountedWork steady = workOf(engine(), [] {});
        const CountedWork changed = setTo(2);
        return CountedWork{changed.glCalls - steady.glCalls, changed.uploadedBytes - steady.uploadedBytes,
                           changed.allocations - steady.allocations};
    };
    const CountedWork amongTen = extraWorkAmong(10);
    const CountedWork amongTenThousand = extraWorkAmong(10'000);
    EXPECT_LE(amongTenThousand.glCalls, amongTen.glCalls);
    EXPECT_LE(amongTenThousand.uploadedBytes, amongTen.uploadedBytes);
    EXPECT_LE(amongTenThousand.allocations, 0);
}

TEST_P(InstanceCost, KillingTenTimesAsManyInstancesIsAboutTenTimesTheWork) {
    const samples::Framebuffer target = must(samples::Framebuffer::create(flatView().viewportSize));
    const EffectId effect = load(spriteOf(SquareSprite{}, 1));
    const auto killEveryOtherOf = [&](std::size_t count) {
        std::vector<InstanceId> instances(count);
        for (InstanceId& instance : instances) instance = play(effect);
        workOf(engine(), [] {});
        const CountedWork work = workOf(engine(), [&] {
            for (std::size_t i = 0; i < count; i += 2) engine().kill(instances[i]);
        });
        EXPECT_EQ(engine().statistics().instances, count / 2);
        engine().killAll();
        return work;
    };
    const CountedWork few = killEveryOtherOf(1000);
    const CountedWork many = killEveryOtherOf(10'000);
    // Work in proportion would be 10 times as much, and quadratic work 100 times.
    constexpr std::int64_t greatestRatio = 20;
    EXPECT_LE(many.glCalls, greatestRatio * few.glCalls);
    EXPECT_LE(many.uploadedBytes, greatestRatio * few.uploadedBytes);
    EXPECT_LE(many.allocations, greatestRatio * std::max<std::int64_t>(few.allocations, 1));
}

TEST_P(InstanceCost, KillingInAnyOrderLeavesTheRightInstancesAlive) {
    constexpr int side = 16;
    const auto placeOf = [](int index) { return vec3(index % side, index / side, 0) + vec3(0.5F, 0.5F, 0); };
    const auto survives = [](int index) { return index % 3 == 0; };
    const std::array effects{load(spriteOf(SquareSprite{}, 1)), load(spriteOf(SquareSprite{}, 1))};

    std::vector<int> forward(side * side);
    std::iota(forward.begin(), forward.end(), 0);
    std::vector<int> backward(forward.rbegin(), forward.rend());
    std::vector<int> shuffled = forward;
    std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(1));
    for (const std::vector<int>& order : {forward, backward, shuffled}) {
        std::vector<InstanceId> instances(order.size());
        for (const int i : forward) instances[i] = play(effects[i % 2], {placedAt(placeOf(i))});
        advance(1);
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            if (turn == order.size() / 2) advance(1);
            if (survives(order[turn])) continue;
            ASSERT_TRUE(engine().kill(instances[order[turn]]));
        }
        const auto expected = [&](dvec2 point) {
            const glm::ivec2 cell(glm::floor(point));
            const bool inGrid = cell == glm::clamp(cell, 0, side - 1);
            return dvec3(inGrid && survives(cell.y * side + cell.x) ? 1 : 0);
        };
        EXPECT_TRUE(draw().matches(expected, 1));
        advance(1);
        EXPECT_TRUE(draw().matches(expected, 1));
        for (const int i : forward) {
            ASSERT_EQ(engine().exists(instances[i]), survives(i)) << i;
            if (!survives(i)) continue;
            const Particle particle = only(read(instances[i]));
            EXPECT_EQ(particle.position, placeOf(i));
            EXPECT_EQ(particle.age, 3);
        }
        engine().killAll();
    }
}

}  // namespace
}  // namespace spindrift::test
