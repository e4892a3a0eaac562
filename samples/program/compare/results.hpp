#pragma once

#include "context/gl_api.hpp"
#include "program/compare/difference.hpp"

#include <array>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

// What a comparison found, and the three forms that it is given in.
namespace spindrift::samples {

/// What one way of playing a workload costs: the medians of FrameCost.
struct Cost {
    std::size_t frames = 0;
    double cpuMs = 0;
    double updateMs = 0;
    double drawMs = 0;
    double frameMs = 0;
    std::size_t uploadBytes = 0;
    double brightness = 0;  ///< Of the last frame, which shows that the ways draw as much as each other.
};

/// A workload at one count.
struct Trial {
    std::size_t count = 0;  ///< As asked for.
    std::size_t live = 0;   ///< After the last frame.
    std::optional<Cost> cpu{};
    std::optional<Cost> gpu{};
    std::optional<Cost> shader{};
    std::string shaderSkipped{};  ///< Why, if it was.
    ParticleDifference particles{};
    PictureDifference picture{};
};

struct Way {
    const char* key;
    const char* name;
    std::optional<Cost> Trial::*cost;
};

inline constexpr std::array<Way, 3> ways{{
    {"cpu", "CPU mode", &Trial::cpu},
    {"gpu", "GPU mode", &Trial::gpu},
    {"shader", "Fragment shader", &Trial::shader},
}};

struct Series {
    std::string effect;
    const char* key;
    const char* name;
    std::vector<Trial> trials{};  ///< By rising count. Each has the costs of both modes.

    std::string title() const { return effect + ": " + name; }
};

struct Comparison {
    Renderer renderer;
    Api api;
    glm::ivec2 size;
    std::vector<Series> series{};

    /// The API, the size and the renderer.
    std::string setting() const {
        return std::string(versionName(api)) + " at " + std::to_string(size.x) + "x" + std::to_string(size.y) + " on " +
               renderer.name;
    }
};

inline constexpr const char* softwareWarning =
    "This renderer is software: both modes run on the CPU, and the times say nothing about a GPU.";

/// Tables, then the verdict.
void printTable(std::ostream& out, const Comparison& comparison);
void printJson(std::ostream& out, const Comparison& comparison);
/// An SVG document.
std::string chartOf(const Comparison& comparison);

/// With U+FFFD for the bytes that are not UTF-8, which a file's name may hold.
std::string asUtf8(const std::string& text);

}  // namespace spindrift::samples
