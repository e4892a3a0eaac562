#pragma once

#include "schedule/extent.hpp"
#include "schedule/family.hpp"
#include "schedule/history.hpp"
#include "schedule/recent.hpp"
#include "schedule/spawner.hpp"
#include "schedule/window.hpp"

#include <utility>

namespace spindrift {

/// One instance's records in a pool: a queue of consecutive ids, oldest first.
struct Segment {
    std::uint64_t firstId = 0;
    std::uint64_t endId = 0;
    std::uint32_t start = 0;  ///< The first record's index in the pool.

    std::uint32_t size() const { return static_cast<std::uint32_t>(endId - firstId); }
};

/// What one pass does to a family's segments.
struct Step {
    double from = 0;  ///< Seconds.
    double to = 0;
    bool frozen = false;  ///< Particles are born and age, but do not move.
    std::vector<Run> births{};
};

/// One family's progress in one instance: which particles exist, and which steps bring them up to date.
class Track {
public:
    struct Member {
        Segment before;  ///< At the start of the step.
        Segment after;
        LifeSpan life;                                  ///< For births now.
        Recent<LifeSpan, LifeSpan::Widest> recentLife;  ///< For any particle that may still be there.
        Window window;
    };

    explicit Track(const Family& family) : members_(family.members.size()) {}

    void request(const Demand& request) { requests_.push_back(request); }
    /// Starts an update, and passes over the births that could not outlast it.
    void begin(const Effect& effect, const Family& family, const Journey& journey);
    /// Plans the next step. Once up to date, it plans a step that changes nothing and returns false.
    bool plan(const Effect& effect, const Family& family, const Journey& journey);
    /// Removes every particle.
    void clear(const Family& family);
    /// Makes the next update take a step even if no time passes.
    void touch() { current_ = false; }

    const Step& step() const { return step_; }
    Member& member(std::size_t i) { return members_[i]; }
    const Member& member(std::size_t i) const { return members_[i]; }
    const Bounds& box() const { return extent_.box(); }
    bool isEmpty() const;
    bool finished(const Spawn& spawn, bool stopped) const;
    /// The births that a capacity has pushed out since this was last asked.
    std::uint64_t takeDisplaced() { return std::exchange(displaced_, 0); }

private:
    void findWindows(const Effect& effect, const Family& family, const Placement& placement);
    void findLongestStep(const Effect& effect, const Family& family, const Placement& placement, bool moving);
    void throttle(const Emitter& root, const Journey& journey);
    double firstKeptBirth(const Emitter& root, double end);
    double nextStop(const Spawn& spawn, const Journey& journey);
    void slide(const Effect& effect, const Family& family);

    Spawner spawner_;
    History history_;
    Extent extent_;
    Step step_;
    std::vector<Member> members_;
    std::vector<Demand> requests_;
    double horizon_ = 0;      ///< Seconds from a root's birth until nothing is left of it.
    double longestStep_ = 0;  ///< Seconds, for accuracy.
    bool closedForm_ = true;
    bool current_ = false;
    std::uint64_t displaced_ = 0;
};

}  // namespace spindrift
