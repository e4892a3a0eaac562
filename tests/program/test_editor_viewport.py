"""The editor's viewport: its camera, its handles, the instance and the overdraw view."""

from editing import RIGHT_BUTTON, EditorTest
from harness import GREEN, square

BLACK = (0, 0, 0)
ONE_LAYER, TWO_LAYERS = (26, 51, 128), (26, 128, 178)


def is_near(color: tuple[int, ...], wanted: tuple[int, ...]) -> bool:
    return all(abs(ours - theirs) <= 2 for ours, theirs in zip(color, wanted))


class Viewport(EditorTest):
    def test_panning_framing_and_saving_the_view(self) -> None:
        self.edit(square(1, position=[30, 0, 0]), camera={"position": [0, 0, 10], "height": 100})
        self.assertGreater(max(self.color_in_view(-100, 0) + self.color_in_view(-100, -1)), 60, "the x axis")
        self.click("Grid")
        self.assertEqual(self.color_in_view(-100, 0), BLACK)
        before = self.find("outline/Shape").at()
        self.drag_by(self.in_view(-100, -100), -60, 40, RIGHT_BUTTON)
        self.assertEqual(self.find("outline/Shape").at(), (before[0] - 60, before[1] + 40))

        self.press("f")
        height = self.find("viewport").bottom - self.find("viewport").top
        self.wait_for_box(lambda box: 0.8 * height < box[3] < height and abs(box[0] + box[2] / 2) <= 1)
        self.menu("View", "Save as the preview's camera")
        self.assertEqual(self.saved()["preview"]["camera"]["target"], [30, 0, 0])
        picture = self.render("effect.json", "--size", "100x100")
        self.assertEqual((picture.at(10, 10), picture.at(2, 2)), (GREEN, BLACK))

        width = self.picture_of(self.find("viewport")).width
        self.drag_by("inspector edge", -100, 0)
        self.assertAlmostEqual(self.picture_of(self.find("viewport")).width, width - 100, delta=1)

    def test_handles_move_turn_and_size_shapes_forces_and_colliders(self) -> None:
        motion = {"forces": [{"type": "attractor", "position": [-150, 100, 0], "strength": 1}],
                  "colliders": [{"type": "sphere", "center": [150, -100, 0], "radius": 30}]}
        self.edit({**square(4, shape={"type": "circle", "radius": 40}), "motion": motion})
        self.drag_by("handle/x", 30, 25)
        self.press("s")
        self.drag_by("handle/radius", 20, 0)
        self.press("t")
        (x, y), (center_x, center_y) = self.find("handle/z").at(), self.find("outline/Shape").at()
        self.drag((x, y), (center_x + (y - center_y), center_y - (x - center_x)))
        self.click("outline/Force 1")
        self.click("Move")
        self.drag_by("handle/free", 10, -20)
        self.click("outline/Collider 1")
        self.press("s")
        self.drag_by("handle/radius", 15, 0)
        self.drag_by("handle/radius", 15, 0)
        self.press("ctrl+z")

        (emitter,) = self.saved()["emitters"]
        self.assertEqual(emitter["birth"]["position"], [30, 0, 0])
        self.assertEqual(emitter["birth"]["shape"]["radius"], 60)
        self.assertEqual(emitter["birth"]["direction"], [-1, 0, 0])
        self.assertEqual(emitter["motion"]["forces"][0]["position"], [-140, 120, 0])
        self.assertEqual(emitter["motion"]["colliders"][0]["radius"], 45)

    def test_the_instance_is_dragged_and_sent_along_a_path(self) -> None:
        self.edit({**square(20), "spawn": {"rate": 30}}, time=2)
        self.choose("gizmo", "Instance")
        self.drag_by("handle/free", 50, 120)
        self.wait_for_square(20, right=50, down=120)
        self.click("Test path")
        self.click("Back and forth")
        # Half a lap leaves a trail out to the path's radius, which starts as two working units of 50.
        self.wait_for_box(lambda box: abs(box[2] - 120) <= 5 and box[3] == 20)
        self.click("Put the instance back")
        self.wait_for_square(20)
        self.assertNotIn("(edited)", self.title())

    def test_overdraw_counts_layers_and_bounds_have_an_outline(self) -> None:
        self.edit(square(100, position=[-100, 100, 0]), square(100, position=[-60, 100, 0]))
        self.click("Overdraw")
        self.wait_for(lambda: self.color_in_view(-140, -140), lambda color: is_near(color, ONE_LAYER))
        self.assertTrue(is_near(self.color_in_view(-80, -140), TWO_LAYERS))
        self.assertEqual(self.color_in_view(100, -140), BLACK)

        def lit_along_a_row() -> int:
            picture = self.picture_of(self.find("viewport"))
            return sum(picture.at(x, picture.height // 2 - 140) != BLACK for x in range(picture.width))

        unlined = lit_along_a_row()
        self.click("Bounds")
        self.wait_for(lit_along_a_row, lambda lit: lit > unlined)
