#pragma once

#include <spindrift/property.hpp>

#include <span>
#include <string>
#include <vector>

// These functions copy, paste and reset any part of an effect.
namespace spindrift::samples {

/// A property's whole value, which outlives the effect that it came from.
struct PropertyValue {
    double number = 0;  ///< A flag and a choice are held here too.
    std::string text{};
    std::vector<float> components{};
    std::vector<PropertyValue> children{};
};

struct Clipping {
    std::string type;  ///< It can be pasted into any property whose typeOf is this.
    PropertyValue value;
};

/// Describes the property's structure. It adds an item to each empty list for a moment, which may move the lists'
/// items.
std::string typeOf(const Property& property);
Clipping copyProperty(const Property& property);
/// Returns false, and changes nothing, if the types differ.
bool pasteProperty(const Clipping& clipping, const Property& property);
/// Gives a part of the effect the value that it has when its key is left out. The indices lead to it from the root.
void resetProperty(Effect& effect, std::span<const std::size_t> indices);

}  // namespace spindrift::samples
