#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Colors);

Emitter swatch(const ColorValue& color) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.look.color = color;
    return emitter;
}

/// Makes 256 squares in a row, one every 16 px and 10 px wide, born in the first 0.25 s.
Emitter swatchRow(const ColorValue& color) {
    Emitter emitter = swatch(color);
    emitter.spawn = {.rate = 1024, .duration = 0.25};
    emitter.birth.position = {-2040, 0, 0};
    emitter.birth.velocity = vec3(16384, 0, 0);
    return emitter;
}

const Shot rowShot{.view = flatView({4096, 16})};

/// Measures the square that a particle of swatchRow is drawn as.
Measure channelIn(const Picture& picture, int channel) {
    return [&picture, channel](const Particle& p) { return picture.at(p.position.x, 0)[channel]; };
}

TEST_P(Colors, ReadBackAsWritten) {
    EXPECT_TRUE(isColor(render(swatch(Color(128, 64, 32, 255) / 255.0F)).at(0, 0), dvec3(128, 64, 32) * level, 0));
}

TEST_P(Colors, MayExceedOneBeforeAlphaDimsThem) {
    EXPECT_TRUE(isColor(render(swatch(Color(3, 2, 8, 0.25F))).at(0, 0), {0.75, 0.5, 1}));
}

TEST_P(Colors, RunFromStartToEndWithStraightAlpha) {
    const Emitter emitter = swatch(fromTo(Color(1, 0, 0.2F, 1), Color(0, 1, 0.6F, 0)));
    for (const double t : {0.0, 0.25, 0.8}) {
        EXPECT_TRUE(isColor(render(emitter, 10 * t).at(0, 0), dvec3(1 - t, t, 0.2 + 0.4 * t) * (1 - t))) << t;
    }
}

TEST_P(Colors, AreMultipliedByTheirCurveAndByOpacity) {
    Emitter emitter = swatch(Color(1, 0.5F, 0.8F, 0.9F));
    emitter.look.color.overLife = {{0.2F, Color(1)}, {0.5F, Color(0, 1, 0.5F, 0.6F)}, {0.9F, Color(1, 0.2F, 0, 1)}};
    emitter.look.opacity = fromTo(1.0F, 0.5F);
    emitter.look.opacity.overLife = {{0, 0.5F}, {0.3F, 1}};
    for (const double t : {0.0, 0.1, 0.2, 0.35, 0.5, 0.77, 0.95}) {
        const auto color =
            glm::dvec4(1, 0.5, 0.8, 0.9) * reference::curveAt<glm::dvec4>(emitter.look.color.overLife, t);
        const double opacity = (1 - t / 2) * reference::curveAt<double>(emitter.look.opacity.overLife, t);
        EXPECT_TRUE(isColor(render(emitter, 10 * t).at(0, 0), dvec3(color) * color.a * opacity)) << t;
    }
}

TEST_P(Colors, TheLongestCurveIsFollowedToItsEnd) {
    Emitter emitter = swatch(Color(1));
    for (std::size_t i = 0; i < limits::stops; ++i) {
        emitter.look.color.overLife.push_back({static_cast<float>(i) / limits::stops, Color(i % 2, i % 3 == 0, 1, 1)});
    }
    for (const double t : {0.01, 0.5, 0.505, 0.98}) {
        EXPECT_TRUE(
            isColor(render(emitter, 10 * t).at(0, 0), reference::curveAt<glm::dvec4>(emitter.look.color.overLife, t)))
            << t;
    }
}

TEST_P(Colors, ARangeIsOneDrawAlongALine) {
    const Emitter emitter = swatchRow({Color(0, 1, 0, 1), Color(1, 0, 0, 1)});
    const Particles particles = simulate(emitter, 0.25);
    const Picture picture = render(emitter, 0.25, rowShot);
    const Measure sum = [&](const Particle& p) { return channelIn(picture, 0)(p) + channelIn(picture, 1)(p); };
    EXPECT_TRUE(areUniform(particles, {channelIn(picture, 0)}));
    EXPECT_TRUE(allHave(particles, sum, 1, 1.5 * level));
}

TEST_P(Colors, ColorOpacityAndSizeAreDrawnApart) {
    Emitter emitter = swatchRow({Color(0, 1, 0, 1), Color(1, 1, 0, 1)});
    emitter.look.opacity = {0.5F, 1};
    emitter.look.size = {1, 15};
    const Picture picture = render(emitter, 0.25, rowShot);
    const Measure red = [&](const Particle& p) { return channelIn(picture, 0)(p) / channelIn(picture, 1)(p); };
    const Measure opacity = [&](const Particle& p) { return fractionOf(channelIn(picture, 1)(p), 0.5 - level, 1); };
    const Measure size = [&](const Particle& p) {
        int width = 0;
        for (int x = -8; x < 8; ++x) width += picture.at(std::round(double{p.position.x}) + x, 0).g > 0 ? 1 : 0;
        return fractionOf(width, 0, 16);
    };
    EXPECT_TRUE(areUniform(simulate(emitter, 0.25), {red, opacity}));
    EXPECT_TRUE(areUniform(simulate(emitter, 0.25), {size, opacity}));
}

TEST_P(Colors, StartAndEndAreDrawnApart) {
    Emitter emitter = swatchRow({Color(0, 0, 0, 1), Color(1, 0, 0, 1)});
    emitter.look.color.end = {Color(0, 0, 0, 1), Color(0, 1, 0, 1)};
    emitter.birth.lifetime = Range(0.5F);
    const Picture picture = render(emitter, 0.25, rowShot);
    const Particles older = where(simulate(emitter, 0.25), [](const Particle& p) { return p.age > 0.1; });
    // Each range is widened by half a level, as seen through the smallest fraction of it.
    const Measure start = [&](const Particle& p) { return channelIn(picture, 0)(p) / (1 - 2 * p.age) / 1.01; };
    const Measure end = [&](const Particle& p) { return channelIn(picture, 1)(p) / (2 * p.age) / 1.01; };
    EXPECT_TRUE(areUniform(older, {start, end}));
}

}  // namespace
}  // namespace spindrift::test
