// These calls make and destroy an engine, load its effects and run its frames.
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/structs.hpp"

#include <spindrift/cpu.hpp>

#include <algorithm>

using namespace spindrift;
using namespace spindrift::c;

namespace {

/// Loads an effect with Engine::load or Engine::loadAsync.
SpindriftResult loadWith(Result<EffectId> (Engine::*load)(const Effect&), SpindriftEngine* engine,
                         const SpindriftEffect* effect, SpindriftEffectId* id, SpindriftErrors** errors) {
    clear(id);
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (effect == nullptr) return nullArgument("effect");
        if (id == nullptr) return nullArgument("id");
        const Result<EffectId> loaded = (self.*load)(effect->effect);
        if (loaded) *id = pack(*loaded);
        return loaded.errors();
    });
}

/// Hands a view to a member of Engine that keeps it for the following updates.
SpindriftResult setView(void (Engine::*set)(const View&), SpindriftEngine* engine, const SpindriftView* view) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        Status converted = fromC(view, engine->view);
        if (converted) (self.*set)(engine->view);
        return converted;
    });
}

}  // namespace

uint32_t spindriftVersion() {
    return SPINDRIFT_VERSION;
}

SpindriftResult spindriftCreateEngine(const SpindriftEngineOptions* options, SpindriftEngine** engine,
                                      SpindriftErrors** errors) {
    clear(engine);
    return guarded(errors, [&]() -> Status {
        if (engine == nullptr) return nullArgument("engine");
        const Result<EngineChoice> choice = fromC(options);
        if (!choice) return choice.errors();
        Result<Engine> made =
            choice->onCpu ? cpu::createEngine(choice->options, choice->threads) : Engine::create(choice->options);
        if (!made) return made.errors();
        *engine = new SpindriftEngine{std::move(*made)};
        return {};
    });
}

void spindriftDestroyEngine(SpindriftEngine* engine) {
    delete engine;
}

SpindriftResult spindriftLoad(SpindriftEngine* engine, const SpindriftEffect* effect, SpindriftEffectId* id,
                              SpindriftErrors** errors) {
    return loadWith(&Engine::load, engine, effect, id, errors);
}

SpindriftResult spindriftLoadAsync(SpindriftEngine* engine, const SpindriftEffect* effect, SpindriftEffectId* id,
                                   SpindriftErrors** errors) {
    return loadWith(&Engine::loadAsync, engine, effect, id, errors);
}

SpindriftResult spindriftEdit(SpindriftEngine* engine, SpindriftEffectId id, const SpindriftEffect* effect,
                              SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (effect == nullptr) return nullArgument("effect");
        return self.edit(unpack<EffectId>(id), effect->effect);
    });
}

SpindriftResult spindriftUnload(SpindriftEngine* engine, SpindriftEffectId id) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        return self.unload(unpack<EffectId>(id)) ? Status() : refusal(ErrorCode::StaleHandle);
    });
}

SpindriftResult spindriftSetTexture(SpindriftEngine* engine, const char* name, uint32_t texture) {
    return withEngine(engine, nullptr, [&](Engine& self) -> Status {
        if (name == nullptr) return nullArgument("name");
        self.setTexture(name, texture);
        return {};
    });
}

SpindriftResult spindriftSetCollisionView(SpindriftEngine* engine, const SpindriftView* view) {
    return setView(&Engine::setCollisionView, engine, view);
}

SpindriftResult spindriftSetCamera(SpindriftEngine* engine, const SpindriftView* view) {
    return setView(&Engine::setCamera, engine, view);
}

SpindriftResult spindriftShiftOrigin(SpindriftEngine* engine, const double offset[3]) {
    return withEngine(engine, nullptr, [&](Engine& self) -> Status {
        if (offset == nullptr) return nullArgument("offset");
        const auto shift = fromArray<glm::dvec3>(offset);
        if (!self.shiftOrigin(shift)) return refusal(ErrorCode::InvalidValue);
        for (Event& event : engine->events) event.position = glm::dvec3(event.position) + shift;
        return {};
    });
}

SpindriftResult spindriftSetQuality(SpindriftEngine* engine, float quality) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        return self.setQuality(quality) ? Status() : refusal(ErrorCode::InvalidValue);
    });
}

SpindriftResult spindriftSetParticleBudget(SpindriftEngine* engine, const size_t* particles) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        self.setParticleBudget(optionalOf(particles));
        return Status();
    });
}

SpindriftResult spindriftLoseContext(SpindriftEngine* engine) {
    return withEngine(engine, nullptr, [](Engine& self) {
        self.loseContext();
        return Status();
    });
}

SpindriftResult spindriftRestoreContext(SpindriftEngine* engine, SpindriftErrors** errors) {
    return withEngine(engine, errors, [](Engine& self) { return self.restoreContext(); });
}

SpindriftResult spindriftSetColorSpace(SpindriftEngine* engine, std::int32_t colorSpace, SpindriftErrors** errors) {
    return withEngine(engine, errors, [colorSpace](Engine& self) -> Status {
        if (colorSpace == SPINDRIFT_COLOR_SPACE_SRGB) return self.setColorSpace(ColorSpace::Srgb);
        if (colorSpace == SPINDRIFT_COLOR_SPACE_LINEAR) return self.setColorSpace(ColorSpace::Linear);
        return Error{ErrorCode::InvalidValue, "colorSpace", "must be one of the SPINDRIFT_COLOR_SPACE constants"};
    });
}

SpindriftResult spindriftUpdate(SpindriftEngine* engine, double seconds, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) { return self.update(seconds); });
}

SpindriftResult spindriftDraw(SpindriftEngine* engine, const SpindriftView* view, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) {
        if (Status converted = fromC(view, engine->view); !converted) return converted;
        return self.draw(engine->view);
    });
}

SpindriftResult spindriftDrawInstances(SpindriftEngine* engine, const SpindriftView* view,
                                       const SpindriftInstanceId* instances, size_t count, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (instances == nullptr && count > 0) return nullArgument("instances");
        if (Status converted = fromC(view, engine->view); !converted) return converted;
        engine->chosen.resize(count);
        std::transform(instances, instances + count, engine->chosen.begin(), unpack<InstanceId>);
        return self.draw(engine->view, engine->chosen);
    });
}
