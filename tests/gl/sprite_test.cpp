#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Sprites);

constexpr double spriteRadius = 60;
constexpr Color tint(1, 0.5F, 0.25F, 1);

Emitter tinted(const Sprite& sprite) {
    Emitter emitter = spriteOf(sprite, 2 * spriteRadius);
    emitter.look.color = tint;
    return emitter;
}

/// The picture is the tint times a function of the radius, and black outside. The pixels on the rim are left out.
testing::AssertionResult hasProfile(const Picture& picture, const std::function<dvec3(double)>& profile) {
    return picture.matches(
        [&](dvec2 point) -> std::optional<dvec3> {
            const double distance = glm::length(point);
            if (std::abs(distance - spriteRadius) < 1) return std::nullopt;
            return distance < spriteRadius ? dvec3(tint) * profile(distance / spriteRadius) : dvec3(0);
        },
        2);
}

double bandAt(const Band& band, double radius) {
    return glm::smoothstep<double>(band.rise.x, band.rise.y, radius) *
           (1 - glm::smoothstep<double>(band.fall.x, band.fall.y, radius));
}

ImageSprite imageOf(const glm::ivec2& size, const std::function<glm::ivec4(int column, int row)>& pixelAt) {
    Image image{.width = size.x, .height = size.y};
    for (int i = 0; i < size.x * size.y * 4; ++i) {
        image.rgba.push_back(static_cast<std::uint8_t>(pixelAt(i / 4 % size.x, i / 4 / size.x)[i % 4]));
    }
    return {.file = {.data = std::make_shared<Image>(std::move(image))}};
}

TEST_P(Sprites, ADiscIsSolidToItsAntialiasedRim) {
    const Picture picture = render(tinted(DiscSprite{}));
    EXPECT_TRUE(hasProfile(picture, [](double /*radius*/) { return dvec3(1); }));
    // The radius may be off by a tenth of a pixel.
    EXPECT_NEAR(picture.light(), pi * spriteRadius * spriteRadius, 0.1 * 2 * pi * spriteRadius);
    EXPECT_NEAR(picture.at(42, 42).r, 0.5, 0.3);  // The rim passes a tenth of a pixel from this one's centre.
}

TEST_P(Sprites, ARingFollowsItsBand) {
    const Band band{.rise = {0.3F, 0.5F}, .fall = {0.6F, 0.9F}, .weight = 0.8F};
    EXPECT_TRUE(
        hasProfile(render(tinted(RingSprite{.band = band})), [&](double r) { return dvec3(0.8 * bandAt(band, r)); }));
}

TEST_P(Sprites, AHaloAddsToTheRingInItsOwnColor) {
    const RingSprite ring{.band = {{0.58F, 0.68F}, {0.72F, 0.82F}, 0.68F},
                          .halo = {{0.2F, 0.5F}, {0.76F, 1}, 0.3F},
                          .haloColor = {0.4F, 0.2F, 1, 1}};
    EXPECT_TRUE(hasProfile(render(tinted(ring)), [&](double r) {
        const double band = bandAt(ring.band, r);
        return glm::mix(dvec3(ring.haloColor), dvec3(1), band) * (0.68 * band + 0.3 * bandAt(ring.halo, r));
    }));
}

TEST_P(Sprites, ThePolynomialGlowsFollowTheirLaws) {
    Emitter emitter = tinted(GlowSprite{.falloff = GlowFalloff::Linear, .peak = 3});
    emitter.look.blend = Blend::additive();
    EXPECT_TRUE(hasProfile(render(emitter), [](double r) { return dvec3(3 * (1 - r)); }));
    emitter.look.sprite = GlowSprite{.falloff = GlowFalloff::Quadratic, .peak = 3};
    EXPECT_TRUE(hasProfile(render(emitter), [](double r) { return dvec3(3 * (1 - r * r)); }));
}

TEST_P(Sprites, EveryGlowFallsFromItsPeakToNothing) {
    for (const GlowFalloff falloff : {GlowFalloff::Linear, GlowFalloff::Quadratic, GlowFalloff::Inverse,
                                      GlowFalloff::InverseSquare, GlowFalloff::Exponential}) {
        SCOPED_TRACE(static_cast<int>(falloff));
        Emitter emitter = tinted(GlowSprite{.falloff = falloff, .peak = 3});
        emitter.birth.position = {0.5F, 0.5F, 0};
        const Picture picture = render(emitter);
        EXPECT_NEAR(picture.at(0, 0).b, 3 * tint.b, level);
        for (int x = 0; x < spriteRadius; ++x) EXPECT_GE(picture.at(x, 0).b, picture.at(x + 1, 0).b) << x;
        EXPECT_GT(picture.at(spriteRadius / 2, 0).r, 0);
        EXPECT_TRUE(isColor(picture.at(spriteRadius, 0), dvec3(0)));
        EXPECT_TRUE(isColor(picture.at(50, 50), dvec3(0), 0));
    }
}

