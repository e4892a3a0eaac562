#pragma once

#include "compose/features.hpp"

#include <spindrift/effect.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace spindrift {

/// An emitter in the form that the kernel reads, in either mode.
struct Recipe {
    Structure features{};
    glsl::Settings settings{};
    std::vector<glm::uvec4>
        stops{};  ///< Its curves, forces and colliders, which follow the settings in the uniform block.
    std::vector<glm::uvec4> table{};  ///< Its bulk data.

    static constexpr std::size_t settingsTexels = sizeof(glsl::Settings) / sizeof(glm::uvec4);

    std::size_t blockTexels() const { return settingsTexels + stops.size(); }
    /// Appends the uniform block's contents.
    void appendBlock(std::vector<glm::uvec4>& texels) const;
    std::size_t recordBytes() const { return features.recordTexels * sizeof(glm::uvec4); }
    /// How many of a row's first items are survivors that no birth can replace in this step.
    glsl::uint settledItems(const glsl::Span& span) const {
        // A child's slot is safe once its parent has gone.
        const std::int64_t orphans = std::int64_t{span.parentsBegin} * settings.birth.lineage.slots - span.firstSlot;
        const std::int64_t settled =
            features.isChild ? std::min<std::int64_t>(orphans, span.survivors) : span.survivors;
        return static_cast<glsl::uint>(std::max<std::int64_t>(settled - span.offset, 0));
    }
    /// Whether records written by one recipe mean the same to the other.
    bool sharesLayoutWith(const Recipe& other) const;
};

/// For an emitter of a valid effect.
Recipe recipeFor(const Effect& effect, std::size_t emitter);

/// For the ribbons of the emitter that has this recipe.
Recipe ribbonRecipeFor(Recipe recipe, const Ribbon& ribbon);

/// Ticks in 32.32 fixed point, saturated.
std::pair<glsl::uint, glsl::uint> fixedPoint(double ticks);

// The parts of recipeFor, one for each group of an emitter.
void addShape(Recipe& recipe, const Shape& shape);
/// Appends the table's headers, and then the data of each source.
void addSources(Recipe& recipe, std::span<const MorphTarget> sources);
void addBirth(Recipe& recipe, const Birth& birth);
void addMotion(Recipe& recipe, const Motion& motion);
void addForce(Recipe& recipe, const Force& force);
void addCollider(Recipe& recipe, const Collider& collider);
void addParticleMesh(Recipe& recipe, const ParticleMesh& described);
void addColorSource(Recipe& recipe, const ColorSource& source);
void addLook(Recipe& recipe, const Look& look);

}  // namespace spindrift
