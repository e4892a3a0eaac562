#include "program/editor/recovery.hpp"

#include "files/for_each_asset.hpp"
#include "files/storage.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <type_traits>
#include <utility>

namespace spindrift::samples {
namespace {

std::filesystem::path recoveryFileOf(const Document& document) {
    return pathFromUtf8(document.name() + ".recovery");
}

/// An import's texture may have come from within it, so there is no file to load it from again.
void lendImportedSprite(const Effect& imported, Effect& effect) {
    const auto* sprite = std::get_if<ImageSprite>(&imported.emitters.front().look.sprite);
    if (sprite == nullptr) return;
    for (Emitter& emitter : effect.emitters) {
        forEachAsset(emitter, [&]<class T>(Asset<T>& asset) {
            if constexpr (std::is_same_v<T, Image>) {
                if (asset.file == sprite->file.file) asset = sprite->file;
            }
        });
    }
}

}  // namespace

Result<bool> Recovery::restore(Document& document) {
    const std::filesystem::path file = recoveryFileOf(document);
    if (std::error_code unknown; !document.isReadable() || !std::filesystem::exists(file, unknown)) return false;
    const Result<std::string> text = readFile(file, limits::effectFileBytes);
    if (!text) return Error{text.errors().front().code, {}, text.message(), toUtf8(file)};
    Result<Effect> effect = io::parseDraft(*text, toUtf8(file));
    if (!effect) return effect.errors();
    if (effect->emitters.empty()) return Error{ErrorCode::InvalidValue, "emitters", "is empty", toUtf8(file)};

    if (document.stored().imported) lendImportedSprite(document.stored().effect, *effect);
    document.restoreEdits(*std::move(effect), stampOf(file).time);
    file_ = file;
    revision_ = document.revision();
    return document.modified();
}

Status Recovery::update(const Document& document) {
    const std::filesystem::path file = recoveryFileOf(document);
    if (!document.modified() || file != file_) discard();
    if (!document.modified() || std::exchange(revision_, document.revision()) == document.revision()) return {};
    file_ = file;
    Status written = writeFile(file, io::toJson(document.effect()));
    return std::exchange(isFailing_, !written) ? Status() : written;
}

void Recovery::discard() {
    if (std::error_code ignored; !file_.empty()) std::filesystem::remove(file_, ignored);
    *this = {};
}

}  // namespace spindrift::samples
