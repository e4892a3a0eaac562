#include "io/designer/translation.hpp"

#include "effect/text.hpp"

#include <array>

namespace spindrift::io::designer {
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

}  // namespace

Result<Import> translate(Document document, const TextureSource& textures) {
    if (!document.has("maxParticles")) {
        return Error{ErrorCode::Syntax, "maxParticles", "is missing, so this is not a Particle Designer file"};
    }
    Translation t{std::move(document)};
    translateMotion(t);
    translateLook(t, textures);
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
    import.effect.preview = previewOf(t.emitter);
    return import;
}

}  // namespace spindrift::io::designer
