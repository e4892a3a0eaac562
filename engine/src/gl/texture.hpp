#pragma once

#include "gl/memory.hpp"
#include "gl/name.hpp"

#include <spindrift/limits.hpp>

namespace spindrift::gl {

struct TextureFormat {
    GLenum internal = 0;
    GLenum channels = 0;
    GLenum type = 0;
    std::size_t texelBytes = 0;

    GLenum attachment() const {
        if (channels == GL_DEPTH_STENCIL) return GL_DEPTH_STENCIL_ATTACHMENT;
        return channels == GL_DEPTH_COMPONENT ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    }
    bool operator==(const TextureFormat&) const = default;
};

inline constexpr TextureFormat rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr TextureFormat srgba8{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr TextureFormat rgba16f{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8};
inline constexpr TextureFormat rgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
inline constexpr TextureFormat depth16{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2};
inline constexpr TextureFormat depth24{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4};
inline constexpr TextureFormat depth32f{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4};
inline constexpr TextureFormat depth24Stencil8{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4};
inline constexpr TextureFormat depth32fStencil8{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL,
                                                GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8};

/// Makes a 2D texture with undefined contents and nearest filters, counts it in `memory`, and leaves it bound for
/// editing.
Result<TextureName> allocateTexture(Context& gl, const TextureFormat& format, const glm::ivec2& size, int levels,
                                    Memory& memory);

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
    explicit ImageTexture(Context& gl) : memory_(gl) {}

    TextureName name_;
    Memory memory_;
};

}  // namespace spindrift::gl
