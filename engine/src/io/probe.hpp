#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

/// Each of these probes a file with next to no memory: it returns the number of bytes that the file will decode to, or
/// an error if that is past a limit. A file that passes may still fail to decode.
namespace spindrift::io {

Result<std::size_t> probeImage(std::string_view bytes);
Result<std::size_t> probeHeightMap(std::string_view bytes);
Result<std::size_t> probeVectorField(std::string_view text);
Result<std::size_t> probeDistanceGrid(std::string_view text);
Result<std::size_t> probeMesh(std::string_view bytes, const std::string& name);

}  // namespace spindrift::io
