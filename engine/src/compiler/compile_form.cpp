// Compiles what a particle is drawn as: a sprite, a mesh, a strip or a beam, and in what proportions.
#include "compiler/bulk_data.hpp"
#include "compiler/closed_mesh.hpp"
#include "compiler/primitives.hpp"

namespace spindrift {
namespace {

constexpr int verticesPerQuad = 6;

void compileMesh(EmitterBuilder& out, const ParticleMesh& described, const Look& look) {
    const Mesh& mesh = *described.file.data;
    const bool isPlain = look.sprite == Sprite();
    out.features.isMesh = true;
    if (isPlain) out.features.sprite = glsl::spriteSquare;
    out.features.meshCorners = static_cast<int>(3 * mesh.triangles.size());
    out.settings.look.firstCorner =
        addMeshCorners(out, described, look.primitive || !isPlain || look.material != Material());
    if (out.detail == Detail::Whole && !look.twoSided) out.settings.look.winding = windingOf(mesh);
    float& radius = out.emitter.render.radiusPerSize = 0;
    for (const glm::vec3& position : mesh.positions) radius = std::max(radius, glm::length(position));
    // A file's UVs may go past the texture's edges, where it repeats.
    out.features.mapsSprite =
        !isPlain && std::any_of(mesh.cornerUvs.begin(), mesh.cornerUvs.end(),
                                [](const glm::vec2& uv) { return glm::clamp(uv, 0.0F, 1.0F) != uv; });
}

void compileBeam(EmitterBuilder& out, const Beam& beam) {
    ValueWriter& writer = out.writer;
    out.features.meshCorners = verticesPerQuad * static_cast<int>(beam.segments);
    out.features.beamIsSmooth = beam.smooth;
    if (beam.space == Space::World) writer.setMeaning(&beam.to, Meaning::WorldPoint);
    out.settings.parts.beam = writer.addPart<glsl::BeamSettings>([&](glsl::BeamSettings& settings) {
        settings.isLocal = beam.space == Space::Local ? 1 : 0;
        writer.write(settings.to, beam.to);
        writer.write(settings.noise, beam.noise);
        writer.write(settings.frequency, beam.frequency);
        writer.write(settings.rate, beam.rate);
        writer.write(settings.scatter, beam.scatter);
        writer.write(settings.start, beam.start);
        writer.write(settings.span, beam.length);
        writer.write(settings.taper, beam.taper);
    });
}

/// In a steady stream, a particle's life says how far along the strip it is, and does so without a jump at each birth.
bool isStream(const Emitter& emitter) {
    return (emitter.spawn.rate > 0 || emitter.spawn.perDistance > 0) && !emitter.birth.places &&
           !std::holds_alternative<Forever>(emitter.birth.lifetime);
}

}  // namespace

void compileForm(EmitterBuilder& out, const Emitter& emitter) {
    const Look& look = emitter.look;
    glsl::Features& features = out.features;
    if (look.mesh) compileMesh(out, *look.mesh, look);
    if (look.primitive) compileMesh(out, {{.data = std::make_shared<const Mesh>(meshOf(*look.primitive))}}, look);
    if (look.beam) compileBeam(out, *look.beam);

    const Strip* strip = look.beam ? &look.beam->strip : look.strip ? &*look.strip : nullptr;
    if (strip != nullptr) {
        features.band = look.beam ? glsl::bandBeam : glsl::bandStrip;
        features.bandIsFlat = strip->normal.has_value();
        features.bandTiles = strip->fit == TextureFit::Tile;
    }
    const bool followsView = features.facing == glsl::facingCamera || features.facing == glsl::facingVelocity;
    features.liesInScreen = followsView && !features.isMesh && strip == nullptr;
    features.keepsBirthAxes = !features.liesInScreen && features.facing != glsl::facingVelocity && strip == nullptr;

    const auto* free = std::get_if<FaceFree>(&look.facing);
    features.settles = free != nullptr && free->settle && !emitter.motion.colliders.empty();
    features.hasProportions = look.width != Value(1) || look.height != Value(1) || look.depth != Value(1) ||
                              look.pivot != glm::vec3(0) || out.binds("look.width") || out.binds("look.height") ||
                              out.binds("look.depth") || out.binds("look.pivot");
    if (!features.hasProportions && !features.settles && strip == nullptr) return;

    ValueWriter& writer = out.writer;
    out.settings.parts.form = writer.addPart<glsl::FormSettings>([&](glsl::FormSettings& form) {
        features.widthCurve = writer.write(form.width, look.width);
        features.heightCurve = writer.write(form.height, look.height);
        features.depthCurve = writer.write(form.depth, look.depth);
        writer.write(form.pivot, look.pivot);
        if (features.settles) writer.write(form.settle, *free->settle);
        if (strip != nullptr && strip->normal) writer.write(form.bandNormal, *strip->normal, Conversion::Normalize);
        form.stretchesByAge = isStream(emitter) ? 1 : 0;
    });
}

}  // namespace spindrift
