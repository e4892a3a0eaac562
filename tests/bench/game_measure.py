"""Measures the game case: the same scenes on this checkout's engine and on release 1.0's, taking turns."""

import contextlib
import json
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from cases import Scene
from engines import HERE, RESULTS, ROOT, EngineError, execute, fountain_file, with_time_limit

# The two builds of the program, by their folders in RESULTS.
CURRENT, RELEASE = "current", "release"
LEVEL_FOLDER = HERE / "game/effects"
FOUNTAIN_PARTICLES = 1_000_000
FOUNTAIN_FRAMES_PER_ROUND = 15
FIREWORKS = ROOT / "samples/effects/fireworks.json"
FIREWORKS_FRAMES = 2
FIREWORKS_SHELLS = 350  # With this many shells in place of each, about a million particles are alive.
# These turn off the shader caches that Mesa and NVIDIA's driver keep on disk, so that every load is a cold one.
COLD_CACHE = ("env", "MESA_SHADER_CACHE_DISABLE=true", "__GL_SHADER_DISK_CACHE=0")

Figures = dict[str, float]


@dataclass
class Round:
    """What one build printed in one round."""

    renderer: str
    level: Figures
    level_twice: Figures  # The level with each of its effects loaded twice.
    level_hd: Figures  # The level at 1280x720.
    level_reduced: Figures  # The same with its smoke at half resolution, which 1.0 cannot do and draws in full.
    level_on_card: Figures  # The level at 1280x720, with the engine told that it has a graphics card.
    fireworks: Figures
    fountain: Figures
    kills: Figures


def command_for(build: str, *arguments: str) -> tuple[str, ...]:
    return with_time_limit(str(RESULTS / build / "bin/spindrift_game_bench"), *arguments)


def play_level(build: str, *options: str) -> tuple[str, Figures]:
    """Returns the renderer's name and the level's figures. Only the plain level's load is timed, so only that is cold."""
    output = execute((*(() if options else COLD_CACHE), *command_for(build, "level", str(LEVEL_FOLDER), *options)))
    return output.pop("renderer"), output


def read_figures(build: str, process: subprocess.Popen[str]) -> Figures:
    assert process.stdout
    line = process.stdout.readline()
    if not line:
        raise EngineError(f"The effect of the {build} build ended early, with status {process.wait()}.")
    figures: Figures = json.loads(line)
    return figures


def play_steady(builds: list[str], file: Path, frame_count: int, *options: str) -> dict[str, Figures]:
    """Keeps a process of each build waiting and has them take turns frame by frame, so that noise hits both alike."""
    figures: dict[str, Figures] = {}
    frames: dict[str, list[Figures]] = {build: [] for build in builds}
    with contextlib.ExitStack() as stack:
        processes = {}
        for build in builds:
            command = command_for(build, "steady", str(file), *options)
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            processes[build] = stack.enter_context(process)
            figures[build] = read_figures(build, process)
        for _ in range(frame_count):
            for build, process in processes.items():
                print(file=process.stdin, flush=True)
                frames[build].append(read_figures(build, process))
    for build in builds:
        for key in ("simulation_ms", "frame_ms"):
            figures[build][key] = statistics.median(frame[key] for frame in frames[build])
    return figures


def measure_game(round_count: int, shrink: int) -> dict[str, list[Round]]:
    """Returns the rounds of each build. The builds take turns to go first."""
    fountain = fountain_file(Scene(max(FOUNTAIN_PARTICLES // shrink, 1)))
    # Only counts are taken from these two, and those are the same in every round.
    on_card = {build: play_level(build, "--card")[1] for build in (CURRENT, RELEASE)}
    doubled = {build: play_level(build, "--twice")[1] for build in (CURRENT, RELEASE)}
    # A frame of the fireworks takes many seconds in software, so they are measured once.
    shows = play_steady([CURRENT, RELEASE], FIREWORKS, FIREWORKS_FRAMES, str(max(FIREWORKS_SHELLS // shrink, 1)))
    rounds: dict[str, list[Round]] = {CURRENT: [], RELEASE: []}
    for index in range(round_count):
        builds = [CURRENT, RELEASE] if index % 2 == 0 else [RELEASE, CURRENT]
        levels = {build: play_level(build) for build in builds}
        in_hd = {build: play_level(build, "--hd")[1] for build in builds}
        reduced = {CURRENT: play_level(CURRENT, "--reduced")[1], RELEASE: in_hd[RELEASE]}
        fountains = play_steady(builds, fountain, FOUNTAIN_FRAMES_PER_ROUND)
        for build in builds:
            renderer, level = levels[build]
            kills = execute(command_for(build, "kills"))
            levels_of_build = (level, doubled[build], in_hd[build], reduced[build], on_card[build])
            rounds[build].append(Round(renderer, *levels_of_build, shows[build], fountains[build], kills))
            times = f"level {level['frame_ms']:.2f} ms, fountain {fountains[build]['frame_ms']:.2f} ms"
            print(f"Round {index + 1}, game: {build}: {times}", file=sys.stderr)
    return rounds
