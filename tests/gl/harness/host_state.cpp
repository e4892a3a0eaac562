#include "host_state.hpp"

#include "context/headless_context.hpp"

#include <string_view>
#include <vector>

namespace spindrift::test {
namespace {

constexpr std::array<GLenum, 8> pixelStore{GL_PACK_ALIGNMENT,   GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_ROWS,
                                           GL_PACK_SKIP_PIXELS, GL_UNPACK_ALIGNMENT,  GL_UNPACK_ROW_LENGTH,
                                           GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};
constexpr GLuint units = 32;
/// This many of the indexed buffer bindings and of the draw buffers are covered.
constexpr GLuint indices = 4;

bool isDesktop() {
    return !std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES");
}

// These are GL_SHADER_STORAGE_BUFFER and its queries, which the tests' loader lacks.
constexpr GLenum storageBuffer = 0x90D2;
constexpr std::array<GLenum, 3> storageValues{0x90D3, 0x90D4, 0x90D5};

bool hasExtension(std::string_view name) {
    for (GLint i = 0; i < integerOf(GL_NUM_EXTENSIONS); ++i) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))) return true;
    }
    return false;
}

bool hasFeedbackObjects() {
    return isAtLeast(40, 30);
}

bool hasIndexedBlending() {
    return isAtLeast(40, 32) || hasExtension("GL_ARB_draw_buffers_blend");
}

/// Calls a function that is newer than the tests' loader. The arguments must have exactly its types.
template <class... Arguments>
void callNewer(const char* name, Arguments... arguments) {
    reinterpret_cast<void(GLAD_API_PTR*)(Arguments...)>(samples::HeadlessContext::getProcAddress(name))(arguments...);
}

std::vector<GLenum> capabilities() {
    std::vector<GLenum> names{GL_BLEND,
                              GL_DEPTH_TEST,
                              GL_CULL_FACE,
                              GL_POLYGON_OFFSET_FILL,
                              GL_SAMPLE_ALPHA_TO_COVERAGE,
                              GL_RASTERIZER_DISCARD};
    if (!isDesktop()) {
        names.push_back(GL_PRIMITIVE_RESTART_FIXED_INDEX);
        return names;
    }
    names.insert(names.end(), {GL_PRIMITIVE_RESTART, GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE});
    for (GLenum i = 0; i < 8; ++i) names.push_back(GL_CLIP_DISTANCE0 + i);
    return names;
}

constexpr std::array<GLenum, 6> blendValues{GL_BLEND_SRC_RGB,   GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_RGB,
                                            GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

std::vector<GLenum> plainValues() {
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
                              GL_DEPTH_WRITEMASK,
                              GL_DEPTH_FUNC,
                              GL_CULL_FACE_MODE,
                              GL_FRONT_FACE,
                              GL_SCISSOR_TEST,
                              GL_STENCIL_TEST};
    names.insert(names.end(), pixelStore.begin(), pixelStore.end());
    names.insert(names.end(), blendValues.begin(), blendValues.end());
    if (isDesktop()) names.insert(names.end(), {GL_POLYGON_MODE, GL_TEXTURE_BUFFER, GL_UNPACK_SWAP_BYTES});
    if (isAtLeast(43, 31)) names.push_back(storageValues[0]);
    if (hasFeedbackObjects()) {
        names.insert(names.end(),
                     {GL_TRANSFORM_FEEDBACK_BINDING, GL_TRANSFORM_FEEDBACK_ACTIVE, GL_TRANSFORM_FEEDBACK_PAUSED});
    }
    return names;
}

std::vector<GLenum> indexedValues() {
    std::vector<GLenum> names{GL_UNIFORM_BUFFER_BINDING,
                              GL_UNIFORM_BUFFER_START,
                              GL_UNIFORM_BUFFER_SIZE,
                              GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
                              GL_TRANSFORM_FEEDBACK_BUFFER_START,
                              GL_TRANSFORM_FEEDBACK_BUFFER_SIZE};
    if (hasIndexedBlending()) names.insert(names.end(), blendValues.begin(), blendValues.end());
    if (isAtLeast(30, 32)) names.push_back(GL_BLEND);
    if (isAtLeast(43, 31)) names.insert(names.end(), storageValues.begin(), storageValues.end());
    return names;
}

GLuint generated(PFNGLGENBUFFERSPROC generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

GLuint capturingProgram() {
    const GLuint program = glCreateProgram();
    const char* version = isDesktop() ? "#version 330\n" : "#version 300 es\n";
    for (const auto& [stage, body] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, "void main() { gl_Position = vec4(0); }"},
          {GL_FRAGMENT_SHADER, "void main() {}"}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 2, std::array{version, body}.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    static constexpr const char* captured = "gl_Position";
    glTransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    return program;
}

}  // namespace

GLint integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool isAtLeast(int desktopVersion, int esVersion) {
    return 10 * integerOf(GL_MAJOR_VERSION) + integerOf(GL_MINOR_VERSION) >= (isDesktop() ? desktopVersion : esVersion);
}

