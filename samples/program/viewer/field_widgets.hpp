#pragma once

#include <spindrift/property.hpp>

#include <functional>
#include <string>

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

// The rest is for fields that have no property.
/// Opens a drop-down, as ImGui::BeginCombo does. With a width of 0, it shows only its arrow.
bool beginChoices(const std::string& shown, float width);
/// Shows one of a drop-down's items, and returns whether it was newly chosen.
bool choiceItem(const std::string& text, bool isChosen);
/// Shows a drop-down of these names from the effect file, and returns the index of one that was newly chosen.
std::optional<std::size_t> choiceBox(const std::vector<std::string_view>& names, std::optional<std::size_t> chosen,
                                     float width);
/// Shows a caption, and then a field that is given the rest of the width.
void captioned(const char* caption, float width, const std::function<void(float)>& field);

}  // namespace spindrift::samples
