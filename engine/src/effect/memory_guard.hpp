#pragma once

#include <spindrift/result.hpp>

#include <new>

namespace spindrift {

/// Runs work that returns a Status or a Result, and makes an error of a failed allocation.
auto orOutOfMemory(const auto& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return Error{ErrorCode::OutOfMemory, "", "no room in main memory"};
    }
}

}  // namespace spindrift
