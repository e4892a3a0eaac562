#include "effect/memory_guard.hpp"
#include "io/files.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>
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

/// Feeds the decoder and notes whether it ran out of bytes. Given a TGA or BMP file that is cut short, stb_image
/// reports success and leaves the missing pixels black or uninitialised.
struct Source {
    std::string_view rest;
    const char* lookAhead =
        nullptr;  ///< The decoder's own buffer, which it fills first and may well fill only in part.
    bool ranOut = false;

    static int read(void* user, char* destination, int size) {
        Source& source = *static_cast<Source*>(user);
        if (source.lookAhead == nullptr) source.lookAhead = destination;
        const auto count = static_cast<int>(source.rest.copy(destination, size));
        source.rest.remove_prefix(count);
        if (count < (destination == source.lookAhead ? 1 : size)) source.ranOut = true;
        return count;
    }

    static void skip(void* user, int size) {
        std::string_view& rest = static_cast<Source*>(user)->rest;
        rest.remove_prefix(std::min<std::size_t>(size, rest.size()));
    }

    static int atEnd(void* user) { return static_cast<Source*>(user)->rest.empty() ? 1 : 0; }
};

Error decodingError() {
    const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "outofmem") return {ErrorCode::OutOfMemory, "", "has no room in main memory"};
    if (reason == "too large") {
        return {ErrorCode::LimitExceeded, "",
                "is larger than the limit of " + std::to_string(limits::imageSide) + " pixels a side"};
    }
    return {ErrorCode::Syntax, "", "is not a sound PNG, JPEG, TGA or BMP image"};
}

}  // namespace

Result<Image> decodeImage(std::string_view bytes) {
    return orOutOfMemory([&]() -> Result<Image> {
        if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
        constexpr stbi_io_callbacks callbacks{Source::read, Source::skip, Source::atEnd};
        Source source{bytes};
        Image image;
        const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
            stbi_load_from_callbacks(&callbacks, &source, &image.width, &image.height, nullptr, STBI_rgb_alpha),
            stbi_image_free);
        if (!pixels) return decodingError();
        if (source.ranOut) return Error{ErrorCode::Syntax, "", "is cut short"};
        image.rgba.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
        return image;
    });
}

}  // namespace spindrift::io
