#include "io/mesh_files.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

namespace spindrift::io {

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
    std::string path = folder_ + name;
    std::replace(path.begin(), path.end(), '\\', '/');
    return files_.emplace(name, reader_ ? reader_(path) : Error{ErrorCode::File, "", "no reader"}).first->second;
}

}  // namespace spindrift::io
