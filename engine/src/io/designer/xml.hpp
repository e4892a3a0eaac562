#pragma once

#include "io/designer/document.hpp"

namespace spindrift::io::designer {

/// Reads the keys of a .pex, or of a .plist in XML or in binary.
Result<Document> parseDocument(std::string_view xml);

}  // namespace spindrift::io::designer
