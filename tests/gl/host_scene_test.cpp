#include "harness/drawing.hpp"
#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Fogging);
SPINDRIFT_SUITE(PointLights);
SPINDRIFT_SUITE(HostFramebuffer);

constexpr vec3 fogColor{0.2F, 0.4F, 0.6F};
constexpr vec3 ownColor{0.8F, 0.5F, 0.1F};

Emitter fogTarget() {
    Emitter emitter = spriteOf(SquareSprite{}, 2);
    emitter.look.color = Color(ownColor, 1);
    return emitter;
}

TEST_P(Fogging, EachLawLeavesItsShareOfTheColour) {
    Emitter emitter = fogTarget();
    emitter.birth.position = {0, 15, 0};
    play(emitter);
    advance(0);
    const auto expectLeft = [&](Fog fog, double share) {
        Shot shot{perspectiveView(20)};
        fog.color = fogColor;
        shot.view.fog = fog;
        EXPECT_TRUE(isColor(draw(shot).at(0, 48), glm::mix(dvec3(fogColor), dvec3(ownColor), share), 2)) << share;
    };
    // The particle is 25 from the eye, and 20 in front of it.
    expectLeft({}, 1);
    expectLeft({.start = 10, .end = 30}, 0.25);
    expectLeft({.start = 10, .end = 30, .planar = true}, 0.5);
    expectLeft({.density = 0.04F}, std::exp(-1));
    expectLeft({.squaredDensity = 0.06F}, std::exp(-2.25));
    expectLeft({.heightDensity = 0.05F, .heightFalloff = 0}, std::exp(-1.25));
    expectLeft({.heightDensity = 0.02F, .height = 5, .heightFalloff = 0.2F},
               std::exp(-25 * 0.02 * (std::exp(1) - std::exp(-2)) / 3));
}

TEST_P(Fogging, EachBlendFadesToWhatIsBehindItOnSpritesMeshesAndRibbons) {
    constexpr vec3 behind{0.1F, 0.3F, 0.3F};
    Emitter sprite = fogTarget();
    sprite.look.color = Color(ownColor, 0.5F);
    Emitter mesh = sprite;
    mesh.look.sprite = {};
    mesh.look.mesh = ParticleMesh{shapeOf({{{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}}, {{0, 1, 2}}}).file};
    Emitter ribbon = sprite;
    ribbon.birth = {.position = {-3, 0, 0}, .velocity = vec3(10, 0, 0)};
    ribbon.look.ribbon = Ribbon{.duration = 1, .width = 2};
    ribbon.look.size = 0;

    Shot shot{perspectiveView(20), Color(behind, 1)};
    shot.view.fog = {.color = fogColor, .start = 0, .end = 50, .planar = true};
    const dvec3 seen = glm::mix(fogColor, ownColor, 0.6F);
    const Blend straight{BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha, Premultiply::None};
    const Blend modulate{BlendFactor::DestinationColor, BlendFactor::Zero, Premultiply::None};
    for (Emitter emitter : {sprite, mesh, ribbon}) {
        for (const auto& [blend, expected] : {std::pair(Blend::alpha(), glm::mix(dvec3(behind), seen, 0.5)),
                                              {straight, glm::mix(dvec3(behind), seen, 0.5)},
                                              {Blend::additive(), behind + 0.3F * ownColor},
                                              {Blend::multiply(), behind * glm::mix(vec3(1), ownColor, 0.3F)},
                                              {modulate, behind * glm::mix(vec3(1), ownColor, 0.6F)}}) {
            emitter.look.blend = blend;
            EXPECT_TRUE(isColor(render(emitter, 0.6, shot).at(0, 0), expected, 2))
                << static_cast<int>(blend.destination);
        }
    }
}

TEST_P(Fogging, FadesTheLightThatAMaterialAdds) {
    Emitter edge = fogTarget();
    edge.look.material.erosion = Erosion{.amount = 0.9F, .softness = 0.01F, .edge = 0.5F, .edgeColor = {1, 0, 0, 1}};
    Emitter rim = fogTarget();
    rim.look.material.rim = Rim{.color = {0, 0, 0.5F, 1}, .power = 0.01F};
    Shot foggy{perspectiveView(20)};
    foggy.view.fog = {.color = fogColor, .start = 0, .end = 50, .planar = true};
    for (Emitter emitter : {edge, rim}) {
        for (const auto& [blend, haze] : {std::pair(Blend::additive(), vec3(0)), {Blend::alpha(), fogColor}}) {
            emitter.look.blend = blend;
            const dvec3 clear = render(emitter, 0, {perspectiveView(20)}).at(1, 1);
            EXPECT_FALSE(isColor(clear, ownColor, 20));
            EXPECT_TRUE(isColor(render(emitter, 0, foggy).at(1, 1), glm::mix(dvec3(haze), clear, 0.6), 2));
        }
    }
}

