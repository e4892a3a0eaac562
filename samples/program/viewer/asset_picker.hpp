#pragma once

#include "program/viewer/viewer.hpp"

#include <spindrift/property.hpp>

namespace spindrift::samples {

/// Shows the field for a property of the kind File, and a button that opens a picker with thumbnails. The picker edits
/// the viewer's document at `path`, which is in the form of Error::path.
void fileField(Viewer& viewer, const Property& file, const std::string& path, float width);

}  // namespace spindrift::samples
