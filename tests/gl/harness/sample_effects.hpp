#pragma once

#include "assertions.hpp"
#include "emitters.hpp"

#include <spindrift/io.hpp>

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

namespace spindrift::test {

/// Returns the sample effects by name, with featureEffects for the features that no sample uses. It is inline so that
/// the rest of the harness needs no spindrift::io.
inline std::map<std::string, Effect> sampleEffects() {
    std::map<std::string, Effect> effects;
    for (const auto& entry : std::filesystem::directory_iterator(SPINDRIFT_EFFECTS_FOLDER)) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() == ".json") effects[file.stem().string()] = must(io::readEffect(file));
    }
    if (effects.empty()) throw std::runtime_error("no effects in " SPINDRIFT_EFFECTS_FOLDER);
    effects.merge(featureEffects());
    return effects;
}

}  // namespace spindrift::test
