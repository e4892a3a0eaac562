#pragma once

#include "effect/domain.hpp"
#include "effect/report.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

/// The description structs as constant data, so that whatever treats every field alike (validation, reading, writing)
/// is one plain recursive function over a Type and the address of an object of it. The data is in tables/.
namespace spindrift::schema {

enum class Kind {
    Bool,
    Float,
    Double,
    Count,     ///< std::uint32_t.
    Text,      ///< std::string.
    Enum,      ///< One of `names`.
    Vector,    ///< As many floats as `components`.
    Color,     ///< Four floats.
    Struct,    ///< `fields`, or the name of one of `presets`.
    Optional,  ///< Zero or one `element`.
    List,      ///< Any number of `element`.
    Variant,   ///< One of `alternatives`, each a Struct, told apart by the key "type".
    Keywords,  ///< The first of `alternatives`, or the bare name of one of the others, which hold nothing.
    Between,   ///< `fields` are min and max.
    Animated,  ///< `fields` are start, end, overLife and easing.
    Stop,      ///< `fields` are at, value, easing and tangents.
    Asset,     ///< `fields` is the file's name; the type's `name` says what kind of file it is.
};

struct Type;

struct Field {
    std::string_view key;
    const Type* type = nullptr;
    const void* (*locate)(const void* owner) = nullptr;
    std::string_view unit;
    Domain domain;
    std::string_view help;
    bool bindable = true;  ///< False where the instances of an effect must share the value.

    const void* in(const void* owner) const { return locate(owner); }
    void* in(void* owner) const { return const_cast<void*>(locate(owner)); }
};

/// A name for one particular value of a struct.
struct Preset {
    std::string_view name;
    void (*apply)(void* object) = nullptr;
    bool (*matches)(const void* object) = nullptr;
};

/// Members that mean nothing for the kind are empty.
struct Type {
    Kind kind = Kind::Struct;
    std::string_view name{};  ///< For an alternative, its tag.
    std::size_t components = 0;
    const Type* element = nullptr;
    std::span<const Field> fields{};
    std::span<const Preset> presets{};
    std::span<const std::string_view> names{};
    std::span<const Type* const> alternatives{};
    bool tagRequired = false;  ///< False makes the first alternative the default.

    std::shared_ptr<const void> (*makeDefault)() = nullptr;
    bool (*equal)(const void* left, const void* right) = nullptr;
    /// What ranges cannot say. It runs after the parts have been checked, even if they failed.
    void (*rule)(const void* object, Report& report) = nullptr;

    /// Optional and List.
    std::size_t (*size)(const void* object) = nullptr;
    const void* (*item)(const void* object, std::size_t index) = nullptr;
    void* (*append)(void* object) = nullptr;
    void (*erase)(void* object, std::size_t index) = nullptr;

    /// Enum, Variant and Keywords. `select` returns the new value, which is at its default.
    std::size_t (*index)(const void* object) = nullptr;
    void* (*select)(void* object, std::size_t index) = nullptr;
    const void* (*selected)(const void* object) = nullptr;

    /// Asset.
    void (*attach)(void* object, const std::shared_ptr<const void>& data) = nullptr;
};

/// The object, which the caller knows from its Type to be a T.
template <class T>
const T& as(const void* object) {
    return *static_cast<const T*>(object);
}

template <class T>
T& as(void* object) {
    return *static_cast<T*>(object);
}

/// The components of a Vector or a Color.
inline std::span<const float> floatsOf(const Type& type, const void* object) {
    return {static_cast<const float*>(object), type.components};
}

/// The Type of spindrift::Effect, from which every other is reached.
SPINDRIFT_API const Type& effectType();
SPINDRIFT_API const Type& emitterType();
const Type& shapeType();
const Type& forceType();
const Type& colliderType();

}  // namespace spindrift::schema
