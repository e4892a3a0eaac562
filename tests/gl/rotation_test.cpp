#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Rotation);

/// Makes a white bar of 80 by 10 px.
Emitter needle() {
    auto image = std::make_shared<Image>(Image{.width = 8, .height = 1, .rgba = std::vector<std::uint8_t>(32, 255)});
    return spriteOf(ImageSprite{.file = {.data = std::move(image)}}, 80);
}

/// Measures the angle, in degrees from -90 to 90, of the long axis of what is lit within 40 px of the middle.
double slantOf(const Picture& picture) {
    dvec2 moments(0);
    for (int row = -40; row < 40; ++row) {
        for (int column = -40; column < 40; ++column) {
            const dvec2 point(column + 0.5, row + 0.5);
            moments +=
                picture.at(point.x, point.y).r * dvec2(point.x * point.x - point.y * point.y, 2 * point.x * point.y);
        }
    }
    return glm::degrees(std::atan2(moments.y, moments.x)) / 2;
}

TEST_P(Rotation, IsCounterClockwiseAndSpinAddsToIt) {
    Emitter emitter = needle();
    emitter.look.rotation = 30;
    EXPECT_NEAR(slantOf(render(emitter)), 30, 0.5);
    emitter.look.spin = -25;
    EXPECT_NEAR(slantOf(render(emitter, 3)), 30 - 75, 0.5);
    emitter.look.rotation = fromTo(-40.0F, 160.0F);
    EXPECT_NEAR(slantOf(render(emitter, 2)), 0 - 50, 0.5);
    emitter.look.rotation.overLife = {{0, 1}, {1, 0}};
    EXPECT_NEAR(slantOf(render(emitter, 5)), 30 - 125 + 180, 0.5);
}

TEST_P(Rotation, IsDrawnApartFromSpin) {
    Emitter emitter = needle();
    emitter.look.rotation = {-30, 30};
    emitter.look.spin = {10, 50};
    const EffectId effect = load(emitter);
    Particles draws(120);
    for (std::uint32_t seed = 0; seed < draws.size(); ++seed) {
        const InstanceId instance = play(effect, {.seed = seed});
        advance(0);
        draws[seed].position.x = static_cast<float>(slantOf(draw()));
        advance(1);
        draws[seed].velocity.x = static_cast<float>(slantOf(draw())) - draws[seed].position.x;
        engine().kill(instance);
    }
    // Each range is widened by the error of measuring.
    EXPECT_TRUE(areUniform(draws, {[](const Particle& p) { return fractionOf(p.position.x, -30.5, 30.5); },
                                   [](const Particle& p) { return fractionOf(p.velocity.x, 9, 51); }}));
}

TEST_P(Rotation, ATurnedSquareKeepsItsCorners) {
    Emitter emitter = spriteOf(SquareSprite{}, 60);
    emitter.look.rotation = 45;
    EXPECT_TRUE(
        render(emitter, 0, {.view = flatView({200, 100})})
            .matches([](dvec2 p) { return dvec3(std::abs(p.x) + std::abs(p.y) < 30 * std::sqrt(2) ? 1 : 0); }, 0));
}

}  // namespace
}  // namespace spindrift::test
