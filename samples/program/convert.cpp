#include "files/storage.hpp"
#include "program/commands.hpp"
#include "scene/catalogue.hpp"

namespace spindrift::samples {

Status convert(const std::string& input, const std::string& output) {
    const Result<OpenedEffect> opened = openSource(input);
    if (!opened) return opened.errors();
    printWarnings(opened->warnings);
    const std::filesystem::path from = opened->files.empty() ? std::filesystem::path() : opened->files.front();
    const std::filesystem::path to = pathFromUtf8(output);
    for (const std::filesystem::path& file : opened->files) {
        if (std::error_code unknown; std::filesystem::equivalent(file, to, unknown)) {
            return Error{ErrorCode::File, {}, "is the input or one of its files; name another", output};
        }
    }
    return saveEffect(opened->effect, from, to);
}

}  // namespace spindrift::samples
