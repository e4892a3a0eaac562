#pragma once

#include "schedule/track.hpp"

#include <spindrift/engine.hpp>

#include <map>

namespace spindrift {

/// One playing of an effect.
struct Instance {
    InstanceId id{};
    EffectId effect{};
    std::uint32_t seed = 0;
    Clock clock{};
    double timeScale = 1;
    bool paused = false;
    bool killWhenFinished = false;
    Color tint{1};
    std::optional<float> morphProgress{};
    Journey journey{};
    std::vector<Track> tracks{};  ///< One for each family.

    std::map<std::string, ParameterValue, std::less<>> parameters{};
    std::optional<Effect> tuned{};  ///< The effect with those applied, if there are any.
    std::uint32_t tuning = 0;       ///< Its entry in the pools' tunings; 0 is the effect's own.

    const Effect& described(const Effect& shared) const { return tuned ? *tuned : shared; }
    /// Applies the parameters afresh. Fails if one does not fit its value.
    Status tune(const Effect& shared);
    /// Applies the parameters to an edited effect, and drops those that no longer fit it.
    void retune(const Effect& edited);

    /// Removes the particles and goes back to time 0.
    void restart(const std::vector<Family>& families);
    /// Moves the clock on, which sets out the journey that the tracks must follow.
    void depart(double seconds);
    void arrive();
    /// Makes the next update take a step even if no time passes.
    void touch();
    bool finished(const Effect& shared, const std::vector<Family>& families) const;
};

}  // namespace spindrift
