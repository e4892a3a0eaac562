#include "io/designer/texture.hpp"

#include "io/base64.hpp"
#include "io/designer/tiff.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

namespace spindrift::io::designer {
namespace {

Result<std::string> inflated(std::string_view packed) {
    constexpr int detectGzipOrZlib = 32;  // Added to the window size, it makes zlib accept either header.
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + detectGzipOrZlib) != Z_OK)
        return Error{ErrorCode::OutOfMemory, "", "has no room in main memory"};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    for (std::array<Bytef, 16384> piece{};;) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        const int outcome = inflate(&stream, Z_NO_FLUSH);
        if (outcome != Z_OK && outcome != Z_STREAM_END)
            return Error{ErrorCode::Syntax, "", "is damaged, and does not inflate"};
        if (stream.total_out > limits::inflatedBytes) {
            return Error{ErrorCode::LimitExceeded, "",
                         "inflates past the limit of " + std::to_string(limits::inflatedBytes >> 20U) + " MiB"};
        }
        bytes.append(piece.begin(), piece.end() - stream.avail_out);
        if (outcome == Z_STREAM_END) return bytes;
    }
}

}  // namespace

Result<Image> decodeTexture(std::string_view bytes) {
    return bytes.starts_with("II*") || bytes.starts_with("MM") ? decodeTiff(bytes) : decodeImage(bytes);
}

Result<Image> decodeEmbeddedTexture(std::string_view base64) {
    constexpr std::string_view gzipMagic = "\x1F\x8B";
    constexpr char zlibMagic = '\x78';
    const std::string bytes = fromBase64(base64);
    if (!bytes.starts_with(gzipMagic) && !bytes.starts_with(zlibMagic)) return decodeTexture(bytes);
    const Result<std::string> file = inflated(bytes);
    return file ? decodeTexture(*file) : file.errors();
}

}  // namespace spindrift::io::designer
