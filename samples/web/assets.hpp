#pragma once

#include "io/assets.hpp"

#include <emscripten/val.h>

// Decoded files pass from one WebAssembly module to another as plain objects. An integer member is a number there, and
// any other is a Uint8Array of its bytes. A string in place of an object says why there is none.
namespace spindrift::samples {

emscripten::val assetToJs(std::string_view kind, const void* asset);
io::AssetDecoder::Decoded assetFromJs(std::string_view kind, const emscripten::val& object);

/// Parses an effect file. `assetOf(kind, name)` gives each file that it names, decoded.
Result<Effect> parseEffectFromJs(const std::string& name, const std::string& text, const emscripten::val& assetOf);

}  // namespace spindrift::samples
