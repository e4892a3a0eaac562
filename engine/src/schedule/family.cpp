#include "schedule/family.hpp"

#include "effect/lineage.hpp"

namespace spindrift {
namespace {

void addLine(const Effect& effect, Kin kin, std::vector<Kin>& members) {
    const std::size_t self = members.size();
    kin.isParent = isParent(effect, kin.emitter);
    kin.pathIsFollowed = pathIsFollowed(effect, kin.emitter);
    members.push_back(kin);
    const auto offspring = [&](std::size_t emitter, bool isRibbon, std::uint32_t slots) {
        return Kin{emitter, isRibbon, self, slots, kin.slotsPerRoot * slots};
    };
    if (const std::optional<Ribbon>& ribbon = effect.emitters[kin.emitter].look.ribbon) {
        members.push_back(offspring(kin.emitter, true, slotsOf(*ribbon)));
    }
    for (std::size_t child = 0; child < effect.emitters.size(); ++child) {
        if (parentOf(effect, child) != kin.emitter) continue;
        addLine(effect, offspring(child, false, static_cast<std::uint32_t>(slotsPerParent(effect, child))), members);
    }
}

}  // namespace

std::vector<Family> familiesOf(const Effect& effect) {
    std::vector<Family> families;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (!effect.emitters[i].spawn.from) addLine(effect, {i}, families.emplace_back().members);
    }
    return families;
}

}  // namespace spindrift
