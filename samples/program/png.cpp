#include "program/png.hpp"

#include "program/text.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace spindrift::samples {

Status writeOpaquePng(Image image, const std::string& file) {
    constexpr int channels = 3;
    std::vector<std::uint8_t>& bytes = image.rgba;
    for (std::size_t i = 0; i < bytes.size() / 4 * channels; ++i) bytes[i] = bytes[i + i / channels];

    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &png, image.width, image.height, channels, bytes.data(), 0) == 0) {
        return Error{ErrorCode::OutOfMemory, {}, "not enough memory to encode the picture", file};
    }

    return writeFile(file, png);
}

}  // namespace spindrift::samples
