#pragma once

#include "simulation/work_items.hpp"

namespace spindrift {

/// Rows that one program steps with one set of bindings. Their records lie end to end in the target.
struct StepPass {
    // These three are of the first of the rows' emitters. Any others differ only in what they read from the table.
    const CompiledEmitter* emitter = nullptr;
    const EmitterResources* emitterResources = nullptr;
    const NodeResources* nodeResources = nullptr;
    const TreeNode* node = nullptr;

    const RecordBuffer* source = nullptr;
    const RecordBuffer* parents = nullptr;
    RecordBuffer* target = nullptr;
    bool needsAnySpace = false;  ///< It must run NodeResources::stepInAnySpace.
    std::size_t firstTexel = 0;
    gl::Group group{};

    /// Counts a row's first items that are survivors, which nothing but their motion can change in this step.
    std::uint32_t settledItems(const glsl::WorkItem& item) const {
        if (item.rescales != 0) return 0;
        // A child's slot is safe once its parent has gone.
        const std::int64_t orphans = std::int64_t{item.parentsBegin} * item.slots - item.firstSlot;
        const std::int64_t settled = node->depth > 0 ? std::min<std::int64_t>(orphans, item.survivors) : item.survivors;
        return static_cast<std::uint32_t>(std::max<std::int64_t>(settled - item.offset, 0));
    }
};

/// Runs the kernel. It is all that differs between GPU mode and CPU mode.
class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// Takes the rows of the passes that follow.
    virtual Status upload(const StepRows& /*rows*/) { return {}; }
    virtual void run(const StepPass& pass, const StepRows& rows, const EmitterTable& table) = 0;
    /// Lets later passes read the first texels of a buffer that earlier ones have written.
    virtual void publish(RecordBuffer& /*buffer*/, std::size_t /*texels*/) {}
    /// Gives back memory that has not been needed for a while.
    virtual void trim(double /*now*/) {}
    /// Leaves the driver nothing to compile when the effect is first stepped, as far as the allowance goes.
    virtual void warmUp(const LoadedEffect& /*effect*/, WarmUpAllowance& /*allowance*/) {}
};

}  // namespace spindrift
