"""The editor and hot reload, in the real window."""

import json
from pathlib import Path

from desktop import DesktopTest
from harness import GREEN, square

# These are points on the controls in a window of the default size, chosen to miss their text.
ADD, SOLO, TIMELINE = (32, 234), (178, 264), (27, 824, 660)
LOOK_TAB, FIRST_FIELD, LOAD_THE_FILE = (1030, 66), (1025, 87), (281, 56)
BLACK, RED = (0, 0, 0), (255, 0, 0)


class Editor(DesktopTest):
    def write(self, size: float, **more: object) -> Path:
        return self.save({**square(size), **more}, pixelUnits=True)

    def open_editor(self, effect: object, *words: object) -> None:
        self.open(effect, *words)
        self.press("e")
        self.wait_for_picture(1280, 720, lambda picture: picture.at(900, 400) != BLACK)

    def wait_for_square(self, size: int, x: int = 640, color: tuple[int, int, int] = GREEN) -> None:
        wanted = list(range(x - size // 2, x + size // 2))
        self.wait_for_picture(840, 361, lambda seen: [i for i in range(260, 840) if seen.at(i, 360) == color] == wanted)

    def type_size(self, size: int) -> None:
        self.click(*LOOK_TAB)
        self.wait_for_picture(1280, 720, lambda picture: picture.at(1100, 133) == GREEN)
        self.click(*FIRST_FIELD)
        self.type_over_selection(str(size))
        self.wait_for_square(size)
        # The key is held down, since a field looks at the keyboard only once in a frame.
        self.xdotool("mousemove", 1, 1, "keydown", "Return")
        self.wait_for_picture(1280, 100, lambda picture: picture.at(1210, 87) == picture.at(1245, 37))
        self.xdotool("keyup", "Return")

    def emitters_in(self, name: str = "effect.json") -> list:
        return json.loads((self.folder / name).read_text(encoding="utf-8"))["emitters"]

    def test_open_edit_undo_save_and_reload(self) -> None:
        file = self.write(20)
        self.open_editor(file.name)
        self.wait_for_square(20)
        self.type_size(120)
        self.wait_for_title("effect.json (edited) - GPU")
        self.press("ctrl+z")
        self.wait_for_square(20)
        self.wait_for_title("effect.json - GPU")
        self.press("ctrl+y")
        self.wait_for_title("(edited)")
        self.press("ctrl+s")
        self.wait_for_title("effect.json - GPU")
        self.assertEqual(self.emitters_in()[0]["look"]["size"], 120)

        self.write(60)
        self.wait_for_square(60)
        file.write_text('{"emitters": [', encoding="utf-8")
        self.wait_for_title("(has errors)")
        self.wait_for_picture(640, 20, lambda picture: picture.at(550, 18) != BLACK)
        self.wait_for_square(60)
        self.write(40)
        self.wait_for_square(40)
        self.wait_for_title("effect.json - GPU")
        self.press("Escape")
        self.assertEqual(self.program.wait(30), 0)
        self.assertEqual(list(self.folder.iterdir()), [file])

    def test_an_edit_keeps_a_particle_that_no_replay_would_make(self) -> None:
        self.open_editor(self.save(square(20), pixelUnits=True, burstOnClick=True))
        self.xdotool("mousemove", 400, 200, "click", 1)
        self.wait_for_picture(500, 300, lambda picture: picture.at(400, 200) == GREEN)
        self.type_size(100)
        self.wait_for_picture(500, 300, lambda picture: picture.at(445, 245) == GREEN)

    def test_a_hook_is_reloaded_and_a_broken_one_leaves_the_last(self) -> None:
        def paint(color: str) -> None:
            code = "vec4 onShade(vec4 color, Shading at) { return vec4(%s, 1.0); }\n" % color
            (self.folder / "paint.glsl").write_text(code, encoding="utf-8")

        paint("1.0, 0.0, 0.0")
        self.open(self.write(20, hooks={"shade": "paint.glsl"}))
        self.wait_for_square(20, color=RED)
        paint("nonsense")
        self.wait_for_title("(has errors)")
        self.wait_for_square(20, color=RED)
        paint("0.0, 1.0, 0.0")
        self.wait_for_square(20)
        self.wait_for_title("effect.json - GPU")

    def test_nothing_is_lost_without_a_question(self) -> None:
        file = self.write(20)
        commented = "// Mine.\n" + file.read_text(encoding="utf-8")
        file.write_text(commented, encoding="utf-8")
        self.open_editor(file.name)
        self.type_size(50)
        for keys, title in [("Down", "Unsaved edits"), ("Escape", "Unsaved edits"), ("ctrl+s", "Drop the comments?")]:
            self.press(keys)
            self.wait_for_title(title)
            self.press("Escape")
            self.wait_for_title("effect.json (edited) - GPU mode - Spindrift")
        self.assertEqual(file.read_text(encoding="utf-8"), commented)

        self.write(80)
        self.wait_for_title("(changed on disk)")
        self.wait_for_square(50)
        self.wait_for_picture(640, 70, lambda picture: picture.at(550, 65) != BLACK)
        self.click(*LOAD_THE_FILE)
        self.wait_for_square(80)
        self.press("ctrl+z")
        self.wait_for_square(50)
        self.press("Escape", "Return")
        self.assertEqual(self.program.wait(30), 0)
        self.assertEqual(self.emitters_in()[0]["look"]["size"], 50)

    def test_adding_soloing_scrubbing_and_saving_under_another_name(self) -> None:
        self.open_editor(self.save(square(20, velocity=[10, 0, 0]), pixelUnits=True), "--paused", "--fps", 1)
        left, right, y = TIMELINE
        self.xdotool("mousemove", right - 5, y, "mousedown", 1)
        self.wait_for_title("paused at 5.000 s")
        self.xdotool("mousemove", left + (right - left) * 2 // 5, y)
        self.wait_for_title("paused at 2.000 s")
        self.xdotool("mouseup", 1)
        self.wait_for_square(20, x=660)

        self.click(*ADD)
        self.wait_for_title("(edited)")
        self.click(*SOLO)
        self.wait_for_square(0)
        self.press("ctrl+shift+s")
        self.type_over_selection("two of them")
        self.press("Return")
        self.wait_for_title("two of them.json - GPU")
        first, added = self.emitters_in("two of them.json")
        self.assertNotIn("blend", first["look"])
        self.assertEqual(added["name"], "emitter")
        self.assertEqual(len(self.emitters_in()), 1)
