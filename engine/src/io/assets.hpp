#pragma once

#include <spindrift/io.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace spindrift::io {

/// Reads and decodes the files that one effect names, each once however often it is named, and holds them to the
/// limits on their totals.
class AssetLoader {
public:
    using Loaded = Result<std::shared_ptr<const void>>;

    /// The reader may be empty, and must outlive the loader.
    explicit AssetLoader(const FileReader& reader) : reader_(reader) {}

    /// This is the AssetSource of the first reading. It probes the file's header and counts one use of the file against
    /// the limits, but returns no data.
    Loaded probe(std::string_view kind, const std::string& file);
    /// Returns whether any probe has run into a limit.
    bool isPastLimit() const { return isPastLimit_; }

    /// This is the AssetSource of the second reading. It returns the decoded data.
    Loaded load(std::string_view kind, const std::string& file);

private:
    struct File {
        Result<std::string> bytes;
        Result<std::size_t> decodedBytes;
        std::optional<Loaded> loaded{};
    };

    File& open(std::string_view kind, const std::string& name);
    Result<std::string> read(const std::string& name);

    const FileReader& reader_;
    std::map<std::pair<std::string_view, std::string>, File> files_;
    std::size_t fileBytes_ = 0;
    std::size_t decodedBytes_ = 0;
    bool isPastLimit_ = false;
};

}  // namespace spindrift::io
