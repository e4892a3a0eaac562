#include "io/mesh/files.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <charconv>

namespace spindrift::io {
namespace {

/// A glTF file names its buffers by URI, in which a space is "%20".
std::string unescapeUri(std::string uri) {
    for (std::size_t at = 0; at + 2 < uri.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = &uri[at + 1];
        if (uri[at] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            uri.replace(at, 3, 1, static_cast<char>(byte));
        }
    }
    return uri;
}

}  // namespace

MeshFiles::MeshFiles(const std::string& name, std::string bytes, std::string folder, FileReader reader)
    : folder_(std::move(folder)), reader_(std::move(reader)) {
    files_.emplace(name, std::move(bytes));
}

bool MeshFiles::Exists(const char* name) const {
    return static_cast<bool>(read(name));
}

Assimp::IOStream* MeshFiles::Open(const char* name, const char* /*mode*/) {
    const Result<std::string>& bytes = read(name);
    if (!bytes) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
}

void MeshFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

const Result<std::string>& MeshFiles::read(const std::string& name) const {
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    std::string path = folder_ + unescapeUri(name);
    std::replace(path.begin(), path.end(), '\\', '/');
    return files_.emplace(name, reader_ ? reader_(path) : Error{ErrorCode::File, "", "no reader"}).first->second;
}

}  // namespace spindrift::io
