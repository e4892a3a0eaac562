#include "program/compare/spark_shader.hpp"

#include <glm/trigonometric.hpp>

#include <array>
#include <string_view>
#include <utility>

namespace spindrift::samples {
namespace {

struct ShaderFile {
    std::string_view path;
    std::string_view text;
};

constexpr ShaderFile shaderFiles[] = {
#include "spark_shaders.inc"
};

using Log = std::array<char, 2048>;

Status attach(GLuint program, const ShaderFile& file, Api api) {
    const std::string source = (api == Api::Gl ? "#version 330 core\n" : "#version 300 es\n") + std::string(file.text);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(file.path.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_TRUE) return {};
    return Error{ErrorCode::Shader, {}, log.data(), std::string(file.path)};
}

Status link(GLuint program) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return {};
    Log log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return Error{ErrorCode::Shader, {}, std::string("the fireworks shader does not link: ") + log.data()};
}

}  // namespace

Result<SparkShader> SparkShader::create(Api api) {
    SparkShader shader;
    shader.program_ = glCreateProgram();
    glGenVertexArrays(1, &shader.vertexArray_);
    for (const ShaderFile& file : shaderFiles) {
        if (const Status compiled = attach(shader.program_, file, api); !compiled) return compiled.errors();
    }
    if (const Status linked = link(shader.program_); !linked) return linked.errors();
    return shader;
}

SparkShader::SparkShader(SparkShader&& other) noexcept
    : program_(std::exchange(other.program_, 0)), vertexArray_(std::exchange(other.vertexArray_, 0)) {}

SparkShader::~SparkShader() {
    glDeleteProgram(program_);
    glDeleteVertexArrays(1, &vertexArray_);
}

void SparkShader::load(const Effect& show, const SceneOptions& options) const {
    const auto uniform = [&](const std::string& name) { return glGetUniformLocation(program_, name.c_str()); };
    const auto setFlight = [&](const std::string& name, const Emitter& emitter) {
        glUniform2f(uniform(name + ".speed"), emitter.birth.speed.min, emitter.birth.speed.max);
        glUniform1f(uniform(name + ".gravity"), emitter.motion.gravity.y);
        glUniform1f(uniform(name + ".drag"), emitter.motion.drag.start.min);
        glUniform1f(uniform(name + ".lifetime"), std::get<Range>(emitter.birth.lifetime).min);
        glUniform1f(uniform(name + ".size"), emitter.look.size.start.min);
    };
    const Emitter& shells = show.emitters.front();
    const Emitter& sparks = show.emitters.back();
    const auto& glow = std::get<GlowSprite>(sparks.look.sprite);
    const glm::vec2 viewportSize = options.surface.size;

    glUseProgram(program_);
    glUniform1ui(uniform("seed"), options.seed);
    glUniform2f(uniform("viewportSize"), viewportSize.x, viewportSize.y);
    glUniform1f(uniform("viewHeight"), *show.preview.camera->height);
    glUniform1f(uniform("launchRate"), static_cast<float>(shells.spawn.rate));
    glUniform2f(uniform("launchSite"), shells.birth.position.x, shells.birth.position.y);
    glUniform1f(uniform("launchSpread"), glm::radians(shells.birth.spread));
    setFlight("shell", shells);
    setFlight("spark", sparks);
    glUniform1i(uniform("sparksPerShell"), static_cast<GLint>(sparks.spawn.from->count));
    glUniform1f(uniform("glowPeak"), glow.peak);
    glUniform1f(uniform("glowCore"), glow.core);
}

FrameCost SparkShader::runFrame(double time) const {
    const auto seconds = static_cast<float>(time);
    FrameCost cost;
    const Clock::time_point start = Clock::now();
    glUseProgram(program_);
    glBindVertexArray(vertexArray_);
    glUniform1f(glGetUniformLocation(program_, "time"), seconds);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    cost.cpuMs = millisecondsSince(start);
    glFinish();
    cost.drawMs = cost.frameMs = millisecondsSince(start);
    cost.statistics.uploadBytes = sizeof seconds;
    return cost;
}

}  // namespace spindrift::samples
