#pragma once

#include "gl/feedback.hpp"
#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Counts the living on the GPU, and fetches the answer only once it is there.
class AliveCounter {
public:
    AliveCounter(SharedResources& shared, gl::Feedback& feedback, Program program);

    /// This does nothing while a count is under way.
    Status request(std::span<LoadedEffect* const> effects);
    /// Takes in the count under way if the GPU has finished it. It never waits.
    void poll();
    std::optional<std::size_t> total() const { return total_; }
    std::optional<std::size_t> countOf(InstanceId id) const;

private:
    /// One segment, and where its partial counts are.
    struct Job {
        const Pool* pool;
        InstanceId instance;
        glsl::CountItem item;
        std::size_t firstResult = 0;
    };
    struct Pass {
        const Pool* pool;
        gl::Group group;
    };
    struct Count {
        std::uint32_t generation = 0;
        std::size_t alive = 0;
    };

    /// Gives the number of partial counts.
    std::size_t layOut(std::span<LoadedEffect* const> effects);

    SharedResources& shared_;
    gl::Feedback& feedback_;
    Program program_;
    gl::Buffer partialCounts_;
    gl::FenceName fence_;
    gl::Batch<glsl::CountItem> rows_;
    std::vector<Job> jobs_;
    std::vector<Pass> passes_;
    std::vector<std::uint32_t> results_;
    std::vector<Count> counts_;  ///< They are indexed by the slots of the instances.
    std::optional<std::size_t> total_;
};

}  // namespace spindrift
