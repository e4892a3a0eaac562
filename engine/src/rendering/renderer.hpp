#pragma once

#include "rendering/low_resolution_layer.hpp"
#include "rendering/splatter.hpp"

namespace spindrift {

/// Draws a view: it lists what is visible in its order, sorts what asks for it, and then makes each draw in the way
/// that suits it.
class Renderer {
public:
    Renderer(SharedResources& shared, gl::Feedback& feedback)
        : shared_(shared), view_(shared.gl), sorter_(shared, feedback), targets_(shared.gl) {}

    void lendTexture(const std::string& name, GLuint texture) { textures_.byName[name] = texture; }
    GLuint lentTexture(const std::string& name) const;

    Status draw(std::span<Drawable> drawables, const View& view, const HostWorld& world);

    /// Draws nothing with each of an effect's programs, in its own blend and depth state, because drivers generate code
    /// for those at the first draw.
    void warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance);

    /// Gives back memory that has not been needed for a while.
    void trim(double now);

private:
    SharedResources& shared_;
    SceneView view_;
    DepthSorter sorter_;
    ScratchTargets targets_;
    DrawIssuer issuer_{shared_, sorter_, view_};
    Splatter splatter_{shared_, issuer_, targets_};
    LowResolutionLayer layer_{shared_, issuer_, targets_, view_};
    DrawList list_;
    LentTextures textures_{.white = issuer_.white()};
};

}  // namespace spindrift
