#pragma once

#include <spindrift/io.hpp>

#include <assimp/IOSystem.hpp>

#include <map>
#include <string>

namespace spindrift::io {

/// This is the only file system that Assimp sees while it reads a mesh: the mesh's own file, and what the reader
/// supplies.
class MeshFiles final : public Assimp::IOSystem {
public:
    /// Names given to the reader start with `folder`. The reader may be empty.
    MeshFiles(const std::string& name, std::string bytes, std::string folder, FileReader reader);

    bool Exists(const char* name) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    const Result<std::string>& read(const std::string& name) const;

    std::string folder_;
    FileReader reader_;
    /// Files are cached, because Assimp asks for each several times.
    mutable std::map<std::string, Result<std::string>> files_;
};

}  // namespace spindrift::io