TEST_P(Fogging, AnEmitterMayShineThroughAndBadFogIsRefused) {
    Emitter emitter = fogTarget();
    emitter.look.fog = false;
    Shot shot{perspectiveView(20)};
    shot.view.fog.density = 1;
    EXPECT_TRUE(isColor(render(emitter, 0, shot).at(0, 0), ownColor));
    shot.view.fog.density = -1;
    EXPECT_TRUE(failsWith(engine().draw(shot.view), ErrorCode::InvalidValue, "fog"));
}

TEST_P(PointLights, AddUpByTheInverseSquareWithinTheirRanges) {
    Emitter wall = spriteOf(SquareSprite{}, 120);
    wall.look.facing = FaceFree{};
    wall.look.lighting = 1;
    Shot shot;
    shot.view.light = {.color = vec3(0), .ambient = vec3(0.1F)};
    shot.view.pointLights = {
        {{-20, 0, 15}, {150, 0, 0}, 50}, {{25, 10, 10}, {0, 60, 30}, 30}, {{0, 0, -5}, vec3(99), 99}};
    const auto lit = [&](dvec2 point) -> std::optional<dvec3> {
        if (std::max(std::abs(point.x), std::abs(point.y)) > 58) return std::nullopt;
        dvec3 sum(0.1);
        for (const auto& [position, color, range] : shot.view.pointLights) {
            const double d = glm::distance(dvec3(position), dvec3(point, 0));
            const double window = std::max(1 - std::pow(d / range, 4), 0.0);
            sum += dvec3(color) * (std::max(position.z / d, 0.0) * window * window / (d * d));
        }
        return sum;
    };
    EXPECT_TRUE(render(wall, 0, shot).matches(lit, 1.5));
    shot.view.pointLights.resize(limits::pointLights + 1);
    EXPECT_TRUE(failsWith(engine().draw(shot.view), ErrorCode::LimitExceeded, "pointLights"));
}

/// Binds a framebuffer whose colour attachments are all blue, and gives its name.
GLuint bindAttachments(int count, int samples) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    std::vector<GLenum> attachments;
    for (int i = 0; i < count; ++i) {
        GLuint color = 0;
        glGenRenderbuffers(1, &color);
        glBindRenderbuffer(GL_RENDERBUFFER, color);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, 128, 128);
        attachments.push_back(GL_COLOR_ATTACHMENT0 + i);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments.back(), GL_RENDERBUFFER, color);
    }
    glDrawBuffers(count, attachments.data());
    glViewport(0, 0, 128, 128);
    samples::clearTo({0, 0, 1, 1});
    return framebuffer;
}

Picture resolved(GLuint framebuffer, int attachment) {
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadBuffer(GL_COLOR_ATTACHMENT0 + attachment);
    glBlitFramebuffer(0, 0, 128, 128, 0, 0, 128, 128, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return Picture(target.read());
}

TEST_P(HostFramebuffer, OnlyTheFirstAttachmentIsWrittenAndTheDrawBuffersComeBack) {
    for (const HostState hostState : {HostState::Restore, HostState::Reset}) {
        replaceEngine({}, {.hostState = hostState});
        play(spriteOf(SquareSprite{}, 20));
        advance(0);
        const GLuint framebuffer = bindAttachments(3, 0);
        View view = flatView();
        if (hostState == HostState::Reset) view.framebuffer = {.colorAttachments = 3};
        must(engine().draw(view));
        GLint third = 0;
        glGetIntegerv(GL_DRAW_BUFFER2, &third);
        EXPECT_EQ(third, GL_COLOR_ATTACHMENT2);
        EXPECT_EQ(resolved(framebuffer, 0).light(), 400);
        for (const int other : {1, 2}) {
            EXPECT_TRUE(resolved(framebuffer, other).matches([](dvec2) { return dvec3(0, 0, 1); }, 0));
        }
    }
}

TEST_P(HostFramebuffer, WithMultisamplingASmallSpriteKeepsItsAreaAndItsPlace) {
    for (const Sprite& sprite : {Sprite(SquareSprite{}), Sprite(DiscSprite{})}) {
        for (const float shift : {0.0F, 0.3F, 0.45F, 0.7F}) {
            Emitter emitter = spriteOf(sprite, 4);
            emitter.birth.position = {shift, shift, 0};
            const InstanceId instance = play(emitter);
            advance(0);
            const GLuint framebuffer = bindAttachments(1, 4);
            must(engine().draw(flatView()));
            const Picture picture = resolved(framebuffer, 0);
            EXPECT_NEAR(picture.light(), sprite == Sprite() ? 4 * pi : 16, 0.5) << shift;
            EXPECT_TRUE(isNear(picture.centroid(), emitter.birth.position, 0.2)) << shift;
            engine().kill(instance);
        }
    }
}

}  // namespace
}  // namespace spindrift::test
