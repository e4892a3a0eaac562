#include "gl/texture.hpp"

#include <algorithm>
#include <bit>

namespace spindrift::gl {

Result<TextureName> allocateTexture(Context& gl, const TextureFormat& format, const glm::ivec2& size, int levels,
                                    Memory& memory) {
    if (std::max(size.x, size.y) > gl.has.textureSide) {
        return Error{ErrorCode::Unsupported, "",
                     "this driver's textures are at most " + std::to_string(gl.has.textureSide) + " pixels a side"};
    }
    const std::size_t firstLevelBytes = format.texelBytes * size.x * size.y;
    const std::size_t bytes = levels > 1 ? firstLevelBytes * 4 / 3 : firstLevelBytes;
    if (!memory.mayGrowTo(bytes)) return outOfMemory(bytes);

    // The texture's own state tells of a failure without glGetError, which would take the host's errors too.
    TextureName texture(gl);
    bindForEditing(gl, GL_TEXTURE_2D, texture.get());
    GLint granted = 0;
    if (gl.isDesktop()) {
        gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format.internal), size.x, size.y, 0, format.channels,
                      format.type, nullptr);
        gl.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &granted);
    } else {
        // Unless the storage is immutable, ANGLE on Vulkan fills it from a buffer by way of the CPU.
        gl.TexStorage2D(GL_TEXTURE_2D, levels, format.internal, size.x, size.y);
        gl.GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_IMMUTABLE_FORMAT, &granted);
    }
    if (granted == 0) {
        gl.GetError();
        return outOfMemory(bytes);
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    memory.set(bytes);
    return texture;
}

SamplerName plainSampler(Context& gl) {
    SamplerName sampler(gl);
    gl.SamplerParameteri(sampler.get(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.SamplerParameteri(sampler.get(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return sampler;
}

SamplerName smoothSampler(Context& gl) {
    SamplerName sampler(gl);
    gl.SamplerParameteri(sampler.get(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.SamplerParameteri(sampler.get(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.SamplerParameteri(sampler.get(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

Result<ImageTexture> ImageTexture::create(Context& gl, const Image& image, TexelKind kind) {
    ImageTexture texture(gl);
    const bool isDecoded = kind == TexelKind::Colors && gl.colorSpace == ColorSpace::Linear;
    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(image.width, image.height))));
    Result<TextureName> name =
        allocateTexture(gl, isDecoded ? srgba8 : rgba8, {image.width, image.height}, levels, texture.memory_);
    if (!name) return name.errors();
    texture.name_ = std::move(*name);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl.GenerateMipmap(GL_TEXTURE_2D);
    const GLint wrap = kind == TexelKind::Colors ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    gl.counted.uploadBytes += image.rgba.size();
    return texture;
}

}  // namespace spindrift::gl
