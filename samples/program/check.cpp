#include "program/commands.hpp"
#include "scene/catalogue.hpp"

#include <iostream>

namespace spindrift::samples {

Status check(const std::vector<std::string>& effects) {
    Errors errors;
    for (const std::string& name : effects) {
        const Result<Effect> effect = openEffect(name);
        if (effect) std::cout << name << ": ok\n";
        errors.insert(errors.end(), effect.errors().begin(), effect.errors().end());
    }
    return errors;
}

}  // namespace spindrift::samples
