#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Decides before each update how many of its births each instance gets, and whether it may sleep.
class DetailControl {
public:
    float quality = 1;
    std::optional<std::size_t> budget;
    std::optional<glsl::Camera> camera;
    std::uint32_t cameraLayers = 0;

    void apply(std::span<LoadedEffect* const> effects, double seconds);

private:
    struct Claim {
        Instance* instance;
        double particles;
    };

    float shareAtDistance(const Instance& instance) const;
    void meetBudget(std::span<LoadedEffect* const> effects);

    std::vector<Claim> claims_;
};

}  // namespace spindrift
