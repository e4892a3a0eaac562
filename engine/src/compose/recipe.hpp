#pragma once

#include "compose/features.hpp"

#include <spindrift/effect.hpp>

#include <vector>

namespace spindrift {

/// An emitter in the form that the kernel reads, in either mode.
struct Recipe {
    glsl::Features features{};
    glsl::Settings settings{};
    std::vector<glm::vec4> stops{};   ///< Its curves, which follow the settings in the uniform block.
    std::vector<glm::uvec4> table{};  ///< Its bulk data.

    std::size_t recordBytes() const { return features.recordTexels * sizeof(glm::uvec4); }
    /// Whether records written by one recipe mean the same to the other.
    bool sharesLayoutWith(const Recipe& other) const;
};

/// For an emitter of a valid effect.
Recipe recipeFor(const Effect& effect, std::size_t emitter);

// The parts of recipeFor, one for each group of an emitter.
void addShape(Recipe& recipe, const Shape& shape);
void addBirth(Recipe& recipe, const Birth& birth);
void addMotion(Recipe& recipe, const Motion& motion);
void addLook(Recipe& recipe, const Look& look);

}  // namespace spindrift
