#pragma once

#include "doctor/rig.hpp"

namespace spindrift::samples {

/// How far a result is from the truth.
struct Deviation {
    double error;
    double tolerance;
    const char* unit;
};

struct Check {
    const char* name;
    Deviation (*run)(Rig& rig);
};

std::vector<Check> motionChecks();
std::vector<Check> pictureChecks();

}  // namespace spindrift::samples
