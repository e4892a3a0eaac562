#include "io/write.hpp"

#include "io/color_text.hpp"
#include "io/keys.hpp"

#include <spindrift/io.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace spindrift::io {
namespace {

using schema::as;
using schema::Field;
using schema::Kind;
using schema::Type;

Json write(const Type& type, const void* object, const void* defaults = nullptr);

Json writeField(const Field& field, const void* owner) {
    return write(*field.type, field.in(owner));
}

Json writeComponents(std::span<const float> components) {
    Json array = Json::array();
    for (const float component : components) array.push_back(number(component));
    return array;
}

/// Adds the fields that differ from `defaults`, which is the object that the reader starts from. A struct's owner may
/// give it other defaults than its own; null stands for its own.
Json withFields(Json json, const Type& type, const void* object, const void* defaults) {
    const std::shared_ptr<const void> own = type.makeDefault();
    for (const Field& field : type.fields) {
        const void* fieldDefault = field.in(defaults != nullptr ? defaults : own.get());
        if (field.type->equal(field.in(object), fieldDefault)) continue;
        addMember(json, field.key, write(*field.type, field.in(object), fieldDefault));
    }
    return json;
}

Json writeStruct(const Type& type, const void* object, const void* defaults) {
    for (const schema::Preset& preset : type.presets) {
        if (preset.matches(object)) return preset.name;
    }
    return withFields(Json::object(), type, object, defaults);
}

Json writeList(const Type& type, const void* object) {
    Json array = Json::array();
    for (std::size_t i = 0; i < type.size(object); ++i) array.push_back(write(*type.element, type.item(object, i)));
    return array;
}

Json writeAlternative(const Type& type, const void* object) {
    const std::size_t index = type.index(object);
    const Type& alternative = *type.alternatives[index];
    if (type.kind == Kind::Keywords)
        return index == 0 ? write(alternative, type.selected(object)) : Json(alternative.name);
    Json json = Json::object();
    addMember(json, tagKey, alternative.name);
    return withFields(std::move(json), alternative, type.selected(object), nullptr);
}

Json writeBetween(const Type& type, const void* object) {
    const Field& min = type.fields[0];
    if (min.type->equal(min.in(object), type.fields[1].in(object))) return writeField(min, object);
    Json json = Json::object();
    for (const Field& end : type.fields) addMember(json, end.key, writeField(end, object));
    return json;
}

/// Returns whether the value is one or white, which is what a curve multiplies when the file gives no start.
bool isOne(const Json& json) {
    return json == 1 || parseHexColor(textOf(json)) == Color(1);
}

Json writeAnimated(const Type& type, const void* object) {
    const Field& start = type.fields[0];
    const Field& end = type.fields[1];
    const Field& overLife = type.fields[2];
    const bool hasEnd = end.type->size(end.in(object)) > 0;
    const bool hasCurve = overLife.type->size(overLife.in(object)) > 0;
    Json first = writeField(start, object);
    if (!hasEnd && !hasCurve) return first;

    Json json = Json::object();
    if (!hasEnd && first.is_object()) {
        json = std::move(first);
    } else if (hasEnd || !isOne(first)) {
        addMember(json, start.key, std::move(first));
    }
    if (hasEnd) addMember(json, end.key, writeField(end, object));
    if (const Field& easing = type.fields[3]; easing.type->index(easing.in(object)) != 0) {
        addMember(json, easing.key, writeField(easing, object));
    }
    if (hasCurve) addMember(json, overLife.key, writeField(overLife, object));
    return json;
}

Json writeStop(const Type& type, const void* object) {
    const Field& easing = type.fields[2];
    const Field& tangents = type.fields[3];
    Json json = Json::array({writeField(type.fields[0], object), writeField(type.fields[1], object)});
    if (tangents.type->size(tangents.in(object)) > 0) {
        json.push_back(writeField(tangents, object));
    } else if (easing.type->index(easing.in(object)) != 0) {
        json.push_back(writeField(easing, object));
    }
    return json;
}

Json write(const Type& type, const void* object, const void* defaults) {
    switch (type.kind) {
        case Kind::Bool:
            return as<bool>(object);
        case Kind::Float:
            return number(as<float>(object));
        case Kind::Double:
            return number(as<double>(object));
        case Kind::Count:
            return as<std::uint32_t>(object);
        case Kind::Text:
            return as<std::string>(object);
        case Kind::Enum:
            return type.index(object) < type.names.size() ? Json(type.names[type.index(object)]) : Json();
        case Kind::Color:
            if (const auto hex = formatHexColor(as<Color>(object))) return *hex;
            [[fallthrough]];
        case Kind::Vector:
            return writeComponents(floatsOf(type, object));
        case Kind::Struct:
            return writeStruct(type, object, defaults);
        case Kind::Optional:
            return type.size(object) > 0 ? write(*type.element, type.item(object, 0)) : Json();
        case Kind::List:
            return writeList(type, object);
        case Kind::Variant:
        case Kind::Keywords:
            return writeAlternative(type, object);
        case Kind::Between:
            return writeBetween(type, object);
        case Kind::Animated:
            return writeAnimated(type, object);
        case Kind::Stop:
            return writeStop(type, object);
        case Kind::Asset:
            return writeField(type.fields[0], object);
    }
    return {};
}

bool isBlank(const Json& json) {
    if (json.is_structured()) return std::all_of(json.begin(), json.end(), isBlank);
    return json.is_boolean() ? !json.get<bool>() : json.is_number() ? json == 0 : textOf(json).empty();
}

}  // namespace

std::optional<Json> defaultOf(const Field& field, const void* defaults) {
    const Json json = writeField(field, defaults);
    return isBlank(json) ? std::nullopt : std::optional(json);
}

std::string toJson(const Effect& effect) {
    Json document{{versionKey, formatVersion}};
    return formatJson(withFields(std::move(document), schema::effectType(), &effect, nullptr));
}

}  // namespace spindrift::io
