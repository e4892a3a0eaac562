#include "effect/memory_guard.hpp"
#include "io/designer/texture.hpp"
#include "io/designer/translation.hpp"
#include "io/designer/xml.hpp"
#include "io/files.hpp"

namespace spindrift::io {

Result<Import> parseParticleDesigner(std::string_view xml, const std::string& name, const FileReader& reader) {
    Result<Import> import = orOutOfMemory([&]() -> Result<Import> {
        Result<designer::Document> document = designer::parseDocument(xml);
        if (!document) return document.errors();
        return designer::translate(*std::move(document),
                                   {reader, designer::decodeTexture, designer::decodeEmbeddedTexture});
    });
    if (!import) return inFile(import.errors(), name);
    import->warnings = inFile(import->warnings, name);
    return import;
}

}  // namespace spindrift::io
