#pragma once

#include "compiler/shaders/programs.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"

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

// These are among the further units. No program both has hooks and mixes sprites, so those share units.
inline constexpr int firstHookUnit = gl::commonTextureUnits;
inline constexpr int maskUnit = gl::textureUnits - 2;
inline constexpr int sceneColorUnit = gl::textureUnits - 1;

// The programs that read these have no use for the units' other purposes.
inline constexpr int targetDepthUnit = parentsOrOrderUnit;
inline constexpr int layerColorUnit = spriteUnit;
inline constexpr int layerDepthUnit = bulkDataUnit;

/// Gives the unit of a sprite's texture, in a draw that mixes several.
constexpr int unitOfSprite(int slot) {
    return slot == 0 ? spriteUnit : gl::commonTextureUnits + slot - 1;
}

inline constexpr int emitterBinding = 0;
inline constexpr int cameraBinding = 1;

struct LinkedProgram {
    gl::Executable executable;
    int textureSlots = 1;
    bool hasHooks = false;
    bool mayDistort = false;
    bool hasRun = false;
};

using Program = std::shared_ptr<LinkedProgram>;

/// Drivers generate a program's code when it first runs, so a load that must not block runs one new program at a time.
struct WarmUpAllowance {
    std::size_t programs = std::numeric_limits<std::size_t>::max();
    bool wasShort = false;

    /// Whether the program may run now. If so, it counts as having run.
    bool admits(const Program& program) {
        if (!program->hasRun && programs > 0) {
            --programs;
            program->hasRun = true;
        }
        wasShort |= !program->hasRun;
        return program->hasRun;
    }
    /// The same for a program that needs only its first run. There need not be one.
    bool admitsFirstRun(const Program& program) { return program && !program->hasRun && admits(program); }
};

/// A program that has been asked for. Until it is there, the driver is at work on it.
struct ProgramRequest {
    Permutation permutation;
    Program program{};
    std::optional<gl::Linking> linking{};
    std::string name{};
    std::string source{};
};

/// Compiles each source once. Programs that have gone out of use are kept for a while, for an undo or a reload.
class ProgramCache {
public:
    explicit ProgramCache(gl::Context& gl) : gl_(gl) {}

    Result<Program> get(const Permutation& permutation);

    /// Starts all of these before it waits for any, so that a driver can compile them side by side. While the result is
    /// held, `get` finds those that succeeded.
    std::vector<Program> prefetch(std::span<const Permutation> permutations);

    /// These are the two halves of `get`, between which frames may be drawn.
    ProgramRequest start(const Permutation& permutation);
    Result<Program> finish(ProgramRequest& request);

private:
    /// Links nothing if one of the requests under way has the same source.
    ProgramRequest start(const Permutation& permutation, std::span<const ProgramRequest> underWay);
    void remember(const ProgramRequest& request);

    gl::Context& gl_;
    std::unordered_map<std::string, Program> bySource_;
    /// Assembling a source takes far longer than the rest of loading an effect, so recent requests skip it.
    std::deque<std::pair<Permutation, Program::weak_type>> recent_;
};

}  // namespace spindrift
