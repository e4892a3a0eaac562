#include "schedule/family.hpp"

namespace spindrift {

std::vector<Family> familiesOf(const Effect& effect) {
    std::vector<Family> families;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) families.push_back({{i}});
    return families;
}

}  // namespace spindrift
