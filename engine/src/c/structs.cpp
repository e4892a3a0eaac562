#include "c/structs.hpp"

#include "c/objects.hpp"
#include "c/sized.hpp"

#include <spindrift/limits.hpp>

#include <cstddef>
#include <limits>
#include <span>

namespace spindrift::c {
namespace {

// A new field in a struct's end padding would not change its size, so an older host's padding would be read as a value.
#define SPINDRIFT_ENDS_WITH(Struct, field) (offsetof(Struct, field) + sizeof(Struct::field) == sizeof(Struct))
static_assert(SPINDRIFT_ENDS_WITH(SpindriftEngineOptions, reserved));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftPlayOptions, reserved));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftBurstRequest, scale));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftView, lowResolutionDivisor));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftInstanceSettings, timeScale));
// A pointer or a double would raise the alignment of these two, which an older host's structs would then not have.
static_assert(alignof(SpindriftBurstRequest) == alignof(float) && alignof(SpindriftView) == alignof(float));
static_assert(SPINDRIFT_MAX_POINT_LIGHTS == limits::pointLights);

/// C has no optional, so this stands for an emitter or a count that the host leaves open.
constexpr std::int32_t unset = -1;

SpindriftLevelOfDetail detailToC(const LevelOfDetail& detail) {
    return {detail.fullWithin, detail.noneBeyond, detail.importance, detail.sleepsUnseen};
}

SpindriftEngineOptions defaultEngineOptions() {
    SpindriftEngineOptions options{};
    options.eventCapacity = static_cast<std::uint32_t>(EngineOptions{}.eventCapacity);
    options.useCompute = EngineOptions{}.useCompute;
    return options;
}

SpindriftBurstRequest defaultBurstRequest() {
    const BurstRequest defaults;
    SpindriftBurstRequest request{};
    request.emitter = request.count = unset;
    toArray(defaults.color, request.color);
    request.scale = defaults.scale;
    return request;
}

SpindriftPlayOptions defaultPlayOptions() {
    const PlayOptions defaults;
    SpindriftPlayOptions options{};
    toArray(defaults.worldFromLocal, options.worldFromLocal);
    toArray(defaults.tint, options.tint);
    options.layers = defaults.layers;
    options.visible = defaults.visible;
    options.detail = detailToC(defaults.detail);
    return options;
}

SpindriftView defaultView() {
    const View defaults;
    SpindriftView view{};
    toArray(defaults.viewFromWorld, view.viewFromWorld);
    toArray(defaults.clipFromView, view.clipFromView);
    view.pixelRatio = defaults.pixelRatio;
    toArray(defaults.light.direction, view.lightDirection);
    toArray(defaults.light.color, view.lightColor);
    toArray(defaults.light.ambient, view.ambient);
    view.layers = defaults.layers;
    for (SpindriftPointLight& light : view.pointLights) {
        toArray(PointLight{}.color, light.color);
        light.range = PointLight{}.range;
    }
    view.fog.heightFalloff = defaults.fog.heightFalloff;
    view.colorAttachments = FramebufferInfo{}.colorAttachments;
    view.lowResolutionDivisor = defaults.lowResolutionDivisor;
    return view;
}

Fog toFog(const SpindriftFog& fog) {
    return {.color = fromArray<glm::vec3>(fog.color),
            .start = fog.start,
            .end = fog.end,
            .density = fog.density,
            .squaredDensity = fog.squaredDensity,
            .heightDensity = fog.heightDensity,
            .height = fog.height,
            .heightFalloff = fog.heightFalloff,
            .planar = fog.planar != 0};
}

/// C lets any number pass for an enumerator, so this checks that it lies from 0 to the last one.
void checkConstant(std::int32_t value, std::int32_t last, const char* path, const std::string& prefix, Errors& errors) {
    if (value >= 0 && value <= last) return;
    errors.push_back({ErrorCode::InvalidValue, path, "must be one of the " + prefix + " constants"});
}

}  // namespace

