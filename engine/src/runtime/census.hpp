#pragma once

#include "gl/feedback.hpp"
#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// Counts the living on the GPU, and fetches the answer only once it is there.
class Census {
public:
    Census(gl::Context& gl, Program program) : program_(std::move(program)), tallies_(gl) {}

    /// Does nothing while a count is under way.
    Status request(gl::Feedback& feedback, const std::vector<LoadedEffect*>& effects);
    /// Takes in the count under way if the GPU has finished it. Never waits.
    void poll();
    std::optional<std::size_t> total() const { return total_; }
    std::optional<std::size_t> countOf(InstanceId id) const;

private:
    /// One instance's tallies of one pool.
    struct Share {
        InstanceId instance;
        std::size_t begin;
        std::size_t end;
    };
    struct Count {
        std::uint32_t generation = 0;
        std::size_t living = 0;
    };

    void fillRows(const LoadedEffect& loaded, const Pool& pool, std::size_t first);

    Program program_;
    gl::Buffer tallies_;
    gl::Batch<glsl::Tallies> rows_;
    gl::FenceName fence_;
    std::vector<std::uint32_t> results_;
    std::vector<Share> shares_;
    std::vector<Count> counts_;  ///< By the slots of the instances.
    std::optional<std::size_t> total_;
};

}  // namespace spindrift
