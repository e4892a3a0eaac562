"""The editor's panes in the real window, as a user works them."""

import json
from collections.abc import Callable
from typing import Any

from desktop import DesktopTest, Landmark, Point
from harness import GREEN, Json
from picture import Color, Picture, read_xwd

Box = tuple[int, int, int, int]
WHEEL_UP, WHEEL_DOWN, RIGHT_BUTTON = 4, 5, 3


class EditorTest(DesktopTest):
    def open_editor(self, effect: object, *words: object) -> None:
        self.open(effect, *words)
        self.press("e")
        self.find("inspector")
        self.settle()

    def edit(self, *emitters: Json, time: float = 0, **preview: object) -> None:
        """Opens the emitters paused, in a view where a unit is a pixel unless the preview says otherwise."""
        file = self.save(*emitters, name="effect.json", **(preview or {"pixelUnits": True}))
        self.open_editor(file.name, "--paused", "--time", time)

    def saved(self, name: str = "effect.json") -> Any:
        """Saves the effect, and returns what its file then holds."""
        self.wait_for_title("(edited)")
        self.press("ctrl+s")
        self.wait_for_title(f"{name} - ")
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def row(self, name: str) -> str:
        """Scrolls the inspector to a control, and returns its name."""
        for wheel, notches in [(WHEEL_DOWN, 4)] * 3 + [(WHEEL_UP, 4)] * 9 + [(WHEEL_DOWN, 4)] * 9:
            if name in self.landmarks():
                break
            self.send("mousemove", *self.find("inspector").at(0.01), "click", "--repeat", notches, "--delay", 0, wheel)
        return name

    def choose(self, field: str, choice: str) -> None:
        self.click(f"{field}/choice")
        self.click(f"{field}/{choice}")

    def menu(self, name: str, item: str) -> None:
        self.click(name)
        self.click(item)

    def row_menu(self, key: str, item: str) -> None:
        self.click(self.row(f"{key}/label"), RIGHT_BUTTON)
        self.click(f"{key}/{item}")

    def drag_by(self, start: str | Point, right: int, down: int, button: int = 1) -> None:
        x, y = self.point_of(start)
        self.drag((x, y), (x + right, y + down), button)

    def in_view(self, right: int, down: int) -> Point:
        """Returns the point that lies so many pixels from the viewport's middle."""
        x, y = self.find("viewport").at()
        return x + right, y + down

    def picture_of(self, area: Landmark) -> Picture:
        (left, top), (right, bottom) = area.at(0, 0), area.at(1, 1)
        whole = read_xwd(self.screen, right, bottom).rgb
        rows = (whole[3 * (y * right + left):3 * (y + 1) * right] for y in range(top, bottom))
        return Picture(right - left, bottom - top, b"".join(rows))

    def color_in_view(self, right: int, down: int) -> Color:
        x, y = self.in_view(right, down)
        return read_xwd(self.screen, x + 1, y + 1).at(x, y)

    def box_in_view(self, color: Color = GREEN) -> Box | None:
        """Returns the left, top, width and height of a colour's pixels, measured from the viewport's middle."""
        picture = self.picture_of(self.find("viewport"))
        box = picture.box(color)
        return box and (box[0] - picture.width // 2, box[1] - picture.height // 2, box[2], box[3])

    def wait_for_box(self, accept: Callable[[Box], object], color: Color = GREEN) -> Box | None:
        return self.wait_for(lambda: self.box_in_view(color), lambda box: box and accept(box))

    def wait_for_square(self, size: int, right: int = 0, down: int = 0, color: Color = GREEN) -> None:
        self.wait_for_box(lambda box: box == (right - size // 2, down - size // 2, size, size), color)

    def wait_until_gone(self, color: Color = GREEN) -> None:
        self.wait_for(lambda: self.box_in_view(color), lambda box: box is None)
