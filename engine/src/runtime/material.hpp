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
    /// The update shader without its births. Where a vertex pays for both sides of a branch, it steps long runs of
    /// survivors in two thirds of the time.
    Program carry{};
    Program draw{};

    static Result<Material> create(gl::Context& gl, ProgramCache& programs, Recipe recipe, const Look& look,
                                   bool simulatesOnGpu);

    /// Makes one of its programs ready to run on these records.
    void use(const Program& program, const gl::TexelBuffer& records, const gl::TexelBuffer* parents = nullptr) const;
};

}  // namespace spindrift
