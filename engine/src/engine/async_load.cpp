#include "engine/async_load.hpp"

#include <algorithm>

namespace spindrift {

Status AsyncLoad::makeResources(SharedResources& shared, std::span<const CompiledEffect* const> all, bool& hasWorked) {
    if (wanted.empty()) wanted = EffectResources::programsFor(shared, effect->compiled, all);

    // A driver may compile in either call, so each is a slice. One that works in parallel gets a program each update.
    for (ProgramRequest& request : requests) {
        if (!request.linking || request.linking->isUnderWay()) continue;
        hasWorked = true;
        // A program that failed is not in the cache, so making the resources meets its errors and names its emitter.
        static_cast<void>(shared.programs.finish(request));
        return {};
    }
    while (requests.size() < wanted.size() && !hasWorked) {
        hasWorked = requests.emplace_back(shared.programs.start(wanted[requests.size()])).linking.has_value();
    }
    hasWorked = std::any_of(requests.begin(), requests.end(),
                            [](const ProgramRequest& each) { return each.linking.has_value(); });
    if (hasWorked) return {};

    Result<EffectResources> resources = EffectResources::create(shared, effect->compiled, all);
    if (!resources) return resources.errors();
    shared.table.upload();
    effect->resources = std::move(*resources);
    hasResources = true;
    return {};
}

}  // namespace spindrift
