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

Json ofType(std::string_view name) {
    return {{"type", name}};
}

Json anyOf(Json::array_t forms) {
    return {{"anyOf", std::move(forms)}};
}

Json oneOfNames(const auto& items, const auto& nameOf) {
    std::vector<std::string_view> names;
    for (const auto& item : items) names.push_back(nameOf(item));
    return {{"enum", names}};
}

std::string_view nameOfType(const Type* type) {
    return type->name;
}

Json closedObject(Json properties, const std::vector<std::string_view>& required = {}) {
    Json json = {{"type", "object"}, {"additionalProperties", false}};
    if (!required.empty()) json["required"] = required;
    json["properties"] = std::move(properties);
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
    Json json = {{"type", "array"}, {"items", std::move(items)}};
    if (minItems > 0) json["minItems"] = minItems;
    if (maxItems != Domain().maxItems) json["maxItems"] = maxItems;
    return json;
}

Json vectorWithin(const Domain& domain, std::size_t components) {
    Json json = listOf(numberWithin(domain), components, components);
    if (domain.nonZero) json["not"] = {{"const", std::vector(components, 0)}};
    return json;
}

/// `defaults` is the object that the reader starts from, where an owner has given one. It may not be the type's own.
Json describe(const Type& type, const Domain& domain, const void* defaults = nullptr);

/// `first` holds the keys that the reader handles itself, such as the version and a variant's tag.
Json describeStruct(const Type& type, const void* defaults, Json first = Json::object(),
                    std::vector<std::string_view> required = {}) {
    const std::shared_ptr<const void> own = type.makeDefault();
    if (defaults == nullptr) defaults = own.get();
    for (const Field& field : type.fields) {
        Json json = describe(*field.type, field.domain, field.in(defaults));
        const std::string unit = field.unit.empty() ? "" : " [" + std::string(field.unit) + "]";
        json["description"] = std::string(field.help) + unit;
        if (const std::optional<Json> initial = defaultOf(field, defaults)) json["default"] = *initial;
        if (field.type->kind == Kind::Asset || (field.type->kind == Kind::List && field.domain.minItems > 0)) {
            required.push_back(field.key);
        }
        addMember(first, field.key, std::move(json));
    }
    return closedObject(std::move(first), required);
}

Json describeVariant(const Type& type) {
    Json::array_t forms;
    for (const Type* alternative : type.alternatives) {
        const bool implied = !type.tagRequired && forms.empty();
        forms.push_back(describeStruct(*alternative, nullptr, {{tagKey, {{"const", alternative->name}}}},
                                       implied ? std::vector<std::string_view>() : std::vector{tagKey}));
    }
    // The tags are also listed outside the alternatives, because an editor completes from the alternative that fits
    // best, and would otherwise offer only the implied tag.
    Json json = {{"properties", {{tagKey, oneOfNames(type.alternatives, nameOfType)}}}};
    json["anyOf"] = std::move(forms);
    return json;
}

/// Appends the keys of a range or an animated value to `properties`.
Json partsOf(const Type& type, const Domain& domain, Json properties = Json::object()) {
    for (const Field& field : type.fields) {
        Json json = describe(*field.type, domain.items(0, limits::stops));
        json["description"] = field.help;
        addMember(properties, field.key, std::move(json));
    }
    return properties;
}

/// Describes an animated value, which is a range, a start with or without an end, or a curve alone.
Json describeAnimated(const Type& type, const Domain& domain) {
    const Type& range = *type.fields[0].type;
    const auto needs = [](std::string_view key) { return Json::array({key}); };
    Json json = closedObject(partsOf(type, domain, partsOf(range, domain)));
    json["minProperties"] = 1;
    json["dependencies"] = {
        {"min", needs("max")}, {"max", needs("min")}, {"end", needs("start")}, {"easing", needs("end")}};
    json["not"] = {{"required", Json::array({"min", "start"})}};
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
            return anyOf({{{"$ref", "#/definitions/hexColor"}}, listOf(numberWithin(domain), 3, 4)});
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
            return anyOf({describe(*type.fields[0].type, domain), closedObject(partsOf(type, domain), {"min", "max"})});
        case Kind::Animated:
            return describeAnimated(type, domain);
        case Kind::Stop:
            return listOf(Json::array({numberWithin(type.fields[0].domain), describe(*type.fields[1].type, domain),
                                       anyOf({describe(*type.fields[2].type, schema::any),
                                              describe(*type.fields[3].type, schema::any)})}),
                          2, 3);
    }
    return {};
}

}  // namespace

std::string jsonSchema() {
    const Json hexColor = {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}};
    Json document = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                     {"title", "Spindrift effect"},
                     // VS Code's JSON language server reads this.
                     {"allowComments", true},
                     {"definitions", {{"hexColor", hexColor}}}};
    const Json version = {{versionKey, {{"const", formatVersion}, {"description", "Of the file format."}}}};
    document.update(describeStruct(schema::effectType(), nullptr, version));
    return formatJson(document);
}

}  // namespace spindrift::io
