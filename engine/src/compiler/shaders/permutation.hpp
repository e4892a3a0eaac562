#pragma once

#include "compiler/compiled_effect.hpp"
#include "compiler/shaders/hooks.hpp"

#include <spindrift/engine.hpp>

namespace spindrift {

/// What a shader is assembled for.
struct ShaderTarget {
    Dialect dialect = Dialect::Gl330;
    int texelsPerRow = 0;  ///< Buffers are read from textures of this width, or from texture buffers if it is 0.
    bool omitsPosition = false;
    ColorSpace colorSpace = ColorSpace::Srgb;
    bool textureBuffersAsExtension = false;
    bool exitsEarly = true;  ///< A draw shader then stops as soon as it knows that its vertex is not seen.
};

enum class ProgramKind {
    Step,
    StepRibbons,
    DrawParticles,
    DrawRibbons,
    SortKeys,
    SortMerge,
    SortScatter,
    Splat,
    ResolveSplats,
    Upsample,
    AliveCount,
};

/// The key of a program: all that its source depends on, besides the target.
struct Permutation {
    ProgramKind kind = ProgramKind::Step;
    glsl::Features constants{};
    glsl::DynamicFeatures dynamic{};
    /// A specialised program has the emitter's own modules in order. A shared one has each type that it can run, and
    /// picks among them by a module's header.
    ModuleUses modules{};
    bool isShared = false;
    bool readsTable = false;  ///< Its vertex shader reads blocks from the emitter table, and not the uniform block.
    bool shadesFromTable = false;  ///< Its fragment shader does so too, so one draw can show many blocks.
    std::size_t uniformExtras = 1;
    std::vector<Hook> hooks{};

    bool operator==(const Permutation&) const = default;
};

/// Whether a program draws only sprites, and hands what their corners have in common to the fragments uninterpolated.
/// ES does not, since ANGLE emulates flat varyings on triangles slowly.
bool spritesAreFlat(const Permutation& permutation, const ShaderTarget& target);

/// An emitter's bulk data lies in the emitter table up to this many texels, and otherwise in a buffer of its own.
inline constexpr std::size_t mostDataInTable = 16'384;

/// The uniform block has room for this many of an emitter's extras. Emitters with few extras all have the same room.
std::size_t uniformExtrasOf(const CompiledEmitter& emitter);

/// Gives the program that steps the records of one node of a tree.
Permutation stepPermutation(const CompiledEffect& effect, const EmitterTree& tree, const TreeNode& node);
/// Gives the same without its births. It is for a driver that pays for both sides of every branch.
Permutation survivorPermutation(Permutation step);
/// A specialised step leaves out the transforms of colliders that stand in its tree's own space. This gives the same
/// with them, for an instance that is played in the other space.
Permutation anySpacePermutation(Permutation step);
Permutation drawPermutation(const CompiledEffect& effect, const EmitterTree& tree, const TreeNode& node);
/// Gives the compute program that draws the same sprites. It runs only on crowds, so it is always specialised.
Permutation splatPermutation(Permutation draw, const CompiledEmitter& emitter);
/// Whether an emitter's particles can be drawn in one call with those of other sorted emitters.
bool canMix(const CompiledEmitter& emitter);

/// Gives the program that can draw all such emitters of these effects in one call, if there are two or more. Only the
/// features in which they differ are dynamic.
std::optional<Permutation> mixingPermutation(std::span<const CompiledEffect* const> effects);

/// Gives a program that is the same for all emitters.
Permutation utilityPermutation(ProgramKind kind);

}  // namespace spindrift
