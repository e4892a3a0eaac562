#pragma once

#include "compose/recipe.hpp"
#include "gl/texel_buffer.hpp"
#include "gl/texture.hpp"
#include "runtime/program_cache.hpp"

namespace spindrift {

/// All that follows from an emitter's description, on the GPU. An edit replaces it and leaves the records alone.
struct Material {
    Recipe recipe;
    gl::Buffer uniforms;
    gl::TexelBuffer table;
    std::optional<gl::ImageTexture> image{};
    Program update{};  ///< None in CPU mode.
    Program sprites{};

    /// For an emitter of a valid effect.
    static Result<Material> create(gl::Context& gl, ProgramCache& programs, const Effect& effect, std::size_t emitter,
                                   bool simulatesOnGpu);

    /// Makes one of its programs ready to run on these records.
    void use(const Program& program, const gl::TexelBuffer& records) const;
};

}  // namespace spindrift
