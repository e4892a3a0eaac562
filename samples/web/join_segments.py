"""Joins a WebAssembly module's data segments into one, in place.

Emscripten's optimiser cuts every run of zeros out of the data. The addresses of the thousands of pieces then take more
room after gzip than the zeros did.
"""

import sys
from io import BytesIO
from pathlib import Path

HEADER_BYTES = 8
DATA_SECTION, DATA_COUNT_SECTION = b"\x0b", b"\x0c"
ACTIVE_AT_CONSTANT, END = b"\x00\x41", b"\x0b"


def read_number(stream: BytesIO) -> int:
    """Reads LEB128. No address is negative, so this serves for the signed kind too."""
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * read_number(stream)


def encoded(number: int) -> bytes:
    """Writes LEB128 with a clear sign bit, which is valid as either kind."""
    return bytes([number]) if number < 64 else bytes([number % 128 + 128]) + encoded(number // 128)


def joined(section: BytesIO) -> bytes:
    memory = bytearray()
    for _ in range(read_number(section)):
        if section.read(len(ACTIVE_AT_CONSTANT)) != ACTIVE_AT_CONSTANT:
            sys.exit("A data segment has no constant address.")
        address = read_number(section)
        section.read(len(END))
        memory += bytes(address - len(memory)) + section.read(read_number(section))
    return encoded(1) + ACTIVE_AT_CONSTANT + encoded(0) + END + encoded(len(memory)) + memory


def main() -> None:
    file = Path(sys.argv[1])
    module = BytesIO(file.read_bytes())
    output = module.read(HEADER_BYTES)
    while kind := module.read(1):
        content = module.read(read_number(module))
        if kind == DATA_SECTION:
            content = joined(BytesIO(content))
        elif kind == DATA_COUNT_SECTION:
            content = encoded(1)
        output += kind + encoded(len(content)) + content
    file.write_bytes(output)


if __name__ == "__main__":
    main()