Result<EngineChoice> fromC(const SpindriftEngineOptions* options) {
    const auto given = readSized(options, defaultEngineOptions(), "options");
    if (!given) return given.errors();
    Errors errors;
    checkConstant(given->hostState, SPINDRIFT_HOST_STATE_RESET, "options.hostState", "SPINDRIFT_HOST_STATE", errors);
    checkConstant(given->mode, SPINDRIFT_MODE_CPU, "options.mode", "SPINDRIFT_MODE", errors);
    checkConstant(given->colorSpace, SPINDRIFT_COLOR_SPACE_LINEAR, "options.colorSpace", "SPINDRIFT_COLOR_SPACE",
                  errors);
    checkConstant(given->up, SPINDRIFT_UP_NEGATIVE_Y, "options.up", "SPINDRIFT_UP", errors);
    if (!errors.empty()) return errors;

    EngineChoice choice;
    choice.options.getProcAddress = given->getProcAddress;
    if (given->hostState == SPINDRIFT_HOST_STATE_RESET) choice.options.hostState = HostState::Reset;
    if (given->memoryLimit != 0) {
        constexpr std::uint64_t addressable = std::numeric_limits<std::size_t>::max();
        choice.options.memoryLimit = static_cast<std::size_t>(std::min(given->memoryLimit, addressable));
    }
    if (given->colorSpace == SPINDRIFT_COLOR_SPACE_LINEAR) choice.options.colorSpace = ColorSpace::Linear;
    choice.options.measureGpuTime = given->measureGpuTime != 0;
    if (given->up == SPINDRIFT_UP_POSITIVE_Z) choice.options.up = Up::PositiveZ;
    if (given->up == SPINDRIFT_UP_NEGATIVE_Y) choice.options.up = Up::NegativeY;
    choice.options.eventCapacity = given->eventCapacity;
    choice.options.useCompute = given->useCompute != 0;
    choice.onCpu = given->mode == SPINDRIFT_MODE_CPU;
    if (given->threads != 0) choice.threads = given->threads;
    return choice;
}

Result<PlayOptions> fromC(const SpindriftPlayOptions* options) {
    PlayOptions play;
    if (options == nullptr) return play;
    const auto given = readSized(options, defaultPlayOptions(), "options");
    if (!given) return given.errors();
    Errors errors;
    checkConstant(given->space, SPINDRIFT_SPACE_LOCAL, "options.space", "SPINDRIFT_SPACE", errors);
    if (given->reserved != 0) errors.push_back({ErrorCode::Unsupported, "options.reserved", "must be 0"});
    if (!errors.empty()) return errors;

    play.worldFromLocal = fromArray<glm::mat4>(given->worldFromLocal);
    play.tint = fromArray<Color>(given->tint);
    if (given->space == SPINDRIFT_SPACE_WORLD) play.space = Space::World;
    if (given->space == SPINDRIFT_SPACE_LOCAL) play.space = Space::Local;
    if (given->hasSeed != 0) play.seed = given->seed;
    play.killWhenFinished = given->killWhenFinished != 0;
    play.prewarm = given->prewarm;
    play.layers = given->layers;
    play.priority = given->priority;
    play.visible = given->visible != 0;
    play.detail = fromC(given->detail);
    return play;
}

Result<BurstRequest> fromC(const SpindriftBurstRequest* request) {
    BurstRequest burst;
    if (request == nullptr) return burst;
    const auto given = readSized(request, defaultBurstRequest(), "request");
    if (!given) return given.errors();
    // Any other negative number becomes one that the engine refuses.
    if (given->emitter != unset) burst.emitter = static_cast<std::uint32_t>(given->emitter);
    if (given->count != unset) burst.count = static_cast<std::uint32_t>(given->count);
    if (given->hasPosition != 0) burst.position = fromArray<glm::vec3>(given->position);
    if (given->hasDirection != 0) burst.direction = fromArray<glm::vec3>(given->direction);
    burst.velocity = fromArray<glm::vec3>(given->velocity);
    burst.color = fromArray<Color>(given->color);
    burst.scale = given->scale;
    return burst;
}

