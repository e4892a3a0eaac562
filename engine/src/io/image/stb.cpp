#include "io/image/stb.hpp"

#include <cstdlib>
#include <memory>
#include <span>

namespace spindrift::io::stb {
namespace {

/// stb_image inflates all that a PNG holds, however small its image, and has no limit but that of its allocator.
struct Growth {
    std::size_t room = 0;
    bool wasRefused = false;

    void* reallocate(void* block, std::size_t bytes) {
        wasRefused = bytes > room;
        return wasRefused ? nullptr : std::realloc(block, bytes);
    }
};
thread_local Growth growth;

}  // namespace
}  // namespace spindrift::io::stb

// A private copy, which cannot clash with a host's own or be reached by its settings.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
// Zeroed, because a damaged JPEG can use tables that it never defines.
#define STBI_MALLOC(bytes) std::calloc(1, bytes)
#define STBI_REALLOC(block, bytes) spindrift::io::stb::growth.reallocate(block, bytes)
#define STBI_FREE(block) std::free(block)
// Its assertions can be reached by damaged files, which it goes on to refuse.
#define STBI_ASSERT(condition) static_cast<void>(0)
#include <stb_image.h>

namespace spindrift::io::stb {
namespace {

Error decodingError() {
    if (growth.wasRefused) return {ErrorCode::Syntax, "", "claims or inflates to more data than its pixels need"};
    const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "outofmem") return {ErrorCode::OutOfMemory, "", "has no room in main memory"};
    return {ErrorCode::Syntax, "", "is a damaged image"};
}

/// `load` is stb_image's function for a Sample, and `make` takes the width, the height and the samples.
template <class T, class Sample>
Result<T> decode(std::string_view bytes, std::size_t room, auto load, int channels, const auto& make) {
    growth = {room};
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

Result<Image> decodeColors(std::string_view bytes, std::size_t room) {
    const auto make = [](int width, int height, auto rgba) { return Image{width, height, {rgba.begin(), rgba.end()}}; };
    return decode<Image, stbi_uc>(bytes, room, stbi_load_from_memory, STBI_rgb_alpha, make);
}

Result<HeightMap> decodeHeights(std::string_view bytes, std::size_t room) {
    const auto make = [](int width, int height, auto greys) {
        HeightMap map{glm::uvec2(width, height), {greys.begin(), greys.end()}};
        for (float& value : map.values) value /= 65535;
        return map;
    };
    return decode<HeightMap, stbi_us>(bytes, room, stbi_load_16_from_memory, STBI_grey, make);
}

}  // namespace spindrift::io::stb
