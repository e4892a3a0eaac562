#pragma once

#include <spindrift/effect.hpp>

#include <utility>

namespace spindrift {

/// A ribbon takes two slots for its head, and one for each end of each segment (shaders/simulate/kernel/ribbon.glsl).
inline std::uint32_t slotsOf(const Ribbon& ribbon) {
    return ribbon.segments + 3;
}

/// Gives a number of particles that an emitter is sure to hold at some time: the births within one lifetime of the
/// start, of the largest burst or of the last. A peak that this misses is caught when the pool has to grow.
double surePopulation(const Spawn& spawn, double lifetime);

/// Gives the slots that a parent needs for children along its life, each of which is gone with all its descendants
/// `span` seconds after its birth.
double slotsAlongLife(double rate, double parentLife, double span, bool childIsParent);

/// Counts the records of an effect whose emitters are each valid, and descend in no cycle.
class Population {
public:
    Population(const Effect& effect, std::vector<double> longestLifetimes)
        : effect_(effect), lifetimes_(std::move(longestLifetimes)) {}

    double lifetimeOf(std::size_t emitter) const { return lifetimes_[emitter]; }
    /// Each parent reserves this many slots for a sub-emitter. It is at least 1, and infinite if no number would do.
    /// Along a parent's life, the slots are used again in turn.
    double slotsPerParent(std::size_t emitter) const;
    /// An emitter is sure to need this many records at once, if each stays for these seconds.
    double sureSlots(std::size_t emitter, double seconds) const;

private:
    /// Gives the seconds from a particle's birth until it, its ribbon and all its descendants are gone.
    double subtreeLifetime(std::size_t emitter) const;

    const Effect& effect_;
    std::vector<double> lifetimes_;
};

}  // namespace spindrift
