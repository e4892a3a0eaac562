#pragma once

#include "program/viewer/row_menu.hpp"

// A row is a label and a head, which is the control beside it. Its body is the rows under it, which fold away.
namespace spindrift::samples {

/// Shows the row of one of the parent's children.
void showRow(const Property& parent, std::size_t index, const RowLocation& parentLocation);
/// Shows the rows that lie under a property's own.
void showBody(const Property& property, const RowLocation& location);

}  // namespace spindrift::samples
