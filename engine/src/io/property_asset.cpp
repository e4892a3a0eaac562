#include "effect/memory_guard.hpp"
#include "effect/schema.hpp"
#include "io/assets.hpp"

#include <spindrift/property.hpp>

namespace spindrift::io {

Status loadAsset(const Property& file, const FileReader& reader) {
    assert(file.kind() == Property::Kind::File);
    return orOutOfMemory([&]() -> Status {
        AssetLoader loader(reader);
        const AssetLoader::Loaded& loaded = loader.load(file.type_->name, file.text());
        if (loaded) file.type_->attach(file.object_, *loaded);
        return loaded.errors();
    });
}

}  // namespace spindrift::io
