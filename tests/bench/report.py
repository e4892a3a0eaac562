"""The results as a table, as JSON and as a chart."""

import json
from dataclasses import asdict
from html import escape

from measure import Result, Row

WIDTH, LINE, BAR_LEFT, BAR_WIDTH = 900, 22, 260, 520


def renderers(results: list[Result]) -> list[str]:
    names = {row.engine: row.renderer for result in results for row in result.rows}
    lines = [f"{engine} ran on {name}" for engine, name in names.items()]
    if len({"llvmpipe" in name for name in names.values()}) > 1:
        lines.append("Only some engines rendered in software, so these ratios mean nothing.")
    return lines


def verdict(met: bool | None) -> str:
    return "met" if met else "MISSED"


def comparison(result: Result, row: Row) -> str:
    if row is result.rows[0]:
        return ""
    if row.speedup:
        return f"{result.ratio(row):.2f}x as fast; at least {row.speedup:g}: {verdict(result.met(row))}"
    if row.cost:
        return f"{1 / result.ratio(row):.2f}x the cost; at most {row.cost:g}: {verdict(result.met(row))}"
    return f"{result.ratio(row):.2f}x as fast"


def memory(result: Result) -> list[str]:
    used = result.rows[0].bytes_per_particle
    if result.max_bytes is None or used is None:
        return []
    return [f"{used:.1f} bytes a particle; at most {result.max_bytes:g}: {verdict(used <= result.max_bytes)}"]


def as_table(results: list[Result]) -> str:
    lines = []
    for result in results:
        lines += [result.title, f"  {'':34}{'median ms':>10}{'min':>10}{'max':>10}   Spindrift is, or has"]
        for row in result.rows:
            times = f"{row.median_ms:10.2f}{min(row.times_ms):10.2f}{max(row.times_ms):10.2f}"
            lines.append(f"  {row.label:34}{times}   {comparison(result, row)}".rstrip())
        lines += [*(f"  {line}" for line in memory(result)), ""]
    return "\n".join([*lines, *renderers(results)])


def as_json(results: list[Result]) -> str:
    def summary(result: Result, row: Row) -> dict[str, object]:
        return {**asdict(row), "median_ms": row.median_ms, "ratio": result.ratio(row), "met": result.met(row)}

    cases = [{**asdict(result), "rows": [summary(result, row) for row in result.rows]} for result in results]
    return json.dumps({"cases": cases}, indent=2) + "\n"


def text(x: float, y: float, content: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(content)}</text>'


def bar(result: Result, row: Row, y: int) -> str:
    """Draws a row's median as a bar, with a line from its least to its greatest time.

    Each case has its own scale.
    """
    longest = max(max(other.times_ms) for other in result.rows)
    low, middle, high = (BAR_WIDTH * max(t, 0) / longest for t in (min(row.times_ms), row.median_ms, max(row.times_ms)))
    color = "#2f7fd1" if row is result.rows[0] else "#b4bcc6"
    return (
        text(BAR_LEFT - 10, y, row.label, 'text-anchor="end"')
        + f'<rect x="{BAR_LEFT}" y="{y - 13}" width="{middle:.1f}" height="17" fill="{color}"/>'
        + f'<path d="M{BAR_LEFT + low:.1f} {y - 4.5}H{BAR_LEFT + high:.1f}" stroke="#222"/>'
        + text(BAR_LEFT + high + 8, y, f"{row.median_ms:.1f} ms")
    )


def as_chart(results: list[Result]) -> str:
    lines: list[str] = []

    def next_y() -> int:
        return LINE * (len(lines) + 1)

    for result in results:
        lines.append(text(16, next_y(), result.title, 'font-weight="bold"'))
        for row in result.rows:
            lines.append(bar(result, row, next_y()))
        lines.append("")
    for note in ["Medians, with the range over the rounds. Shorter is faster.", *renderers(results)]:
        lines.append(text(16, next_y(), note, 'fill="#555"'))
    size = f'width="{WIDTH}" height="{next_y()}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([start, f'<rect {size} fill="#fff"/>', *lines, "</svg>\n"])
