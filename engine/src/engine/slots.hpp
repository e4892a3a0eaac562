#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace spindrift {

/// Gives a number that no handle of any engine in this process has had lately, and that is never 0.
std::uint32_t nextGeneration();

/// Holds values and names them by handles. A handle is stale once its value has been removed, and in any other Slots.
template <class T, class Id>
class Slots {
public:
    /// Only this can fail for want of memory. It makes room for one more value.
    void reserve() {
        if (!free_.empty()) return;
        slots_.emplace_back();
        free_.reserve(slots_.capacity());
        free_.push_back(static_cast<std::uint32_t>(slots_.size() - 1));
    }

    Id add(T value) {
        reserve();
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index] = {std::move(value), nextGeneration()};
        return {index, slots_[index].generation};
    }

    /// Gives null for a stale handle.
    const T* find(Id id) const {
        if (id.slot >= slots_.size()) return nullptr;
        const Slot& slot = slots_[id.slot];
        return slot.value && slot.generation == id.generation ? &*slot.value : nullptr;
    }

    /// The handle must not be stale.
    void remove(Id id) {
        slots_[id.slot].value.reset();
        free_.push_back(id.slot);
    }

private:
    struct Slot {
        std::optional<T> value;
        std::uint32_t generation = 0;
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace spindrift
