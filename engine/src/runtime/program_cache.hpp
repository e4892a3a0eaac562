#pragma once

#include "compose/programs.hpp"
#include "gl/name.hpp"

#include <deque>
#include <memory>
#include <unordered_map>

namespace spindrift {

// Where every program finds its samplers and its uniform blocks.
inline constexpr int recordsUnit = 0;
inline constexpr int tableUnit = 1;
inline constexpr int parentsUnit = 2;
inline constexpr int tuningsUnit = 3;
inline constexpr int imageUnit = 4;
inline constexpr int depthUnit = 5;
inline constexpr int rowsUnit = 6;
inline constexpr int orderUnit = parentsUnit;  // No program has both.
inline constexpr int emitterBinding = 0;
inline constexpr int cameraBinding = 1;

using Program = std::shared_ptr<const gl::ProgramName>;

/// Compiles each source once. Programs that have gone out of use are kept for a while, for an undo or a reload.
class ProgramCache {
public:
    explicit ProgramCache(gl::Context& gl) : gl_(gl) {}

    ShaderTarget target() const {
        return {gl_.has.dialect, gl_.has.texelsPerRow, gl_.has.softwareVertices, gl_.colorSpace};
    }
    Result<Program> get(const ProgramSource& source);

    using Compose = ProgramSource (*)(const Structure&, const ShaderTarget&);
    /// Skips composing for a recent request, since that takes far longer than the rest of loading an effect.
    Result<Program> get(Compose compose, const Structure& structure);

private:
    struct Request {
        Compose compose;
        Structure structure;
        Program::weak_type program;
    };

    gl::Context& gl_;
    std::unordered_map<std::string, Program> programs_;
    std::deque<Request> recent_;  ///< Newest first.
};

}  // namespace spindrift
