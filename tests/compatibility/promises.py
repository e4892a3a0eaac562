"""What a release promises of effect files, in the forms in which v1/ keeps it."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any

MEASURES = ("age", "x", "y", "z", "vx", "vy", "vz")


def keys_of(schema: dict[str, Any]) -> set[str]:
    """A line for each key of a JSON Schema with its default, and one for each word that it takes."""

    def walk(node: dict[str, Any], path: str) -> Iterator[str]:
        if "$ref" in node:
            yield from walk(schema["definitions"][node["$ref"].split("/")[-1]], path)
        properties = node.get("properties", {})
        if "const" in properties.get("type", {}):
            path += f"({properties['type']['const']})"
        for word in node.get("enum", []):
            yield f"{path} takes {word}"
        for key, child in properties.items():
            yield f"{path}.{key}" + (f" = {json.dumps(child['default'])}" if "default" in child else "")
            yield from walk(child, f"{path}.{key}")
        if isinstance(node.get("items"), dict):
            yield from walk(node["items"], f"{path}[]")
        for option in node.get("anyOf", []):
            yield from walk(option, path)

    return {line.removeprefix(".").removeprefix("emitters[].") for line in walk(schema, "")}


def summary_of(dump: str) -> dict[str, list[float]]:
    """For each emitter in the output of `spindrift dump`: its living particles, and their mean of each measure."""
    rows = defaultdict(list)
    for row in csv.DictReader(io.StringIO(dump)):
        rows[row["emitter"]].append(row)
    return {
        emitter: [len(own), *(fmean(float(row[measure]) for row in own) for measure in MEASURES)]
        for emitter, own in rows.items()
    }
