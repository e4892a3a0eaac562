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
    gl::TexelBuffer tunings;           ///< Copies of the uniform block, as instances' parameters make it.
    std::vector<glm::uvec4> blocks{};  ///< The same in main memory. The first is the emitter's own.
    std::optional<gl::ImageTexture> image{};
    Program update{};  ///< None in CPU mode.
    Program carry{};   ///< Only where it pays,
    Program drift{};   ///< as is this.
    Program draw{};
    Program sortKeys{};   ///< Only for a depth sort,
    Program sortMerge{};  ///< as is this.

    static Result<Material> create(gl::Context& gl, ProgramCache& programs, Recipe recipe, const Look& look,
                                   bool simulatesOnGpu);

    /// Of the emitter itself, or of the instance that has this tuning.
    glsl::Settings settings(glsl::uint tuning) const;
    /// Sends `blocks` to `tunings`.
    Status uploadTunings();
    /// Makes one of its programs ready to run on these records.
    void use(const Program& program, const gl::TexelBuffer& records, const gl::TexelBuffer* parents = nullptr) const;
};

}  // namespace spindrift
