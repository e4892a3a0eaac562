#pragma once

#include "compiler/shaders/programs.hpp"
#include "gl/name.hpp"

#include <deque>
#include <memory>
#include <unordered_map>

namespace spindrift {

// Every program finds its samplers at these texture units. No program both steps and sorts, so those share units.
inline constexpr int recordsUnit = 0;
inline constexpr int bulkDataUnit = 1;
inline constexpr int parentsOrOrderUnit = 2;
inline constexpr int emitterTableUnit = 3;
inline constexpr int spriteUnit = 4;
inline constexpr int sceneDepthUnit = 5;
inline constexpr int framesOrRowsUnit = 6;

inline constexpr int emitterBinding = 0;
inline constexpr int cameraBinding = 1;

struct LinkedProgram {
    gl::ProgramName name;
    bool hasRun = false;
};

using Program = std::shared_ptr<LinkedProgram>;

/// Compiles each source once. Programs that have gone out of use are kept for a while, for an undo or a reload.
class ProgramCache {
public:
    explicit ProgramCache(gl::Context& gl) : gl_(gl) {}

    Result<Program> get(const Permutation& permutation);

private:
    Result<Program> link(const Permutation& permutation);

    gl::Context& gl_;
    std::unordered_map<std::string, Program> bySource_;
    /// Assembling a source takes far longer than the rest of loading an effect, so recent requests skip it.
    std::deque<std::pair<Permutation, Program::weak_type>> recent_;
};

}  // namespace spindrift
