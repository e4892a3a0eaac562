#include "compiler/emitter_builder.hpp"

namespace spindrift {
namespace {

void writeMapping(EmitterBuilder& out, glsl::MappingSettings& settings, const Mapping& mapping) {
    out.writer.write(settings.tiling, mapping.tiling);
    out.writer.write(settings.offset, mapping.offset);
    out.writer.write(settings.scroll, mapping.scroll);
    out.writer.write(settings.twist, mapping.twist);
    settings.isRandom = mapping.randomOffset ? 1 : 0;
    settings.repeats = mapping.repeat ? 1 : 0;
    settings.isPolar = mapping.polar ? 1 : 0;
    out.features.hasPolarMapping |= mapping.polar;
}

void writeMask(EmitterBuilder& out, glsl::MaterialSettings& settings, const Mask& mask) {
    out.features.hasMask = true;
    out.features.mapsSprite |= mask.warp != 0;
    out.emitter.render.mask = mask.file.data;
    writeMapping(out, settings.maskMapping, mask.mapping);
    out.features.maskSlideCurve = out.writer.write(settings.maskSlide, mask.mapping.slide);
    out.writer.write(settings.maskOpacity, mask.opacity);
    out.writer.write(settings.warp, mask.warp);
}

void writeMaterial(EmitterBuilder& out, glsl::MaterialSettings& settings, const Material& material) {
    ValueWriter& writer = out.writer;
    glsl::Features& features = out.features;
    features.hasRegion = material.region.has_value();
    if (material.region)
        writer.write(&settings.region, material.region->data(), NumberType::Float, 4, Conversion::None);
    writeMapping(out, settings.spriteMapping, material.mapping);
    features.spriteSlideCurve = writer.write(settings.spriteSlide, material.mapping.slide);
    if (material.mask) writeMask(out, settings, *material.mask);
    features.hasGradientMap = !material.gradientMap.empty();
    features.gradientMapCurve = writer.write(material.gradientMap);
    if (const std::optional<Erosion>& erosion = material.erosion) {
        features.erodes = true;
        features.erosionCurve = writer.write(settings.erosion, erosion->amount);
        writer.write(settings.erosionSoftness, erosion->softness);
        writer.write(settings.edge, erosion->edge);
        writer.write(settings.edgeColor, erosion->edgeColor);
    }
    if (const std::optional<Rim>& rim = material.rim) {
        features.hasRim = true;
        writer.write(settings.rimColor, rim->color);
        writer.write(settings.rimPower, rim->power);
        writer.write(settings.centerOpacity, rim->centerOpacity);
    }
    features.fadesNear = material.nearFade.has_value();
    if (material.nearFade) writer.write(settings.nearFade, *material.nearFade);
    if (const std::optional<Distortion>& distortion = material.distortion) {
        features.distorts = true;
        writer.write(settings.distortion, distortion->strength);
        writer.write(settings.distortionOpacity, distortion->opacity);
    }
}

}  // namespace

void compileMaterial(EmitterBuilder& out, const Look& look) {
    glsl::Features& features = out.features;
    const std::optional<Strip>& ribbon = out.emitter.render.ribbonStrip;
    out.emitter.render.hasBoundMaterial = out.binds("look.material");
    features.mapsSprite |= look.material.mapping != Mapping() || out.binds("look.material.mapping") ||
                           out.binds("look.material.mask.warp") || features.bandTiles ||
                           (ribbon && ribbon->fit == TextureFit::Tile);
    features.hasMaterial = features.mapsSprite || look.material != Material();
    if (!features.hasMaterial) return;
    out.settings.parts.material = out.writer.addPart<glsl::MaterialSettings>(
        [&](glsl::MaterialSettings& settings) { writeMaterial(out, settings, look.material); });
}

}  // namespace spindrift
