// These calls work on effects in main memory, and so need no GL.
#include "c/errors.hpp"
#include "c/objects.hpp"

#include <spindrift/io.hpp>

using namespace spindrift;
using namespace spindrift::c;

namespace {

Status handOver(Result<Effect> read, SpindriftEffect** effect) {
    if (!read) return read.errors();
    *effect = new SpindriftEffect{std::move(*read)};
    return {};
}

io::FileReader toFileReader(SpindriftFileReader reader, void* user) {
    if (reader == nullptr) return {};
    return [reader, user](const std::string& name) -> Result<std::string> {
        const void* bytes = nullptr;
        size_t size = 0;
        const SpindriftResult result = reader(user, name.c_str(), &bytes, &size);
        if (result != SPINDRIFT_OK) {
            return Error{ErrorCode::File, "", "cannot be read: the host's reader returned " + std::to_string(result)};
        }
        if (size == 0) return std::string();
        if (bytes == nullptr) return Error{ErrorCode::File, "", "cannot be read: the host's reader gave no bytes"};
        return std::string(static_cast<const char*>(bytes), size);
    };
}

}  // namespace

SpindriftResult spindriftReadEffect(const char* path, SpindriftEffect** effect, SpindriftErrors** errors) {
    clear(effect);
    return guarded(errors, [&]() -> Status {
        if (path == nullptr) return nullArgument("path");
        if (effect == nullptr) return nullArgument("effect");
        const std::string_view utf8 = path;
        return handOver(io::readEffect(std::u8string(utf8.begin(), utf8.end())), effect);
    });
}

SpindriftResult spindriftParseEffect(const char* json, size_t size, const char* name, SpindriftFileReader reader,
                                     void* user, SpindriftEffect** effect, SpindriftErrors** errors) {
    clear(effect);
    return guarded(errors, [&]() -> Status {
        if (json == nullptr) return nullArgument("json");
        if (effect == nullptr) return nullArgument("effect");
        return handOver(io::parseEffect({json, size}, name != nullptr ? name : "", toFileReader(reader, user)), effect);
    });
}

void spindriftDestroyEffect(SpindriftEffect* effect) {
    delete effect;
}

size_t spindriftEmitterCount(const SpindriftEffect* effect) {
    return effect != nullptr ? effect->effect.emitters.size() : 0;
}

SpindriftBool spindriftFindEmitter(const SpindriftEffect* effect, const char* name, size_t* emitter) {
    if (effect == nullptr || name == nullptr || emitter == nullptr) return false;
    const std::optional<std::size_t> found = findEmitter(effect->effect, name);
    if (found) *emitter = *found;
    return found.has_value();
}
