#include "rendering/renderer.hpp"

#include <algorithm>

namespace spindrift {

GLuint Renderer::lentTexture(const std::string& name) const {
    return textures_.byName.contains(name) ? textures_.byName.at(name) : 0;
}

Status Renderer::draw(std::span<Drawable> drawables, const View& view, const HostWorld& world) {
    gl::DrawTarget target(shared_.gl, view.framebuffer);
    view_.set(view, world, target.isMultisampled());
    list_.fill(drawables, view_.camera(), {textures_, view.layers, target.isMultisampled()});
    Status sorted = sorter_.sort(list_, view_);
    std::vector<DrawCall>& draws = list_.draws;
    if (!sorted) std::erase_if(draws, [](const DrawCall& draw) { return draw.first->isSorted(); });
    if (draws.empty()) return sorted;

    issuer_.upload(list_);
    view_.bind();
    const bool hasLayer =
        std::any_of(draws.begin(), draws.end(), [](const DrawCall& draw) { return draw.lowResolution; }) &&
        layer_.begin(view, world, target);
    for (const DrawCall& draw : draws) {
        if (!draw.first->treeNode().isRibbon) shared_.gl.counted.recordsDrawn += draw.records;
        if (hasLayer && draw.lowResolution) {
            layer_.add(draw);
            continue;
        }
        if (hasLayer && layer_.overlaps(draw)) layer_.flush();
        if (!splatter_.draw(draw, target, view.viewportSize)) issuer_.drawTriangles(draw);
    }
    if (hasLayer) layer_.flush();
    draws.clear();
    return sorted;
}

void Renderer::warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance) {
    view_.set({}, HostWorld());
    sorter_.warmUp(effect.resources, view_, allowance);
    view_.bind();
    const LentTextures noneLent{.white = textures_.white};
    for (std::size_t t = 0; t < effect.compiled.trees.size(); ++t) {
        for (std::size_t n = 0; n < effect.compiled.trees[t].nodes.size(); ++n) {
            const Piece piece{&effect, nullptr, t, n, {}, drawStateOf(effect, t, n, noneLent)};
            DrawCall draw{&piece, nullptr, {piece.state.texture}};
            issuer_.uploadPadding(draw);
            const bool mayMix = piece.isSorted() && canMix(piece.emitter());
            for (const Program& program : {piece.resources().draw, mayMix ? effect.resources.drawMixed : nullptr}) {
                draw.program = program;
                if (program && allowance.admits(program)) issuer_.warmUp(draw);
            }
            if (piece.resources().splat) splatter_.warmUp(draw, allowance);
        }
    }
    if (allowance.admitsFirstRun(effect.resources.upsample)) layer_.warmUp(effect.resources.upsample);
}

void Renderer::trim(double now) {
    sorter_.trim(now);
    splatter_.trim(now);
    targets_.trim(now);
}

}  // namespace spindrift
