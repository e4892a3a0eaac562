#pragma once

#include <spindrift/io.hpp>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace spindrift::io {

/// Reads and decodes the files that one effect names, each once however often it is named.
class AssetLoader {
public:
    using Loaded = Result<std::shared_ptr<const void>>;

    /// The reader may be empty, and must outlive the loader.
    explicit AssetLoader(const FileReader& reader) : reader_(reader) {}

    /// `kind` is the name of an asset's Type, and `file` is as the effect has it. Errors do not name the file.
    const Loaded& load(std::string_view kind, std::string file);

private:
    Loaded decode(std::string_view kind, const std::string& file) const;

    const FileReader& reader_;
    std::map<std::pair<std::string_view, std::string>, Loaded> loaded_;
};

}  // namespace spindrift::io
