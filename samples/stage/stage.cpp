#include "stage/stage.hpp"

#include "context/framebuffer.hpp"
#include "scene/traits.hpp"

#include <utility>

namespace spindrift::samples {
namespace {

template <class Part>
Status makeOnce(std::unique_ptr<Part>& part, Api api) {
    if (part) return {};
    Result<std::unique_ptr<Part>> made = Part::create(api);
    if (!made) return made.errors();
    part = *std::move(made);
    return {};
}

}  // namespace

Status Stage::prepare(Scene& scene) {
    if (hasScenery(scene.effect())) {
        if (Status made = makeOnce(scenery_, api_); !made) return made;
        if (Status updated = scenery_->update(scene); !updated) return updated;
        scene.setDepthTexture(scenery_->depthTexture());
    }
    if (gridOn_ || overdrawOn_) {
        if (Status made = makeOnce(aids_, api_); !made) return made;
    }
    if (!blooms(scene)) return {};
    if (Status made = makeOnce(bloom_, api_); !made) return made;
    return bloom_->resize(scene.options().surface.size);
}

template <class Draw>
Status Stage::withBloom(const Scene& scene, Draw draw) const {
    if (!blooms(scene)) return draw();
    const SavedFramebuffer destination;
    bloom_->frame().bind();
    Status drawn = draw();
    bloom_->present(destination, scene.effect().preview.bloom);
    return drawn;
}

Status Stage::draw(Scene& scene) const {
    if (overdrawOn_) return aids_->drawOverdraw(scene);
    return withBloom(scene, [&] { return drawWithoutBloom(scene); });
}

Status Stage::drawLight(Scene& scene) const {
    return withBloom(scene, [&] { return drawOver(scene, {0, 0, 0, 1}); });
}

Status Stage::drawOver(Scene& scene, const Color& backdrop) const {
    clearTo(backdrop);
    if (hasScenery(scene.effect())) {
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        scenery_->draw();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    return scene.draw();
}

Status Stage::drawWithoutBloom(Scene& scene) const {
    hasScenery(scene.effect()) ? scenery_->draw() : clearTo(scene.background());
    if (gridOn_) aids_->drawGrid(scene);
    return scene.draw(distorts(scene.effect()) ? scenery_->colorTexture() : 0);
}

}  // namespace spindrift::samples
