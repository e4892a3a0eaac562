#include "program/compare/spark_shader.hpp"

#include <glm/trigonometric.hpp>

#include <utility>

namespace spindrift::samples {

Result<SparkShader> SparkShader::create(Api api) {
    static constexpr ShaderFile files[] = {
#include "spark_shaders.inc"
    };
    Result<ScreenShader> shader = ScreenShader::create(api, files[0]);
    if (!shader) return shader.errors();
    return SparkShader(*std::move(shader));
}

void SparkShader::load(const Effect& show, const SceneOptions& options) const {
    const auto uniform = [&](const std::string& name) { return shader_.uniform(name); };
    const auto setEmitter = [&](const std::string& name, const Emitter& emitter) {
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

    shader_.use();
    glUniform1ui(uniform("seed"), options.seed);
    glUniform2f(uniform("viewportSize"), viewportSize.x, viewportSize.y);
    glUniform1f(uniform("viewHeight"), *show.preview.camera->height);
    glUniform1f(uniform("launchRate"), static_cast<float>(shells.spawn.rate));
    glUniform2f(uniform("launchSite"), shells.birth.position.x, shells.birth.position.y);
    glUniform1f(uniform("launchSpread"), glm::radians(shells.birth.spread));
    setEmitter("shell", shells);
    setEmitter("spark", sparks);
    glUniform1i(uniform("sparksPerShell"), static_cast<GLint>(sparks.spawn.from->count));
    glUniform1f(uniform("glowPeak"), glow.peak);
    glUniform1f(uniform("glowCore"), glow.core);
}

FrameCost SparkShader::runFrame(double time) const {
    const auto seconds = static_cast<float>(time);
    FrameCost cost;
    const Clock::time_point start = Clock::now();
    shader_.use();
    glUniform1f(shader_.uniform("time"), seconds);
    shader_.draw();
    cost.cpuMs = millisecondsSince(start);
    glFinish();
    cost.drawMs = cost.frameMs = millisecondsSince(start);
    cost.statistics.uploadBytes = sizeof seconds;
    return cost;
}

}  // namespace spindrift::samples
