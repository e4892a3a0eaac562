"""Creating, mending, saving, recovering and exporting, in the real window."""

import json

from designer_files import png
from desktop import DesktopTest
from harness import GREEN, Json, square
from picture import read_png

RED, MAGENTA = (255, 0, 0), (255, 0, 255)
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
COMMENTED = """\ufeff// Mine.\r
{\r
\t"emitters": [{\r
\t\t"look": { "sprite": { "type": "square" }, "color": "#00FF00", "size": 20 }, // In pixels.\r
\t\t"birth": { "lifetime": "forever" },\r
\t\t"spawn": { "rate": 0, "bursts": [{ "count": 1 }] }\r
\t}],\r
\t"preview": { "pixelUnits": true }\r
}\r
"""


class Files(DesktopTest):
    def write(self, text: str, name: str = "effect.json") -> None:
        (self.folder / name).write_bytes(text.encode())

    def read(self, name: str = "effect.json") -> str:
        return (self.folder / name).read_bytes().decode()

    def saved_emitter(self) -> Json:
        self.press("ctrl+s")
        self.wait_for_title("effect.json - GPU")
        return json.loads(self.read())["emitters"][0]

    def wait_for_color(self, color: tuple[int, int, int]) -> None:
        """Waits for a run of pixels that is longer than any swatch or letter of the panels."""
        self.wait_for_picture(1280, 720, lambda picture: 15 * bytes(color) in picture.rgb)

    def answer_prompt(self, name: str) -> None:
        self.type_over_selection(name)
        self.wait_for_text("File name", f"^{name}$")
        self.press("Return")

    def wait_for_dialog(self, title: str) -> None:
        """A dialog takes two frames to find its size, and until then its controls move."""
        self.wait_for_title(f" - {title}")
        self.settle()

    def browse(self, tab: str, key: str) -> None:
        # A tab takes no click in the frame in which the pointer comes to it from another control.
        self.send("mousemove", *self.point_of(tab))
        self.click(tab)
        self.click(f"{key}/...")
        self.wait_for_dialog("Choose")

    def test_new_copies_an_effect_of_the_library_with_its_files(self) -> None:
        self.open(self.save(square(1)).name)
        self.press("e")
        self.click("File")
        self.click("New")
        self.wait_for_text("Preview", "starter")
        self.click("library/muzzle")
        self.wait_for_text("Preview", "muzzle")
        self.press("Return")
        self.wait_for_text("File name", "muzzle.json")
        self.answer_prompt("my gun")
        self.wait_for_title("my gun.json - GPU")
        self.succeed("check", "my gun.json")
        self.succeed("new", "--from", "muzzle")
        self.assertEqual(self.read("my gun.json"), self.read("muzzle.json"))

    def test_missing_files_are_mended_with_the_pickers(self) -> None:
        (self.folder / "art").mkdir()
        (self.folder / "art" / "red é.PNG").write_bytes(png(2, 1, 2 * bytes([*RED, 255])))
        self.write("no picture", "art/damaged.png")
        self.write("vec4 onShade(vec4 color, Shading at) { return color; }\n", "tint.glsl")
        self.write(TRIANGLE, "triangle.obj")
        emitter = square(100)
        emitter["look"] = {"size": 100, "sprite": {"type": "image", "file": "gone.png"}}
        self.open(self.save(emitter, pixelUnits=True).name)
        self.wait_for_title("(has errors)")
        self.wait_for_color(MAGENTA)

        self.browse("Look", "look.sprite.file")
        self.click("files/art/")
        self.wait_for_text("files/damaged.png", "unreadable")
        self.wait_for_text("files/red é.PNG", "2 x 1")
        thumbnail = self.find("files/red é.PNG").at(0.5, 0.4)
        self.wait_for_picture(1280, 720, lambda picture: picture.at(*thumbnail) == RED)
        self.click("files/red é.PNG")
        self.wait_for_title("effect.json (edited) - GPU")
        self.assertEqual(self.saved_emitter()["look"]["sprite"]["file"], "art/red é.PNG")

        self.save({**square(100, shape={"type": "mesh", "file": "gone.obj"}), "hooks": {"shade": "gone.glsl"}},
                  pixelUnits=True)
        self.wait_for_title("(has errors)")
        self.browse("Birth", "birth.shape.file")
        self.wait_for_text("files/triangle.obj", "^1 triangle$")
        self.click("library/meshes/coin.obj")
        self.browse("Hooks", "hooks.shade")
        self.wait_for_text("files/tint.glsl", "onShade")
        self.click("files/tint.glsl")
        self.wait_for_title("effect.json (edited) - GPU")
        mended = self.saved_emitter()
        self.assertEqual((mended["birth"]["shape"]["file"], mended["hooks"]["shade"]), ("meshes/coin.obj", "tint.glsl"))
        self.succeed("check", "effect.json")

    def test_a_hook_that_does_not_compile_opens_and_plays_once_mended(self) -> None:
        self.write("vec4 onShade(vec4 color, Shading at) { return nonsense; }\n", "tint.glsl")
        self.open(self.save({**square(100), "hooks": {"shade": "tint.glsl"}}, pixelUnits=True).name)
        self.wait_for_title("(has errors)")
        self.write("vec4 onShade(vec4 color, Shading at) { return color; }\n", "tint.glsl")
        self.wait_for_title("effect.json - GPU")
        self.wait_for_color(GREEN)

    def test_a_syntax_error_is_mended_where_the_cursor_waits(self) -> None:
        broken = COMMENTED.replace('"size": 20', '"size": ')
        self.write(broken)
        self.open("effect.json")
        self.wait_for_text("Fault", "line 4, column")
        self.settle()
        self.send("type", "20 ")
        self.hold("Escape")
        self.wait_for_title("Unsaved text")
        self.press("Return")
        self.wait_for_dialog("Mend the text")
        self.assertEqual(self.read(), broken)
        self.click("Save text")
        self.wait_for_title("effect.json - GPU mode - Spindrift")
        self.wait_for_color(GREEN)
        self.assertEqual(self.read(), broken.replace('"size":  }', '"size":  20 }'))

    def test_an_edit_survives_a_crash_and_is_saved_among_the_comments(self) -> None:
        recovery = self.folder / "effect.json.recovery"
        self.write(COMMENTED)
        self.open("effect.json")
        self.press("e")
        self.click("Look")
        self.enter("look.size", 75)
        self.wait_for(lambda: recovery.exists() and '"size": 75' in self.read(recovery.name), bool)
        self.program.kill()
        self.program.wait()
        self.assertEqual(self.read(), COMMENTED)

        self.open("effect.json")
        self.wait_for_title("effect.json (edited) - GPU mode - Edits recovered")
        self.press("Return", "ctrl+s")
        self.wait_for_title("effect.json - GPU")
        self.assertEqual(self.read(), COMMENTED.replace("20", "75"))
        self.assertFalse(recovery.exists())

    def test_a_sheet_and_frames_are_exported_as_the_command_does_it(self) -> None:
        self.open(self.save(square(1, velocity=[1, 2, 0], lifetime=0.2), camera={"height": 9}, ground=0).name)
        self.press("ctrl+e")
        self.wait_for_dialog("Export - ")
        self.wait_for_text("Summary", "6 frames, on a sheet of 384 x 256")
        self.enter("export/Width", 3)
        self.wait_for_text("Summary", "Padding leaves no room")
        self.enter("export/Width", 32)
        self.click("Write")
        key = self.find("Flipbook key").text
        printed = self.succeed("export", "effect.json", "--sheet", "-o", "command.png", "--to", 0.2, "--fps", 30,
                               "--size", "32x128", "--transparent")
        self.assertEqual(key, printed.strip())
        sheet = read_png(self.folder / "effect-sheet.png")
        self.assertIsNotNone(sheet.box(GREEN))
        self.assertEqual(sheet.box(GREEN), read_png(self.folder / "command.png").box(GREEN))

        self.send("key", "Escape")
        self.press("e")
        self.click("File")
        self.click("Export")
        self.click("Write")
        self.wait_for_title("Replace the file?")
        self.press("Return")
        self.wait_for_dialog("Export - ")
        self.click("export/Numbered frames")
        self.enter("export/Height", 16)
        self.click("Write")
        self.wait_for_title("Exported")
        frames = sorted((self.folder / "effect-frames").iterdir())
        self.assertEqual([frame.name for frame in frames], [f"{number:04}.png" for number in range(6)])
        self.assertEqual(read_png(frames[-1]).height, 16)
