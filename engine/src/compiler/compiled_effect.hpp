#pragma once

#include "compiler/emitter_values.hpp"
#include "compiler/features.hpp"
#include "effect/domain.hpp"

#include <spindrift/effect.hpp>

namespace spindrift {

/// One of an emitter's shapes, forces or colliders.
struct ModuleUse {
    std::uint32_t type = 0;    ///< This is its index in the variant Shape, Force or Collider.
    std::uint32_t fields = 0;  ///< Its struct starts at this texel of the extras.

    bool operator==(const ModuleUse&) const = default;
};

struct ModuleUses {
    std::vector<ModuleUse> shapes{};
    std::vector<ModuleUse> forces{};
    std::vector<ModuleUse> colliders{};

    bool operator==(const ModuleUses&) const = default;
};

/// One invocation of a compute shader loops over all of a sprite's pixels, so none may reach farther than this many.
inline constexpr float widestSplatRadius = 8;

/// Whether a fragment of zeros leaves the target as it is.
inline bool leavesAloneUnderZero(const Blend& blend) {
    return blend.destination == BlendFactor::One || blend.destination == BlendFactor::OneMinusSourceAlpha ||
           blend.destination == BlendFactor::OneMinusSourceColor;
}

/// What the draw pass needs to know of an emitter, besides its block and its programs.
struct RenderState {
    Blend blend{};
    bool depthTest = true;
    std::shared_ptr<const Image> image{};
    std::shared_ptr<const Image> mask{};
    std::optional<std::string> lentTexture{};
    std::optional<Strip> ribbonStrip{};
    bool lowResolution = false;
    float trimmedShare = 0;  ///< Its outline leaves out this much of its square.
    bool maySplat = false;   ///< A compute shader can draw it, and may come to have enough tiny sprites for that.
    bool hasBoundMaterial = false;  ///< Its fragments then need each instance's own block.
    std::size_t textureHash = 0;    ///< Emitters with the same texture have the same one. It is 0 with no texture.
    float radiusPerSize = 0;  ///< No corner of a sprite or a mesh of size 1 is farther than this from its particle.
};

/// Where the vertices of a mesh shape lie in the bulk data, for a host that moves them.
struct AnimatedShape {
    std::size_t vertices = 0;
    float scale = 1;  ///< These two take the mesh's coordinates to the emitter's.
    glm::vec3 shift{0};
    std::vector<std::pair<std::uint32_t, std::uint32_t>> vertexAtTexel{};
};

/// An emitter in the form that the rest of the engine reads.
struct CompiledEmitter {
    glsl::Features features{};
    EmitterValues values{};
    std::vector<glsl::Texel> bulkData{};  ///< These are its meshes, images and grids, which no parameter changes.
    std::optional<AnimatedShape> animatedShape{};
    ModuleUses modules{};
    Hooks hooks{};
    RenderState render{};

    Space space = Space::World;
    bool isEnabled = true;
    bool hasCapacity = false;
    float guideLength = 0;
    bool followsPointer = false;
    bool morphLoops = false;
    bool mayDieEarly = false;  ///< Something other than its lifetime can end a particle's life.
    std::optional<float> ribbonDuration{};
    bool trailsInWorld = false;  ///< Its ribbons stay in the world even where its particles are local.
    std::vector<EventKind> events{};
    std::uint32_t salt = 0;  ///< It sets the emitter's random numbers apart from those of the others.

    std::optional<std::size_t> parent{};
    std::size_t tree = 0;  ///< Its particles are at this node of this tree, and its ribbons at the next node.
    std::size_t node = 0;

    /// If parameters change the emitter, this is its index among an instance's overrides.
    std::optional<std::size_t> overrideIndex{};
    /// If they change its block, an instance's own copy starts at this texel of the instance's blocks.
    std::optional<std::uint32_t> overrideOffset{};
};

/// One kind of record in a tree: an emitter's particles, or the points of their ribbons.
struct TreeNode {
    std::size_t emitter = 0;
    bool isRibbon = false;
    std::size_t parent = 0;  ///< This is an index in the tree. It means nothing for the root.
    std::size_t depth = 0;
    std::uint32_t slotsPerParent = 1;  ///< An instance may need more for children along a life.
    double rateAlongLife = 0;
    std::uint32_t recordTexels = 1;
};

/// An emitter with a schedule, and all that descends from it. The nodes take the same steps, each after its parent.
/// No child is ever allocated: each parent reserves slots for its children, so the root's births alone decide which
/// records exist, and a child finds its parent by dividing its id.
struct EmitterTree {
    std::vector<TreeNode> nodes{};
    /// A specialised tree has programs and pools of its own. The others share theirs with other effects.
    bool isSpecialized = false;
    bool hasImmortals = false;
    bool hasEvents = false;
    bool wraps = false;

    std::size_t root() const { return nodes.front().emitter; }
};

/// One number, vector or colour of an emitter that bindings reach.
struct BoundValue {
    struct Operation {
        std::size_t parameter;
        BindMode mode;
        std::string key;
    };

    std::size_t emitter = 0;
    NumberType type = NumberType::Float;
    int components = 1;
    schema::Domain domain{};
    Meaning meaning = Meaning::Plain;
    glm::dvec4 written{0};
    std::vector<Operation> operations{};  ///< They are in the order of the emitter's bindings.
    std::vector<Destination> destinations{};
};

/// Two bound values of which the first must not exceed the second.
struct BoundOrder {
    std::size_t lower = 0;
    std::size_t upper = 0;
    std::string key;        ///< This binding names one of them.
    std::string complaint;  ///< This says what is wrong if they cross.
};

struct Parameter {
    std::string name;
    std::vector<std::size_t> boundValues{};
    std::vector<BoundOrder> orders{};
};

/// An effect, compiled once when it is loaded. Nothing after that reads an Effect.
struct CompiledEffect {
    std::vector<CompiledEmitter> emitters{};
    std::vector<EmitterTree> trees{};
    std::vector<Parameter> parameters{};
    std::vector<BoundValue> boundValues{};
    std::uint32_t overrideTexels = 0;  ///< An instance's own blocks take this much of the emitter table.
};

}  // namespace spindrift
