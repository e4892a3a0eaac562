#include "files/storage.hpp"
#include "program/commands.hpp"
#include "scene/catalogue.hpp"

namespace spindrift::samples {

Status newEffect(const std::string& file, const std::optional<std::string>& sample) {
    return createEffect(pathFromUtf8(file), sample);
}

}  // namespace spindrift::samples
