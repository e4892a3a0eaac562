// The schema must describe the same forms that read.cpp accepts.
#include "io/keys.hpp"
#include "io/write.hpp"

#include <spindrift/io.hpp>

namespace spindrift::io {
namespace {

using schema::Domain;
using schema::Field;
using schema::Kind;
using schema::Type;

Json objectOf(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json json{Json::Kind::Object};
    for (const auto& [key, value] : members) addMember(json, key, value);
    return json;
}

Json arrayOf(std::vector<Json> items) {
    return {Json::Kind::Array, 0, {}, std::move(items)};
}

Json ofType(std::string_view name) {
    return objectOf({{"type", string(name)}});
}

Json anyOf(std::vector<Json> forms) {
    return objectOf({{"anyOf", arrayOf(std::move(forms))}});
}

Json oneOfNames(const auto& items, const auto& nameOf) {
    std::vector<Json> names;
    for (const auto& item : items) names.push_back(string(nameOf(item)));
    return objectOf({{"enum", arrayOf(std::move(names))}});
}

std::string_view nameOfType(const Type* type) {
    return type->name;
}

Json closedObject(Json properties, std::vector<Json> required = {}) {
    Json json = objectOf({{"type", string("object")}, {"additionalProperties", Json{Json::Kind::Bool}}});
    if (!required.empty()) addMember(json, "required", arrayOf(std::move(required)));
    addMember(json, "properties", std::move(properties));
    return json;
}

Json numberWithin(const Domain& domain, std::string_view type = "number") {
    Json json = ofType(type);
    const auto addBound = [&](const schema::Bound& bound, const char* closed, const char* open) {
        if (std::abs(bound.value) >= limits::magnitude) return;
        addMember(json, bound.kind == schema::Bound::Kind::Open ? open : closed, number(bound.value));
    };
    addBound(domain.min, "minimum", "exclusiveMinimum");
    addBound(domain.max, "maximum", "exclusiveMaximum");
    return json;
}

Json listOf(Json items, std::size_t minItems, std::size_t maxItems) {
    Json json = objectOf({{"type", string("array")}, {"items", std::move(items)}});
    if (minItems > 0) addMember(json, "minItems", number(static_cast<double>(minItems)));
    if (maxItems != Domain().maxItems) addMember(json, "maxItems", number(static_cast<double>(maxItems)));
    return json;
}

Json vectorWithin(const Domain& domain, std::size_t components) {
    Json json = listOf(numberWithin(domain), components, components);
    if (domain.nonZero) addMember(json, "not", objectOf({{"const", arrayOf(std::vector(components, number(0.0)))}}));
    return json;
}

/// `defaults` is the object that the reader starts from, where an owner has given one. It may not be the type's own.
Json describe(const Type& type, const Domain& domain, const void* defaults = nullptr);

/// `first` holds the keys that the reader handles itself, such as the version and a variant's tag.
Json describeStruct(const Type& type, const void* defaults, Json first = {Json::Kind::Object},
                    std::vector<Json> required = {}) {
    const std::shared_ptr<const void> own = type.makeDefault();
    if (defaults == nullptr) defaults = own.get();
    for (const Field& field : type.fields) {
        Json json = describe(*field.type, field.domain, field.in(defaults));
        const std::string unit = field.unit.empty() ? "" : " [" + std::string(field.unit) + "]";
        addMember(json, "description", string(std::string(field.help) + unit));
        if (const std::optional<Json> initial = defaultOf(field, defaults)) addMember(json, "default", *initial);
        if (field.type->kind == Kind::Asset || (field.type->kind == Kind::List && field.domain.minItems > 0)) {
            required.push_back(string(field.key));
        }
        addMember(first, field.key, std::move(json));
    }
    return closedObject(std::move(first), std::move(required));
}

Json describeVariant(const Type& type) {
    std::vector<Json> forms;
    for (const Type* alternative : type.alternatives) {
        const bool implied = !type.tagRequired && forms.empty();
        forms.push_back(describeStruct(*alternative, nullptr,
                                       objectOf({{tagKey, objectOf({{"const", string(alternative->name)}})}}),
                                       implied ? std::vector<Json>() : std::vector{string(tagKey)}));
    }
    // The tags are also listed outside the alternatives, because an editor completes from the alternative that fits
    // best, and would otherwise offer only the implied tag.
    Json json = objectOf({{"properties", objectOf({{tagKey, oneOfNames(type.alternatives, nameOfType)}})}});
    addMember(json, "anyOf", arrayOf(std::move(forms)));
    return json;
}

/// Appends the keys of a range or an animated value to `properties`.
Json partsOf(const Type& type, const Domain& domain, Json properties = {Json::Kind::Object}) {
    for (const Field& field : type.fields) {
        Json json = describe(*field.type, domain.items(0, limits::stops));
        addMember(json, "description", string(field.help));
        addMember(properties, field.key, std::move(json));
    }
    return properties;
}

/// Describes an animated value, which is a range, a start with or without an end, or a curve alone.
Json describeAnimated(const Type& type, const Domain& domain) {
    const Type& range = *type.fields[0].type;
    const auto needs = [](std::string_view key) { return arrayOf({string(key)}); };
    Json json = closedObject(partsOf(type, domain, partsOf(range, domain)));
    addMember(json, "minProperties", number(1.0));
    addMember(json, "dependencies", objectOf({{"min", needs("max")}, {"max", needs("min")}, {"end", needs("start")}}));
    addMember(json, "not", objectOf({{"required", arrayOf({string("min"), string("start")})}}));
    return anyOf({describe(*range.fields[0].type, domain), std::move(json)});
}

Json describe(const Type& type, const Domain& domain, const void* defaults) {
    const auto same = [](std::string_view name) { return name; };
    switch (type.kind) {
        case Kind::Bool:
            return ofType("boolean");
        case Kind::Float:
        case Kind::Double:
            return numberWithin(domain);
        case Kind::Count:
            return numberWithin(domain, "integer");
        case Kind::Text:
        case Kind::Asset:
            return ofType("string");
        case Kind::Enum:
            return oneOfNames(type.names, same);
        case Kind::Vector:
            return vectorWithin(domain, type.components);
        case Kind::Color:
            return anyOf({objectOf({{"$ref", string("#/definitions/hexColor")}}), listOf(numberWithin(domain), 3, 4)});
        case Kind::Struct:
            if (type.presets.empty()) return describeStruct(type, defaults);
            return anyOf({oneOfNames(type.presets, [](const schema::Preset& preset) { return preset.name; }),
                          describeStruct(type, defaults)});
        case Kind::Optional:
            return describe(*type.element, domain);
        case Kind::List:
            return listOf(describe(*type.element, domain), domain.minItems, domain.maxItems);
        case Kind::Variant:
            return describeVariant(type);
        case Kind::Keywords:
            return anyOf(
                {describe(*type.alternatives[0], domain), oneOfNames(type.alternatives.subspan(1), nameOfType)});
        case Kind::Between:
            return anyOf({describe(*type.fields[0].type, domain),
                          closedObject(partsOf(type, domain), {string("min"), string("max")})});
        case Kind::Animated:
            return describeAnimated(type, domain);
        case Kind::Stop:
            return listOf(arrayOf({numberWithin(type.fields[0].domain), describe(*type.fields[1].type, domain)}), 2, 2);
    }
    return {};
}

}  // namespace

std::string jsonSchema() {
    const Json hexColor = objectOf({{"type", string("string")}, {"pattern", string("^#([0-9a-fA-F]{2}){3,4}$")}});
    Json document = objectOf({{"$schema", string("http://json-schema.org/draft-07/schema#")},
                              {"title", string("Spindrift effect")},
                              // VS Code's JSON language server reads this.
                              {"allowComments", Json{Json::Kind::Bool, 1}},
                              {"definitions", objectOf({{"hexColor", hexColor}})}});
    const Json version = objectOf({{versionKey, objectOf({{"const", number<double>(formatVersion)},
                                                          {"description", string("Of the file format.")}})}});
    const Json effect = describeStruct(schema::effectType(), nullptr, version);
    document.items.insert(document.items.end(), effect.items.begin(), effect.items.end());
    return formatJson(document);
}

}  // namespace spindrift::io
