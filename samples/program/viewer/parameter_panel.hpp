#pragma once

#include "program/editor/parameters.hpp"
#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Fills the rest of a panel with a control for each parameter. They set it as a host would, and change no file.
void showParameters(Viewer& viewer, const std::vector<ParameterControl>& controls);

}  // namespace spindrift::samples
