// This file gives JavaScript the limits that it enforces while it reads files.
#include <spindrift/limits.hpp>

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

emscripten::val fileLimits() {
    emscripten::val object = emscripten::val::object();
    object.set("effectFileBytes", limits::effectFileBytes);
    object.set("assetFileBytes", limits::assetFileBytes);
    object.set("decodedBytes", limits::decodedBytes);
    object.set("inflatedBytes", limits::inflatedBytes);
    object.set("imageSide", limits::imageSide);
    return object;
}

EMSCRIPTEN_BINDINGS(limits) {
    emscripten::function("limits", fileLimits);
}

}  // namespace
}  // namespace spindrift::samples
