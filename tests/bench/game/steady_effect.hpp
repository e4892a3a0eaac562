// One large effect in its steady state, the opposite of a level of small ones.
#pragma once

#include "host.hpp"

#include <cstddef>
#include <filesystem>

namespace spindrift::bench {

class SteadyEffect {
public:
    /// Plays an effect file until it is full and the driver has warmed up. The file must have a perspective camera in
    /// its preview, and be full after ten seconds. Throws std::runtime_error if anything fails.
    SteadyEffect(const Host& host, const std::filesystem::path& file, int burstFactor);

    FrameCost runFrame() { return host_.runFrame(engine_, view_); }

    std::size_t recordBytes() const { return recordBytes_; }

    /// Waits for the GPU to count the living particles.
    std::size_t countAlive();

private:
    const Host& host_;
    Engine engine_;
    View view_;
    std::size_t recordBytes_ = 0;
};

}  // namespace spindrift::bench