Status fromC(const SpindriftView* view, View& camera) {
    const auto given = readSized(view, defaultView(), "view");
    if (!given) return given.errors();
    if (given->pointLightCount > SPINDRIFT_MAX_POINT_LIGHTS) {
        return Error{ErrorCode::LimitExceeded, "view.pointLightCount", "must be at most SPINDRIFT_MAX_POINT_LIGHTS"};
    }
    camera.viewFromWorld = fromArray<glm::mat4>(given->viewFromWorld);
    camera.clipFromView = fromArray<glm::mat4>(given->clipFromView);
    camera.viewportSize = fromArray<glm::ivec2>(given->viewportSize);
    camera.pixelRatio = given->pixelRatio;
    camera.depthTexture = given->depthTexture;
    camera.colorTexture = given->colorTexture;
    camera.lowResolutionDivisor = given->lowResolutionDivisor;
    camera.depthZeroToOne = given->depthZeroToOne != 0;
    camera.light = {fromArray<glm::vec3>(given->lightDirection), fromArray<glm::vec3>(given->lightColor),
                    fromArray<glm::vec3>(given->ambient)};
    camera.layers = given->layers;
    camera.pointLights.clear();
    for (const SpindriftPointLight& light : std::span(given->pointLights, given->pointLightCount)) {
        camera.pointLights.push_back(
            {fromArray<glm::vec3>(light.position), fromArray<glm::vec3>(light.color), light.range});
    }
    camera.fog = toFog(given->fog);
    camera.upright = given->upright != 0;
    camera.framebuffer.reset();
    if (given->hasFramebufferInfo != 0)
        camera.framebuffer = FramebufferInfo{given->colorAttachments, given->multisampled != 0};
    return {};
}

LevelOfDetail fromC(const SpindriftLevelOfDetail& detail) {
    return {detail.fullWithin, detail.noneBeyond, detail.importance, detail.sleepsUnseen != 0};
}

SpindriftInstanceSettings settingsToC(const InstanceSettings& settings) {
    SpindriftInstanceSettings result{};
    result.seed = settings.seed;
    result.effect = pack(settings.effect);
    toArray(settings.worldFromLocal, result.worldFromLocal);
    toArray(settings.tint, result.tint);
    if (settings.space == Space::World) result.space = SPINDRIFT_SPACE_WORLD;
    if (settings.space == Space::Local) result.space = SPINDRIFT_SPACE_LOCAL;
    result.killWhenFinished = settings.killWhenFinished;
    result.layers = settings.layers;
    result.priority = settings.priority;
    result.visible = settings.visible;
    result.detail = detailToC(settings.detail);
    result.hasPointer = settings.pointer.has_value();
    toArray(settings.pointer.value_or(glm::vec3(0)), result.pointer);
    toArray(settings.stageSize, result.stageSize);
    result.paused = settings.paused;
    result.emitting = settings.emitting;
    result.hasMorphProgress = settings.morphProgress.has_value();
    result.morphProgress = settings.morphProgress.value_or(0);
    result.rateScale = settings.rateScale;
    result.timeScale = settings.timeScale;
    return result;
}

}  // namespace spindrift::c

using namespace spindrift::c;

void spindriftInitEngineOptions(SpindriftEngineOptions* options, size_t size) {
    writeSized(defaultEngineOptions(), options, size);
}

void spindriftInitPlayOptions(SpindriftPlayOptions* options, size_t size) {
    writeSized(defaultPlayOptions(), options, size);
}

void spindriftInitBurstRequest(SpindriftBurstRequest* request, size_t size) {
    writeSized(defaultBurstRequest(), request, size);
}

void spindriftInitView(SpindriftView* view, size_t size) {
    writeSized(defaultView(), view, size);
}

void spindriftInitInstanceSettings(SpindriftInstanceSettings* settings, size_t size) {
    writeSized(SpindriftInstanceSettings{}, settings, size);
}

void spindriftInitStatistics(SpindriftStatistics* statistics, size_t size) {
    writeSized(SpindriftStatistics{}, statistics, size);
}
