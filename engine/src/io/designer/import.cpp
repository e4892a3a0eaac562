#include "effect/memory_guard.hpp"
#include "effect/text.hpp"
#include "io/designer/translation.hpp"
#include "io/files.hpp"

#include <array>

namespace spindrift::io {
namespace {

/// These keys get no warning when they go unread. They belong to the other emitter mode or to the editor, or they place
/// the effect, which is the host's job.
constexpr std::array ignoredKeys{"speed",
                                 "speedVariance",
                                 "gravityx",
                                 "gravityy",
                                 "radialAcceleration",
                                 "radialAccelVariance",
                                 "tangentialAcceleration",
                                 "tangentialAccelVariance",
                                 "sourcePositionVariancex",
                                 "sourcePositionVariancey",
                                 "rotationIsDir",
                                 "maxRadius",
                                 "maxRadiusVariance",
                                 "minRadius",
                                 "minRadiusVariance",
                                 "rotatePerSecond",
                                 "rotatePerSecondVariance",
                                 "finishParticleSizeVariance",
                                 "sourcePositionx",
                                 "sourcePositiony",
                                 "configName",
                                 "textureUuid",
                                 "spriteFrameUuid",
                                 "absolutePosition",
                                 "blendAdditive"};

Result<Import> translate(std::string_view xml, const FileReader& reader) {
    Result<designer::Document> document = designer::Document::parse(xml);
    if (!document) return document.errors();
    designer::Translation t{*std::move(document)};
    designer::translateMotion(t);
    designer::translateLook(t, reader);
    if (!t.file.errors().empty()) return t.file.errors();

    for (const char* key : ignoredKeys) t.file.text(key);
    const std::string engine = t.file.isPex() ? "Starling" : "cocos2d-x";
    for (const std::string& key : t.file.unusedKeys()) {
        t.warn(excerpt(key), "is left out, as " + engine + " does not read it");
    }
    Import import;
    import.effect.emitters = {t.emitter};
    import.warnings = std::move(t.warnings);
    if (const Status valid = validate(import.effect); !valid) return valid.errors();
    import.effect.preview = designer::previewOf(t.emitter);
    return import;
}

}  // namespace

Result<Import> parseParticleDesigner(std::string_view xml, const std::string& name, const FileReader& reader) {
    Result<Import> import = orOutOfMemory([&] { return translate(xml, reader); });
    if (!import) return inFile(import.errors(), name);
    import->warnings = inFile(import->warnings, name);
    return import;
}

}  // namespace spindrift::io
