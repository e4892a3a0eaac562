#include "io/designer/tiff.hpp"

#include <spindrift/limits.hpp>

#include <tiffio.h>

#include <algorithm>
#include <memory>

namespace spindrift::io::designer {
namespace {

/// A file in memory, as libtiff reads it.
struct Memory {
    std::string_view bytes;
    toff_t at = 0;

    static Memory& of(thandle_t handle) { return *static_cast<Memory*>(handle); }
    static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
    static tmsize_t read(thandle_t handle, void* into, tmsize_t count) {
        Memory& memory = of(handle);
        const std::size_t copied =
            memory.bytes.copy(static_cast<char*>(into), count, std::min(memory.at, size(handle)));
        memory.at += copied;
        return static_cast<tmsize_t>(copied);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        return of(handle).at = offset + (from == SEEK_CUR ? of(handle).at : from == SEEK_END ? size(handle) : 0);
    }
};

/// With handlers of its own, libtiff prints nothing and the host's global ones stay as they are.
std::unique_ptr<TIFF, void (*)(TIFF*)> openQuietly(Memory& memory) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::inflatedBytes);
    const auto close = [](thandle_t) { return 0; };
    return {TIFFClientOpenExt("texture", "rm", &memory, Memory::read, Memory::read, Memory::seek, close, Memory::size,
                              nullptr, nullptr, options.get()),
            TIFFClose};
}

}  // namespace

Result<Image> decodeTiff(std::string_view bytes) {
    const Error unsound{ErrorCode::Syntax, "", "is not a sound TIFF image"};
    Memory memory{bytes};
    const auto tiff = openQuietly(memory);
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) == 0 ||
        TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height) == 0) {
        return unsound;
    }
    if (std::max(width, height) > limits::imageSide || std::uint64_t{4} * width * height > limits::inflatedBytes) {
        return Error{ErrorCode::LimitExceeded, "",
                     "is past the limit of " + std::to_string(limits::inflatedBytes / 4) + " pixels for a TIFF image"};
    }
    std::vector<std::uint32_t> pixels(std::size_t{width} * height);
    if (pixels.empty() ||
        TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.data(), ORIENTATION_TOPLEFT, 1) == 0)
        return unsound;

    // libtiff gives premultiplied colours. The engine multiplies them again, which gives back the same bytes.
    Image image{static_cast<int>(width), static_cast<int>(height)};
    image.rgba.reserve(4 * pixels.size());
    for (const std::uint32_t pixel : pixels) {
        const std::uint32_t alpha = TIFFGetA(pixel);
        for (const std::uint32_t channel : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)}) {
            image.rgba.push_back(
                static_cast<std::uint8_t>(std::min((255 * channel + alpha / 2) / std::max(alpha, 1U), 255U)));
        }
        image.rgba.push_back(static_cast<std::uint8_t>(alpha));
    }
    return image;
}

}  // namespace spindrift::io::designer
