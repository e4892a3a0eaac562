#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"

#include "context/framebuffer.hpp"

#include <random>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(DepthSort);

constexpr glm::ivec2 stripSize{1100, 4};

dvec3 colorOfStair(double x) {
    const auto step = static_cast<int>(std::lround(x)) + stripSize.x;
    return dvec3(step % 6, step / 6 % 6, 5) / 5.0;
}

/// Makes opaque squares, `spacing` pixels apart along x, that climb in z and are born in no order. With a spacing of 1
/// each overlaps the next in depth, so a picture of them proves the whole order.
Emitter stairs(int count, float slope = 0.1F, int spacing = 1) {
    Mesh mesh;
    const int middle = count / 2;
    for (int i = 0; i < count; ++i)
        mesh.positions.push_back(vec3(1, 0, slope) * static_cast<float>(spacing * (i - middle)));
    std::shuffle(mesh.positions.begin(), mesh.positions.end(), std::mt19937(count));
    for (const vec3& position : mesh.positions) mesh.colors.emplace_back(colorOfStair(position.x));
    MeshShape shape = shapeOf(mesh);
    shape.colors = true;
    Emitter emitter = burstOf(count);
    emitter.birth.shape = shape;
    emitter.look = {.size = 2, .sprite = SquareSprite{}, .sort = Sort::Depth};
    return emitter;
}

/// Looks from the front for a side of 1, and from behind for -1.
Shot stripFrom(float side) {
    Shot shot{flatView(stripSize)};
    shot.view.viewFromWorld = glm::scale(glm::mat4(1), {side, 1, side});
    return shot;
}

/// Along the middle of the strip, each pixel shows the nearest square over it; of equals, the last in the list.
testing::AssertionResult showsNearest(const Picture& picture, const Particles& particles, float side = 1,
                                      double size = 2, const std::function<dvec3(double)>& colorAt = colorOfStair) {
    const auto nearest = [&](dvec2 point) -> std::optional<dvec3> {
        if (point.y != 0.5) return std::nullopt;
        std::optional<vec3> top;
        for (const Particle& particle : particles) {
            if (std::abs(side * particle.position.x - point.x) > size / 2) continue;
            if (!top || side * particle.position.z >= side * top->z) top = particle.position;
        }
        return top ? colorAt(top->x) : dvec3(0);
    };
    return particles.empty() ? testing::AssertionFailure() << "no particles" : picture.matches(nearest, 1);
}

TEST_P(DepthSort, OrdersAnyCountForEachViewOfOneUpdate) {
    for (const int count : {1, 2, 3, 37, 1025, 256, 100}) {
        const InstanceId instance = play(stairs(count));
        advance(0);
        const Particles particles = read(instance);
        for (const float side : {1.0F, -1.0F}) {
            EXPECT_TRUE(showsNearest(draw(stripFrom(side)), particles, side)) << count << " from " << side;
        }
        engine().kill(instance);
    }
}

TEST_P(DepthSort, InterleavesInstancesOfUnequalSizes) {
    Emitter emitter = stairs(300, 0.1F, 3);
    emitter.spawn.bursts = {};
    const EffectId effect = load(emitter);
    std::vector<InstanceId> instances;
    for (const auto& [shift, count] : {std::pair{1, 300U}, {2, 7U}, {0, 211U}}) {
        const glm::mat4 place = placedAt(vec3(1, 0, 0.1F) * static_cast<float>(shift));
        const Color tint(1, 1, shift / 2.0, 1);
        const Space space = shift == 1 ? Space::Local : Space::World;
        instances.push_back(play(effect, {.worldFromLocal = place, .seed = 1, .space = space, .tint = tint}));
        EXPECT_TRUE(engine().burst(instances.back(), {.count = count}));
    }
    advance(0.1);
    Particles all;
    for (const InstanceId instance : instances) {
        for (const Particle& particle : read(instance)) all.push_back(particle);
    }
    const auto tinted = [](double x) {
        const double shift = glm::mod(std::round(x), 3.0);
        return colorOfStair(x - shift) * dvec3(1, 1, shift / 2);
    };
    for (const float side : {1.0F, -1.0F}) EXPECT_TRUE(showsNearest(draw(stripFrom(side)), all, side, 2, tinted));
}

TEST_P(DepthSort, KeepsEqualDepthsInOrderOfAge) {
    for (const float z : {0.0F, 7.0F}) {
        Emitter emitter = stairs(301, 0);
        emitter.birth.position.z = z;
        emitter.look.size = 40;
        const InstanceId instance = play(emitter);
        advance(0);
        for (const float side : {1.0F, -1.0F}) {
            EXPECT_TRUE(showsNearest(draw(stripFrom(side)), read(instance), side, 40)) << z << " from " << side;
        }
        engine().kill(instance);
    }
}

TEST_P(DepthSort, LeavesRibbonsAndTheDeadAsTheyAre) {
    Emitter emitter = swarm();
    emitter.birth.speed = {20, 60};
    emitter.motion = {};
    emitter.look = {.size = 3, .color = Color(1), .sprite = SquareSprite{}, .ribbon = Ribbon{.width = 2}};
    emitter.look.blend = Blend::additive();
    const Picture unsorted = render(emitter, 1.5);
    ASSERT_GT(unsorted.light(), 100);
    emitter.look.sort = Sort::Depth;
    EXPECT_TRUE(render(emitter, 1.5).matches(unsorted));
}

TEST_P(DepthSort, GivesRandomHostStateBack) {
    const InstanceId instance = play(stairs(100));
    advance(0);
    const Particles particles = read(instance);
    const samples::Framebuffer target = must(samples::Framebuffer::create(stripSize));
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        glDisable(GL_RASTERIZER_DISCARD);
        glDepthMask(GL_TRUE);
        samples::clearTo({0, 0, 0, 1});
        {
            const RandomHostState host(seed);
            must(engine().draw(flatView(stripSize)));
            EXPECT_TRUE(host.isIntact()) << "with seed " << seed;
        }
        resetPacking();
        EXPECT_TRUE(showsNearest(Picture(target.read()), particles)) << "with seed " << seed;
    }
}

TEST_P(DepthSort, InResetModeAsksNothingReadsNothingAndKeepsTheFramebuffer) {
    replaceEngine({}, {.hostState = HostState::Reset});
    const samples::Framebuffer target = must(samples::Framebuffer::create(stripSize));
    samples::clearTo({0, 0, 0, 1});
    const GlState initial = currentGlState();
    const InstanceId instance = play(stairs(1000));
    advance(0);
    target.bind();
    takeGlTraffic();
    must(engine().draw(flatView(stripSize)));
    const GlTraffic traffic = takeGlTraffic();
    EXPECT_EQ(traffic.waits, 0U);
    EXPECT_EQ(traffic.queries, 0U);
    EXPECT_LT(traffic.bufferBytes, 2000U);  // An order made on the CPU would take two bytes a particle.
    EXPECT_EQ(traffic.passes + traffic.dispatches, isAtLeast(43, 31) ? 1U + 1U : 1U + 4U);
    EXPECT_TRUE(glStateIs(initial));
    const Picture picture(target.read());
    EXPECT_TRUE(showsNearest(picture, read(instance)));
}

}  // namespace
}  // namespace spindrift::test