TEST_P(Sprites, TheCoreWidensAGlowAndASteeperLawNarrowsIt) {
    const auto lightOf = [&](GlowFalloff falloff, float core) {
        return render(tinted(GlowSprite{falloff, 1, core})).light();
    };
    for (const GlowFalloff falloff : {GlowFalloff::Inverse, GlowFalloff::InverseSquare, GlowFalloff::Exponential}) {
        EXPECT_GT(lightOf(falloff, 0.2F), lightOf(falloff, 0.1F));
    }
    EXPECT_GT(lightOf(GlowFalloff::Inverse, 0.05F), lightOf(GlowFalloff::InverseSquare, 0.05F));
    EXPECT_GT(lightOf(GlowFalloff::InverseSquare, 0.05F), lightOf(GlowFalloff::Exponential, 0.05F));
}

TEST_P(Sprites, AGradientFollowsItsStops) {
    const Gradient stops{{0.15F, Color(1, 0, 0, 1)}, {0.3F, Color(1)}, {0.9F, Color(0, 0.5F, 1, 0.2F)}};
    EXPECT_TRUE(hasProfile(render(tinted(GradientSprite{stops})), [&](double r) {
        const auto color = reference::curveAt<glm::dvec4>(stops, r);
        return dvec3(color) * color.a;
    }));
}

TEST_P(Sprites, AnImageIsUprightAndKeepsItsAspectUnlessStretched) {
    ImageSprite sprite = imageOf({30, 15}, [](int column, int row) {
        return glm::ivec4(255, column < 15 ? 255 : 0, row < 7 ? 255 : 0, column < 15 || row < 7 ? 255 : 204);
    });
    const Picture picture = render(tinted(sprite));
    EXPECT_EQ(picture.extent(), dvec3(120, 60, 0));
    EXPECT_TRUE(isColor(picture.at(-30, 15), tint));
    EXPECT_TRUE(isColor(picture.at(30, 15), {1, 0, tint.b}));
    EXPECT_TRUE(isColor(picture.at(-30, -15), {1, tint.g, 0}));
    EXPECT_TRUE(isColor(picture.at(30, -15), {0.8, 0, 0}));

    sprite.keepAspect = false;
    EXPECT_EQ(render(tinted(sprite)).extent(), dvec3(120, 120, 0));
}

TEST_P(Sprites, TheColorOfAnImagesClearPixelsNeverShows) {
    const ImageSprite sprite =
        imageOf({2, 1}, [](int column, int /*row*/) { return glm::ivec4(column == 0 ? 255 : 0); });
    EXPECT_TRUE(render(spriteOf(sprite, 100), 0, {.background = Color(1)}).matches([](dvec2) { return dvec3(1); }, 1));
}

TEST_P(Sprites, AShrunkenImageShowsItsMean) {
    const ImageSprite stripes = imageOf(
        {256, 256}, [](int column, int /*row*/) { return glm::ivec4(glm::ivec3(column % 4 == 0 ? 255 : 0), 255); });
    EXPECT_TRUE(isColor(render(spriteOf(stripes, 8)).at(0, 0), dvec3(0.25), 2));
}

TEST_P(Sprites, ASmallOneLooksTheSameHoweverLargeItWillGrow) {
    const ImageSprite image =
        imageOf({2, 2}, [](int column, int row) { return glm::ivec4(255, 255 * column, 255 * row, 255); });
    for (const Sprite& sprite : std::vector<Sprite>{DiscSprite{}, SquareSprite{}, RingSprite{}, GlowSprite{}, image}) {
        Emitter emitter = tinted(sprite);
        emitter.birth.position = {0.3F, -0.2F, 0};
        emitter.look.rotation = 20;
        emitter.look.size = fromTo(6.0F, 0.0F);
        const Picture staying = render(emitter);
        emitter.look.size = fromTo(6.0F, 500.0F);
        EXPECT_GT(staying.light(), 1);
        EXPECT_TRUE(render(emitter).matches(staying, 2)) << sprite.index();
    }
}

}  // namespace
}  // namespace spindrift::test
