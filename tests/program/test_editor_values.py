"""The inspector's values, the parameters' sliders, and the font."""

from editing import EditorTest
from harness import square


class Values(EditorTest):
    def test_curves_take_presets_and_tangents_and_are_copied_and_reset(self) -> None:
        self.edit(square(20, lifetime=1))
        self.click("Look")
        self.assertEqual(self.find("look.sizeUnit/label").text, "Size unit")
        self.click("look.size/label")
        self.menu("look.size.overLife/Presets", "look.size.overLife/Fast fall")
        self.assertEqual(self.saved()["emitters"][0]["look"]["size"]["overLife"], [[0, 1], [1, 0, "cubicOut"]])

        self.menu("look.size.overLife/Presets", "look.size.overLife/Fall")
        x, y = self.find("look.size.overLife/stop 0").at()
        self.drag("look.size.overLife/leaving", (x + 100, y))
        self.row_menu("look.size", "Copy")
        self.row_menu("look.opacity", "Paste")
        self.row_menu("look.size", "Reset")
        look = self.saved()["emitters"][0]["look"]
        self.assertEqual(look["opacity"]["overLife"], [[0, 1, [0, 0]], [1, 0]])
        self.assertNotIn("size", look)

    def test_colour_and_alpha_have_their_own_stops_and_intensity_survives_the_picker(self) -> None:
        color = {"start": [4, 2, 1], "overLife": [[0, [1, 0, 0, 1]], [1, [0, 0, 1, 1]]]}
        self.edit({**square(20, lifetime=1), "look": {"color": color}})
        self.click("Look")
        gradient = "look.color.overLife"
        self.click(self.find(f"{gradient}/canvas").at(0.5, 0.1))
        self.enter(f"{gradient}/Alpha", 0)
        self.assertIn(f"{gradient}/alpha 2", self.landmarks())
        self.assertNotIn(f"{gradient}/color 2", self.landmarks())

        self.click("look.color")
        self.click(self.find("look.color/picker").at(0.9, 0.01))
        color = self.saved()["emitters"][0]["look"]["color"]
        self.assertEqual(color["overLife"][1], [0.5, [0.5, 0, 0.5, 0]])
        self.assertNotEqual(color["start"][:3], [4, 2, 1])
        self.assertAlmostEqual(max(color["start"]), 4, delta=0.1)
        self.enter("look.color/intensity", 8)
        self.assertAlmostEqual(max(self.saved()["emitters"][0]["look"]["color"]["start"]), 8, delta=0.2)

    def test_a_key_is_searched_for_and_bound_and_gets_a_slider(self) -> None:
        self.edit(square(20))
        self.enter("Search", "size")
        self.assertEqual([name for name in self.landmarks() if name.endswith("/label")],
                         ["look.size/label", "look.sizeUnit/label"])
        self.row_menu("look.size", "Bind to parameter")
        self.click("look.size/power")
        binding = {"parameter": "power", "key": "look.size", "mode": "multiply"}
        self.assertEqual(self.saved()["emitters"][0]["bind"], [binding])
        self.drag("parameter/power", self.find("parameter/power").at(1.1))
        self.wait_for_square(80)
        self.click("parameter/power/Reset")
        self.wait_for_square(20)
        self.assertNotIn("(edited)", self.title())

    def test_names_in_other_scripts_have_their_own_letters(self) -> None:
        # A font that lacked these would draw them all alike, as one stand-in.
        names = ["selected", "ж", "щ", "λ", "火", "水", "の"]
        self.edit(*({**square(1), "name": name} for name in names))
        self.settle()
        pictures = {self.picture_of(self.find(f"tree/{name}/name")) for name in names[1:]}
        self.assertEqual(len(pictures), len(names) - 1)
