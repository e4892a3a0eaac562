#pragma once

#include <spindrift/value.hpp>

#include <string>
#include <vector>

namespace spindrift::samples {

struct CurvePreset {
    std::string name;
    Gradient stops;  ///< They are held as in stops.hpp.
};

/// Returns the shapes that effects most often give a size or an opacity over a life.
const std::vector<CurvePreset>& curvePresets();

}  // namespace spindrift::samples
