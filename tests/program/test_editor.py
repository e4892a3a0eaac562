"""Editing, undo, hot reload and the questions that guard unsaved edits, in the real window."""

import json
from pathlib import Path

from editing import EditorTest
from harness import square

RED = (255, 0, 0)


class Editor(EditorTest):
    def write(self, size: float, **more: object) -> Path:
        return self.save({**square(size), **more}, pixelUnits=True)

    def type_size(self, size: int) -> None:
        self.click("Look")
        self.enter("look.size", size)

    def emitters_in(self, name: str = "effect.json") -> list:
        return json.loads((self.folder / name).read_text(encoding="utf-8"))["emitters"]

    def test_open_edit_undo_save_and_reload(self) -> None:
        file = self.write(20)
        self.open_editor(file.name)
        self.wait_for_square(20)
        self.type_size(120)
        self.wait_for_square(120)
        self.wait_for_title("effect.json (edited) - GPU")
        self.press("ctrl+z")
        self.wait_for_square(20)
        self.wait_for_title("effect.json - GPU")
        self.press("ctrl+y")
        self.assertEqual(self.saved()["emitters"][0]["look"]["size"], 120)

        self.write(60)
        self.wait_for_square(60)
        file.write_text('{"emitters": [', encoding="utf-8")
        self.wait_for_title("(has errors)")
        self.wait_for_text("errors", "effect.json")
        self.wait_for_square(60)
        self.write(40)
        self.wait_for_square(40)
        self.wait_for_title("effect.json - GPU")
        self.press("Escape")
        self.assertEqual(self.program.wait(30), 0)
        self.assertEqual(list(self.folder.iterdir()), [file])

    def test_an_edit_keeps_a_clicked_burst_whether_playing_or_paused(self) -> None:
        self.open_editor(self.save(square(20), pixelUnits=True, burstOnClick=True))
        self.click(self.in_view(-150, -100))
        self.wait_for_box(lambda box: box == (-160, -110, 170, 120))
        self.type_size(100)
        self.wait_for_box(lambda box: box == (-200, -150, 250, 200))
        self.press("space")
        self.wait_for_title("paused")
        self.enter("look.size", 40)
        self.wait_for_box(lambda box: box == (-170, -120, 190, 140))

    def test_an_edit_of_birth_shows_at_once_while_paused(self) -> None:
        self.edit(square(20, velocity=[10, 0, 0]), time=2)
        self.wait_for_square(20, right=20)
        self.click("Birth")
        self.enter("birth.velocity/x", 50)
        self.wait_for_square(20, right=100)
        self.wait_for_title("paused at 2.000 s")
        self.press("ctrl+z")
        self.wait_for_square(20, right=20)

    def test_a_hook_is_reloaded_and_a_broken_one_leaves_the_last(self) -> None:
        def paint(color: str) -> None:
            code = "vec4 onShade(vec4 color, Shading at) { return vec4(%s, 1.0); }\n" % color
            (self.folder / "paint.glsl").write_text(code, encoding="utf-8")

        paint("1.0, 0.0, 0.0")
        self.open_editor(self.write(20, hooks={"shade": "paint.glsl"}))
        self.wait_for_square(20, color=RED)
        paint("nonsense")
        self.wait_for_title("(has errors)")
        self.wait_for_square(20, color=RED)
        paint("0.0, 1.0, 0.0")
        self.wait_for_square(20)
        self.wait_for_title("effect.json - GPU")

    def test_nothing_is_lost_without_a_question(self) -> None:
        file = self.write(20)
        written = file.read_text(encoding="utf-8")
        self.open_editor(file.name)
        self.type_size(50)
        for keys in (["e", "Down"], ["e", "Escape"]):
            self.press(*keys)
            self.wait_for_title("Unsaved edits")
            self.send("key", "Escape")
            self.wait_for_title("effect.json (edited) - GPU mode - Spindrift")
        self.assertEqual(file.read_text(encoding="utf-8"), written)

        self.write(80)
        self.wait_for_title("(changed on disk)")
        self.wait_for_square(50)
        self.click("Load the file")
        self.wait_for_square(80)
        self.press("ctrl+z")
        self.wait_for_square(50)
        self.press("Escape", "Return")
        self.assertEqual(self.program.wait(30), 0)
        self.assertEqual(self.emitters_in()[0]["look"]["size"], 50)

    def test_saving_under_another_name_leaves_out_the_solo(self) -> None:
        self.edit(square(20))
        self.click("Effect")
        self.enter("preview.description", "Two emitters")
        self.click("Add emitter")
        self.click("tree/emitter/S")
        self.wait_until_gone()
        self.menu("File", "Save as")
        self.type_over_selection("two of them")
        self.press("Return")
        self.wait_for_title("two of them.json - GPU")
        first, added = self.emitters_in("two of them.json")
        self.assertEqual(first, self.emitters_in()[0])
        self.assertEqual(added["name"], "emitter")
        self.assertIn("Two emitters", (self.folder / "two of them.json").read_text(encoding="utf-8"))
        self.assertEqual(len(self.emitters_in()), 1)
