"""Writes Particle Designer files and their textures."""

import base64
import gzip
import re
import struct
import zlib
from collections.abc import Mapping
from xml.sax.saxutils import escape, quoteattr

Keys = Mapping[str, object]
PEX_NAMES = {"textureFileName": "texturename", "textureImageData": "texturedata"}


def plist(keys: Keys) -> str:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">',
             '<plist version="1.0">', "<dict>"]
    for key, value in keys.items():
        tag = "string" if isinstance(value, str) else "real"
        lines.append(f"<key>{key}</key><{tag}>{escape(str(value))}</{tag}>")
    return "\n".join([*lines, "</dict>", "</plist>", ""])


def pex(keys: Keys) -> str:
    """Takes the keys as a .plist spells them."""
    elements: dict[str, str] = {}
    for key, value in keys.items():
        parts = re.fullmatch("(.*?)(x|y|Red|Green|Blue|Alpha|name|data)?", PEX_NAMES.get(key, key))
        assert parts
        attribute = f" {(parts[2] or 'value').lower()}={quoteattr(str(value))}"
        elements[parts[1]] = elements.get(parts[1], "") + attribute
    lines = [f"<{name}{attributes}/>" for name, attributes in elements.items()]
    return "\n".join(['<?xml version="1.0"?>', "<particleEmitterConfig>", *lines, "</particleEmitterConfig>", ""])


def embedded(file: bytes) -> str:
    return base64.b64encode(gzip.compress(file, 1)).decode()


def png(width: int, height: int, rgba: bytes) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + rgba[4 * width * y:4 * width * (y + 1)] for y in range(height))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")


def tiff(width: int, height: int, strips: list[bytes], channels: int = 4, order: str = ">",
         tags: Mapping[int, list[int]] | None = None) -> bytes:
    """Writes 8 bits a channel, with straight alpha if there are 2 or 4. `tags` adds to or replaces the usual ones."""
    data = b"".join(strips)
    data += bytes(len(data) % 2)
    starts = [8 + sum(map(len, strips[:i])) for i in range(len(strips))]
    fields = {256: [width], 257: [height], 258: [8], 259: [1], 262: [2 if channels > 2 else 1], 273: starts,
              277: [channels], 278: [-(-height // len(strips))], 279: [len(strip) for strip in strips],
              **({338: [2]} if channels in (2, 4) else {}), **(tags or {})}
    entries = b""
    for tag, values in sorted(fields.items()):
        entries += struct.pack(order + "HHII", tag, 4, len(values), values[0] if len(values) == 1 else 8 + len(data))
        if len(values) > 1:
            data += struct.pack(f"{order}{len(values)}I", *values)
    header = (b"MM" if order == ">" else b"II") + struct.pack(order + "HI", 42, 8 + len(data))
    return header + data + struct.pack(order + "H", len(fields)) + entries + bytes(4)
