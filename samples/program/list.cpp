#include "program/commands.hpp"
#include "scene/catalogue.hpp"

#include <iomanip>
#include <iostream>

namespace spindrift::samples {

Status list() {
    for (const std::string& name : sampleNames()) {
        const Result<Effect> effect = openEffect(name);
        if (!effect) return effect.errors();
        std::cout << std::left << std::setw(10) << name << ' ' << effect->preview.description << '\n';
    }
    return {};
}

}  // namespace spindrift::samples
