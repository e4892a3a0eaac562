#include "doctor/rig.hpp"

#include <spindrift/cpu.hpp>
#include <spindrift/io.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace spindrift::samples {
namespace {

/// Gives a TGA file of 4 by 4 pixels, from the top down, in blue, green and red.
Result<std::string> cornerImage(const std::string& /*name*/) {
    std::string file("\0\0\2\0\0\0\0\0\0\0\0\0\4\0\4\0\x18\x20", 18);
    for (int i = 0; i < 16; ++i) file.append(i % 4 < 2 && i < 8 ? "\0\0\xff" : "\0\xff\0", 3);
    return file;
}

}  // namespace

void insist(const Status& status) {
    if (!status) throw Refusal(status.message());
}

Effect effectFrom(std::string_view emitters) {
    return insist(io::parseEffect(R"({"emitters": [)" + std::string(emitters) + "]}", "self-test", cornerImage));
}

View pixelView(const glm::ivec2& size) {
    const glm::vec2 half = 0.5F * glm::vec2(size);
    return {.clipFromView = glm::ortho(-half.x, half.x, -half.y, half.y, -100.0F, 100.0F), .viewportSize = size};
}

Engine& Rig::engine(Path path) {
    std::optional<Engine>& engine = engines_.at(static_cast<std::size_t>(path));
    const EngineOptions options{.getProcAddress = loader_, .useCompute = path != Path::GpuWithoutCompute};
    if (!engine) engine = insist(path == Path::Cpu ? cpu::createEngine(options) : Engine::create(options));
    return *engine;
}

InstanceId Rig::play(const Effect& effect, double seconds, Path path) {
    Engine& player = engine(path);
    player.killAll();
    const InstanceId instance = insist(player.play(insist(player.load(effect)), {.seed = 1}));
    const double steps = std::max(std::ceil(30 * seconds), 1.0);
    for (int i = 0; i < steps; ++i) insist(player.update(seconds / steps));
    return instance;
}

std::vector<Particle> Rig::simulate(const Effect& effect, double seconds, Path path) {
    std::vector<Particle> particles = insist(engine(path).readParticles(play(effect, seconds, path)));
    if (particles.empty()) throw Refusal("no particle is alive");
    return particles;
}

Image Rig::render(const Effect& effect, double seconds, Path path) {
    const Framebuffer target = insist(Framebuffer::create({side, side}));
    play(effect, seconds, path);
    clearTo({0, 0, 0, 1});
    insist(engine(path).draw(pixelView({side, side})));
    return target.read();
}

}  // namespace spindrift::samples
