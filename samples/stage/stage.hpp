#pragma once

#include "stage/bloom.hpp"
#include "stage/scenery.hpp"

#include <memory>

namespace spindrift::samples {

/// Draws a scene with the ground, the obstacles and the bloom that its preview asks for. It makes nothing until one
/// does. The GL context must be current for every call, and for the destructor.
class Stage {
public:
    explicit Stage(Api api) : api_(api) {}

    /// Makes ready for the scene's present view, and lends it the scenery's depth. Comes before it steps or is drawn.
    Status set(Scene& scene);
    /// Fills the viewport of the bound framebuffer.
    Status draw(Scene& scene) const;
    /// The same for the particles alone, over one colour. The ground and the obstacles still hide them, and nothing
    /// blooms.
    Status drawOver(Scene& scene, const Color& backdrop) const;
    /// As drawOver black, with bloom.
    Status drawLight(Scene& scene) const;

    bool blooms(const Scene& scene) const { return bloomOn_ && scene.effect().preview.bloom > 0; }
    bool bloomOn() const { return bloomOn_; }
    void toggleBloom() { bloomOn_ = !bloomOn_; }

private:
    Status drawSharp(Scene& scene) const;
    template <class Draw>
    Status withBloom(const Scene& scene, Draw draw) const;

    Api api_;
    bool bloomOn_ = true;
    std::unique_ptr<Scenery> scenery_;
    std::unique_ptr<Bloom> bloom_;
};

}  // namespace spindrift::samples
