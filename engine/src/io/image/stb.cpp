#include "io/image/stb.hpp"

#include "io/bytes.hpp"

#include <cstdlib>
#include <memory>
#include <span>

namespace spindrift::io::stb {
namespace {

/// stb_image inflates all that a PNG holds, however small its image is. It has no limit of its own, so its allocator
/// enforces one.
struct ReallocLimit {
    std::size_t maxBytes = 0;
    bool wasRefused = false;

    void* reallocate(void* block, std::size_t bytes) {
        wasRefused = bytes > maxBytes;
        return wasRefused ? nullptr : std::realloc(block, bytes);
    }
};
thread_local ReallocLimit reallocLimit;

}  // namespace
}  // namespace spindrift::io::stb

// This copy of stb_image is private, so it cannot clash with a host's own or be affected by the host's settings.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
// Memory is zeroed, because a damaged JPEG can use tables that it never defines.
#define STBI_MALLOC(bytes) std::calloc(1, bytes)
#define STBI_REALLOC(block, bytes) spindrift::io::stb::reallocLimit.reallocate(block, bytes)
#define STBI_FREE(block) std::free(block)
// Assertions are off, because damaged files can reach them, and stb_image goes on to refuse those files anyway.
#define STBI_ASSERT(condition) static_cast<void>(0)
#include <stb_image.h>

namespace spindrift::io::stb {
namespace {

Error decodingError() {
    if (reallocLimit.wasRefused) return {ErrorCode::Syntax, "", "claims or inflates to more data than its pixels need"};
    const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "outofmem") return {ErrorCode::OutOfMemory, "", "has no room in main memory"};
    return {ErrorCode::Syntax, "", "is a damaged image"};
}

/// Feeds stb_image from memory, and notes whether it asks for more when nothing is left.
struct StbInput {
    std::string_view rest;
    bool hasRunOut = false;

    static StbInput& of(void* user) { return *static_cast<StbInput*>(user); }
    static void skip(void* user, int count) { of(user).rest = slice(of(user).rest, count); }
    static int isAtEnd(void* user) { return of(user).rest.empty() ? 1 : 0; }
    static int read(void* user, char* into, int count) {
        of(user).hasRunOut = of(user).rest.empty();
        const auto copied = static_cast<int>(of(user).rest.copy(into, count));
        skip(user, copied);
        return copied;
    }
};

/// `load` is stb_image's function for a Sample, and `make` takes the width, the height and the samples.
template <class T, class Sample>
Result<T> decode(StbInput& input, std::size_t maxBytes, auto load, int channels, const auto& make) {
    reallocLimit = {maxBytes};
    const stbi_io_callbacks callbacks{StbInput::read, StbInput::skip, StbInput::isAtEnd};
    int width = 0;
    int height = 0;
    int channelsInFile = 0;
    const std::unique_ptr<Sample, void (*)(void*)> samples(
        load(&callbacks, &input, &width, &height, &channelsInFile, channels), stbi_image_free);
    if (!samples) return decodingError();
    return make(width, height, std::span(samples.get(), static_cast<std::size_t>(channels) * width * height));
}

Result<Image> decodeRgba(StbInput& input, std::size_t maxBytes) {
    const auto make = [](int width, int height, auto rgba) { return Image{width, height, {rgba.begin(), rgba.end()}}; };
    return decode<Image, stbi_uc>(input, maxBytes, stbi_load_from_callbacks, STBI_rgb_alpha, make);
}

}  // namespace

Result<Image> decodeColors(std::string_view bytes, std::size_t maxBytes) {
    StbInput input{bytes};
    return decodeRgba(input, maxBytes);
}

Result<Image> decodeColorsUnlessShort(std::string_view bytes) {
    StbInput input{bytes};
    Result<Image> image = decodeRgba(input, 0);
    if (input.hasRunOut) return truncatedFile();
    return image;
}

Result<HeightMap> decodeHeights(std::string_view bytes, std::size_t maxBytes) {
    const auto make = [](int width, int height, auto greys) {
        HeightMap map{glm::uvec2(width, height), {greys.begin(), greys.end()}};
        for (float& value : map.values) value /= 65535;
        return map;
    };
    StbInput input{bytes};
    return decode<HeightMap, stbi_us>(input, maxBytes, stbi_load_16_from_callbacks, STBI_grey, make);
}

}  // namespace spindrift::io::stb
