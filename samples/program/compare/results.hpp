#pragma once

#include "context/gl_api.hpp"
#include "program/compare/difference.hpp"

#include <array>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

// This file declares the results of a comparison, and their three output formats.
namespace spindrift::samples {

/// Holds the medians of FrameCost for one method of playing a workload.
struct Cost {
    std::size_t frames = 0;
    double cpuMs = 0;
    double updateMs = 0;
    double drawMs = 0;
    double frameMs = 0;
    std::size_t uploadBytes = 0;
    double brightness = 0;  ///< The last frame's brightness shows that the methods draw as much as each other.
};

/// Holds the results of one workload at one particle count.
struct Trial {
    std::size_t count = 0;  ///< This many particles were asked for.
    std::size_t live = 0;   ///< This many were alive after the last frame.
    std::optional<Cost> cpu{};
    std::optional<Cost> gpu{};
    std::optional<Cost> shader{};
    std::string shaderSkipped{};  ///< If the shader was skipped, this says why.
    ParticleDifference particles{};
    PictureDifference picture{};
};

/// One of the three methods of playing a workload, and where a Trial keeps its cost.
struct Method {
    const char* key;
    const char* name;
    std::optional<Cost> Trial::*cost;
};

inline constexpr std::array<Method, 3> methods{{
    {"cpu", "CPU mode", &Trial::cpu},
    {"gpu", "GPU mode", &Trial::gpu},
    {"shader", "Fragment shader", &Trial::shader},
}};

struct Series {
    std::string effect;
    const char* key;
    const char* name;
    std::vector<Trial> trials{};  ///< They are ordered by count, and each has the costs of both modes.

    std::string title() const { return effect + ": " + name; }
};

struct Comparison {
    Renderer renderer;
    Api api;
    glm::ivec2 size;
    std::vector<Series> series{};

    /// Describes the API, the size and the renderer in one line.
    std::string setting() const {
        return std::string(versionName(api)) + " at " + std::to_string(size.x) + "x" + std::to_string(size.y) + " on " +
               renderer.name;
    }
};

inline constexpr const char* softwareWarning =
    "This renderer is software: both modes run on the CPU, and the times say nothing about a GPU.";

/// Prints a table for each series, and then the verdict.
void printTable(std::ostream& out, const Comparison& comparison);
void printJson(std::ostream& out, const Comparison& comparison);
/// Returns the chart as an SVG document.
std::string chartOf(const Comparison& comparison);

/// Replaces the bytes that are not UTF-8, which a file's name may hold, with U+FFFD.
std::string asUtf8(const std::string& text);

}  // namespace spindrift::samples
