#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

using Expected = std::function<std::optional<dvec3>(dvec2 uv)>;

/// Makes a sprite, a mesh, a beam and a ribbon, each of which covers the square from -32 to 32 when it is 1 s old.
std::map<std::string, Emitter> everySurface(const Sprite& sprite, const Material& material) {
    Emitter plain = spriteOf(sprite, 64);
    plain.look.material = material;
    Emitter mesh = plain;
    mesh.look.mesh = ParticleMesh{texturedSquare()};
    Emitter beam = plain;
    beam.birth.position = {-32, 0, 0};
    beam.look.beam = Beam{.to = {32, 0, 0}};
    Emitter ribbon = plain;
    ribbon.birth.position = {-96, 0, 0};
    ribbon.birth.velocity = vec3(128, 0, 0);
    ribbon.look.size = 0;
    ribbon.look.ribbon = Ribbon{.duration = 0.5F, .width = 64, .strip = Strip{}};
    return {{"sprite", plain}, {"mesh", mesh}, {"beam", beam}, {"ribbon", ribbon}};
}

class Materials : public EngineTest {
protected:
    /// Checks every kind of surface at an age of 1 s, but for a pixel round its edge.
    void expectAllShow(const Material& material, const Expected& expected, double levels = 2,
                       const Sprite& sprite = ImageSprite{.file = uvImage()}, const Shot& shot = {}) {
        for (const auto& [name, emitter] : everySurface(sprite, material)) {
            const auto colorAt = [&](dvec2 point) -> std::optional<dvec3> {
                const double reach = std::max(std::abs(point.x), std::abs(point.y));
                if (reach > 33) return dvec3(shot.background);
                return reach < 31 ? expected(dvec2(point.x, -point.y) / 64.0 + 0.5) : std::nullopt;
            };
            EXPECT_TRUE(render(emitter, 1, shot).matches(colorAt, levels)) << name;
        }
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(Materials);

/// Gives the colour of the uvImage as it repeats, except near its seams.
std::optional<dvec3> repeatedAt(dvec2 uv) {
    uv = glm::fract(uv);
    if (std::max(std::abs(uv.x - 0.5), std::abs(uv.y - 0.5)) > 0.44) return std::nullopt;
    return dvec3(uv, 0);
}

TEST_P(Materials, ShowTheWholeImageByDefault) {
    expectAllShow({}, [](dvec2 uv) { return dvec3(uv, 0); });
}

TEST_P(Materials, ShowARegionOfAnAtlas) {
    expectAllShow({.region = {{0.5F, 0.25F, 0.5F, 0.5F}}},
                  [](dvec2 uv) { return dvec3(0.5 + 0.5 * uv.x, 0.25 + 0.5 * uv.y, 0); });
}

TEST_P(Materials, PlayARangeOfFrames) {
    for (auto [name, emitter] : everySurface(ImageSprite{.file = uvImage()}, {})) {
        emitter.look.flipbook = Flipbook{.columns = 4, .rows = 4, .frames = 3, .fps = 4.5F, .first = 5};
        // Frame 4 of the loop is its second, which is cell 6.
        EXPECT_TRUE(isColor(render(emitter, 1).at(0, 0), {0.625, 0.375, 0}, 2)) << name;
    }
}

TEST_P(Materials, TileAndScroll) {
    const Mapping mapping{.tiling = {2, 1}, .offset = {0.1F, 0}, .scroll = {0, 0.3F}, .slide = fromTo(0.0F, 2.0F)};
    expectAllShow({.mapping = mapping}, [](dvec2 uv) { return repeatedAt({2 * uv.x + 0.3, uv.y + 0.3}); });
}

TEST_P(Materials, AreClearBeyondATextureThatDoesNotRepeat) {
    expectAllShow({.mapping = {.offset = {0.5F, 0}, .repeat = false}},
                  [](dvec2 uv) { return uv.x > 0.52 ? dvec3(0) : repeatedAt(uv + dvec2(0.5, 0)); });
}

TEST_P(Materials, WindAPolarMappingIntoASpiral) {
    expectAllShow({.mapping = {.polar = true, .twist = 0.5F}}, [](dvec2 uv) -> std::optional<dvec3> {
        const dvec2 arm = dvec2(2, -2) * (uv - 0.5);
        const double radius = glm::length(arm);
        if (radius < 0.3) return std::nullopt;
        return repeatedAt({std::atan2(arm.y, arm.x) / (2 * pi) + 0.5 * radius, radius});
    });
}

TEST_P(Materials, StartEachParticleAtAnOffsetOfItsOwn) {
    Emitter emitter = spriteOf(ImageSprite{.file = uvImage()}, 64);
    emitter.look.material.mapping.randomOffset = true;
    const EffectId effect = load(emitter);
    std::vector<double> offsets;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const InstanceId instance = play(effect, {.seed = seed});
        advance(0.1);
        offsets.push_back(draw().at(0, 0).x);
        engine().kill(instance);
    }
    EXPECT_TRUE(isUniform(offsets));
}

TEST_P(Materials, FadeByAMask) {
    expectAllShow(
        {.mask = Mask{.file = uvImage(), .opacity = 0.5F}}, [](dvec2 uv) { return dvec3(0.5 + 0.5 * uv.x); }, 2,
        SquareSprite{});
}

TEST_P(Materials, AreWarpedByAMask) {
    const Asset<Image> push = imageOf(2, [](dvec2) { return glm::dvec4(1, 128 * level, 0, 1); });
    expectAllShow({.mask = Mask{.file = push, .opacity = 0, .warp = 0.25F}},
                  [](dvec2 uv) { return repeatedAt(uv + dvec2(0.25, 0)); });
}

TEST_P(Materials, ErodeWithAColouredEdge) {
    // A tenth of the way through its life the amount is a half, so the threshold is midway from -0.21 to 1.
    const Erosion erosion{.amount = fromTo(0.4F, 1.4F), .softness = 0.01F, .edge = 0.2F, .edgeColor = {1, 0, 0, 1}};
    const auto expected = [](dvec2 uv) -> std::optional<dvec3> {
        if (std::abs(uv.x - 0.4) < 0.01 || std::abs(uv.x - 0.6) < 0.01) return std::nullopt;
        return uv.x < 0.4 ? dvec3(0) : uv.x < 0.6 ? dvec3(1, 0, 0) : dvec3(1);
    };
    Material material{.mask = Mask{.file = uvImage(), .opacity = 0}, .erosion = erosion};
    expectAllShow(material, expected, 2, SquareSprite{});
    for (const float amount : {0.0F, 1.0F}) {
        material.erosion->amount = amount;
        expectAllShow(
            material, [&](dvec2) { return dvec3(1 - amount); }, 0, SquareSprite{});
    }
}

TEST_P(Materials, MapBrightnessToAGradient) {
    const Asset<Image> ramp = imageOf(64, [](dvec2 uv) { return glm::dvec4(dvec3(uv.y), 1); });
    expectAllShow(
        {.gradientMap = {{0, Color(1, 0, 0, 1)}, {1, Color(0, 0, 1, 1)}}},
        [](dvec2 uv) { return dvec3(1 - uv.y, 0, uv.y); }, 2, ImageSprite{.file = ramp});
}

TEST_P(Materials, FadeNearTheCamera) {
    const Shot shot{.view = perspectiveView(64)};
    expectAllShow(
        {.nearFade = glm::vec2(60, 76)}, [](dvec2) { return dvec3(0.25); }, 1, SquareSprite{}, shot);
}

TEST_P(Materials, LightTheRimOfABall) {
    for (const bool isMesh : {false, true}) {
        Emitter emitter = spriteOf(DiscSprite{}, 100);
        emitter.look.color = Color(0, 0, 1, 1);
        if (isMesh) emitter.look.primitive = SphereMesh{.segments = 128};
        emitter.look.material.rim = Rim{.color = {1, 0, 0, 1}, .power = 1.5F};
        const auto expected = [](dvec2 at) -> std::optional<dvec3> {
            if (glm::length(at) > 47) return std::nullopt;
            return dvec3(std::pow(1 - std::sqrt(1 - glm::dot(at, at) / 2500), 1.5), 0, 1);
        };
        EXPECT_TRUE(render(emitter).matches(expected, 3)) << isMesh;
    }
}

TEST_P(Materials, BendTheHostsScene) {
    const Asset<Image> push = imageOf(2, [](dvec2) { return glm::dvec4(1, 0, 0, 1); });
    const Material material{.mask = Mask{.file = push, .opacity = 0}, .distortion = Distortion{.strength = 16}};
    expectAllShow(
        material, [](dvec2) { return dvec3(0); }, 0, SquareSprite{});

    // The image's first row is the bottom one of a GL texture, so its green grows upward.
    Shot shot;
    glGenTextures(1, &shot.view.colorTexture);
    glBindTexture(GL_TEXTURE_2D, shot.view.colorTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 64, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, uvImage().data->rgba.data());
    const auto expected = [](dvec2 uv) { return dvec3(0.375 + 0.5 * uv.x, 0.625 - 0.5 * uv.y, 0); };
    expectAllShow(material, expected, 2, SquareSprite{}, shot);
}

}  // namespace
}  // namespace spindrift::test
