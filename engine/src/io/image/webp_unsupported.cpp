#include "io/bytes.hpp"
#include "io/image/formats.hpp"

namespace spindrift::io {

const ImageFormat webpFormat{
    isWebp, [](std::string_view) -> Result<ImageSize> { return leftOutOfBuild("a WebP image", "SPINDRIFT_WITH_WEBP"); },
    nullptr};

}  // namespace spindrift::io
