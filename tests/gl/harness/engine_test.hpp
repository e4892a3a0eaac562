#pragma once

#include "assertions.hpp"
#include "emitters.hpp"
#include "picture.hpp"
#include "stepping.hpp"

#include "context/headless_context.hpp"

#include <spindrift/engine.hpp>

#include <gtest/gtest.h>

#include <optional>
#include <ostream>

namespace spindrift::test {

/// A test runs in GPU mode in each API, and in CPU mode in desktop GL.
enum class Backend { Gl, Gles, Cpu };

std::ostream& operator<<(std::ostream& out, Backend backend);

/// Gives each test a fresh engine in a fresh context. A refused call ends the test, and a GL error fails it.
class EngineTest : public testing::TestWithParam<Backend> {
protected:
    EngineTest();
    ~EngineTest() override;

    Engine& engine() { return engine_.value(); }
    /// Destroys the engine and makes another, for the test's backend unless one is given.
    void replaceEngine(std::optional<Backend> backend = {}, const EngineOptions& options = {});
    void destroyEngine() { engine_.reset(); }
    /// Makes another engine in the current context. The loader is always the spy.
    static Engine makeEngine(EngineOptions options = {}, Backend backend = GetParam());
    /// Makes another context for the test's backend, and makes it current.
    static samples::HeadlessContext makeContext();
    /// Returns the test's own context. A test that destroys it must put another in its place.
    std::optional<samples::HeadlessContext>& context() { return context_; }

    // These go from an effect to a result in one call. Each plays an instance of its own and kills it. Any other
    // instances move on meanwhile.
    Particles simulate(const Effect& effect, double seconds, const Stepping& stepping = inOneStep,
                       const PlayOptions& options = seeded);
    Particles simulate(const Emitter& emitter, double seconds, const Stepping& stepping = inOneStep,
                       const PlayOptions& options = seeded);
    Picture render(const Effect& effect, double seconds = 0, const Shot& shot = {});
    Picture render(const Emitter& emitter, double seconds = 0, const Shot& shot = {});

    // These take a test through the same stages one at a time.
    EffectId load(const Emitter& emitter);
    void edit(EffectId effect, const Emitter& emitter);
    InstanceId play(EffectId effect, const PlayOptions& options = seeded);
    InstanceId play(const Emitter& emitter, const PlayOptions& options = seeded);
    void advance(double seconds, const Stepping& stepping = inOneStep);
    Particles read(InstanceId instance);
    /// `prepare` runs between the clear and the engine's drawing, with the framebuffer bound.
    Picture draw(const Shot& shot = {}, const std::function<void()>& prepare = {});

    static constexpr PlayOptions seeded{.seed = 1};

private:
    InstanceId playTo(const Effect& effect, double seconds, const Stepping& stepping, const PlayOptions& options);

    std::optional<samples::HeadlessContext> context_;
    std::optional<Engine> engine_;
};

}  // namespace spindrift::test

/// Runs the TEST_Ps of a fixture that derives from EngineTest on the backends given, or on all three.
#define SPINDRIFT_RUN_ON(Fixture, ...) \
    INSTANTIATE_TEST_SUITE_P(, Fixture, testing::Values(__VA_ARGS__), testing::PrintToStringParamName())
#define SPINDRIFT_RUN_ON_EVERY_BACKEND(Fixture) SPINDRIFT_RUN_ON(Fixture, Backend::Gl, Backend::Gles, Backend::Cpu)

/// Declares a suite that needs no fixture of its own, and runs it on the backends given.
#define SPINDRIFT_SUITE_ON(Suite, ...)  \
    class Suite : public EngineTest {}; \
    SPINDRIFT_RUN_ON(Suite, __VA_ARGS__)

#define SPINDRIFT_SUITE(Suite) SPINDRIFT_SUITE_ON(Suite, Backend::Gl, Backend::Gles, Backend::Cpu)
#define SPINDRIFT_GPU_SUITE(Suite) SPINDRIFT_SUITE_ON(Suite, Backend::Gl, Backend::Gles)
