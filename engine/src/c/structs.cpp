#include "c/structs.hpp"

#include "c/sized.hpp"

#include <cstddef>
#include <limits>

namespace spindrift::c {
namespace {

// A new field in a struct's end padding would not change its size, so an older host's padding would be read as a value.
#define SPINDRIFT_ENDS_WITH(Struct, field) (offsetof(Struct, field) + sizeof(Struct::field) == sizeof(Struct))
static_assert(SPINDRIFT_ENDS_WITH(SpindriftEngineOptions, measureGpuTime));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftPlayOptions, prewarm));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftBurstRequest, position));
static_assert(SPINDRIFT_ENDS_WITH(SpindriftView, ambient));

/// C has no optional, so this stands for an emitter or a count that the host leaves open.
constexpr std::int32_t unset = -1;
constexpr SpindriftBurstRequest defaultBurstRequest{0, unset, unset, 0, {}};

SpindriftPlayOptions defaultPlayOptions() {
    const PlayOptions defaults;
    SpindriftPlayOptions options{};
    toArray(defaults.worldFromLocal, options.worldFromLocal);
    toArray(defaults.tint, options.tint);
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
    return view;
}

/// C lets any number pass for an enumerator, so this checks that it lies from 0 to the last one.
void checkConstant(std::int32_t value, std::int32_t last, const char* path, const std::string& prefix, Errors& errors) {
    if (value >= 0 && value <= last) return;
    errors.push_back({ErrorCode::InvalidValue, path, "must be one of the " + prefix + " constants"});
}

}  // namespace

Result<EngineChoice> fromC(const SpindriftEngineOptions* options) {
    const auto given = readSized(options, SpindriftEngineOptions{}, "options");
    if (!given) return given.errors();
    Errors errors;
    checkConstant(given->hostState, SPINDRIFT_HOST_STATE_RESET, "options.hostState", "SPINDRIFT_HOST_STATE", errors);
    checkConstant(given->mode, SPINDRIFT_MODE_CPU, "options.mode", "SPINDRIFT_MODE", errors);
    checkConstant(given->colorSpace, SPINDRIFT_COLOR_SPACE_LINEAR, "options.colorSpace", "SPINDRIFT_COLOR_SPACE",
                  errors);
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
    if (!errors.empty()) return errors;

    play.worldFromLocal = fromArray<glm::mat4>(given->worldFromLocal);
    play.tint = fromArray<Color>(given->tint);
    if (given->space == SPINDRIFT_SPACE_WORLD) play.space = Space::World;
    if (given->space == SPINDRIFT_SPACE_LOCAL) play.space = Space::Local;
    if (given->hasSeed != 0) play.seed = given->seed;
    play.killWhenFinished = given->killWhenFinished != 0;
    play.prewarm = given->prewarm;
    return play;
}

Result<BurstRequest> fromC(const SpindriftBurstRequest* request) {
    BurstRequest burst;
    if (request == nullptr) return burst;
    const auto given = readSized(request, defaultBurstRequest, "request");
    if (!given) return given.errors();
    // Any other negative number becomes one that the engine refuses.
    if (given->emitter != unset) burst.emitter = static_cast<std::uint32_t>(given->emitter);
    if (given->count != unset) burst.count = static_cast<std::uint32_t>(given->count);
    if (given->hasPosition != 0) burst.position = fromArray<glm::vec3>(given->position);
    return burst;
}

Result<View> fromC(const SpindriftView* view) {
    const auto given = readSized(view, defaultView(), "view");
    if (!given) return given.errors();
    View camera;
    camera.viewFromWorld = fromArray<glm::mat4>(given->viewFromWorld);
    camera.clipFromView = fromArray<glm::mat4>(given->clipFromView);
    camera.viewportSize = fromArray<glm::ivec2>(given->viewportSize);
    camera.pixelRatio = given->pixelRatio;
    camera.depthTexture = given->depthTexture;
    camera.depthZeroToOne = given->depthZeroToOne != 0;
    camera.light = {fromArray<glm::vec3>(given->lightDirection), fromArray<glm::vec3>(given->lightColor),
                    fromArray<glm::vec3>(given->ambient)};
    return camera;
}

}  // namespace spindrift::c

using namespace spindrift::c;

void spindriftInitEngineOptions(SpindriftEngineOptions* options, size_t size) {
    writeSized(SpindriftEngineOptions{}, options, size);
}

void spindriftInitPlayOptions(SpindriftPlayOptions* options, size_t size) {
    writeSized(defaultPlayOptions(), options, size);
}

void spindriftInitBurstRequest(SpindriftBurstRequest* request, size_t size) {
    writeSized(defaultBurstRequest, request, size);
}

void spindriftInitView(SpindriftView* view, size_t size) {
    writeSized(defaultView(), view, size);
}

void spindriftInitStatistics(SpindriftStatistics* statistics, size_t size) {
    writeSized(SpindriftStatistics{}, statistics, size);
}
