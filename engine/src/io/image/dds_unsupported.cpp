#include "io/bytes.hpp"
#include "io/image/formats.hpp"

namespace spindrift::io {

const ImageFormat ddsFormat{
    isDds, [](std::string_view) -> Result<ImageSize> { return leftOutOfBuild("a DDS image", "SPINDRIFT_WITH_DDS"); },
    nullptr};

}  // namespace spindrift::io
