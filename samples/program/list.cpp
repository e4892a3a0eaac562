#include "program/commands.hpp"
#include "scene/catalogue.hpp"

#include <iomanip>
#include <iostream>

namespace spindrift::samples {

Status list() {
    for (const SampleGroup& group : sampleGroups()) {
        for (const std::string& name : group.samples) {
            const Result<Effect> effect = openEffect(name);
            if (!effect) return effect.errors();
            std::cout << std::left << std::setw(10) << name << ' ' << std::setw(8) << group.name << ' '
                      << effect->preview.description << '\n';
        }
    }
    return {};
}

}  // namespace spindrift::samples
