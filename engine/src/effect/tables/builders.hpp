#pragma once

#include "effect/schema.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

// What the tables are written with. A table specialises typeOf for its struct, after the tables of the struct's
// members.
namespace spindrift::schema {

/// Has no definition, so using a type that has no table does not compile.
template <class T>
Type tableIsMissingFor();

template <class T>
inline constexpr Type typeOf = tableIsMissingFor<T>();

/// A rule for a T: `void rule(const T&, Report&)`.
template <class T>
using Rule = void (*)(const T&, Report&);

template <class T>
void noRule(const T& /*object*/, Report& /*report*/) {}

template <class T, Rule<T> check = noRule<T>>
constexpr Type basicType(Kind kind, std::span<const Field> fields = {}) {
    return {.kind = kind,
            .fields = fields,
            .equal = [](const void* left, const void* right) { return as<T>(left) == as<T>(right); },
            .rule = [](const void* object, Report& report) { check(as<T>(object), report); }};
}

template <class Pointer>
struct MemberOf;

template <class O, class M>
struct MemberOf<M O::*> {
    using Owner = O;
    using Member = M;
};

// Only editors and the reference page show a field's help, so a small build leaves it out.
#ifdef SPINDRIFT_SMALL
inline constexpr bool hasHelp = false;
#else
inline constexpr bool hasHelp = true;
#endif

template <auto member>
constexpr Field field(std::string_view key, std::string_view unit, Domain domain, std::string_view help) {
    using Parts = MemberOf<decltype(member)>;
    const auto locate = [](const void* owner) -> const void* { return &(as<typename Parts::Owner>(owner).*member); };
    return {key, &typeOf<typename Parts::Member>, locate, unit, domain, hasHelp ? help : std::string_view()};
}

/// A field that holds no number of its own.
template <auto member>
constexpr Field field(std::string_view key, std::string_view help) {
    return field<member>(key, "", any, help);
}

/// The fields of a struct's member, as keys of the struct itself.
template <auto member, const auto& fields>
constexpr auto flattened() {
    using Owner = typename MemberOf<decltype(member)>::Owner;
    return []<std::size_t... I>(std::index_sequence<I...>) {
        auto lifted = fields;
        ((lifted[I].locate = [](const void* owner) { return fields[I].locate(&(as<Owner>(owner).*member)); }), ...);
        return lifted;
    }
    (std::make_index_sequence<fields.size()>());
}

template <std::size_t A, std::size_t B>
constexpr std::array<Field, A + B> joined(const std::array<Field, A>& first, const std::array<Field, B>& second) {
    std::array<Field, A + B> all{};
    for (std::size_t i = 0; i < A + B; ++i) all[i] = i < A ? first[i] : second[i - A];
    return all;
}

/// A field that no parameter may change.
constexpr Field fixed(Field described) {
    described.bindable = false;
    return described;
}

template <auto make>
constexpr Preset preset(std::string_view name) {
    using T = decltype(make());
    return {name, [](void* object) { as<T>(object) = make(); },
            [](const void* object) { return as<T>(object) == make(); }};
}

template <class T, Rule<T> check = noRule<T>>
constexpr Type structType(std::string_view name, std::span<const Field> fields = {},
                          std::span<const Preset> presets = {}) {
    Type type = basicType<T, check>(Kind::Struct, fields);
    type.name = name;
    type.presets = presets;
    // The pointer owns nothing, since a control block for each type would take more code than all else in its table.
    type.makeDefault = [] {
        static const T initial = T();
        return std::shared_ptr<const void>(std::shared_ptr<const void>(), &initial);
    };
    return type;
}

/// `names` are in the order of the enumerators, which count from 0.
template <class T>
constexpr Type enumType(std::span<const std::string_view> names) {
    Type type = basicType<T>(Kind::Enum);
    type.names = names;
    type.index = [](const void* object) { return static_cast<std::size_t>(as<T>(object)); };
    type.select = [](void* object, std::size_t index) -> void* { return &(as<T>(object) = static_cast<T>(index)); };
    return type;
}

template <class T>
struct Alternatives;

template <class... Ts>
struct Alternatives<std::variant<Ts...>> {
    using Variant = std::variant<Ts...>;
    static constexpr std::array<const Type*, sizeof...(Ts)> types{&typeOf<Ts>...};

    static void* select(void* object, std::size_t index) {
        const std::array<void* (*)(Variant&), sizeof...(Ts)> emplace{
            [](Variant& variant) -> void* { return &variant.template emplace<Ts>(); }...};
        return emplace[index](as<Variant>(object));
    }

    static const void* selected(const void* object) {
        return std::visit([](const auto& value) -> const void* { return &value; }, as<Variant>(object));
    }
};

enum class Tag { FirstIsDefault, Required };

template <class T>
constexpr Type variantType(Tag tag, Kind kind = Kind::Variant) {
    Type type = basicType<T>(kind);
    type.alternatives = Alternatives<T>::types;
    type.tagRequired = tag == Tag::Required;
    type.index = [](const void* object) { return as<T>(object).index(); };
    type.select = Alternatives<T>::select;
    type.selected = Alternatives<T>::selected;
    return type;
}

template <class T>
constexpr Type optionalType() {
    using Optional = std::optional<T>;
    Type type = basicType<Optional>(Kind::Optional);
    type.element = &typeOf<T>;
    type.size = [](const void* object) -> std::size_t { return as<Optional>(object) ? 1 : 0; };
    type.item = [](const void* object, std::size_t) -> const void* { return &*as<Optional>(object); };
    type.append = [](void* object) -> void* { return &as<Optional>(object).emplace(); };
    type.erase = [](void* object, std::size_t) { as<Optional>(object).reset(); };
    return type;
}

template <class T, Rule<std::vector<T>> check = noRule<std::vector<T>>>
constexpr Type listType() {
    using List = std::vector<T>;
    Type type = basicType<List, check>(Kind::List);
    type.element = &typeOf<T>;
    type.size = [](const void* object) { return as<List>(object).size(); };
    type.item = [](const void* object, std::size_t index) -> const void* { return &as<List>(object)[index]; };
    type.append = [](void* object) -> void* { return &as<List>(object).emplace_back(); };
    type.erase = [](void* object, std::size_t index) {
        as<List>(object).erase(as<List>(object).begin() + static_cast<std::ptrdiff_t>(index));
    };
    return type;
}

template <>
inline constexpr Type typeOf<bool> = basicType<bool>(Kind::Bool);
template <>
inline constexpr Type typeOf<float> = basicType<float>(Kind::Float);
template <>
inline constexpr Type typeOf<double> = basicType<double>(Kind::Double);
template <>
inline constexpr Type typeOf<std::uint32_t> = basicType<std::uint32_t>(Kind::Count);
template <>
inline constexpr Type typeOf<std::string> = basicType<std::string>(Kind::Text);
template <class T>
inline constexpr Type typeOf<std::optional<T>> = optionalType<T>();
template <class T>
inline constexpr Type typeOf<std::vector<T>> = listType<T>();

}  // namespace spindrift::schema
