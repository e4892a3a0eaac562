#pragma once

#include <spindrift/result.hpp>

#include <string_view>

namespace spindrift::io {

/// Refuses a PLY whose header is unfinished or promises more than is there, on which Assimp hangs or invents values.
Status checkPly(std::string_view bytes);

}  // namespace spindrift::io
