#include "rendering/draw_list.hpp"

#include "rendering/sprite_extent.hpp"

#include <algorithm>
#include <tuple>

namespace spindrift {
namespace {

/// Adds what strips, beams and ribbons with a strip need. `inRecords` is the instance's place in the records' space.
void addBand(glsl::DrawItem& item, const Piece& piece, const EmitterView& emitter, Placement inRecords) {
    const InstanceFrame& frame = piece.instance->frame;
    const bool isRibbon = piece.treeNode().isRibbon;
    if (isRibbon ? emitter.compiled.render.ribbonStrip && emitter.compiled.render.ribbonStrip->normal
                 : emitter.features.bandIsFlat) {
        item.bandNormal =
            frame.placement().worldNormal(isRibbon ? emitter.settings.ribbon.bandNormal : emitter.form().bandNormal);
    }
    if (isRibbon || emitter.features.band != glsl::bandBeam) return;
    item.instanceSeed = glsl::Maths().hash(frame.seed);
    item.recordsPerUnit = std::max(inRecords.scale(), glsl::Maths().tinyLength);
    if (const glsl::BeamSettings beam = emitter.beam(); beam.isLocal != 0) {
        item.beamTarget = inRecords.worldPoint(beam.to);
    } else {
        const glm::dmat4 worldFromRecords = piece.effect->worldFromRecords(*piece.instance, piece.tree, piece.node);
        const glm::dvec3 arm = glm::dvec3(beam.to) + frame.worldOffset - glm::dvec3(worldFromRecords[3]);
        item.beamTarget = glm::mat3(inverseOrZero(glm::mat3(worldFromRecords))) * glm::vec3(arm);
    }
}

/// Gives the row of a piece, but for which of its records it has.
glsl::DrawItem itemFor(const Piece& piece, const glsl::Camera& camera) {
    const PlayingInstance& instance = *piece.instance;
    const TreeNode& node = piece.treeNode();
    const TreeContext context = instance.contextOf(piece.effect->compiled, piece.tree);
    const glm::mat4& worldFromLocal = instance.frame.worldFromLocal.after;
    const glm::dvec3& anchor = instance.trees[piece.tree].anchor();
    glm::dmat4 worldFromRecords = piece.effect->worldFromRecords(instance, piece.tree, piece.node);
    worldFromRecords[3] -= glm::dvec4(camera.origin, 0);
    Placement inRecords;
    if (!context.isLocal(node)) {
        inRecords.worldFromLocal = worldFromLocal;
        shiftPlace(inRecords.worldFromLocal, -anchor);
    }

    glsl::DrawItem item{};
    item.recordTexels = node.recordTexels;
    item.seed = instance.seedFor(piece.emitter());
    item.block = piece.effect->blockOf(instance, node.emitter);
    item.worldFromRecords = glm::mat4x3(glm::mat4(worldFromRecords));
    item.tint = instance.tint;
    item.origin = inRecords.worldFromLocal[3];
    item.sizeScale = scaleOf(worldFromLocal);
    item.time = static_cast<float>(static_cast<glsl::uint>(ticksAt(instance.frame.end)) / ticksPerSecond);
    if (piece.emitter().features.hasOrbit) {
        const glsl::OrbitSettings& orbit = context.effect[node.emitter].settings.orbit;
        item.orbitAxis = inRecords.worldNormal(orbit.axis);
        item.orbitCenter = inRecords.worldPoint(orbit.center);
    }
    if (piece.emitter().features.modulated != 0) item.emitterTime = instance.trees[piece.tree].emitterTime(context);
    addBand(item, piece, context.effect[node.emitter], inRecords);
    if (piece.emitter().features.wraps) {
        const glm::vec3 center = instance.frame.wrapCenter();
        item.wrapCenter = context.isLocal() ? glm::vec3(inverseOrZero(worldFromLocal) * glm::vec4(center, 1))
                                            : shifted(center, -anchor);
    }
    return item;
}

/// An instance is as deep as the mean of the places where its emitters have their births.
double depthOf(const Drawable& drawable, const glsl::Camera& camera) {
    const std::vector<TreeState>& trees = drawable.instance->trees;
    glm::dvec3 sum(0);
    for (std::size_t i = 0; i < trees.size(); ++i) {
        sum += trees[i].birthplace(drawable.instance->contextOf(drawable.effect->compiled, i));
    }
    const glm::dvec3 place = sum / static_cast<double>(trees.size()) - glm::dvec3(camera.origin);
    const double depth = glm::dot(glm::dvec3(camera.depthFromWorld), place);
    return std::isfinite(depth) ? depth : 0;
}

}  // namespace

GLuint LentTextures::textureOf(const LoadedEffect& effect, std::size_t emitter) const {
    if (const auto& image = effect.resources.emitters[emitter].image) return image->name();
    const std::optional<std::string>& name = effect.compiled.emitters[emitter].render.lentTexture;
    if (!name) return 0;
    const auto lent = byName.find(*name);
    return lent != byName.end() && lent->second != 0 ? lent->second : white;
}

DrawState drawStateOf(const LoadedEffect& effect, std::size_t tree, std::size_t node, const LentTextures& textures) {
    const TreeNode& described = effect.compiled.trees[tree].nodes[node];
    const CompiledEmitter& emitter = effect.compiled.emitters[described.emitter];
    const NodeResources& resources = effect.resources.trees[tree][node];
    DrawState state{.program = &resources, .blend = emitter.render.blend, .depthTest = emitter.render.depthTest};
    if (!described.isRibbon || emitter.features.ribbonIsBand)
        state.texture = textures.textureOf(effect, described.emitter);
    if (described.isRibbon) return state;
    state.lowResolution = emitter.render.lowResolution;
    if (canMix(emitter) && !effect.compiled.trees[tree].isSpecialized) state.program = resources.draw.get();
    if (emitter.features.addsUnderAlphaBlend) state.blend.destination = BlendFactor::OneMinusSourceAlpha;
    state.meshCorners = emitter.features.meshCorners;
    return state;
}

void DrawList::fill(std::span<Drawable> drawables, const glsl::Camera& camera, const DrawOptions& options) {
    for (Drawable& drawable : drawables) drawable.depth = depthOf(drawable, camera);
    std::sort(drawables.begin(), drawables.end(), [](const Drawable& a, const Drawable& b) {
        return std::tuple(a.instance->priority, b.depth, a.effect->serial, a.instance->serial) <
               std::tuple(b.instance->priority, a.depth, b.effect->serial, b.instance->serial);
    });
    pieces_.clear();
    for (std::size_t i = 0; i < drawables.size(); ++i) {
        // The host may have named an instance twice.
        if (i == 0 || drawables[i].instance != drawables[i - 1].instance) addPieces(drawables[i], camera, options);
    }
    clusters_.gather(pieces_);
    batcher_.batch(pieces_);

    draws.clear();
    items.clear();
    pools.clear();
    for (auto first = pieces_.begin(), last = first; first != pieces_.end(); first = last) {
        last = std::find_if(first, pieces_.end(), [&](const Piece& piece) { return piece.draw != first->draw; });
        addDraw(std::span(&*first, last - first), camera, options);
    }
}

void DrawList::addPieces(const Drawable& drawable, const glsl::Camera& camera, const DrawOptions& options) {
    const LoadedEffect& effect = *drawable.effect;
    PlayingInstance& instance = *drawable.instance;
    if (instance.detail.sleepsUnseen) instance.wasInView |= mayBeSeen(effect, instance, camera, options.layers);
    const auto add = [&](std::size_t tree, std::size_t node) {
        if (instance.trees[tree].node(node).after.size() == 0) return;
        const TreeContext context = instance.contextOf(effect.compiled, tree);
        const auto footprint = footprintOf(context, instance.trees[tree], context.tree.nodes[node], camera);
        if (!footprint) return;
        pieces_.push_back(
            {&effect, &instance, tree, node, *footprint, drawStateOf(effect, tree, node, options.textures)});
    };
    for (const CompiledEmitter& emitter : effect.compiled.emitters) {
        if (emitter.ribbonDuration) add(emitter.tree, emitter.node + 1);
        add(emitter.tree, emitter.node);
    }
}

void DrawList::addDraw(std::span<const Piece> pieces, const glsl::Camera& camera, const DrawOptions& options) {
    DrawCall draw{.first = &pieces.front(), .program = pieces.front().resources().draw, .firstItem = items.size()};
    const EffectResources* newest = &pieces.front().effect->resources;
    bool mixes = false;
    bool hasMeshes = false;
    bool hasSprites = false;
    draw.footprint = pieces.front().footprint;
    for (const Piece& piece : pieces) {
        mixes |= piece.state != draw.first->state;
        if (piece.effect->resources.serial > newest->serial) newest = &piece.effect->resources;
        const float width = typicalWidthOf(piece, camera);
        draw.verticesPerElement = std::max(draw.verticesPerElement,
                                           verticesOf(piece, width, options.isMultisampled, options.leastTrimmedRows));
        draw.isStrip &= allowsStrips(piece, camera);
        (piece.state.meshCorners > 0 ? hasMeshes : hasSprites) = true;
        draw.footprint.include(piece.footprint);
        draw.cells.include(piece.footprint);
        draw.lowResolution &= piece.state.lowResolution;
        draw.hasTinySprites = draw.hasTinySprites && piece.resources().splat && hasTinySprites(piece, width, camera);
        draw.records += piece.segment().size();

        glsl::DrawItem item = itemFor(piece, camera);
        if (const GLuint texture = piece.state.texture; texture != 0) {
            while (draw.textures[item.textureSlot] != 0 && draw.textures[item.textureSlot] != texture)
                ++item.textureSlot;
            draw.textures[item.textureSlot] = texture;
        }
        addItems(piece, item);
    }
    if (mixes) draw.program = newest->drawMixed;
    // Beside a mesh, which has no indices, a sprite is two triangles. Any whole number of triangles from there will do.
    if (hasMeshes && hasSprites) draw.verticesPerElement = std::max((draw.verticesPerElement + 2) / 3 * 3, 6);
    draw.items = items.size() - draw.firstItem;
    if (draw.first->treeNode().isRibbon) countRibbonElements(draw);
    for (glsl::DrawItem& item : itemsOf(draw)) item.vertices = draw.verticesPerElement;
    draws.push_back(std::move(draw));
}

/// Makes the rows count elements in place of records. render/ribbon_head.glsl finds the slots again.
void DrawList::countRibbonElements(DrawCall& draw) {
    const std::uint32_t records = draw.first->treeNode().slotsPerParent;
    const std::uint32_t slots = draw.first->emitter().values.settings.ribbon.slots;
    const std::uint32_t quads = slots - 2;
    if (draw.isStrip) draw.verticesPerElement = static_cast<int>(2 * slots);
    for (glsl::DrawItem& item : itemsOf(draw)) item.count = item.count / records * (draw.isStrip ? 1 : quads);
}

/// Each burst with a colour or a scale of its own has a row of its own.
void DrawList::addItems(const Piece& piece, const glsl::DrawItem& item) {
    const TreeState& tree = piece.instance->trees[piece.tree];
    const Segment& segment = piece.segment();
    const auto add = [&](std::uint64_t firstId, std::uint64_t endId, const BurstStyle* style) {
        glsl::DrawItem& added = items.emplace_back(item);
        added.count = static_cast<glsl::uint>(endId - firstId);
        added.first = segment.firstTexel + static_cast<glsl::uint>(firstId - segment.firstId) * item.recordTexels;
        added.firstId = static_cast<glsl::uint>(firstId);
        pools.push_back(piece.resources().pool.get());
        if (style == nullptr) return;
        added.tint *= style->color;
        added.sizeScale *= style->scale;
    };
    tree.styles().forEachStretch(segment.firstId, segment.endId, tree.node(piece.node).slotsPerRoot, add);
}

}  // namespace spindrift
