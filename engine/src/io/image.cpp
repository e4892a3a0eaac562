#include "effect/memory_guard.hpp"
#include "io/files.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>
#include <memory>
#include <span>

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

/// `load` is stb_image's function for a Sample, and `make` takes the width, the height and the samples.
template <class T, class Sample>
Result<T> decode(std::string_view bytes, auto load, int channels, const auto& make) {
    return orOutOfMemory([&]() -> Result<T> {
        if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
        constexpr stbi_io_callbacks callbacks{Source::read, Source::skip, Source::atEnd};
        Source source{bytes};
        int width = 0;
        int height = 0;
        const std::unique_ptr<Sample, void (*)(void*)> samples(
            load(&callbacks, &source, &width, &height, nullptr, channels), stbi_image_free);
        if (!samples) return decodingError();
        if (source.ranOut) return Error{ErrorCode::Syntax, "", "is cut short"};
        return make(width, height, std::span(samples.get(), static_cast<std::size_t>(channels) * width * height));
    });
}

}  // namespace

Result<Image> decodeImage(std::string_view bytes) {
    return decode<Image, stbi_uc>(bytes, stbi_load_from_callbacks, STBI_rgb_alpha,
                                  [](int width, int height, auto rgba) {
                                      return Image{width, height, {rgba.begin(), rgba.end()}};
                                  });
}

Result<HeightMap> decodeHeightMap(std::string_view bytes) {
    return decode<HeightMap, stbi_us>(bytes, stbi_load_16_from_callbacks, STBI_grey,
                                      [](int width, int height, auto greys) {
                                          HeightMap map{glm::uvec2(width, height), {greys.begin(), greys.end()}};
                                          for (float& value : map.values) value /= 65535;
                                          return map;
                                      });
}

}  // namespace spindrift::io
