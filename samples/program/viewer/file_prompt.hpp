#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Asks for the name of an effect file, which can be typed or browsed to. The title is also the button's text.
void promptForFile(Viewer& viewer, const std::string& title, const std::string& name,
                   const std::function<void(Viewer&, const std::string&)>& accept);

/// Adds ".json" to a name that has no extension.
std::string withJsonExtension(const std::string& name);

}  // namespace spindrift::samples
