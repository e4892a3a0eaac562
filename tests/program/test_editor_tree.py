"""The editor's tree of emitters."""

from editing import EditorTest
from harness import GREEN, square

RED = (255, 0, 0)


class Tree(EditorTest):
    def selection(self) -> list[str]:
        return [name for name, landmark in self.landmarks().items() if landmark.text == "selected"]

    def test_arrows_mute_solo_counts_and_costs(self) -> None:
        child = {**square(20, position=[100, 0, 0]), "name": "child",
                 "spawn": {"from": {"emitter": "parent", "on": "birth", "count": 3}}}
        child["look"]["color"] = "#ff0000"
        other = {**square(20, position=[-100, 0, 0]), "name": "other"}
        self.edit({**square(20), "name": "parent"}, other, child, time=1)
        self.wait_for_text("tree/child/particles", "^3$")
        self.wait_for_text("tree/other/particles", "^1$")
        self.assertGreater(float(self.wait_for_text("tree/other/cost", r"\d")), 0)
        for key, wanted in [("Down", "child"), ("Down", "other"), ("Down", "other"), ("Up", "child")]:
            self.send("key", key)
            self.assertEqual(self.selection(), [f"tree/{wanted}"])
        self.assertIn("effect.json - GPU", self.title())

        self.click("tree/other/M")
        self.wait_for_square(20)
        self.click("tree/child/S")
        self.wait_until_gone(GREEN)
        self.wait_for_square(20, right=100, color=RED)
        self.click("tree/child/S")
        self.click("tree/other/M")
        self.wait_for_box(lambda box: box == (-110, -10, 120, 20))
        self.click("tree/parent/fold")
        self.assertNotIn("tree/child", self.landmarks())
        self.assertNotIn("(edited)", self.title())

    def test_a_new_sub_emitter_and_a_new_shape_work_at_once(self) -> None:
        self.edit(square(0.1, velocity=[3, 0, 0], lifetime=1), time=1.01, camera={"position": [0, 1.8, 9], "target": [0, 1.8, 0]})
        self.menu("Add sub-emitter", "At death")
        self.wait_for_text("tree/child/particles", "^8$")
        self.saved()
        children = self.dump("effect.json", "--time", 1.001)
        self.assertEqual(len(children), 8)
        for child in children:
            self.assertAlmostEqual(float(child["x"]), 3, delta=0.01)
            self.assertAlmostEqual(float(child["y"]), 0, delta=0.01)

        self.choose("spawn.from.on", "Life")
        self.click("Birth")
        self.choose("birth.shape", "Cone")
        self.click("Add emitter")
        self.drag("tree/emitter 2", "tree/child")
        _, child, grandchild = self.saved()["emitters"]
        self.assertEqual(child["spawn"], {"from": {"emitter": "emitter", "on": "life", "rate": 8}})
        self.assertEqual(child["birth"]["shape"], {"type": "cone", "radius": 1, "height": 2})
        self.assertEqual(grandchild["spawn"], {"from": {"emitter": "child", "count": 8}})
