#pragma once

#include <spindrift/result.hpp>

#include <functional>
#include <optional>

namespace spindrift {

/// Runs the work, and returns false if an allocation failed in it. It is the engine's only `catch`, so that a build
/// with SPINDRIFT_SMALL needs the code for unwinding in one file alone.
SPINDRIFT_API bool fitsInMemory(const std::function<void()>& work);

/// Runs work that returns a Status or a Result, and makes an error of a failed allocation.
auto orOutOfMemory(const auto& work) -> decltype(work()) {
    std::optional<decltype(work())> outcome;
    const auto run = [&] { outcome.emplace(work()); };
    if (!fitsInMemory(std::cref(run))) return Error{ErrorCode::OutOfMemory, "", "no room in main memory"};
    return *std::move(outcome);
}

}  // namespace spindrift
