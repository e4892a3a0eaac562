// This file binds the library's own decoders for assets.js, which fetches them for the files that a browser cannot
// read.
#include "web/assets.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

using emscripten::val;

/// `read` returns the bytes of a file that this one refers to, or a string that says why it cannot.
val decode(const std::string& kind, const std::string& bytes, const std::string& name, const val& read) {
    const io::FileReader reader = [&](const std::string& file) -> Result<std::string> {
        const val found = read(file);
        if (found.isString()) return Error{ErrorCode::File, {}, found.as<std::string>()};
        return found.as<std::string>();
    };
    const io::AssetDecoder decoder = io::builtInDecoder();
    if (const Status probed = decoder.probe(kind, bytes, name); !probed) return val(probed.message());
    const io::AssetDecoder::Decoded asset = decoder.decode(kind, bytes, name, reader);
    return asset ? assetToJs(kind, asset->get()) : val(asset.message());
}

EMSCRIPTEN_BINDINGS(readers) {
    emscripten::function("decode", decode);
}

}  // namespace
}  // namespace spindrift::samples
