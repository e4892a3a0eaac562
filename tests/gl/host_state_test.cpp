#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

#include <map>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(HostState);

using GlState = std::map<std::string, std::array<GLint64, 4>>;

constexpr std::array<GLenum, 7> hostBufferTargets{
    GL_ARRAY_BUFFER,      GL_UNIFORM_BUFFER,      GL_COPY_READ_BUFFER,         GL_COPY_WRITE_BUFFER,
    GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER};
constexpr std::array<GLenum, 8> hostPixelStore{GL_PACK_ALIGNMENT,   GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_ROWS,
                                               GL_PACK_SKIP_PIXELS, GL_UNPACK_ALIGNMENT,  GL_UNPACK_ROW_LENGTH,
                                               GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};
constexpr GLuint hostUnits = 8;

/// Capabilities that would spoil the engine's work if it left them on.
std::vector<GLenum> hostCapabilities(bool desktop) {
    std::vector<GLenum> capabilities{GL_CULL_FACE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE,
                                     GL_RASTERIZER_DISCARD};
    if (desktop) capabilities.insert(capabilities.end(), {GL_CLIP_DISTANCE0, GL_PRIMITIVE_RESTART});
    return capabilities;
}

std::vector<GLenum> hostValues(bool desktop) {
    std::vector<GLenum> names{GL_CURRENT_PROGRAM,
                              GL_VERTEX_ARRAY_BINDING,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_ELEMENT_ARRAY_BUFFER_BINDING,
                              GL_UNIFORM_BUFFER_BINDING,
                              GL_COPY_READ_BUFFER_BINDING,
                              GL_COPY_WRITE_BUFFER_BINDING,
                              GL_PIXEL_PACK_BUFFER_BINDING,
                              GL_PIXEL_UNPACK_BUFFER_BINDING,
                              GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_RENDERBUFFER_BINDING,
                              GL_ACTIVE_TEXTURE,
                              GL_VIEWPORT,
                              GL_COLOR_WRITEMASK,
                              GL_BLEND,
                              GL_BLEND_SRC_RGB,
                              GL_BLEND_SRC_ALPHA,
                              GL_BLEND_DST_RGB,
                              GL_BLEND_DST_ALPHA,
                              GL_BLEND_EQUATION_RGB,
                              GL_BLEND_EQUATION_ALPHA,
                              GL_DEPTH_TEST,
                              GL_DEPTH_WRITEMASK,
                              GL_DEPTH_FUNC,
                              GL_SCISSOR_TEST,
                              GL_STENCIL_TEST};
    names.insert(names.end(), hostPixelStore.begin(), hostPixelStore.end());
    if (desktop) names.insert(names.end(), {GL_POLYGON_MODE, GL_TEXTURE_BUFFER});
    return names;
}

GlState currentGlState(bool desktop) {
    GlState state;
    const auto slot = [&](GLenum name, GLuint index = 0) {
        return state[(testing::Message() << "0x" << std::hex << name << '[' << index << ']').GetString()].data();
    };
    for (const GLenum name : hostValues(desktop)) glGetInteger64v(name, slot(name));
    for (const GLenum name : hostCapabilities(desktop)) *slot(name) = glIsEnabled(name);
    for (GLuint index = 0; index < 4; ++index) {
        for (const GLenum name : {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE,
                                  GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BUFFER_START,
                                  GL_TRANSFORM_FEEDBACK_BUFFER_SIZE}) {
            glGetInteger64i_v(name, index, slot(name, index) + 1);
        }
    }
    for (GLuint unit = 0; unit < hostUnits; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}) glGetInteger64v(name, slot(name, unit));
        if (desktop) glGetInteger64v(GL_TEXTURE_BINDING_BUFFER, slot(GL_TEXTURE_BINDING_BUFFER, unit));
    }
    glActiveTexture(static_cast<GLenum>(*slot(GL_ACTIVE_TEXTURE)));
    return state;
}

GLuint generated(PFNGLGENBUFFERSPROC generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

void useHostProgram(bool desktop) {
    const GLuint program = glCreateProgram();
    const char* version = desktop ? "#version 330\n" : "#version 300 es\n";
    for (const auto& [stage, body] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, "void main() { gl_Position = vec4(0); }"},
          {GL_FRAGMENT_SHADER, "void main() {}"}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 2, std::array{version, body}.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
}

/// Leaves nothing at its default that the engine has to set for itself. The objects go with the context.
void setAwkwardState(bool desktop) {
    useHostProgram(desktop);
    glBindVertexArray(generated(glGenVertexArrays));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, generated(glGenBuffers));
    for (GLuint index = 0; index < 4; ++index) {
        for (const GLenum target : {GL_UNIFORM_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER}) {
            glBindBufferRange(target, index, generated(glGenBuffers), 256, 64);
            glBufferData(target, 1024, nullptr, GL_DYNAMIC_COPY);
        }
    }
    for (const GLenum target : hostBufferTargets) glBindBuffer(target, generated(glGenBuffers));
    for (GLuint unit = 0; unit < hostUnits; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, generated(glGenTextures));
        glBindSampler(unit, generated(glGenSamplers));
        if (desktop) glBindTexture(GL_TEXTURE_BUFFER, generated(glGenTextures));
    }
    for (const GLenum name : hostPixelStore) glPixelStorei(name, 8);
    for (const GLenum name : hostCapabilities(desktop)) glEnable(name);
    glCullFace(GL_FRONT_AND_BACK);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_SRC_COLOR, GL_ZERO, GL_DST_COLOR);
    glBlendEquationSeparate(GL_FUNC_REVERSE_SUBTRACT, GL_MIN);
    if (desktop) glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
}

