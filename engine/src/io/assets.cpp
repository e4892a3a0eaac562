#include "io/assets.hpp"

#include "io/bytes.hpp"
#include "io/files.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>

namespace spindrift::io {
namespace {

std::string withForwardSlashes(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

}  // namespace

AssetLoader::Loaded AssetLoader::probe(std::string_view kind, const std::string& file) {
    const std::shared_ptr<const void> nothing;
    if (isPastLimit_) return nothing;
    const Result<std::size_t>& bytes = open(kind, withForwardSlashes(file)).decodedBytes;
    if (!bytes) {
        isPastLimit_ = bytes.errors().front().code == ErrorCode::LimitExceeded;
        return bytes.errors();
    }
    decodedBytes_ += *bytes;
    isPastLimit_ = decodedBytes_ > limits::decodedBytes;
    if (!isPastLimit_) return nothing;
    return Error{ErrorCode::LimitExceeded, "",
                 "takes the effect's images, meshes and grids past their limit of " +
                     std::to_string(limits::decodedBytes >> 20U) + " MiB decoded, in which every use counts"};
}

AssetLoader::Loaded AssetLoader::load(std::string_view kind, const std::string& file) {
    const std::string name = withForwardSlashes(file);
    File& opened = open(kind, name);
    if (!opened.decodedBytes) return opened.decodedBytes.errors();
    if (!opened.loaded) {
        opened.loaded = decoder_.decode(kind, *std::move(opened.bytes), name,
                                        [this](const std::string& other) { return read(other); });
    }
    return *opened.loaded;
}

AssetLoader::File& AssetLoader::open(std::string_view kind, const std::string& name) {
    if (const auto known = files_.find({kind, name}); known != files_.end()) return known->second;
    Result<std::string> bytes = read(name);
    Result<std::size_t> decodedBytes = bytes ? decoder_.probe(kind, *bytes, name) : bytes.errors();
    return files_.emplace(std::pair(kind, name), File{std::move(bytes), std::move(decodedBytes)}).first->second;
}

Result<std::string> AssetLoader::read(const std::string& name) {
    if (name.empty()) return Error{ErrorCode::File, "", "is not a file name"};
    if (std::any_of(name.begin(), name.end(), [](char letter) { return isSpacing(letter) && letter != ' '; })) {
        return Error{ErrorCode::File, "",
                     R"(is not a file name: it has a control character; write a backslash as \\ or /)"};
    }
    if (!reader_) return Error{ErrorCode::File, "", "cannot be read, as parseEffect was given no reader"};
    Result<std::string> bytes = reader_(name);
    if (!bytes) return bytes;
    if (bytes->size() > limits::assetFileBytes - fileBytes_) return filesTooLarge();
    fileBytes_ += bytes->size();
    return bytes;
}

}  // namespace spindrift::io
