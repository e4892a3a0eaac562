#pragma once

#include "effect/bounds.hpp"
#include "schedule/family.hpp"
#include "schedule/journey.hpp"
#include "schedule/recent.hpp"
#include "schedule/run.hpp"

#include <spindrift/engine.hpp>

#include <algorithm>
#include <span>

namespace spindrift {

/// Where one instance's particles of a family can be, in the space in which they are simulated.
///
/// Particles that have lived under one description and one placement of their orbits lie in the union of the boxes of
/// the recent placements. Any other change unsettles them, and until they have all died a looser envelope stands in.
class Extent {
public:
    /// Takes in an update that starts at `now`. Nothing lasts longer than `horizon` seconds.
    void note(const Effect& effect, const Family& family, const Journey& journey, std::span<const Demand> requests,
              double now, double horizon);
    const Bounds& box() const { return box_; }

private:
    struct Conditions {
        Placement placement;
        glm::mat3 pullFromWorld{1};
        float turn = 0;  ///< How much the axes change in this update, as a share of their length.
        std::uint32_t revision = 0;
    };
    struct Union {
        Bounds operator()(const Bounds& a, const Bounds& b) const { return merged(a, b); }
    };
    struct Least {
        float operator()(float a, float b) const { return std::min(a, b); }
    };

    static Conditions conditionsOf(const Effect& effect, const Family& family, const Journey& journey,
                                   std::span<const Demand> requests);
    void measure(const Effect& effect, const Family& family, bool tightly);

    std::optional<Conditions> conditions_;
    double age_ = 0;
    double unsettledUntil_ = -1;
    float odometer_ = 0;  ///< Of the orbits' centres.
    std::optional<Bounds> places_;
    Envelope envelope_;
    Recent<Bounds, Union> recentPlaces_;
    Recent<Envelope, Envelope::Widest> recentEnvelope_;
    Recent<float, Least> recentOdometer_;
    Bounds box_;
};

}  // namespace spindrift
