#pragma once

#include <spindrift/io.hpp>

#include <assimp/IOSystem.hpp>

#include <map>
#include <string>

namespace spindrift::io {

/// All that Assimp can see while it reads one mesh: that file, and what the reader gives.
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
    mutable std::map<std::string, Result<std::string>> files_;  ///< Assimp asks for each several times.
};

}  // namespace spindrift::io
