#pragma once

#include "gl/batch.hpp"
#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// Brings effects up to date: for each family, as many steps as its slowest instance needs, with one pass a pool.
class UpdatePass {
public:
    /// A family that cannot be stepped loses its particles, and carries on from the next update.
    Status run(LoadedEffect& loaded, double seconds, Statistics& counted);

private:
    Status catchUp(LoadedEffect& loaded, std::size_t family);
    Status step(LoadedEffect& loaded, const Family& family, const Kin& kin);

    gl::Batch<glsl::Span> spans_;
};

}  // namespace spindrift
