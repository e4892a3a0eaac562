#pragma once

#include <spindrift/io.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace spindrift::io {

/// Decodes files of every kind, which is the name of an asset's schema type. The browser's module has one of its own,
/// so that it need not hold the code for any format.
struct AssetDecoder {
    using Decoded = Result<std::shared_ptr<const void>>;

    /// Returns the number of bytes that the file will decode to.
    std::function<Result<std::size_t>(std::string_view kind, std::string_view bytes, const std::string& name)> probe;
    std::function<Decoded(std::string_view kind, const std::string& bytes, const std::string& name,
                          const FileReader& reader)>
        decode;
};

AssetDecoder builtInDecoder();

/// Works like the public parseEffect, with this decoder.
Result<Effect> parseEffect(std::string_view json, const std::string& name, const FileReader& reader,
                           const AssetDecoder& decoder);

/// Reads and decodes the files that one effect names, each once however often it is named, and holds them to the
/// limits on their totals.
class AssetLoader {
public:
    using Loaded = AssetDecoder::Decoded;

    /// The reader may be empty, and must outlive the loader.
    AssetLoader(const FileReader& reader, AssetDecoder decoder) : reader_(reader), decoder_(std::move(decoder)) {}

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
    AssetDecoder decoder_;
    std::map<std::pair<std::string_view, std::string>, File> files_;
    std::size_t fileBytes_ = 0;
    std::size_t decodedBytes_ = 0;
    bool isPastLimit_ = false;
};

}  // namespace spindrift::io