GlState currentGlState() {
    GlState state;
    for (const GLenum name : plainValues()) glGetInteger64v(name, state[{name, 0}].data());
    for (const GLenum name : capabilities()) state[{name, 0}][0] = glIsEnabled(name);
    for (const GLenum name : indexedValues()) {
        for (GLuint index = 0; index < indices; ++index) glGetInteger64i_v(name, index, &state[{name, index}][1]);
    }
    for (GLuint unit = 0; unit < units; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}) state[{name, unit}][0] = integerOf(name);
        if (isAtLeast(33, 31)) state[{GL_TEXTURE_BINDING_BUFFER, unit}][0] = integerOf(GL_TEXTURE_BINDING_BUFFER);
    }
    glActiveTexture(static_cast<GLenum>(state[{GL_ACTIVE_TEXTURE, 0}][0]));
    return state;
}

testing::AssertionResult glStateIs(const GlState& expected) {
    for (const auto& [key, value] : currentGlState()) {
        if (value == expected.at(key)) continue;
        return testing::AssertionFailure(testing::Message() << "0x" << std::hex << key.first)
               << '[' << key.second << "] is " << testing::PrintToString(value) << ", not "
               << testing::PrintToString(expected.at(key));
    }
    return testing::AssertionSuccess();
}

RandomHostState::RandomHostState(std::uint32_t seed, Feedback feedback) : random_(seed) {
    const GLuint program = capturingProgram();
    glUseProgram(program);
    if (hasFeedbackObjects()) {
        GLuint object = 0;
        if (mostly()) callNewer("glGenTransformFeedbacks", GLsizei{1}, &object);
        callNewer("glBindTransformFeedback", GLenum{GL_TRANSFORM_FEEDBACK}, object);
    }
    bindBuffers();
    bindTextures();
    setRasterizer();
    setBlending();
    paused_ = random_() % 2 == 0 && feedback == Feedback::MayBePaused && hasFeedbackObjects();
    if (paused_) {
        glBeginTransformFeedback(GL_POINTS);
        callNewer("glPauseTransformFeedback");
    } else if (random_() % 2 == 0) {
        glDeleteProgram(program);
    }
    state_ = currentGlState();
}

RandomHostState::~RandomHostState() {
    if (paused_) glEndTransformFeedback();
}

testing::AssertionResult RandomHostState::isIntact() const {
    GlState expected = state_;
    GLint64& program = expected[{GL_CURRENT_PROGRAM, 0}][0];
    if (glIsProgram(static_cast<GLuint>(program)) == GL_FALSE) program = 0;
    return glStateIs(expected);
}

GLenum RandomHostState::oneOf(std::initializer_list<GLenum> choices) {
    return std::data(choices)[random_() % choices.size()];
}

void RandomHostState::bindBuffers() {
    glBindVertexArray(generated(glGenVertexArrays));
    for (GLuint index = 0; index < indices; ++index) {
        for (const GLenum target :
             std::array<GLenum, 3>{GL_UNIFORM_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER, storageBuffer}) {
            if (target == storageBuffer && !isAtLeast(43, 31)) continue;
            const GLuint buffer = generated(glGenBuffers);
            glBindBufferBase(target, index, buffer);
            glBufferData(target, 1024, nullptr, GL_DYNAMIC_COPY);
            if (mostly()) glBindBufferRange(target, index, buffer, oneOf({0, 256, 512}), 64);
        }
    }
    for (const GLenum target :
         {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_UNIFORM_BUFFER, GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
          GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER}) {
        glBindBuffer(target, mostly() ? generated(glGenBuffers) : 0);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, mostly() ? generated(glGenFramebuffers) : 0);
}

void RandomHostState::bindTextures() {
    for (GLuint unit = 0; unit < units; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, mostly() ? generated(glGenTextures) : 0);
        // A new sampler wants mipmaps, so it spoils any texture that has none.
        glBindSampler(unit, mostly() ? generated(glGenSamplers) : 0);
        if (isAtLeast(33, 31)) glBindTexture(GL_TEXTURE_BUFFER, mostly() ? generated(glGenTextures) : 0);
    }
    glActiveTexture(GL_TEXTURE0 + random_() % units);
    for (const GLenum name : pixelStore) glPixelStorei(name, static_cast<GLint>(oneOf({1, 2, 8})));
    if (isDesktop()) glPixelStorei(GL_UNPACK_SWAP_BYTES, mostly() ? 1 : 0);
}

void RandomHostState::setRasterizer() {
    for (const GLenum name : capabilities()) (mostly() ? glEnable : glDisable)(name);
    glCullFace(oneOf({GL_FRONT, GL_BACK, GL_FRONT_AND_BACK}));
    glFrontFace(oneOf({GL_CW, GL_CCW}));
    glPolygonOffset(0, 1e9F);
    glDepthMask(mostly() ? GL_TRUE : GL_FALSE);
    if (isDesktop()) glPolygonMode(GL_FRONT_AND_BACK, oneOf({GL_POINT, GL_LINE, GL_FILL}));
}

void RandomHostState::setBlending() {
    const auto factor = [&] { return oneOf({GL_ZERO, GL_DST_ALPHA, GL_SRC_COLOR, GL_DST_COLOR}); };
    const auto equation = [&] { return oneOf({GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX}); };
    glBlendFuncSeparate(factor(), factor(), factor(), factor());
    glBlendEquationSeparate(equation(), equation());
    for (GLuint index = 0; index < indices; ++index) {
        if (isAtLeast(30, 32)) callNewer(mostly() ? "glEnablei" : "glDisablei", GLenum{GL_BLEND}, index);
        if (!hasIndexedBlending()) continue;
        callNewer("glBlendFuncSeparatei", index, factor(), factor(), factor(), factor());
        callNewer("glBlendEquationSeparatei", index, equation(), equation());
    }
}

}  // namespace spindrift::test
