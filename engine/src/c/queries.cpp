// These calls answer what a host can ask of an engine.
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/sized.hpp"
#include "c/structs.hpp"

using namespace spindrift;
using namespace spindrift::c;

namespace {

/// C has no optional, so this stands for a GPU time that has not been measured.
constexpr double unknownSeconds = -1;

/// Stores the answer to a query that returns an optional, if there is one.
bool answer(auto* engine, auto* result, const auto& query) {
    bool found = false;
    withEngine(engine, nullptr, [&](auto& self) {
        const auto value = query(self);
        found = value && result != nullptr;
        if (found) *result = *value;
        return Status();
    });
    return found;
}

SpindriftParticle toC(const Particle& particle) {
    SpindriftParticle result{particle.emitter, particle.id, particle.age, particle.lifetime, {}, {}};
    toArray(particle.position, result.position);
    toArray(particle.velocity, result.velocity);
    return result;
}

SpindriftStatistics toC(const Statistics& statistics) {
    return {.structSize = sizeof(SpindriftStatistics),
            .uploadBytes = statistics.uploadBytes,
            .passes = statistics.passes,
            .drawCalls = statistics.drawCalls,
            .recordsDrawn = statistics.recordsDrawn,
            .instances = statistics.instances,
            .records = statistics.records,
            .gpuBytes = statistics.gpuBytes,
            .displaced = statistics.displaced,
            .programsCompiled = statistics.programsCompiled,
            .gpuUpdateSeconds = statistics.gpuUpdateSeconds.value_or(unknownSeconds),
            .gpuDrawSeconds = statistics.gpuDrawSeconds.value_or(unknownSeconds),
            .sleepingInstances = statistics.sleepingInstances,
            .droppedEvents = statistics.droppedEvents};
}

}  // namespace

SpindriftBool spindriftReady(const SpindriftEngine* engine, SpindriftEffectId id) {
    return static_cast<SpindriftBool>(engine != nullptr && engine->engine.ready(unpack<EffectId>(id)));
}

SpindriftBool spindriftExists(const SpindriftEngine* engine, SpindriftInstanceId id) {
    return static_cast<SpindriftBool>(engine != nullptr && engine->engine.exists(unpack<InstanceId>(id)));
}

SpindriftBool spindriftFinished(const SpindriftEngine* engine, SpindriftInstanceId id) {
    bool finished = true;
    answer(engine, &finished, [&](const Engine& self) { return std::optional(self.finished(unpack<InstanceId>(id))); });
    return finished;
}

SpindriftBool spindriftGetTime(const SpindriftEngine* engine, SpindriftInstanceId id, double* seconds) {
    return answer(engine, seconds, [&](const Engine& self) { return self.time(unpack<InstanceId>(id)); });
}

SpindriftBool spindriftGetLag(const SpindriftEngine* engine, SpindriftInstanceId id, double* seconds) {
    return answer(engine, seconds, [&](const Engine& self) { return self.lag(unpack<InstanceId>(id)); });
}

SpindriftBool spindriftGetBounds(const SpindriftEngine* engine, SpindriftInstanceId id, float min[3], float max[3]) {
    if (min == nullptr || max == nullptr) return false;
    Bounds bounds;
    if (!answer(engine, &bounds, [&](const Engine& self) { return self.bounds(unpack<InstanceId>(id)); })) return false;
    toArray(bounds.min, min);
    toArray(bounds.max, max);
    return true;
}

SpindriftBool spindriftGetRecordBytes(const SpindriftEngine* engine, SpindriftEffectId id, size_t emitter,
                                      size_t* bytes) {
    return answer(engine, bytes, [&](const Engine& self) { return self.recordBytes(unpack<EffectId>(id), emitter); });
}

SpindriftBool spindriftGetBirthShare(const SpindriftEngine* engine, SpindriftInstanceId id, float* share) {
    return answer(engine, share, [&](const Engine& self) { return self.birthShare(unpack<InstanceId>(id)); });
}

SpindriftBool spindriftGetParameter(const SpindriftEngine* engine, SpindriftInstanceId id, const char* name,
                                    float components[4], size_t* count) {
    if (name == nullptr || components == nullptr || count == nullptr) return false;
    ParameterValue value = 0.0F;
    if (!answer(engine, &value, [&](const Engine& self) { return self.parameter(unpack<InstanceId>(id), name); })) {
        return false;
    }
    *count = static_cast<size_t>(value.length);
    for (int i = 0; i < value.length; ++i) components[i] = value.components[i];
    return true;
}

SpindriftBool spindriftGetTexture(const SpindriftEngine* engine, const char* name, uint32_t* texture) {
    return name != nullptr && answer(engine, texture, [&](const Engine& self) {
               const unsigned lent = self.texture(name);
               return lent != 0 ? std::optional(lent) : std::nullopt;
           });
}

SpindriftBool spindriftGetQuality(const SpindriftEngine* engine, float* quality) {
    return answer(engine, quality, [](const Engine& self) { return std::optional(self.quality()); });
}

SpindriftBool spindriftGetParticleBudget(const SpindriftEngine* engine, size_t* particles) {
    return answer(engine, particles, [](const Engine& self) { return self.particleBudget(); });
}

SpindriftBool spindriftGetSettings(const SpindriftEngine* engine, SpindriftInstanceId id,
                                   SpindriftInstanceSettings* settings) {
    InstanceSettings found;
    const auto query = [&](const Engine& self) { return self.settings(unpack<InstanceId>(id)); };
    return settings != nullptr && answer(engine, &found, query) &&
           writeSized(settingsToC(found), settings, settings->structSize);
}

SpindriftResult spindriftRequestLiveCount(SpindriftEngine* engine, SpindriftErrors** errors) {
    return withEngine(engine, errors, [](Engine& self) { return self.requestLiveCount(); });
}

SpindriftBool spindriftGetLiveCount(SpindriftEngine* engine, size_t* count) {
    return answer(engine, count, [](Engine& self) { return self.liveCount(); });
}

SpindriftBool spindriftGetInstanceLiveCount(SpindriftEngine* engine, SpindriftInstanceId id, size_t* count) {
    return answer(engine, count, [&](Engine& self) { return self.liveCount(unpack<InstanceId>(id)); });
}

SpindriftResult spindriftReadParticles(SpindriftEngine* engine, SpindriftInstanceId id, SpindriftParticle* particles,
                                       size_t particleSize, size_t capacity, size_t* count, SpindriftErrors** errors) {
    clear(count);
    return withEngine(engine, errors, [&](Engine& self) -> Status {
        if (count == nullptr) return nullArgument("count");
        if (particles == nullptr && capacity > 0) return nullArgument("particles");
        if (!isPlausibleSize<SpindriftParticle>(particleSize)) {
            return Error{ErrorCode::InvalidValue, "particleSize", "must be sizeof(SpindriftParticle)"};
        }
        const Result<std::vector<Particle>> living = self.readParticles(unpack<InstanceId>(id));
        if (!living) return living.errors();
        *count = living->size();
        for (size_t i = 0; i < std::min(capacity, living->size()); ++i) {
            writeBytes(toC((*living)[i]), reinterpret_cast<char*>(particles) + i * particleSize, particleSize);
        }
        return {};
    });
}

SpindriftBool spindriftGetStatistics(const SpindriftEngine* engine, SpindriftStatistics* statistics) {
    if (engine == nullptr || statistics == nullptr) return false;
    return writeSized(toC(engine->engine.statistics()), statistics, statistics->structSize);
}
