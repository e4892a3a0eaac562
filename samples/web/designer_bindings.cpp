// This file binds the Particle Designer importer for designer.js, which parses the file and decodes its texture.
#include "io/designer/translation.hpp"
#include "io/files.hpp"
#include "web/assets.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

using emscripten::val;

Result<Image> imageFromJs(const val& object) {
    const io::AssetDecoder::Decoded image = assetFromJs("image", object);
    if (!image) return image.errors();
    return *static_cast<const Image*>(image->get());
}

/// `entries` are pairs of a key and its text. `textureOf("named", name)` and `textureOf("embedded", base64)` give an
/// image. The result has the effect's `json`, its sprite's `image` and the `warnings`, or is the errors as a string.
val translate(const std::string& name, bool isPex, const val& entries, const val& textureOf) {
    io::designer::Document document(isPex);
    for (const val& entry : emscripten::vecFromJSArray<val>(entries)) {
        document.add(entry[0].as<std::string>(), entry[1].as<std::string>());
    }
    val named = val::undefined();
    const io::designer::TextureSource textures{
        [&](const std::string& file) -> Result<std::string> {
            named = textureOf(val("named"), file);
            if (named.isString()) return Error{ErrorCode::File, {}, named.as<std::string>()};
            return std::string();
        },
        [&](std::string_view) { return imageFromJs(named); },
        [&](std::string_view base64) { return imageFromJs(textureOf(val("embedded"), std::string(base64))); }};
    const Result<io::Import> import = io::designer::translate(std::move(document), textures);
    if (!import) return val(toString(io::inFile(import.errors(), name)));

    val outcome = val::object();
    outcome.set("json", io::toJson(import->effect));
    outcome.set("warnings", toString(io::inFile(import->warnings, name)));
    if (const auto* sprite = std::get_if<ImageSprite>(&import->effect.emitters.front().look.sprite)) {
        outcome.set("image", assetToJs("image", sprite->file.data.get()));
    }
    return outcome;
}

EMSCRIPTEN_BINDINGS(designer) {
    emscripten::function("translate", translate);
}

}  // namespace
}  // namespace spindrift::samples