Picture readDespitePackState(const samples::Framebuffer& target) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS}) glPixelStorei(name, 0);
    return Picture(target.read());
}

Emitter texturedSwarm() {
    Emitter emitter = swarm();
    const Image image{.width = 1, .height = 2, .rgba = {255, 0, 0, 255, 0, 255, 0, 128}};
    emitter.birth.speed = {10, 50};
    emitter.look = {.size = 12, .sprite = ImageSprite{.file = {.data = std::make_shared<Image>(image)}}};
    return emitter;
}

TEST_P(HostState, IsTheSameAfterEveryCallAndChangesNoResult) {
    const Particles particles = simulate(texturedSwarm(), 1);
    const Picture picture = render(texturedSwarm(), 1);
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    samples::clearTo({0, 0, 0, 1});
    const bool desktop = GetParam() != Backend::Gles;
    setAwkwardState(desktop);
    const GlState before = currentGlState(desktop);
    const auto expectUnchanged = [&](const char* call) {
        for (const auto& [name, value] : currentGlState(desktop))
            EXPECT_EQ(value, before.at(name)) << name << " after " << call;
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}) << "after " << call;
    };

    expectUnchanged("nothing");
    replaceEngine();
    expectUnchanged("create");
    const EffectId effect = load(swarm());
    expectUnchanged("load");
    edit(effect, texturedSwarm());
    expectUnchanged("edit");
    const InstanceId instance = play(effect);
    advance(1);
    expectUnchanged("update");
    must(engine().draw(flatView()));
    expectUnchanged("draw");
    must(engine().requestLiveCount());
    engine().liveCount();
    expectUnchanged("counting");
    EXPECT_TRUE(areSame(read(instance), particles));
    expectUnchanged("readParticles");
    engine().unload(effect);
    expectUnchanged("unload");
    play(swarm());
    advance(1);
    replaceEngine();
    expectUnchanged("the destructor");
    EXPECT_TRUE(readDespitePackState(target).matches(picture));
}

TEST_P(HostState, AProgramDeletedWhileInUseCausesNoError) {
    play(spriteOf(SquareSprite{}, 10));
    useHostProgram(GetParam() != Backend::Gles);
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glDeleteProgram(program);
    advance(1);
    EXPECT_NEAR(draw().light(), 100, 1);
}

TEST_P(HostState, AnErrorOfTheHostsIsLeftForIt) {
    play(swarm());
    advance(3, atFps(1));
    draw({}, [&] {
        glEnable(GL_TRIANGLES);
        advance(0.01);
    });
    EXPECT_EQ(glGetError(), GLenum{GL_INVALID_ENUM});
}

TEST_P(HostState, TheScissorAndColorMaskApply) {
    play(spriteOf(SquareSprite{}, 20));
    advance(0);
    const Picture picture = draw({}, [] {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 64, 128);
        glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
    });
    EXPECT_EQ(picture.extent(), dvec3(10, 20, 0));
    EXPECT_TRUE(isColor(picture.at(-5, 0), {1, 0, 1}));
}

TEST_P(HostState, DepthIsTestedByTheHostsFunctionAndNeverWritten) {
    Emitter front = spriteOf(SquareSprite{}, 10);
    front.birth.position = {0, 0, 20};
    Emitter behind = spriteOf(SquareSprite{}, 20);
    behind.birth.position = {0, 0, -20};
    behind.look.color = Color(1, 0, 0, 1);
    play(must(engine().load(effectOf(front, behind))));
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {1, 0, 0}));

    for (const auto& [function, area] : {std::pair<GLenum, double>{GL_LESS, 100}, {GL_GREATER, 400}}) {
        const auto buildWall = [test = function] {
            const float halfway = 0.5F;
            glClearBufferfv(GL_DEPTH, 0, &halfway);
            glDepthFunc(test);
        };
        EXPECT_NEAR(draw({}, buildWall).light(), area, 1);
    }
}

}  // namespace
}  // namespace spindrift::test
