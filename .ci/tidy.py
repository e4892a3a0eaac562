"""Runs clang-tidy on batches of files.

clang-tidy spends nearly all of its time in library headers, so files with the same compiler flags are included into
one translation unit. Files whose private names clash there are moved to another batch.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

BATCH_SIZE = 32
PARSE_ONLY = "--checks=-*,misc-misplaced-const"  # clang-tidy refuses to run with no check at all.
IRRELEVANT = ("-W", "-O", "-DNDEBUG", "-sINLINING")  # The last is for Emscripten, and Clang does not know it.

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Batch:
    build: Path
    flags: Flags
    files: Sequence[Path]


def read_flags(build: Path) -> dict[Path, Flags]:
    """Gives each C++ source's flags, less those that do not bear on parsing and would keep batches apart."""
    database = build / "compile_commands.json"
    if not database.is_file():
        sys.exit(f"{database} is missing: build with tests/run first")
    flags = {}
    for entry in json.loads(database.read_text()):
        file = Path(entry["file"])
        words = shlex.split(entry["command"])
        kept = tuple(word for word in words[1 : words.index("-o")] if not word.startswith(IRRELEVANT))
        is_unity = file.suffix == ".cxx"
        for source in map(Path, re.findall(r'#include "(.*)"', file.read_text())) if is_unity else [file]:
            if source.suffix == ".cpp":
                flags[source.resolve()] = kept
    return flags


def nearest_flags(file: Path, flags: dict[Path, Flags]) -> Flags:
    return flags[max(flags, key=lambda source: len(os.path.commonpath([source, file])))]


def run(batch: Batch, *options: str) -> subprocess.CompletedProcess[str]:
    # Inside the project, so that .clang-tidy is found. Naming it would also apply it, slowly, to library headers.
    with tempfile.NamedTemporaryFile("w", dir=batch.build, prefix="lint_", suffix=".cpp") as unit:
        unit.writelines(f'#include "{file}"\n' for file in batch.files)
        unit.flush()
        command = ["clang-tidy", "--quiet", *options, unit.name, "--", *batch.flags, "-w", "-ferror-limit=0"]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def separate(batch: Batch) -> list[Batch]:
    """Splits a batch until each part compiles or is a single file, whose errors are then its own."""
    if len(batch.files) == 1 or (parsed := run(batch, PARSE_ONLY)).returncode == 0:
        return [batch]
    moved = [file for file in batch.files if re.search(rf"{re.escape(str(file))}:\d+:\d+: error", parsed.stdout)]
    if len(moved) in (0, len(batch.files)):
        moved = list(batch.files[::2])
    kept = [file for file in batch.files if file not in moved]
    return separate(replace(batch, files=kept)) + separate(replace(batch, files=moved))


def check(batch: Batch) -> bool:
    result = run(batch)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def passes(files: Sequence[Path], build: Path, extra: Sequence[str], only_built: bool) -> bool:
    """Lints the files and the project headers that they include.

    A file that the build does not compile, such as a header, is skipped if only_built, and otherwise borrows the flags
    of the nearest file that it does.
    """
    flags = read_flags(build)
    groups: dict[Flags, list[Path]] = defaultdict(list)
    for file in sorted(files):
        if file in flags or not only_built:
            groups[nearest_flags(file, flags)].append(file)
        elif file.suffix == ".cpp":
            print(f"clang-tidy skips {file}, which this build does not compile", flush=True)
    batches = [
        Batch(build, (*shared, *extra), group[start : start + BATCH_SIZE])
        for shared, group in groups.items()
        for start in range(0, len(group), BATCH_SIZE)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        parts = [part for parts in pool.map(separate, batches) for part in parts]
        parts.sort(key=lambda part: len(part.files), reverse=True)
        print(f"clang-tidy: {sum(len(part.files) for part in parts)} files in {len(parts)} batches", flush=True)
        return all(list(pool.map(check, parts)))
