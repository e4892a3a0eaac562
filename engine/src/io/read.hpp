#pragma once

#include "effect/report.hpp"
#include "io/json.hpp"

#include <spindrift/effect.hpp>

#include <functional>
#include <memory>

namespace spindrift::io {

/// Supplies an asset's data, given the name of its schema type and the file name that the effect has for it. Its errors
/// do not name the file.
using AssetSource = std::function<Result<std::shared_ptr<const void>>(std::string_view kind, const std::string& file)>;

/// Fills in all of the effect that can be read, with its assets, and reports the rest. It does not validate.
Effect effectFrom(const Json& document, const AssetSource& assets, Report& report);

}  // namespace spindrift::io
