#pragma once

#include "effect/report.hpp"
#include "io/json.hpp"

#include <spindrift/effect.hpp>

#include <functional>
#include <memory>

namespace spindrift::io {

/// Gives an asset's data from the name of its Type, and its file as the effect has it. Errors do not name the file.
using AssetSource = std::function<Result<std::shared_ptr<const void>>(std::string_view kind, const std::string& file)>;

/// Fills in all of the effect that can be read, with its assets, and reports the rest. It does not validate.
Effect effectFrom(const Json& document, const AssetSource& assets, Report& report);

}  // namespace spindrift::io
