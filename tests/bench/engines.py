"""How each engine is run, and where its output has the time."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cases import MILLION, Metric, Scene

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RESULTS = ROOT / "build/bench"
TIME_LIMIT_SECONDS = 900
FOUNTAIN_LIFETIME_SECONDS = 2


class EngineError(Exception):
    pass


@dataclass(frozen=True)
class Invocation:
    """A command that prints one JSON object, and the field of it that holds the milliseconds."""

    command: tuple[str, ...]
    field: str


def fountain_file(scene: Scene) -> Path:
    """Writes the fountain with the scene's changes. Spreading its lifetimes keeps their mean, and so the count."""
    effect = json.loads(re.sub("//.*", "", (ROOT / "samples/effects/fountain.json").read_text(encoding="utf-8")))
    emitter = effect["emitters"][0]
    emitter["spawn"]["rate"] = scene.particles / FOUNTAIN_LIFETIME_SECONDS
    if scene.capacity:
        emitter["capacity"] = scene.capacity
    if scene.spread_lifetimes:
        emitter["birth"]["lifetime"] = {"min": 0, "max": 2 * FOUNTAIN_LIFETIME_SECONDS}
    file = RESULTS / f"fountain-{scene.particles}-{scene.capacity}-{scene.spread_lifetimes}.json"
    file.write_text(json.dumps(effect), encoding="utf-8")
    return file


def spindrift(scene: Scene, metric: Metric) -> Invocation:
    changed = scene.capacity or scene.spread_lifetimes
    effect = [str(fountain_file(scene))] if changed else ["fountain", "--particles", str(scene.particles)]
    options = f"--instances {scene.instances} --frames {scene.frames} --mode {scene.mode} --json".split()
    if not scene.compute:
        options.append("--no-compute")
    if scene == replace(MILLION, particles=scene.particles):
        options += ["--floor", "--seek-to", "3600"]  # One run gives all four metrics.
    field = {"frame": "frame_ms", "simulation": "update_ms", "floor": "floor_ms", "seek": "seek_ms"}[metric]
    return Invocation(with_time_limit(str(ROOT / "build/bin/spindrift"), "bench", *effect, *options), field)


def godot(scene: Scene, metric: Metric) -> Invocation:
    options = ["--path", str(HERE / "peers/godot"), "--audio-driver", "Dummy", "--fixed-fps", "60"]
    return Invocation(windowed(scene, "godot3", *options, f"draw={int(metric == 'frame')}"), "median_ms")


def love(scene: Scene, metric: Metric) -> Invocation:
    command = windowed(scene, "love", str(HERE / "peers/love"))
    return Invocation(command, "median_ms" if metric == "frame" else "sim_ms")


def babylon(scene: Scene, metric: Metric) -> Invocation:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    command = windowed(scene, "node", str(HERE / "peers/babylon/bench.mjs"), f"chromium={chromium}")
    return Invocation(command, "median_ms" if metric == "frame" else "sim_ms")


Engine = Callable[[Scene, Metric], Invocation]
PEERS: dict[str, Engine] = {"godot": godot, "love": love, "babylon": babylon}
ENGINES: dict[str, Engine] = {"spindrift": spindrift, **PEERS}


def with_time_limit(*command: str) -> tuple[str, ...]:
    return ("timeout", "--foreground", str(TIME_LIMIT_SECONDS), *command)


def windowed(scene: Scene, *command: str) -> tuple[str, ...]:
    """Returns a peer's command. It uses the real display if there is one, since Xvfb renders in software."""
    display = () if os.environ.get("DISPLAY") else ("xvfb-run", "-a", "-s", "-screen 0 1280x720x24")
    return (*display, *with_time_limit(*command, f"n={scene.particles}", f"emitters={scene.instances}"))


def execute(command: tuple[str, ...]) -> dict[str, Any]:
    """Runs a command and returns its JSON object, skipping any banner around it."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    start = ("\n" + done.stdout).find("\n{")
    if done.returncode != 0 or start < 0:
        problem = f"{shlex.join(command)} gave no result (status {done.returncode})"
        raise EngineError(f"{problem}:\n{done.stdout}{done.stderr}")
    output: dict[str, Any] = json.JSONDecoder().raw_decode(done.stdout, start)[0]
    return output
