#include "scene/catalogue.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <locale>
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

Error noSuchEffect(const std::string& name, std::string message = "no such file, and not one of the samples:") {
    for (const std::string& sample : sampleNames()) message += " " + sample;
    return {ErrorCode::File, {}, message, name};
}

Result<OpenedEffect> openFile(const std::string& name, std::vector<std::filesystem::path>& files) {
    const std::filesystem::path path = files.emplace_back(pathFromUtf8(name));
    if (std::error_code failure; !std::filesystem::exists(path, failure) && !failure) return noSuchEffect(name);
    const Result<std::string> text = readFile(path, limits::effectFileBytes);
    if (!text) return Error{text.errors()[0].code, {}, text.message(), name};
    const io::FileReader read = (isImported(path) ? io::confinedFolderReader : io::folderReader)(path.parent_path());
    return openText(*text, name, [&](const std::string& file) {
        files.push_back(path.parent_path() / pathFromUtf8(file));
        return read(file);
    });
}

}  // namespace

const std::vector<SampleGroup>& sampleGroups() {
    static const std::vector<SampleGroup> groups{
#include "scene/sample_groups.inc"
    };
    return groups;
}

Result<std::string_view> sampleText(const std::string& name) {
    for (const SampleFile& file : sampleFiles) {
        if (file.name() == name) return file.text;
    }
    return noSuchEffect(name, "is not one of the samples:");
}

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const SampleGroup& group : sampleGroups())
        names.insert(names.end(), group.samples.begin(), group.samples.end());
    return names;
}

Result<OpenedEffect> openText(std::string_view text, const std::string& name, const io::FileReader& reader) {
    if (isImported(pathFromUtf8(name))) {
        Result<io::Import> import = io::parseParticleDesigner(text, name, reader);
        if (!import) return import.errors();
        return OpenedEffect{
            .effect = std::move(import->effect), .warnings = std::move(import->warnings), .imported = true};
    }
    Result<Effect> effect = io::parseEffect(text, name, reader);
    if (!effect) return effect.errors();
    return OpenedEffect{.effect = *std::move(effect)};
}

Result<OpenedEffect> openSource(const std::string& name, std::vector<std::filesystem::path>* tried) {
    if (tried != nullptr) tried->clear();
    if (const Result<std::string_view> text = sampleText(name)) return openText(*text, name, readBuiltIn);
    std::vector<std::filesystem::path> files;
    Result<OpenedEffect> opened = openFile(name, files);
    if (tried != nullptr) *tried = files;
    if (opened) opened->files = std::move(files);
    return opened;
}

Result<Effect> openEffect(const std::string& name) {
    Result<OpenedEffect> opened = openSource(name);
    if (!opened) return opened.errors();
    printWarnings(opened->warnings);
    return std::move(opened->effect);
}

void printWarnings(const Errors& warnings) {
    for (const Error& warning : warnings) std::fprintf(stderr, "warning: %s\n", toString({warning}).c_str());
}

bool isImported(const std::filesystem::path& file) {
    std::string extension = toUtf8(file.extension());
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    return extension == ".plist" || extension == ".pex";
}

Result<std::string> readBuiltIn(const std::string& name) {
    for (const SampleFile& file : assetFiles) {
        if (file.path == name) return std::string(file.text);
    }
    return Error{ErrorCode::File, {}, "is not built into the program"};
}

Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (!failure) {
        if (size > limit) {
            return Error{
                ErrorCode::LimitExceeded, {}, "is larger than the limit of " + std::to_string(limit >> 20U) + " MiB"};
        }
        std::string bytes(static_cast<std::size_t>(size), '\0');
        // A file that has shrunk fails to read without setting errno, so this value is reported then.
        errno = EIO;
        if (std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) return bytes;
        failure = {errno, std::generic_category()};
    }
    return Error{ErrorCode::File, {}, "cannot be read: " + failure.message()};
}

std::filesystem::path pathFromUtf8(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace spindrift::samples
