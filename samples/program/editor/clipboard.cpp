#include "program/editor/clipboard.hpp"

#include "program/editor/properties.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

bool hasItems(const Property& property) {
    return property.kind() == Property::Kind::List || property.kind() == Property::Kind::Optional;
}

bool isChosen(const Property& property) {
    return property.kind() == Property::Kind::Enum || property.kind() == Property::Kind::Variant;
}

PropertyValue readValue(const Property& property) {
    using enum Property::Kind;
    const Property::Kind kind = property.kind();
    PropertyValue value{.components = {property.components().begin(), property.components().end()}};
    if (kind == Flag) value.number = property.flag() ? 1 : 0;
    if (kind == Number || kind == Count) value.number = property.number();
    if (kind == Text || kind == File) value.text = property.text();
    if (isChosen(property)) value.number = static_cast<double>(*property.choice());
    for (std::size_t i = 0; i < property.size(); ++i) value.children.push_back(readValue(property[i]));
    return value;
}

void writeValue(const PropertyValue& value, const Property& property) {
    using enum Property::Kind;
    const Property::Kind kind = property.kind();
    std::copy(value.components.begin(), value.components.end(), property.components().begin());
    if (kind == Flag) property.setFlag(value.number != 0);
    if (kind == Number || kind == Count) property.setNumber(value.number);
    if (kind == Text || kind == File) property.setText(value.text);
    if (isChosen(property) && property.choice() != static_cast<std::size_t>(value.number)) {
        property.choose(static_cast<std::size_t>(value.number));
    }
    while (hasItems(property) && property.size() > value.children.size()) property.erase(property.size() - 1);
    while (hasItems(property) && property.size() < value.children.size()) property.append();
    for (std::size_t i = 0; i < value.children.size(); ++i) writeValue(value.children[i], property[i]);
}

}  // namespace

std::string typeOf(const Property& property) {
    std::string type =
        std::to_string(static_cast<int>(property.kind())) + ":" + std::to_string(property.components().size()) + "(";
    if (isChosen(property)) {
        for (const std::string_view choice : property.choices()) type += std::string(choice) + ",";
    } else if (hasItems(property)) {
        const bool wasEmpty = property.size() == 0;
        type += typeOf(wasEmpty ? property.append() : property[0]);
        if (wasEmpty) property.erase(0);
    } else {
        for (std::size_t i = 0; i < property.size(); ++i) type += std::string(property[i].key()) + typeOf(property[i]);
    }
    return type + ")";
}

Clipping copyProperty(const Property& property) {
    return {typeOf(property), readValue(property)};
}

bool pasteProperty(const Clipping& clipping, const Property& property) {
    if (clipping.type != typeOf(property)) return false;
    writeValue(clipping.value, property);
    return true;
}

void resetProperty(Effect& effect, std::span<const std::size_t> indices) {
    // The same way is taken through a new effect, which is given each list item and type that the way leads through.
    Effect blank;
    Property own(effect);
    Property fresh(blank);
    for (const std::size_t index : indices) {
        if (own.kind() == Property::Kind::Variant) fresh.choose(*own.choice());
        fresh = !hasItems(own) ? fresh[index] : fresh.size() > 0 ? fresh[0] : fresh.append();
        own = own[index];
    }
    writeValue(readValue(fresh), own);
    makeValid(own);
}

}  // namespace spindrift::samples
