// Packs shapes, forces and colliders. Nothing here is particular to one of them: the struct in a module's shader file
// says which keys of its table go where.
#include "compiler/bulk_data.hpp"
#include "compiler/shaders/shader_files.hpp"
#include "compiler/shaders/struct_loader.hpp"
#include "effect/schema.hpp"

#include <algorithm>
#include <cstddef>

namespace spindrift {
namespace {

using schema::Kind;

static_assert(static_cast<glsl::uint>(Response::Die) == glsl::responseDie);

constexpr std::uint32_t texelsPerHeader = glsl::texelsOf<glsl::ModuleHeader>;

/// Writes a key's value to the words from `target` on. An optional that is absent leaves them zero.
void writeField(ValueWriter& writer, void* target, const schema::Type& type, const void* value,
                const schema::Domain& domain) {
    if (type.kind == Kind::Optional) {
        if (type.size(value) > 0) writeField(writer, target, *type.element, type.item(value, 0), domain);
    } else if (type.kind == Kind::Between) {
        auto* end = static_cast<std::byte*>(target);
        for (const schema::Field& field : type.fields) {
            writeField(writer, end, *field.type, field.in(value), domain);
            end += std::max<std::size_t>(field.type->components, 1) * sizeof(float);
        }
    } else if (type.kind == Kind::Enum || type.kind == Kind::Bool) {
        const auto word =
            static_cast<glsl::uint>(type.kind == Kind::Enum ? type.index(value) : schema::as<bool>(value));
        std::memcpy(target, &word, sizeof word);
    } else {
        writer.write(target, value, type.kind == Kind::Count ? NumberType::Count : NumberType::Float,
                     std::max(static_cast<int>(type.components), 1),
                     domain.nonZero ? Conversion::Normalize : Conversion::None);
    }
}

/// Among a module's vectors, a direction cannot be zero, and a place is a length that may be negative.
Meaning meaningInWorld(const schema::Field& field) {
    if (field.type->components != 3) return Meaning::Plain;
    if (field.domain.nonZero) return Meaning::WorldVector;
    return field.unit == "units" && field.domain.min.value < 0 ? Meaning::WorldPoint : Meaning::Plain;
}

/// Appends a module's struct to the extras.
template <class Variant>
ModuleUse addModule(EmitterBuilder& out, const Variant& module, const ModuleFile& file, Space space) {
    const ModuleUse use{static_cast<std::uint32_t>(module.index()),
                        out.writer.addExtras((wordsOf(file.structName) + 3) / 4)};
    const std::span<const schema::Field> fields = file.table->fields;
    std::visit(
        [&](const auto& described) {
            std::size_t word = 0;
            for (const StructMember& member : membersOf(file.structName)) {
                void* target = out.writer.extraWord(use.fields, word);
                word += wordsOf(member.type);
                if (isStruct(member.type)) {
                    if constexpr (requires { addBulkData(out, described); }) {
                        const auto descriptor = addBulkData(out, described);
                        std::memcpy(target, &descriptor, sizeof descriptor);
                    }
                    continue;
                }
                const auto field = std::find_if(fields.begin(), fields.end(),
                                                [&](const schema::Field& each) { return each.key == member.name; });
                if (field == fields.end()) continue;
                writeField(out.writer, target, *field->type, field->in(&described), field->domain);
                if (space == Space::World) out.writer.setMeaning(field->in(&described), meaningInWorld(*field));
            }
        },
        module);
    return use;
}

void writeHeader(EmitterBuilder& out, std::size_t index, const ModuleUse& use, const Surface& surface, bool isLocal) {
    const glsl::ModuleHeader header{use.type,
                                    use.fields,
                                    isLocal ? 1U : 0U,
                                    static_cast<glsl::uint>(surface.response),
                                    surface.inside ? -1.0F : 1.0F,
                                    0,
                                    0,
                                    0};
    auto* bytes = static_cast<std::byte*>(out.writer.extraWord(out.features.firstModule + index * texelsPerHeader));
    std::memcpy(bytes, &header, sizeof header);
    const auto write = [&](std::size_t offset, const float& source) {
        out.writer.write(bytes + offset, &source, NumberType::Float, 1, Conversion::None);
    };
    write(offsetof(glsl::ModuleHeader, margin), surface.margin);
    write(offsetof(glsl::ModuleHeader, bounce), surface.bounce);
    write(offsetof(glsl::ModuleHeader, friction), surface.friction);
}

}  // namespace

void compileModules(EmitterBuilder& out, const Shape& shape, const Motion& motion) {
    static const Surface noSurface;
    glsl::Features& features = out.features;
    ModuleUses& uses = out.emitter.modules;
    features.forceCount = static_cast<int>(motion.forces.size());
    features.colliderCount = static_cast<int>(motion.colliders.size());
    features.hasColliders = !motion.colliders.empty();
    features.firstModule =
        static_cast<int>(out.writer.addExtras((1 + motion.forces.size() + motion.colliders.size()) * texelsPerHeader));

    std::size_t index = 0;
    uses.shapes.push_back(addModule(out, shape, shapeFiles()[shape.index()], Space::Local));
    writeHeader(out, index++, uses.shapes.back(), noSurface, true);
    for (const Force& force : motion.forces) {
        const Space space = std::visit([](const auto& described) { return described.space; }, force);
        uses.forces.push_back(addModule(out, force, forceFiles()[force.index()], space));
        writeHeader(out, index++, uses.forces.back(), noSurface, space == Space::Local);
    }
    for (const Collider& collider : motion.colliders) {
        const Surface& surface = *std::visit([](const auto& described) { return &described.surface; }, collider);
        const ModuleFile& file = colliderFiles()[collider.index()];
        uses.colliders.push_back(addModule(out, collider, file, surface.space));
        // The host's scene stands in the world, whatever the collider says.
        writeHeader(out, index++, uses.colliders.back(), surface, surface.space == Space::Local && !file.readsScene);
        out.emitter.mayDieEarly |= surface.response == Response::Die;
    }
}

}  // namespace spindrift
