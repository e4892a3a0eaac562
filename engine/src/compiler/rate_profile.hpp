#pragma once

#include <vector>

namespace spindrift {

/// The product of an emitter's curves for its rate, as a staircase over the emitter's time. Births on one stair are
/// evenly spaced, as the kernel needs, and the stairs do not depend on the frames. With no stairs it is 1 throughout.
class RateProfile {
public:
    /// Adds a stair after the others. The first starts at 0, and the last has no end.
    void add(double start, double factor);

    bool isLevel() const { return stairs_.empty(); }
    std::size_t stairs() const { return stairs_.size(); }
    double factorAt(double time) const;
    /// Gives the integral from 0 to a finite time.
    double integralTo(double time) const;
    /// Gives the first start of a stair that, counted from `origin`, comes after a time. It may be infinite.
    double nextEdge(double origin, double time) const;
    /// Gives the time from which it stays at zero, which may be infinite.
    double end() const;

private:
    struct Stair {
        double start;
        double factor;
        double integralBefore;
    };

    const Stair& stairAt(double time) const;

    std::vector<Stair> stairs_;
};

}  // namespace spindrift
