#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Lighting);
SPINDRIFT_SUITE(Targets);

constexpr Light slanting{.direction = tilted, .color = {0.7F, 0.5F, 0.2F}, .ambient = {0.1F, 0.2F, 0.3F}};

dvec3 litBy(const Light& light, const dvec3& normal, double lighting) {
    const double cosine = std::max(-glm::dot(normal, glm::normalize(dvec3(light.direction))), 0.0);
    return glm::mix(dvec3(1), dvec3(light.ambient) + dvec3(light.color) * cosine, lighting);
}

TEST_P(Lighting, ASpriteInTheScreenIsLitAsABallHoweverItOrTheCameraIsTurned) {
    Emitter emitter = spriteOf(DiscSprite{}, 100);
    emitter.look.lighting = 0.8F;
    emitter.look.rotation = 50;
    Shot shot;
    shot.view.light = slanting;
    shot.view.viewFromWorld = glm::rotate(glm::mat4(1), glm::radians(40.0F), {0, 1, 0});
    const auto ball = [](dvec2 point) -> std::optional<dvec3> {
        if (glm::length(point) > 47) return std::nullopt;
        const dvec3 normal = dvec3(point, std::sqrt(2500 - glm::dot(point, point))) / 50.0;
        return litBy(slanting, reference::turned(normal, {0, 1, 0}, -40), 0.8);
    };
    EXPECT_TRUE(render(emitter, 0, shot).matches(ball, 1));
}

TEST_P(Lighting, AFreeSpriteIsLitOnTheSideThatIsSeen) {
    Shot shot;
    shot.view.light = slanting;
    for (const vec3& normal : {vec3(-0.6F, 0, 0.8F), vec3(0.6F, 0, -0.8F), vec3(0, 0.8F, 0.6F)}) {
        Emitter emitter = spriteOf(SquareSprite{}, 40);
        emitter.look.facing = FaceFree{.normal = normal};
        emitter.look.lighting = 1;
        EXPECT_TRUE(isColor(render(emitter, 0, shot).at(0, 0), litBy(slanting, normal * glm::sign(normal.z), 1)));
    }
}

TEST_P(Lighting, AMeshIsLitByItsTurnedNormals) {
    Emitter emitter = burstOf(1);
    const Mesh mesh{.positions = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}};
    emitter.look = {.size = 30,
                    .facing = FaceFree{.rotation = vec3(30, 0, 0)},
                    .mesh = ParticleMesh{shapeOf(mesh).file},
                    .lighting = 1};
    Shot shot;
    shot.view.light = slanting;
    EXPECT_TRUE(isColor(render(emitter, 0, shot).at(0, 0), litBy(slanting, {0, -0.5, std::sqrt(0.75)}, 1)));
}

TEST_P(Targets, AFloatTargetKeepsBrightnessAboveOne) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.look.color = Color(8, 4, 0, 0.5F);
    const double halfAsLight = std::pow((0.5 + 0.055) / 1.055, 2.4);
    for (const auto& [space, green] : {std::pair{ColorSpace::Srgb, 0.5}, {ColorSpace::Linear, halfAsLight}}) {
        replaceEngine({}, {.colorSpace = space});
        play(emitter);
        advance(0);
        bindNewTarget(GL_RGBA16F);
        must(engine().draw(flatView()));
        glm::vec4 pixel(0);
        glReadPixels(64, 64, 1, 1, GL_RGBA, GL_FLOAT, &pixel);
        EXPECT_TRUE(isNear(vec3(pixel), dvec3(4, 4 * green, 0), 1.0 / 512));  // Half floats are this far apart at 2.
    }
}

TEST_P(Targets, InLinearSpaceAFarCheckerAveragesItsLight) {
    replaceEngine({}, {.colorSpace = ColorSpace::Linear});
    Image checker{.width = 128, .height = 128};
    for (int i = 0; i < 128 * 128; ++i) {
        const std::uint8_t value = (i + i / 128) % 2 == 0 ? 255 : 0;
        checker.rgba.insert(checker.rgba.end(), {value, value, value, 255});
    }
    const Emitter emitter = spriteOf(ImageSprite{.file = {.data = std::make_shared<Image>(checker)}}, 21);
    EXPECT_TRUE(isColor(render(emitter).at(0, 0), dvec3(0.5), 2));
}

TEST_P(Targets, AChangeOfColorSpaceReachesTheLivingParticles) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.look.color = Color(0.5F, 0.5F, 0.5F, 1);
    play(emitter);
    advance(0.25);
    // Half of sRGB's range is 21.4% of the light.
    for (const auto& [space, shown] : {std::pair(ColorSpace::Linear, 0.214), std::pair(ColorSpace::Srgb, 0.5)}) {
        ASSERT_TRUE(engine().setColorSpace(space));
        advance(0);
        EXPECT_TRUE(isColor(draw().at(0, 0), dvec3(shown)));
    }
}

TEST_P(Targets, AnSrgbTargetReadsBackTheColorThatWasWritten) {
    replaceEngine({}, {.colorSpace = ColorSpace::Linear});
    Emitter plain = spriteOf(SquareSprite{}, 20);
    plain.look.color = Color(200 * level, 100 * level, 8 * level, 1);
    const Image image{1, 1, {200, 100, 8, 255}};
    for (const Emitter& emitter :
         {plain, spriteOf(ImageSprite{.file = {.data = std::make_shared<Image>(image)}}, 20)}) {
        const InstanceId instance = play(emitter);
        advance(0);
        bindNewTarget(GL_SRGB8_ALPHA8);
        if (GetParam() != Backend::Gles) glEnable(GL_FRAMEBUFFER_SRGB);
        must(engine().draw(flatView()));
        if (GetParam() != Backend::Gles) glDisable(GL_FRAMEBUFFER_SRGB);
        glm::u8vec4 pixel(0);
        glReadPixels(64, 64, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
        EXPECT_TRUE(isColor(dvec3(pixel) * level, dvec3(200, 100, 8) * level));
        engine().kill(instance);
    }
}

}  // namespace
}  // namespace spindrift::test
