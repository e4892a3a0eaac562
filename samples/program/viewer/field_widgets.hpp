#pragma once

#include <spindrift/property.hpp>

// There is a control here for each kind of Property that fits in a row. Each fills the width, and changes the property
// at once.
namespace spindrift::samples {

void flagField(const Property& flag);
void numberField(const Property& number, float width);
void textField(const Property& text, float width);
/// Shows a drop-down for any property with choices(), and returns whether another was chosen.
bool choiceField(const Property& property, float width);
void vectorField(const Property& vector, float width);
void colorField(const Property& color, float width);
/// Shows one value or two, with a button that switches between them.
void rangeField(const Property& range, float width);

}  // namespace spindrift::samples
