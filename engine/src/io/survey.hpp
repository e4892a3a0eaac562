#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

/// Each finds what a file will decode to, in bytes, and holds it to its limits, with next to no memory. A file that
/// passes may still fail to decode.
namespace spindrift::io {

Result<std::size_t> surveyImage(std::string_view bytes);
Result<std::size_t> surveyHeightMap(std::string_view bytes);
Result<std::size_t> surveyVectorField(std::string_view text);
Result<std::size_t> surveyDistanceGrid(std::string_view text);
Result<std::size_t> surveyMesh(std::string_view bytes, const std::string& name);

}  // namespace spindrift::io
