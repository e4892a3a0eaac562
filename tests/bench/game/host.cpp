#include "host.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <stdexcept>
#include <string_view>

namespace spindrift::bench {
namespace {

constexpr float nearPlane = 0.1F;
constexpr float farPlane = 200;

constexpr GLenum vertexShaderInvocations = 0x82F0;  // This is from ARB_pipeline_statistics_query.

/// Returns what a query counts during a piece of work, or 0 if the driver lacks it.
std::size_t countedIn(GLenum target, const auto& work) {
    GLuint query = 0;
    glGenQueries(1, &query);
    glBeginQuery(target, query);
    const bool isCounting = glGetError() == GL_NO_ERROR;
    work();
    GLuint count = 0;
    if (isCounting) {
        glEndQuery(target);
        glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    }
    glDeleteQueries(1, &query);
    return count;
}

GlLoader::Function countingLoader(const char* name) {
    return counting(name, samples::HeadlessContext::getProcAddress(name));
}

const GLubyte* stringOfGraphicsCard(GLenum name) {
    return name == GL_RENDERER ? reinterpret_cast<const GLubyte*>("A graphics card") : glGetString(name);
}

GlLoader::Function disguisingLoader(const char* name) {
    if (std::string_view(name) != "glGetString") return countingLoader(name);
    return reinterpret_cast<GlLoader::Function>(&stringOfGraphicsCard);
}

}  // namespace

void require(const Status& status) {
    if (!status) throw std::runtime_error(status.message());
}

Host::Host(glm::ivec2 size, bool claimsGraphicsCard)
    : context_(valueOf(samples::HeadlessContext::create(samples::Api::Gl))),
      framebuffer_(valueOf(samples::Framebuffer::create(size))),
      claimsGraphicsCard_(claimsGraphicsCard) {}

Engine Host::createEngine() const {
    return valueOf(Engine::create({.getProcAddress = claimsGraphicsCard_ ? disguisingLoader : countingLoader}));
}

View Host::viewFrom(const glm::vec3& eye, const glm::vec3& target, float fieldOfView) const {
    const glm::vec2 size = framebuffer_.size();
    return {.viewFromWorld = glm::lookAt(eye, target, {0, 1, 0}),
            .clipFromView = glm::perspective(fieldOfView, size.x / size.y, nearPlane, farPlane),
            .viewportSize = framebuffer_.size()};
}

FrameCost Host::runFrame(Engine& engine, const View& view) const {
    samples::clearTo({0, 0, 0, 1});
    FrameCost cost;
    cost.simulationMs = millisecondsOf([&] { require(engine.update(1.0 / framesPerSecond)); });
    const auto draw = [&] { cost.vertices = countedIn(vertexShaderInvocations, [&] { require(engine.draw(view)); }); };
    cost.frameMs = cost.simulationMs + millisecondsOf([&] { cost.fragments = countedIn(GL_SAMPLES_PASSED, draw); });
    cost.calls = takeGlCounts();
    return cost;
}

}  // namespace spindrift::bench
