#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace spindrift {

/// Names something inside one engine. A handle that is stale, default-made or from another engine is safe to use:
/// calls with it fail and do nothing.
template <class Tag>
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): The check mistakes the 0 that an ordering is compared with.
    auto operator<=>(const Handle&) const = default;
};

using EffectId = Handle<struct EffectTag>;
using InstanceId = Handle<struct InstanceTag>;

}  // namespace spindrift

template <class Tag>
struct std::hash<spindrift::Handle<Tag>> {
    std::size_t operator()(const spindrift::Handle<Tag>& handle) const noexcept {
        return std::hash<std::uint64_t>()(std::uint64_t{handle.generation} << 32U | handle.slot);
    }
};
