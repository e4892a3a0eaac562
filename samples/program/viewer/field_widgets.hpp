#pragma once

#include <spindrift/property.hpp>

// A control for each kind of Property that fits in a row. Each fills the width, and changes the property at once.
namespace spindrift::samples {

void flagField(const Property& flag);
void numberField(const Property& number, float width);
void textField(const Property& text, float width);
/// For anything with choices(). Says whether another was chosen.
bool choiceField(const Property& property, float width);
void vectorField(const Property& vector, float width);
void colorField(const Property& color, float width);
/// One value, or two, with a button that switches between them.
void rangeField(const Property& range, float width);

}  // namespace spindrift::samples
