#include "effect/quiet_look.hpp"
#include "io/files.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <memory>

// A private copy, which cannot clash with a host's own or be reached by its settings.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_MAX_DIMENSIONS (spindrift::limits::imageSide)
#include <stb_image.h>

namespace spindrift::io {
namespace {

Error decodingError() {
    const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "too large") {
        return {ErrorCode::LimitExceeded, "",
                "is larger than the limit of " + std::to_string(limits::imageSide) + " pixels a side"};
    }
    return {ErrorCode::Syntax, "", "is not a sound PNG, JPEG, TGA or BMP image"};
}

}  // namespace

Result<Image> decodeImage(std::string_view bytes) {
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &image.width, &image.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels) return decodingError();
    image.rgba.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

}  // namespace spindrift::io
