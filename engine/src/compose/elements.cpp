// Packs forces and colliders. Nothing here is particular to one of them: the struct in its shader file says which
// fields of its table go where.
#include "compose/recipe.hpp"
#include "compose/shader_files.hpp"
#include "compose/struct_loader.hpp"
#include "effect/disturbance.hpp"
#include "effect/schema.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <locale>

namespace spindrift {
namespace {

using namespace schema;

static_assert(static_cast<glsl::uint>(Response::Die) == glsl::responseDie);

/// Four to a texel.
template <class Word>
void addTexels(std::vector<glm::uvec4>& texels, const std::vector<Word>& words) {
    const std::size_t first = texels.size();
    texels.resize(first + (words.size() + 3) / 4, glm::uvec4(0));
    std::memcpy(static_cast<void*>(&texels[first]), words.data(), words.size() * sizeof(Word));
}

/// As shaders/kernel/grid.glsl reads it.
void addGridHeader(Recipe& recipe, const glm::uvec3& size, const glm::vec3& min, const glm::vec3& max,
                   float steepest = 0) {
    recipe.table.emplace_back(size, 0);
    addTexels(recipe.table, std::vector{min.x, min.y, min.z, steepest, max.x, max.y, max.z});
}

void addGrid(Recipe& recipe, const VectorField& grid) {
    addGridHeader(recipe, grid.size, grid.min, grid.max);
    for (const glm::vec3& vector : grid.values) recipe.table.emplace_back(glm::floatBitsToUint(vector), 0);
}

void addGrid(Recipe& recipe, const DistanceGrid& grid) {
    addGridHeader(recipe, grid.size, grid.min, grid.max);
    addTexels(recipe.table, grid.values);
}

void addGrid(Recipe& recipe, const HeightMap& map) {
    float steepest = 0;
    for (std::size_t i = 0; i < map.values.size(); ++i) {
        if (i % map.size.x > 0) steepest = std::max(steepest, std::abs(map.values[i] - map.values[i - 1]));
        if (i >= map.size.x) steepest = std::max(steepest, std::abs(map.values[i] - map.values[i - map.size.x]));
    }
    addGridHeader(recipe, {map.size, 1}, glm::vec3(0), glm::vec3(1), steepest);
    addTexels(recipe.table, map.values);
}

void addWords(std::vector<glm::uint>& words, const Type& type, const void* object, const Domain& domain) {
    if (type.kind == Kind::Float) words.push_back(glm::floatBitsToUint(as<float>(object)));
    if (type.kind == Kind::Count) words.push_back(as<std::uint32_t>(object));
    if (type.kind == Kind::Bool) words.push_back(as<bool>(object) ? 1 : 0);
    if (type.kind == Kind::Enum) words.push_back(static_cast<glm::uint>(type.index(object)));
    const glm::vec3 direction = domain.nonZero ? unit(as<glm::vec3>(object)) : glm::vec3(0);
    for (const float component : floatsOf(type, domain.nonZero ? &direction : object))
        words.push_back(glm::floatBitsToUint(component));
    for (const Field& end : type.fields) addWords(words, *end.type, end.in(object), domain);
}

/// The tag heightField of a collider is the struct HeightFieldCollider in colliders/height_field.glsl, or in
/// height_field.gpu.glsl if CPU mode cannot compile it.
Element elementFor(std::string_view tag, const std::string& folder, const std::string& suffix) {
    Element element{folder + "/", std::string(tag) + suffix};
    element.type[0] = std::toupper(tag[0], std::locale::classic());
    for (const char letter : tag) {
        if (std::isupper(letter, std::locale::classic())) element.file += '_';
        element.file += std::tolower(letter, std::locale::classic());
    }
    element.file += shaderFile(element.file + ".glsl").empty() ? ".gpu.glsl" : ".glsl";
    return element;
}

template <class Variant>
Element addElement(Recipe& recipe, const Variant& variant, const Type& variantType, const Surface& surface,
                   const std::string& folder, const std::string& suffix) {
    const Type& type = *variantType.alternatives[variant.index()];
    Element element = elementFor(type.name, folder, suffix);
    element.firstStop = static_cast<int>(recipe.stops.size());
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { held.file; }) {
                element.firstTexel = static_cast<int>(recipe.table.size());
                addGrid(recipe, *held.file.data);
            }
        },
        variant);

    const glsl::ElementSettings settings{surface.space == Space::Local ? 1U : 0U,
                                         static_cast<glsl::uint>(surface.response),
                                         surface.inside ? -1.0F : 1.0F,
                                         surface.margin,
                                         surface.bounce,
                                         surface.friction,
                                         {}};
    std::vector<glm::uint> words(sizeof settings / sizeof(glm::uint));
    std::memcpy(words.data(), &settings, sizeof settings);
    for (const StructMember& member : membersOf(shaderFile(element.file), element.type)) {
        const auto field =
            std::find_if(type.fields.begin(), type.fields.end(), [&](const Field& f) { return f.key == member.name; });
        assert(field != type.fields.end());
        addWords(words, *field->type, field->in(variantType.selected(&variant)), field->domain);
    }
    addTexels(recipe.stops, words);
    return element;
}

}  // namespace

void addForce(Recipe& recipe, const Force& force) {
    const Surface surface{.space = std::visit([](const auto& held) { return held.space; }, force)};
    recipe.features.forces.push_back(addElement(recipe, force, forceType(), surface, "forces", "Force"));
    ++recipe.features.forceCount;
}

void addCollider(Recipe& recipe, const Collider& collider) {
    Surface surface = surfaceOf(collider);
    if (std::holds_alternative<DepthCollider>(collider)) surface.space = Space::World;
    recipe.features.colliders.push_back(addElement(recipe, collider, colliderType(), surface, "colliders", "Collider"));
    ++recipe.features.colliderCount;
}

}  // namespace spindrift
