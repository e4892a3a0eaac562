#pragma once

#include "context/framebuffer.hpp"
#include "program/commands.hpp"
#include "program/compare/results.hpp"
#include "program/compare/spark_shader.hpp"

namespace spindrift::samples {

/// The conditions that every way is measured under.
struct Arena {
    const Framebuffer& target;  ///< For the shader; each mode makes its own.
    SceneOptions scene;         ///< All but the mode.
    double fps;
    const CompareOptions& options;
};

/// GL. Plays the workload in both modes, frame and frame about, and compares what they end with.
Result<Trial> measureModes(const Arena& arena, const Workload& workload, std::size_t count);

/// GL. Plays a sparkShow in the fragment shader.
Result<Cost> measureShader(const Arena& arena, const SparkShader& shader, const Workload& show);

}  // namespace spindrift::samples
