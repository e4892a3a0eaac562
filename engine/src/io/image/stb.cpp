#include "io/image/stb.hpp"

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

/// `load` is stb_image's function for a Sample, and `make` takes the width, the height and the samples.
template <class T, class Sample>
Result<T> decode(std::string_view bytes, std::size_t maxBytes, auto load, int channels, const auto& make) {
    reallocLimit = {maxBytes};
    int width = 0;
    int height = 0;
    const std::unique_ptr<Sample, void (*)(void*)> samples(
        load(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width, &height, nullptr,
             channels),
        stbi_image_free);
    if (!samples) return decodingError();
    return make(width, height, std::span(samples.get(), static_cast<std::size_t>(channels) * width * height));
}

}  // namespace

Result<Image> decodeColors(std::string_view bytes, std::size_t maxBytes) {
    const auto make = [](int width, int height, auto rgba) { return Image{width, height, {rgba.begin(), rgba.end()}}; };
    return decode<Image, stbi_uc>(bytes, maxBytes, stbi_load_from_memory, STBI_rgb_alpha, make);
}

Result<HeightMap> decodeHeights(std::string_view bytes, std::size_t maxBytes) {
    const auto make = [](int width, int height, auto greys) {
        HeightMap map{glm::uvec2(width, height), {greys.begin(), greys.end()}};
        for (float& value : map.values) value /= 65535;
        return map;
    };
    return decode<HeightMap, stbi_us>(bytes, maxBytes, stbi_load_16_from_memory, STBI_grey, make);
}

}  // namespace spindrift::io::stb
