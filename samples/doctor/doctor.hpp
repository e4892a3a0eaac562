#pragma once

#include "context/gl_api.hpp"

#include <spindrift/engine.hpp>

#include <string>
#include <vector>

// The self-test. It needs a current context for which loadGl has been called, and leaves another framebuffer bound.
namespace spindrift::samples {

struct CheckResult {
    std::string name;
    bool passed = false;
    std::string detail;  ///< This is the error beside its tolerance, or why the check could not finish.
};

/// One way of doing a job that the engine can do in several.
struct Timing {
    std::string job;
    std::string path;
    double milliseconds = 0;  ///< This is the median of some frames.
};

struct Diagnosis {
    Renderer renderer;
    std::string vendor;
    std::string glVersion;
    std::vector<CheckResult> checks{};
    std::vector<Timing> timings{};

    bool passed() const;
};

/// Checks each feature against mathematics or against CPU mode.
Diagnosis diagnose(const GlLoader& loader);

std::vector<Timing> timePaths(const GlLoader& loader);

/// Writes a report in Markdown, for a bug tracker.
std::string toText(const Diagnosis& diagnosis);
std::string toJson(const Diagnosis& diagnosis);

}  // namespace spindrift::samples
