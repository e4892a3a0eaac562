#include "gl/texture.hpp"

#include <algorithm>

namespace spindrift::gl {

void bindTexture(Context& gl, int unit, GLenum target, GLuint texture, GLuint sampler) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(target, texture);
    gl.BindSampler(unit, sampler);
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
    if (std::max(image.width, image.height) > gl.has.textureSide) {
        return Error{ErrorCode::Unsupported, "",
                     "this driver's textures are at most " + std::to_string(gl.has.textureSide) + " pixels a side"};
    }
    ImageTexture texture(gl);
    const std::size_t bytes = image.rgba.size() * 4 / 3;
    if (!texture.memory_.mayGrowTo(bytes)) return outOfMemory(bytes);
    bindTexture(gl, 0, GL_TEXTURE_2D, texture.name());
    const GLint format = kind == TexelKind::Colors && gl.colorSpace == ColorSpace::Linear ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    gl.TexImage2D(GL_TEXTURE_2D, 0, format, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    gl.GenerateMipmap(GL_TEXTURE_2D);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    const GLint wrap = kind == TexelKind::Colors ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    gl.counted.uploadBytes += image.rgba.size();
    texture.memory_.set(bytes);
    return texture;
}

}  // namespace spindrift::gl
