// This header defines what the C API's opaque pointers and handles stand for.
#pragma once

#include <spindrift/spindrift.h>
#include <spindrift/engine.hpp>

#include <cstdint>
#include <deque>
#include <type_traits>
#include <vector>

struct SpindriftEffect {
    spindrift::Effect effect;
};

struct SpindriftEngine {
    spindrift::Engine engine;
    // The engine hands over all that it has at once. What did not fit into the host's array waits here.
    std::deque<spindrift::Event> events{};
    std::deque<spindrift::InstanceId> finished{};
    // The arguments of a call are converted into these, so that a steady frame allocates nothing for them.
    spindrift::View view{};
    std::vector<spindrift::InstanceId> chosen{};
};

namespace spindrift::c {

/// C lets one kind of handle pass for the other. Flipping this bit in effect handles gives such a handle a slot that
/// does not exist, so that it is stale.
template <class Id>
constexpr std::uint32_t kindBit = std::is_same_v<Id, EffectId> ? 1U << 31U : 0;

/// A C handle holds the slot in its low bits, and the generation above them.
constexpr unsigned slotBits = 32;

template <class Id>
std::uint64_t pack(Id id) {
    return std::uint64_t{id.generation} << slotBits | (id.slot ^ kindBit<Id>);
}

template <class Id>
Id unpack(std::uint64_t handle) {
    return {static_cast<std::uint32_t>(handle) ^ kindBit<Id>, static_cast<std::uint32_t>(handle >> slotBits)};
}

}  // namespace spindrift::c
