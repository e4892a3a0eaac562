#include "files/png.hpp"

#include "files/storage.hpp"
#include "scene/catalogue.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace spindrift::samples {
namespace {

/// The image's bytes must hold `channels` values for each pixel. `file` is only used to name the file in an error.
Result<std::string> encodeChannels(const Image& image, int channels, const std::string& file) {
    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &png, image.width, image.height, channels, image.rgba.data(), 0) == 0) {
        return Error{ErrorCode::OutOfMemory, {}, "not enough memory to encode the picture", file};
    }
    return png;
}

Status writeChannels(const Image& image, int channels, const std::string& file) {
    const Result<std::string> png = encodeChannels(image, channels, file);
    return png ? writeFile(pathFromUtf8(file), *png) : png.errors();
}

}  // namespace

Result<std::string> encodePng(const Image& image) {
    return encodeChannels(image, 4, {});
}

Status writePng(const Image& image, const std::string& file) {
    return writeChannels(image, 4, file);
}

Status writeOpaquePng(Image image, const std::string& file) {
    constexpr int channels = 3;
    std::vector<std::uint8_t>& bytes = image.rgba;
    for (std::size_t i = 0; i < bytes.size() / 4 * channels; ++i) bytes[i] = bytes[i + i / channels];
    return writeChannels(image, channels, file);
}

}  // namespace spindrift::samples
