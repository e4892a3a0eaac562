#include "effect/memory_guard.hpp"

#include <new>

namespace spindrift {

bool fitsInMemory(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

}  // namespace spindrift
