#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace spindrift {

/// Owns objects and names them by handles, which go stale when the object is removed. Objects never move.
template <class T, class Id>
class Slots {
public:
    Id add(T object) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].object = std::make_unique<T>(std::move(object));
        return {index, slots_[index].generation};
    }

    /// Null for a stale handle.
    T* find(Id id) const {
        const bool current = id.slot < slots_.size() && slots_[id.slot].generation == id.generation;
        return current ? slots_[id.slot].object.get() : nullptr;
    }

    /// For a handle that is not stale.
    void remove(Id id) {
        slots_[id.slot].object.reset();
        ++slots_[id.slot].generation;
        free_.push_back(id.slot);
    }

private:
    struct Slot {
        std::unique_ptr<T> object;
        std::uint32_t generation = 1;  ///< A default-made handle has 0.
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace spindrift
