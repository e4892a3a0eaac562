#include "drawing.hpp"

#include "assets.hpp"
#include "emitters.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace spindrift::test {
namespace {

constexpr GLsizei targetSide = 128;

}  // namespace

GLuint bindNewTarget(GLenum colorFormat, float depth) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, colorFormat, targetSide, targetSide);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);

    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, targetSide, targetSide, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 nullptr);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    EXPECT_EQ(glCheckFramebufferStatus(GL_FRAMEBUFFER), GLenum{GL_FRAMEBUFFER_COMPLETE});

    glViewport(0, 0, targetSide, targetSide);
    glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{0, 0, 0, 1}.data());
    glClearBufferfv(GL_DEPTH, 0, &depth);
    return texture;
}

void resetPacking() {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS}) glPixelStorei(name, 0);
}

View withReversedZ(View view) {
    view.clipFromView = glm::scale(glm::mat4(1), {1, 1, -1}) * view.clipFromView;
    return view;
}

testing::AssertionResult showsParallelogram(const Picture& picture, const glm::dvec3& center, const glm::dvec3& right,
                                            const glm::dvec3& up) {
    const glm::dmat2 inverse = glm::inverse(glm::dmat2(glm::dvec2(right), glm::dvec2(up)));
    const glm::dmat2 gradients = glm::transpose(inverse);
    const glm::dvec2 perPixel(glm::length(gradients[0]), glm::length(gradients[1]));
    return picture.matches(
        [&](glm::dvec2 point) -> std::optional<glm::dvec3> {
            const glm::dvec2 outside = (glm::abs(inverse * (point - glm::dvec2(center))) - 1.0) / perPixel;
            const double pixels = std::max(outside.x, outside.y);
            if (std::abs(pixels) < 0.5) return std::nullopt;
            return glm::dvec3(pixels < 0 ? 1 : 0);
        },
        0);
}

Asset<ShaderCode> hookOf(std::string text, std::string file) {
    return {std::move(file), std::make_shared<const ShaderCode>(ShaderCode{std::move(text)})};
}

std::map<std::string, Effect> drawingEffects() {
    Emitter streak = swarm();
    streak.look = {.ribbon = Ribbon{}, .facing = FaceVelocity{1}, .sort = Sort::Depth, .lighting = 1};
    streak.motion.colliders = {DepthCollider{}};

    Emitter smoke = burstOf(1);
    smoke.look = {.sprite = TextureSprite{.name = "sheet"},
                  .facing = FaceAxis{},
                  .flipbook = Flipbook{.columns = 2, .fps = 3, .randomStart = true, .crossfade = true},
                  .softDistance = 1};

    Emitter solid = burstOf(1);
    solid.look = {.facing = FaceFree{}, .mesh = ParticleMesh{twoTriangles().file}, .depthWrite = true, .lighting = 1};

    Emitter hooked = burstOf(1);
    hooked.bind = {{"values", "hooks.values"}};
    hooked.hooks = {.birth = hookOf("void onBirth(inout Live p) { p.position = p.random.xyz; }"),
                    .update = hookOf("void onUpdate(inout Live p, float seconds) { p.velocity.x += seconds; }"),
                    .shade = hookOf("vec4 onShade(vec4 color, Shading at) { return color * at.values; }")};
    return {{"drawing", effectOf(streak, smoke, solid)}, {"drawing_hooks", effectOf(hooked)}};
}

}  // namespace spindrift::test
