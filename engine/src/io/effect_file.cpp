#include "effect/memory_guard.hpp"
#include "effect/text.hpp"
#include "io/assets.hpp"
#include "io/files.hpp"
#include "io/keys.hpp"
#include "io/read.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>

namespace spindrift::io {
namespace {

/// Returns false for a file of a newer version, whose other keys may mean anything and so are not read.
bool checkVersion(const Json& document, Report& report) {
    const Json* version = findMember(document, versionKey);
    const bool isNumber = version != nullptr && version->is_number();
    if (version == nullptr || (isNumber && version->get<double>() == formatVersion)) return true;

    const Report::Scope scope(report, versionKey);
    const std::string ours = std::to_string(formatVersion);
    if (isNumber && version->get<double>() > formatVersion) {
        report.fail("the file is of version " + formatNumber(version->get<double>()) +
                        ", but this Spindrift reads only version " + ours,
                    ErrorCode::Unsupported);
        return false;
    }
    refuseForm(*version, ours, report);
    return true;
}

/// Parses the text of an effect file whose keys this version can read.
Result<Json> parseDocument(std::string_view json, Report& report) {
    if (json.size() > limits::effectFileBytes) return tooLarge(limits::effectFileBytes);
    Result<Json> document = parseJson(json);
    if (document && !checkVersion(*document, report)) return report.errors();
    return document;
}

/// Adds the errors of validation, except those that only repeat the failure to read a value.
void validateWhatWasRead(const Effect& effect, Report& report) {
    const Errors unread = report.errors();
    const Status status = validate(effect);
    for (const Error& error : status.errors()) {
        const auto explains = [&error](const Error& cause) {
            const bool isPart =
                cause.code != ErrorCode::UnknownKey && !error.path.empty() && isWithin(cause.path, error.path);
            return isPart || isWithin(error.path, cause.path);
        };
        if (std::none_of(unread.begin(), unread.end(), explains)) report.add(error);
    }
}

/// Reads and parses a file. The files that it names are looked for in its folder.
template <class T>
Result<T> loadWith(Result<T> (*parse)(std::string_view, const std::string&, const FileReader&),
                   FileReader (*readerOf)(const std::filesystem::path&), const std::filesystem::path& file) {
    return orOutOfMemory([&]() -> Result<T> {
        const Result<std::string> text = readFile(file, limits::effectFileBytes);
        if (!text) return inFile(text.errors(), toUtf8(file));
        return parse(*text, toUtf8(file), readerOf(file.parent_path()));
    });
}

}  // namespace

FileReader folderReader(const std::filesystem::path& folder) {
    return [folder, bytesLeft = std::make_shared<std::size_t>(limits::assetFileBytes)](
               const std::string& name) -> Result<std::string> {
        Result<std::string> bytes = readFile(folder / pathFromUtf8(name), *bytesLeft);
        if (bytes) *bytesLeft -= bytes->size();
        if (!bytes && bytes.errors().front().code == ErrorCode::LimitExceeded) return filesTooLarge();
        return bytes;
    };
}

FileReader confinedFolderReader(const std::filesystem::path& folder) {
    return [folder, read = folderReader(folder)](const std::string& name) -> Result<std::string> {
        std::error_code failure;
        const std::filesystem::path root = std::filesystem::canonical(folder / ".", failure);
        if (failure) return unreadable(failure);
        const std::filesystem::path file = std::filesystem::canonical(root / pathFromUtf8(name), failure);
        if (failure) return unreadable(failure);
        if (std::mismatch(root.begin(), root.end(), file.begin(), file.end()).first != root.end())
            return outsideFolder();
        return read(name);
    };
}

Result<Effect> parseEffect(std::string_view json, const std::string& name, const FileReader& reader) {
    return parseEffect(json, name, reader, builtInDecoder());
}

Result<Effect> parseEffect(std::string_view json, const std::string& name, const FileReader& reader,
                           const AssetDecoder& decoder) {
    return orOutOfMemory([&]() -> Result<Effect> {
        Report report;
        const Result<Json> document = parseDocument(json, report);
        if (!document) return inFile(document.errors(), name);

        // A first reading only probes the files, so that none is decoded if any is past a limit.
        AssetLoader assets(reader, decoder);
        Report probeReport = report;
        effectFrom(
            *document, [&](auto kind, const auto& file) { return assets.probe(kind, file); }, probeReport);
        if (assets.isPastLimit()) return inFile(probeReport.errors(), name);

        Effect effect = effectFrom(
            *document, [&](auto kind, const auto& file) { return assets.load(kind, file); }, report);
        validateWhatWasRead(effect, report);
        if (!report.errors().empty()) return inFile(report.errors(), name);
        return effect;
    });
}

Result<Effect> parseDraft(std::string_view json, const std::string& name) {
    return orOutOfMemory([&]() -> Result<Effect> {
        Report report;
        const Result<Json> document = parseDocument(json, report);
        if (!document) return inFile(document.errors(), name);
        const auto noData = [](auto /*kind*/, const auto& /*file*/) -> AssetLoader::Loaded { return {nullptr}; };
        Effect effect = effectFrom(*document, noData, report);
        if (!report.errors().empty()) return inFile(report.errors(), name);
        return effect;
    });
}

Result<Effect> readEffect(const std::filesystem::path& file) {
    return loadWith(parseEffect, folderReader, file);
}

Result<Import> readParticleDesigner(const std::filesystem::path& file) {
    return loadWith(parseParticleDesigner, confinedFolderReader, file);
}

}  // namespace spindrift::io
