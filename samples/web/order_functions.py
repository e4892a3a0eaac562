"""Puts a WebAssembly module's functions that are alike side by side, in place.

gzip looks back only 32 KB for repeats, so this order makes the download about 3% smaller.
"""

import re
import subprocess
import sys
from zlib import crc32

FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext"]
PHRASE_WORDS = 4
SET_BITS = 8192


def phrases_of(function: str) -> int:
    """Returns the set of the function's phrases, as a bit for each one's hash."""
    words = function.split()[2:]
    phrases = (" ".join(words[start : start + PHRASE_WORDS]) for start in range(len(words)))
    return sum({1 << crc32(phrase.encode()) % SET_BITS for phrase in phrases})


def chained(functions: list[str]) -> list[str]:
    """Follows each function with the one of the rest that has the greatest Jaccard similarity to it."""
    left = [(phrases, phrases.bit_count(), text) for text in functions for phrases in [phrases_of(text)]]
    chain = [left.pop()]
    while left:
        last, count, _ = chain[-1]
        likeness = [(shared := (last & other).bit_count()) / (count + size - shared) for other, size, _ in left]
        chain.append(left.pop(likeness.index(max(likeness))))
    return [text for _, _, text in chain]


def main() -> None:
    file = sys.argv[1]
    text = subprocess.check_output(["wasm-dis", file], text=True)
    head, *functions = re.split(r"(?m)^(?= \(func )", text.rstrip().removesuffix(")"))
    command = ["wasm-opt", *FEATURES, "--generate-stack-ir", "--optimize-stack-ir", "-", "-o", file]
    subprocess.run(command, input=head + "".join(chained(functions)) + ")", text=True, check=True)


if __name__ == "__main__":
    main()
