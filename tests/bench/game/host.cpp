#include "host.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <stdexcept>

namespace spindrift::bench {
namespace {

constexpr float nearPlane = 0.1F;
constexpr float farPlane = 200;

/// Draws, and returns the number of fragments that passed the depth test.
std::size_t drawCountingFragments(Engine& engine, const View& view) {
    GLuint query = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    const Status drawn = engine.draw(view);
    glEndQuery(GL_SAMPLES_PASSED);
    GLuint fragments = 0;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &fragments);
    glDeleteQueries(1, &query);
    require(drawn);
    return fragments;
}

}  // namespace

void require(const Status& status) {
    if (!status) throw std::runtime_error(status.message());
}

Host::Host(glm::ivec2 size)
    : context_(valueOf(samples::HeadlessContext::create(samples::Api::Gl))),
      framebuffer_(valueOf(samples::Framebuffer::create(size))) {}

Engine Host::createEngine() const {
    return valueOf(Engine::create({.getProcAddress = countingGetProcAddress}));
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
    cost.frameMs = cost.simulationMs + millisecondsOf([&] { cost.fragments = drawCountingFragments(engine, view); });
    cost.calls = takeGlCounts();
    return cost;
}

}  // namespace spindrift::bench
