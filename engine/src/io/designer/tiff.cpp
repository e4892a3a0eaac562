#include "io/designer/tiff.hpp"

#include <spindrift/limits.hpp>

#include <tiffio.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace spindrift::io::designer {
namespace {

/// A TIFF gets half of the limit on inflated data, because the file, one strip and the pixels are in memory together.
constexpr std::size_t maxTiffBytes = limits::inflatedBytes / 2;

/// Lets libtiff read a file from memory.
struct MemoryStream {
    std::string_view bytes;
    toff_t at = 0;
    /// This is the total of all reads. Tags may share their bytes, so the file's size does not bound it.
    std::uint64_t bytesRequested = 0;

    bool isOverBudget() const { return bytesRequested > maxTiffBytes; }

    static MemoryStream& of(thandle_t handle) { return *static_cast<MemoryStream*>(handle); }
    static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
    static tmsize_t read(thandle_t handle, void* into, tmsize_t count) {
        MemoryStream& memory = of(handle);
        memory.bytesRequested += count;
        if (memory.isOverBudget()) return 0;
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
std::unique_ptr<TIFF, void (*)(TIFF*)> openQuietly(MemoryStream& memory) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::inflatedBytes);
    const auto close = [](thandle_t) { return 0; };
    return {TIFFClientOpenExt("texture", "rm", &memory, MemoryStream::read, MemoryStream::read, MemoryStream::seek,
                              close, MemoryStream::size, nullptr, nullptr, options.get()),
            TIFFClose};
}

/// Strips and tiles may share their bytes and overhang the image, so its size does not bound the work of decoding them.
double decodedBytes(TIFF* tiff) {
    if (TIFFIsTiled(tiff) != 0) return static_cast<double>(TIFFTileSize64(tiff)) * TIFFNumberOfTiles(tiff);
    return static_cast<double>(TIFFStripSize64(tiff)) * TIFFNumberOfStrips(tiff);
}

/// Returns whether the file's colours are premultiplied. libtiff is told that they are, so that it leaves them alone.
bool markPremultiplied(TIFF* tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0) return false;
    std::vector<std::uint16_t> marked(kinds, kinds + count);
    const bool wasPremultiplied = std::exchange(marked[0], EXTRASAMPLE_ASSOCALPHA) == EXTRASAMPLE_ASSOCALPHA;
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, marked.data());
    return wasPremultiplied;
}

}  // namespace

Result<Image> decodeTiff(std::string_view bytes) {
    MemoryStream memory{bytes};
    const Error malformed{ErrorCode::Syntax, "", "is not a sound TIFF image"};
    const Error oversized{ErrorCode::LimitExceeded, "",
                          "is past the limit for a TIFF image of " + std::to_string(limits::imageSide) +
                              " pixels a side and " + std::to_string(maxTiffBytes >> 20U) + " MiB"};
    if (bytes.size() > maxTiffBytes) return oversized;
    const auto tiff = openQuietly(memory);
    if (memory.isOverBudget()) return oversized;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) == 0 ||
        TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height) == 0) {
        return malformed;
    }
    if (std::max(width, height) > limits::imageSide ||
        std::max(4.0 * width * height, decodedBytes(tiff.get())) > maxTiffBytes) {
        return oversized;
    }
    const bool isPremultiplied = markPremultiplied(tiff.get());
    std::vector<std::uint32_t> pixels(std::size_t{width} * height);
    if (pixels.empty() ||
        TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.data(), ORIENTATION_TOPLEFT, 1) == 0) {
        return memory.isOverBudget() ? oversized : malformed;
    }

    Image image{static_cast<int>(width), static_cast<int>(height)};
    image.rgba.reserve(4 * pixels.size());
    for (const std::uint32_t pixel : pixels) {
        const std::uint32_t alpha = TIFFGetA(pixel);
        const std::uint32_t full = isPremultiplied ? std::max(alpha, 1U) : 255;
        for (const std::uint32_t channel : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)}) {
            image.rgba.push_back(static_cast<std::uint8_t>(std::min((255 * channel + full / 2) / full, 255U)));
        }
        image.rgba.push_back(static_cast<std::uint8_t>(alpha));
    }
    return image;
}

}  // namespace spindrift::io::designer
