#pragma once

#include "simulation/event_reader.hpp"
#include "simulation/round_plan.hpp"

namespace spindrift {

/// Brings every instance up to date, in rounds. A round is one step of many trees, with one pass for each program.
///
/// Most trees take one step in an update, and some take more. The rounds count down, and a tree joins in when as many
/// are left as it has steps. So an instance that seeks takes its first steps alone, and the last round has everyone.
class Simulator {
public:
    Simulator(SharedResources& shared, Stepper& stepper, EventReader& events)
        : shared_(shared), stepper_(stepper), events_(events) {}

    /// `now` is the engine's clock, by which unused memory is given back.
    Status update(std::span<LoadedEffect* const> effects, double seconds, double now);

private:
    void beginUpdate(std::span<LoadedEffect* const> effects, double seconds, Errors& errors);
    void shareBudget();
    void runRounds(Errors& errors);
    void runRound(std::size_t round, std::span<PlayingTree* const> trees, Errors& errors);
    void forEachPool(std::span<LoadedEffect* const> effects, const auto& visit) const;

    SharedResources& shared_;
    Stepper& stepper_;
    EventReader& events_;
    RoundPlan plan_;
    std::size_t workSinceFlush_ = 0;
    std::vector<PlayingTree> trees_;
    std::vector<PlayingTree*> order_;
};

}  // namespace spindrift
