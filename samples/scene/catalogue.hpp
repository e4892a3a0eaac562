#pragma once

#include <spindrift/effect.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace spindrift::samples {

/// The built-in samples, in the gallery's order.
std::vector<std::string> sampleNames();

/// The built-in sample of this name or, if there is none, the effect file. The name is UTF-8.
Result<Effect> openEffect(const std::string& name);

std::filesystem::path pathFromUtf8(const std::string& name);

}  // namespace spindrift::samples
