#pragma once

#include "gl/memory.hpp"
#include "gl/name.hpp"

#include <spindrift/limits.hpp>

namespace spindrift::gl {

/// The engine uses the texture units from 0 up to this.
inline constexpr int textureUnits = 7;

/// Programs with hooks, a mask, a distortion or several sprites use the further units, up to this.
inline constexpr int allTextureUnits = 16;

void bindTexture(Context& gl, int unit, GLenum target, GLuint texture, GLuint sampler = 0);

/// A sampler that reads texels as they are, whatever filters and comparison their texture has.
SamplerName plainSampler(Context& gl);

/// A sampler that filters between texels and clamps at the edges, whatever its texture says.
SamplerName smoothSampler(Context& gl);

/// Colours have clamped edges, and are decoded as sRGB for a linear target. Numbers repeat, and are read as they are.
enum class TexelKind { Colors, Numbers };

/// A texture of four bytes a texel, with mipmaps.
class ImageTexture {
public:
    static Result<ImageTexture> create(Context& gl, const Image& image, TexelKind kind = TexelKind::Colors);

    GLuint name() const { return name_.get(); }

private:
    explicit ImageTexture(Context& gl) : name_(gl), memory_(gl) {}

    TextureName name_;
    Memory memory_;
};

}  // namespace spindrift::gl
