// These calls start instances and control them.
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/structs.hpp"

#include <functional>

using namespace spindrift;
using namespace spindrift::c;

namespace {

/// The engine's controls say only that they failed, so this works out why.
Status outcome(const Engine& engine, InstanceId id, bool succeeded) {
    return succeeded ? Status() : refusal(engine.exists(id) ? ErrorCode::InvalidValue : ErrorCode::StaleHandle);
}

/// Calls a member of Engine that controls an instance and returns bool.
SpindriftResult control(SpindriftEngine* engine, SpindriftInstanceId handle, auto call, const auto&... arguments) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        const auto id = unpack<InstanceId>(handle);
        return outcome(self, id, std::invoke(call, self, id, arguments...));
    });
}

/// Calls a control that takes a vector or a matrix, which C passes as an array.
template <class Glm>
SpindriftResult controlWithArray(SpindriftEngine* engine, SpindriftInstanceId handle,
                                 bool (Engine::*call)(InstanceId, const Glm&), const float* components) {
    if (components == nullptr) return SPINDRIFT_ERROR_INVALID_VALUE;
    return control(engine, handle, call, fromArray<Glm>(components));
}

/// A count of 0 gives no value, which clears the parameter.
std::optional<ParameterValue> parameterOf(const float* components, size_t count) {
    switch (count) {
        case 1:
            return *components;
        case 2:
            return fromArray<glm::vec2>(components);
        case 3:
            return fromArray<glm::vec3>(components);
        case 4:
            return fromArray<Color>(components);
        default:
            return std::nullopt;
    }
}

}  // namespace

SpindriftResult spindriftPlay(SpindriftEngine* engine, SpindriftEffectId effect, const SpindriftPlayOptions* options,
                              SpindriftInstanceId* id, SpindriftErrors** errors) {
    clear(id);
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        const Result<PlayOptions> play = fromC(options);
        if (!play) return play.errors();
        const Result<InstanceId> instance = self.play(unpack<EffectId>(effect), *play);
        if (instance && id != nullptr) *id = pack(*instance);
        return instance.errors();
    });
}

SpindriftResult spindriftKill(SpindriftEngine* engine, SpindriftInstanceId id) {
    return control(engine, id, &Engine::kill);
}

SpindriftResult spindriftKillAll(SpindriftEngine* engine, const SpindriftEffectId* effect) {
    return withEngine(engine, nullptr, [&](Engine& self) {
        const bool killed = effect != nullptr ? self.killAll(unpack<EffectId>(*effect)) : self.killAll();
        return killed ? Status() : refusal(ErrorCode::StaleHandle);
    });
}

SpindriftResult spindriftSetTransform(SpindriftEngine* engine, SpindriftInstanceId id, const float worldFromLocal[16]) {
    return controlWithArray(engine, id, &Engine::setTransform, worldFromLocal);
}

SpindriftResult spindriftTeleport(SpindriftEngine* engine, SpindriftInstanceId id, const float worldFromLocal[16]) {
    return controlWithArray(engine, id, &Engine::teleport, worldFromLocal);
}

SpindriftResult spindriftSetPointer(SpindriftEngine* engine, SpindriftInstanceId id, const float position[3]) {
    return controlWithArray(engine, id, &Engine::setPointer, position);
}

SpindriftResult spindriftSetStageSize(SpindriftEngine* engine, SpindriftInstanceId id, const float size[2]) {
    return controlWithArray(engine, id, &Engine::setStageSize, size);
}

SpindriftResult spindriftSetTint(SpindriftEngine* engine, SpindriftInstanceId id, const float tint[4]) {
    return controlWithArray(engine, id, &Engine::setTint, tint);
}

SpindriftResult spindriftSetLayers(SpindriftEngine* engine, SpindriftInstanceId id, uint32_t layers) {
    return control(engine, id, &Engine::setLayers, layers);
}

SpindriftResult spindriftSetPriority(SpindriftEngine* engine, SpindriftInstanceId id, int32_t priority) {
    return control(engine, id, &Engine::setPriority, priority);
}

SpindriftResult spindriftSetVisible(SpindriftEngine* engine, SpindriftInstanceId id, SpindriftBool visible) {
    return control(engine, id, &Engine::setVisible, visible != 0);
}

SpindriftResult spindriftSetLevelOfDetail(SpindriftEngine* engine, SpindriftInstanceId id,
                                          const SpindriftLevelOfDetail* detail) {
    return control(engine, id, &Engine::setLevelOfDetail, detail != nullptr ? fromC(*detail) : LevelOfDetail{});
}

SpindriftResult spindriftSetParameter(SpindriftEngine* engine, SpindriftInstanceId id, const char* name,
                                      const float* components, size_t count, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (name == nullptr) return nullArgument("name");
        if (count > 4) return Error{ErrorCode::InvalidValue, "count", "must be at most 4"};
        if (count > 0 && components == nullptr) return nullArgument("components");
        return self.setParameter(unpack<InstanceId>(id), name, parameterOf(components, count));
    });
}

SpindriftResult spindriftSetShapeVertices(SpindriftEngine* engine, SpindriftInstanceId id, size_t emitter,
                                          const float* positions, size_t vertexCount, SpindriftErrors** errors) {
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        static_assert(sizeof(glm::vec3) == 3 * sizeof(float));
        if (positions == nullptr) return nullArgument("positions");
        return self.setShapeVertices(unpack<InstanceId>(id), emitter,
                                     {reinterpret_cast<const glm::vec3*>(positions), vertexCount});
    });
}

SpindriftResult spindriftSetRateScale(SpindriftEngine* engine, SpindriftInstanceId id, double scale) {
    return control(engine, id, &Engine::setRateScale, scale);
}

SpindriftResult spindriftSetTimeScale(SpindriftEngine* engine, SpindriftInstanceId id, double scale) {
    return control(engine, id, &Engine::setTimeScale, scale);
}

SpindriftResult spindriftSetPaused(SpindriftEngine* engine, SpindriftInstanceId id, SpindriftBool paused) {
    return control(engine, id, &Engine::setPaused, paused != 0);
}

SpindriftResult spindriftStopEmitting(SpindriftEngine* engine, SpindriftInstanceId id) {
    return control(engine, id, &Engine::stopEmitting);
}

SpindriftResult spindriftStartEmitting(SpindriftEngine* engine, SpindriftInstanceId id) {
    return control(engine, id, &Engine::startEmitting);
}

SpindriftResult spindriftSetMorphProgress(SpindriftEngine* engine, SpindriftInstanceId id, const float* progress) {
    return control(engine, id, &Engine::setMorphProgress, optionalOf(progress));
}

SpindriftResult spindriftBurst(SpindriftEngine* engine, SpindriftInstanceId id, const SpindriftBurstRequest* request) {
    return withEngine(engine, nullptr, [&](Engine& self) -> Status {
        const Result<BurstRequest> burst = fromC(request);
        if (!burst) return burst.errors();
        return outcome(self, unpack<InstanceId>(id), self.burst(unpack<InstanceId>(id), *burst));
    });
}

SpindriftResult spindriftSeek(SpindriftEngine* engine, SpindriftInstanceId id, double seconds) {
    return control(engine, id, &Engine::seek, seconds);
}

SpindriftResult spindriftRestart(SpindriftEngine* engine, SpindriftInstanceId id, const uint32_t* seed) {
    return control(engine, id, &Engine::restart, optionalOf(seed));
}
