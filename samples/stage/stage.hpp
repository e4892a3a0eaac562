#pragma once

#include "stage/aids.hpp"
#include "stage/bloom.hpp"
#include "stage/scenery.hpp"

#include <memory>

namespace spindrift::samples {

/// Draws a scene with the ground, the obstacles and the bloom that its preview asks for. It creates their GL objects
/// only once a preview needs them. The GL context must be current for every call, and for the destructor.
class Stage {
public:
    explicit Stage(Api api) : api_(api) {}

    /// Prepares for the scene's present view, and lends the scene the scenery's depth. Call it before the scene steps
    /// or is drawn.
    Status prepare(Scene& scene);
    /// Draws everything, filling the viewport of the bound framebuffer.
    Status draw(Scene& scene) const;
    /// Draws the particles alone, over one colour. The ground and the obstacles still hide them. Nothing blooms, and
    /// there is nothing for a distortion to bend.
    Status drawOver(Scene& scene, const Color& backdrop) const;
    /// Works like drawOver with a black backdrop, but adds the bloom.
    Status drawLight(Scene& scene) const;

    bool blooms(const Scene& scene) const { return bloomOn_ && scene.effect().preview.bloom > 0; }
    bool bloomOn() const { return bloomOn_; }
    void toggleBloom() { bloomOn_ = !bloomOn_; }
    /// These two change what `draw` shows, from the next `prepare` on. The overdraw view needs a stencil buffer.
    void showGrid(bool shown) { gridOn_ = shown; }
    void showOverdraw(bool shown) { overdrawOn_ = shown; }

private:
    Status drawWithoutBloom(Scene& scene) const;
    template <class Draw>
    Status withBloom(const Scene& scene, Draw draw) const;

    Api api_;
    bool bloomOn_ = true;
    bool gridOn_ = false;
    bool overdrawOn_ = false;
    std::unique_ptr<Aids> aids_;
    std::unique_ptr<Scenery> scenery_;
    std::unique_ptr<Bloom> bloom_;
};

}  // namespace spindrift::samples
