#pragma once

#include <spindrift/result.hpp>

#include <string>
#include <string_view>

// What must be done to a mesh file before Assimp sees it.
namespace spindrift::io {

/// An OBJ without its objects, groups and materials. Assimp drops a point cloud that is in one of them.
std::string geometryOfObj(std::string_view text);

/// Refuses a PLY whose header is unfinished or promises more than is there, on which Assimp hangs or invents vertices.
Status checkPly(std::string_view bytes);

}  // namespace spindrift::io
