"""Pictures, from the program's PNG files and from Xvfb's screen."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

Color = tuple[int, ...]
TOLERANCE = 8  # Pictures resemble each other if no channel differs by more levels than this.
PAETH_FILTER = 4
CHANNELS = {2: 3, 6: 4}  # By PNG colour type.


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    def __repr__(self) -> str:
        return f"Picture({self.width}x{self.height}, crc {zlib.crc32(self.rgb):08x})"

    def at(self, x: int, y: int) -> Color:
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start:start + 3])

    def resembles(self, other: "Picture") -> bool:
        """Allows small differences, since a window and an offscreen target may not even share a driver."""
        return all(abs(ours - theirs) <= TOLERANCE for ours, theirs in zip(self.rgb, other.rgb, strict=True))

    def box(self, color: Color) -> tuple[int, int, int, int] | None:
        """Returns the left, top, width and height of the pixels that have exactly this colour."""
        rgb, wanted = self.rgb, bytes(color)
        found = [i // 3 for i in range(0, len(rgb), 3) if rgb[i:i + 3] == wanted]
        if not found:
            return None
        xs, ys = [i % self.width for i in found], [i // self.width for i in found]
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def predict(method: int, left: int, above: int, corner: int) -> int:
    """Returns what a PNG filter predicts for a byte, from its three neighbours."""
    if method == PAETH_FILTER:
        return min((left, above, corner), key=lambda value: abs(left + above - corner - value))
    return (0, left, above, (left + above) // 2)[method]


def read_png(file: Path) -> Picture:
    """Reads an RGB or RGBA file, and leaves out its alpha."""
    data = file.read_bytes()
    width, height, depth, kind = struct.unpack_from(">IIBB", data, 16)
    if depth != 8 or kind not in CHANNELS:
        raise AssertionError(f"{file} is not 8-bit RGB or RGBA")
    channels = CHANNELS[kind]
    packed, at = b"", 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name == b"IDAT":
            packed += data[at + 8:at + 8 + length]
        at += length + 12

    raw, stride = zlib.decompress(packed), channels * width + 1
    rgb, above = bytearray(), bytearray(channels * (width + 1))
    for start in range(0, height * stride, stride):
        row = bytearray(channels) + raw[start + 1:start + stride]
        if method := raw[start]:
            for i in range(channels, len(row)):
                row[i] = (row[i] + predict(method, row[i - channels], above[i], above[i - channels])) & 255
        rgb += row[channels:]
        above = row
    if channels == 4:
        del rgb[3::4]
    return Picture(width, height, bytes(rgb))


def read_xwd(file: Path, width: int, height: int) -> Picture:
    """Reads the top left of an X screen dump, whose depth must be 24."""
    data = file.read_bytes()
    header = struct.unpack_from(">25I", data)
    header_bytes, big_endian, stride, palette_entries = header[0], header[7], header[12], header[19]
    first = header_bytes + 12 * palette_entries
    pixels = b"".join(data[first + y * stride:first + y * stride + 4 * width] for y in range(height))
    rgb = bytearray(3 * width * height)
    for channel, offset in enumerate((1, 2, 3) if big_endian else (2, 1, 0)):
        rgb[channel::3] = pixels[offset::4]
    return Picture(width, height, bytes(rgb))
