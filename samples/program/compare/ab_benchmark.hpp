#pragma once

#include "context/framebuffer.hpp"
#include "program/commands.hpp"
#include "program/compare/results.hpp"
#include "program/compare/spark_shader.hpp"

namespace spindrift::samples {

/// An A/B benchmark measures every method under these same conditions.
struct AbSetup {
    const Framebuffer& target;  ///< The shader draws into this; each mode makes its own.
    SceneOptions scene;         ///< The mode is ignored, and set for each side.
    double fps;
    const CompareOptions& options;
};

/// GL. Plays the workload in both modes, which take turns frame by frame, and compares their last particles and
/// pictures.
Result<Trial> measureModes(const AbSetup& setup, const Workload& workload, std::size_t count);

/// GL. Plays a sparkShow in the fragment shader.
Result<Cost> measureShader(const AbSetup& setup, const SparkShader& shader, const Workload& show);

}  // namespace spindrift::samples
