#include "scene/catalogue.hpp"

#include <spindrift/io.hpp>

#include <string_view>

namespace spindrift::samples {
namespace {

struct SampleFile {
    std::string_view path;
    std::string_view text;

    std::string_view name() const { return path.substr(0, path.rfind('.')); }
};

constexpr SampleFile sampleFiles[] = {
#include "samples.inc"
};

constexpr SampleFile assetFiles[] = {
#include "assets.inc"
};

Result<std::string> readAsset(const std::string& path) {
    for (const SampleFile& file : assetFiles) {
        if (file.path == path) return std::string(file.text);
    }
    return Error{ErrorCode::File, {}, "is not built into the program"};
}

Error noSuchEffect(const std::string& name) {
    std::string message = "no such file, and not one of the samples:";
    for (const std::string& sample : sampleNames()) message += " " + sample;
    return {ErrorCode::File, {}, message, name};
}

}  // namespace

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const SampleFile& file : sampleFiles) names.emplace_back(file.name());
    return names;
}

Result<Effect> openEffect(const std::string& name) {
    for (const SampleFile& file : sampleFiles) {
        if (file.name() == name) return io::parseEffect(file.text, name, readAsset);
    }
    const std::filesystem::path path = pathFromUtf8(name);
    std::error_code failure;
    if (!std::filesystem::exists(path, failure) && !failure) return noSuchEffect(name);
    return io::loadEffect(path);
}

std::filesystem::path pathFromUtf8(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

}  // namespace spindrift::samples
