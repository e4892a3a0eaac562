// These calls make and destroy an engine, load its effects and run its frames.
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/structs.hpp"

#include <spindrift/cpu.hpp>

using namespace spindrift;
using namespace spindrift::c;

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
    clear(id);
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (effect == nullptr) return nullArgument("effect");
        if (id == nullptr) return nullArgument("id");
        const Result<EffectId> loaded = self.load(effect->effect);
        if (loaded) *id = pack(*loaded);
        return loaded.errors();
    });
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
    return withEngine(engine, nullptr, [&](Engine& self) -> Status {
        const Result<View> camera = fromC(view);
        if (camera) self.setCollisionView(*camera);
        return camera.errors();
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

SpindriftResult spindriftUpdate(SpindriftEngine* engine, double seconds, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) { return self.update(seconds); });
}

SpindriftResult spindriftDraw(SpindriftEngine* engine, const SpindriftView* view, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        const Result<View> camera = fromC(view);
        if (!camera) return camera.errors();
        return self.draw(*camera);
    });
}
