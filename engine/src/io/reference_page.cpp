#include "io/keys.hpp"
#include "io/write.hpp"

#include <spindrift/io.hpp>

#include <sstream>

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
            return "value" + formIn(*type.fields[0].type).substr(std::string_view("range").size());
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

std::string rowOf(const Field& field, const void* defaults) {
    std::string initial;
    const std::optional<Json> json = defaultOf(field, defaults);
    if (json && (field.type->kind != Kind::Struct || json->is_string())) {
        // formatJson spreads the first levels of a document over lines, so they are joined again here.
        std::istringstream words(formatJson(*json));
        for (std::string word; words >> word;) initial += (initial.empty() ? "`" : " ") + word;
        initial += '`';
    }
    const std::string meaning = std::string(field.help) + (field.bindable ? "" : " *Shared.*");
    std::string row;
    for (const std::string& cell : {"`" + std::string(field.key) + "`", formIn(*field.type), std::string(field.unit),
                                    rangeOf(field.domain), initial, meaning}) {
        row.append("| ").append(cell).append(cell.empty() ? "" : " ");
    }
    return row + "|\n";
}

void addSections(std::string& page, const Type& type, const std::string& path, const void* defaults,
                 const std::string& tag = {}) {
    if (type.element != nullptr) {
        return addSections(page, *type.element, type.kind == Kind::List ? path + "[]" : path, nullptr);
    }
    if (type.kind == Kind::Variant) {
        for (const Type* alternative : type.alternatives) {
            const bool implied = !type.tagRequired && alternative == type.alternatives[0];
            addSections(page, *alternative, path, nullptr,
                        " of type `" + std::string(alternative->name) + (implied ? "`, the default" : "`"));
        }
    }
    if (type.kind != Kind::Struct) return;
    const std::shared_ptr<const void> own = type.makeDefault();
    if (defaults == nullptr) defaults = own.get();

    page += "\n## " + (path.empty() ? "The file" : "`" + path + "`") + tag + "\n\n";
    page += type.fields.empty() ? "It has no other keys.\n"
                                : "| Key | Form | Unit | Range | Default | Meaning |\n|---|---|---|---|---|---|\n";
    for (const Field& field : type.fields) page += rowOf(field, defaults);
    // An emitter's groups go by their own names, as in a binding.
    const std::string prefix = path.empty() || path == "emitters[]" ? "" : path + ".";
    for (const Field& field : type.fields) {
        addSections(page, *field.type, prefix + std::string(field.key), field.in(defaults));
    }
}

}  // namespace

std::string referencePage() {
    std::string page =
        "# Every key\n\n"
        "`spindrift schema --markdown` writes this page. [The effect file](effect-format.md) explains the forms and\n"
        "the rules.\n\n"
        "- A key with no default is off, zero or empty.\n"
        "- Paths after `emitters[]` start from an emitter.\n"
        "- A *shared* key, with all that is in it, is the same for every instance and cannot be bound.\n"
        "- The file may also have `version`, which is " +
        std::to_string(formatVersion) + ".\n";
    addSections(page, schema::effectType(), "", nullptr);
    return page;
}

}  // namespace spindrift::io
