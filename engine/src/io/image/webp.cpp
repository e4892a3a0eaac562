#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"

#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

namespace spindrift::io {
namespace {

Error damagedWebp() {
    return {ErrorCode::Syntax, "", "is a WebP image that is damaged or cut short"};
}

Result<ImageSize> sizeOfWebp(std::string_view bytes) {
    int width = 0;
    int height = 0;
    if (WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &width, &height) == 0)
        return damagedWebp();
    return ImageSize(width, height);
}

/// The demuxer shows a still image as an animation of one frame. A frame may cover only a part of the canvas.
Result<Image> decodeWebp(std::string_view bytes, ImageSize size) {
    const WebPData file{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> demuxer(WebPDemux(&file), WebPDemuxDelete);
    WebPIterator frame;
    if (!demuxer || WebPDemuxGetFrame(demuxer.get(), 1, &frame) == 0) return damagedWebp();
    const std::unique_ptr<WebPIterator, void (*)(WebPIterator*)> release(&frame, WebPDemuxReleaseIterator);

    Image image = blankImage(size);
    const std::size_t rowBytes = sizeof(Pixel) * size.x;
    const std::size_t start = std::min(rowBytes * frame.y_offset + sizeof(Pixel) * frame.x_offset, image.rgba.size());
    if (WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, image.rgba.data() + start,
                           image.rgba.size() - start, static_cast<int>(rowBytes)) == nullptr) {
        return damagedWebp();
    }
    return image;
}

}  // namespace

const ImageFormat webpFormat{isWebp, sizeOfWebp, decodeWebp};

}  // namespace spindrift::io
