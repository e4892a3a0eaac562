#pragma once

#include "compiler/compiled_effect.hpp"
#include "resources/emitter_table.hpp"
#include "resources/texture_cache.hpp"

namespace spindrift {

/// An emitter's numbers, bulk data and images on the GPU. An edit replaces them, and leaves the records alone.
struct EmitterResources {
    gl::Buffer uniforms;
    EmitterTable::Range block{};
    /// Small bulk data lies in the table, so that its emitter can share passes. Large data has its own buffer.
    EmitterTable::Range dataInTable{};
    std::optional<gl::TexelBuffer> dataInBuffer{};
    std::shared_ptr<const gl::ImageTexture> image{};
    std::shared_ptr<const gl::ImageTexture> mask{};
    std::array<std::shared_ptr<const gl::ImageTexture>, limits::hookTextures> hookTextures{};

    static Result<EmitterResources> create(gl::Context& gl, EmitterTable& table, TextureCache& textures,
                                           const CompiledEmitter& emitter);

    /// Writes a block of these values, or as much of it as there is room for. Any bulk data that they have of their own
    /// follows it, and `first` then says where in the table the texels lie.
    void writeBlock(const EmitterValues& values, std::span<glsl::Texel> texels, std::uint32_t first = 0) const;
};

}  // namespace spindrift
