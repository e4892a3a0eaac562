#include "effect/memory_guard.hpp"
#include "effect/schema.hpp"
#include "io/assets.hpp"

#include <spindrift/io.hpp>

namespace spindrift::io {

struct PropertyAssets {
    static std::string_view kind(const Property& file) { return file.type_->name; }

    static Status load(const Property& file, const FileReader& reader) {
        AssetLoader loader(reader, builtInDecoder());
        const AssetLoader::Loaded& loaded = loader.load(file.type_->name, file.text());
        if (loaded) file.type_->attach(file.object_, *loaded);
        return loaded.errors();
    }
};

std::string_view assetKind(const Property& file) {
    assert(file.kind() == Property::Kind::File);
    return PropertyAssets::kind(file);
}

Status readAsset(const Property& file, const FileReader& reader) {
    assert(file.kind() == Property::Kind::File);
    return orOutOfMemory([&] { return PropertyAssets::load(file, reader); });
}

}  // namespace spindrift::io
