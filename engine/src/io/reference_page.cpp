#include "io/keys.hpp"
#include "io/write.hpp"

#include <spindrift/io.hpp>

namespace spindrift::io {
namespace {

using schema::Field;
using schema::Kind;
using schema::Type;

std::string codeList(const auto& items, const auto& nameOf) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "`" : ", `").append(nameOf(item)).append("`");
    return text;
}

std::string formIn(const Type& type) {
    const auto tagOf = [](const Type* alternative) { return alternative->name; };
    switch (type.kind) {
        case Kind::Bool:
            return "boolean";
        case Kind::Float:
        case Kind::Double:
            return "number";
        case Kind::Count:
            return "integer";
        case Kind::Text:
            return "text";
        case Kind::Asset:
            return "file";
        case Kind::Color:
            return "colour";
        case Kind::Vector:
            return std::to_string(type.components) + " numbers";
        case Kind::Enum:
            return codeList(type.names, [](std::string_view name) { return name; });
        case Kind::Optional:
            return formIn(*type.element);
        case Kind::List:
            return type.element->kind == Kind::Stop ? "stops" : "list of " + formIn(*type.element);
        case Kind::Variant:
            return "typed object";
        case Kind::Keywords:
            return formIn(*type.alternatives[0]) + ", " + codeList(type.alternatives.subspan(1), tagOf);
        case Kind::Between:
            return type.fields[0].type->kind == Kind::Float ? "range" : "range of " + formIn(*type.fields[0].type);
        case Kind::Animated:
            return "value" + formIn(*type.fields[0].type).substr(5);
        case Kind::Struct:
        case Kind::Stop:
            break;
    }
    const std::string presets = codeList(type.presets, [](const schema::Preset& preset) { return preset.name; });
    return presets.empty() ? "object" : presets + " or object";
}

std::string rangeOf(const schema::Domain& domain) {
    std::string text = domain.nonZero ? "not zero" : "";
    const auto addBound = [&](const schema::Bound& bound, const char* closed, const char* open) {
        if (std::abs(bound.value) >= limits::magnitude) return;
        text.append(text.empty() ? "" : ", ").append(bound.kind == schema::Bound::Kind::Open ? open : closed);
        text += formatNumber(bound.value);
    };
    addBound(domain.min, "≥ ", "> ");
    addBound(domain.max, "≤ ", "< ");
    if (domain.maxItems == schema::Domain().maxItems) return text;
    return text + (text.empty() ? "" : "; ") + std::to_string(domain.minItems) + " to " +
           std::to_string(domain.maxItems) + " items";
}

void addSections(std::string& page, const Type& type, const std::string& path, const std::string& tag = {}) {
    if (type.element != nullptr) return addSections(page, *type.element, type.kind == Kind::List ? path + "[]" : path);
    if (type.kind == Kind::Variant) {
        for (const Type* alternative : type.alternatives)
            addSections(page, *alternative, path, std::string(alternative->name));
    }
    if (type.kind != Kind::Struct) return;

    page += "\n## " + (path.empty() ? "The file" : "`" + path + "`") + (tag.empty() ? "" : " of type `" + tag + "`") +
            "\n\n";
    page += type.fields.empty() ? "It has no other keys.\n"
                                : "| Key | Form | Unit | Range | Default | Meaning |\n|---|---|---|---|---|---|\n";
    for (const Field& field : type.fields) {
        const std::optional<Json> initial = defaultOf(type, field);
        std::string written = initial ? "`" + formatJson(*initial) : "";
        if (initial) written.back() = '`';
        for (const std::string& cell :
             {"`" + std::string(field.key) + "`", formIn(*field.type), std::string(field.unit), rangeOf(field.domain),
              written, std::string(field.help)}) {
            page.append("| ").append(cell).append(" ");
        }
        page += "|\n";
    }
    for (const Field& field : type.fields) {
        addSections(page, *field.type, (path.empty() ? "" : path + ".") + std::string(field.key));
    }
}

}  // namespace

std::string referencePage() {
    std::string page =
        "# Every key\n\nGenerated from the field tables by `spindrift schema --markdown`. [The effect "
        "file](effect-format.md) "
        "explains the forms.\nA key with no default is off, zero or empty. The file may also have `version`, which "
        "is " +
        std::to_string(formatVersion) + ".\n";
    addSections(page, schema::effectType(), "");
    return page;
}

}  // namespace spindrift::io
