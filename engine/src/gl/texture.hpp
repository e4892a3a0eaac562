#pragma once

#include "gl/memory.hpp"
#include "gl/name.hpp"

#include <spindrift/limits.hpp>

namespace spindrift::gl {

/// The engine uses the texture units from 0 up to this.
inline constexpr int textureUnits = 7;

/// A draw that mixes particles with several textures uses those up to this as well.
inline constexpr int textureUnitsOfMixing = textureUnits + limits::mixedTextures - 1;

void bindTexture(Context& gl, int unit, GLenum target, GLuint texture, GLuint sampler = 0);

/// A sampler that reads texels as they are, whatever filters and comparison their texture has.
SamplerName plainSampler(Context& gl);

/// A texture of four bytes a texel, with mipmaps and clamped edges. For a linear target, it decodes its texels as sRGB.
class ImageTexture {
public:
    static Result<ImageTexture> create(Context& gl, const Image& image);

    GLuint name() const { return name_.get(); }

private:
    explicit ImageTexture(Context& gl) : name_(gl), memory_(gl) {}

    TextureName name_;
    Memory memory_;
};

}  // namespace spindrift::gl
