#include "engine_test.hpp"

#include "gl_spy.hpp"

#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"

#include <spindrift/cpu.hpp>

#include <array>

namespace spindrift::test {

std::ostream& operator<<(std::ostream& out, Backend backend) {
    return out << std::array{"Gl", "Gles", "Cpu"}.at(static_cast<std::size_t>(backend));
}

EngineTest::EngineTest() : context_(makeContext()) {
    replaceEngine();
}

EngineTest::~EngineTest() {
    engine_.reset();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

void EngineTest::replaceEngine(std::optional<Backend> backend, const EngineOptions& options) {
    engine_ = makeEngine(options, backend.value_or(GetParam()));
}

Engine EngineTest::makeEngine(EngineOptions options, Backend backend) {
    options.getProcAddress = spyingGetProcAddress;
    return must(backend == Backend::Cpu ? cpu::createEngine(options) : Engine::create(options));
}

samples::HeadlessContext EngineTest::makeContext() {
    return must(samples::HeadlessContext::create(GetParam() == Backend::Gles ? samples::Api::Gles : samples::Api::Gl));
}

Particles EngineTest::simulate(const Effect& effect, double seconds, const Stepping& stepping,
                               const PlayOptions& options) {
    const InstanceId instance = playTo(effect, seconds, stepping, options);
    Particles particles = read(instance);
    engine().kill(instance);
    return particles;
}

Particles EngineTest::simulate(const Emitter& emitter, double seconds, const Stepping& stepping,
                               const PlayOptions& options) {
    return simulate(effectOf(emitter), seconds, stepping, options);
}

Picture EngineTest::render(const Effect& effect, double seconds, const Shot& shot) {
    const InstanceId instance = playTo(effect, seconds, inOneStep, seeded);
    Picture picture = draw(shot);
    engine().kill(instance);
    return picture;
}

Picture EngineTest::render(const Emitter& emitter, double seconds, const Shot& shot) {
    return render(effectOf(emitter), seconds, shot);
}

EffectId EngineTest::load(const Emitter& emitter) {
    return must(engine().load(effectOf(emitter)));
}

void EngineTest::edit(EffectId effect, const Emitter& emitter) {
    must(engine().edit(effect, effectOf(emitter)));
}

InstanceId EngineTest::play(EffectId effect, const PlayOptions& options) {
    return must(engine().play(effect, options));
}

InstanceId EngineTest::play(const Emitter& emitter, const PlayOptions& options) {
    return play(load(emitter), options);
}

void EngineTest::advance(double seconds, const Stepping& stepping) {
    for (const double step : stepsOver(seconds, stepping)) must(engine().update(step));
}

Particles EngineTest::read(InstanceId instance) {
    return must(engine().readParticles(instance));
}

Picture EngineTest::draw(const Shot& shot, const std::function<void()>& prepare) {
    const samples::Framebuffer target = must(samples::Framebuffer::create(shot.view.viewportSize));
    samples::clearTo(shot.background);
    if (prepare) prepare();
    must(engine().draw(shot.view));
    return Picture(target.read());
}

InstanceId EngineTest::playTo(const Effect& effect, double seconds, const Stepping& stepping,
                              const PlayOptions& options) {
    const InstanceId instance = play(must(engine().load(effect)), options);
    if (stepping.seeks) {
        EXPECT_TRUE(engine().seek(instance, seconds));
    }
    advance(stepping.seeks ? 0 : seconds, stepping);
    return instance;
}

}  // namespace spindrift::test
