#pragma once

#include "compiler/analysis/bounds.hpp"
#include "scheduler/recent.hpp"
#include "scheduler/tree_context.hpp"

#include <algorithm>

namespace spindrift {

/// Follows where one instance's particles of a tree can be: in the world, or in the instance if they are local.
///
/// Particles that have lived under one set of values and one placement of their orbits lie in the union of the boxes of
/// the recent placements. Any other change unsettles them, and until they have all died a looser envelope stands in.
class BoundsTracker {
public:
    /// Takes in an update that starts at `now`. Nothing lasts longer than `horizon` seconds.
    void note(const TreeContext& context, float colliderSpeed, double now, double horizon);
    const Bounds& box() const { return box_; }

    /// Gives a box in the world about the ribbons that local particles have left there.
    Bounds trailBox() const { return recentTrails_.value(); }

    void shiftTrails(const glm::dvec3& offset);
    void shiftOrigin(const glm::dvec3& offset);

private:
    struct Conditions {
        Placement placement;
        float turn = 0;  ///< The axes change by this fraction of their length in this update.
        std::uint32_t revision = 0;
    };
    struct Union {
        Bounds operator()(const Bounds& a, const Bounds& b) const { return merged(a, b); }
    };
    struct Least {
        float operator()(float a, float b) const { return std::min(a, b); }
    };

    static Conditions conditionsOf(const TreeContext& context);
    void measure(const TreeContext& context, bool tightly);
    void widenForWrapping(const TreeContext& context);
    void noteTrails(const TreeContext& context, double now);

    std::optional<Conditions> conditions_;
    double age_ = 0;
    double unsettledUntil_ = -1;
    float orbitTravel_ = 0;  ///< The orbits' centres have moved this far in all.
    std::optional<Bounds> places_;
    Envelope envelope_;
    Recent<Bounds, Union> recentPlaces_;
    Recent<Envelope, Envelope::Widest> recentEnvelope_;
    Recent<float, Least> recentOrbitTravel_;
    Recent<Bounds, Union> recentTrails_;
    Bounds box_;
};

}  // namespace spindrift
