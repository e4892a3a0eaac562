"""The editor's timeline: the playhead, the emitters' bars, the loop range and slow motion."""

import time

from editing import RIGHT_BUTTON, EditorTest
from harness import square


class Timeline(EditorTest):
    def playhead(self) -> float:
        return float(self.find("time").text)

    def test_the_playhead_and_the_bars_are_dragged(self) -> None:
        # The schedule and the lifetime make the timeline 10 s long.
        spawn = {"rate": 1, "duration": 2, "bursts": [{"time": 4, "count": 1}]}
        self.edit({**square(20, velocity=[10, 0, 0], lifetime=6), "name": "a", "spawn": spawn})
        ruler, lane = self.find("ruler"), self.find("lane/a")
        self.drag(ruler.at(0.9), ruler.at(0.15))
        self.assertAlmostEqual(self.playhead(), 1.5, delta=0.02)
        self.wait_for_square(20, right=5)

        self.drag("lane/a/duration", lane.at(0.3))
        self.drag(lane.at(0.1), lane.at(0.2))
        self.wait_until_gone()
        self.press("ctrl+z")
        self.wait_for_square(20, right=5)
        self.drag("lane/a/burst 0", lane.at(0.1))
        self.assertEqual(self.saved()["emitters"][0]["spawn"],
                         {"rate": 1, "duration": 3, "bursts": [{"time": 1, "count": 1}]})

        self.click("lane/a/burst 0", RIGHT_BUTTON)
        self.click("lane/a/duration", RIGHT_BUTTON)
        self.drag(lane.at(0.5), lane.at(0.6))
        spawn = self.saved()["emitters"][0]["spawn"]
        self.assertEqual(sorted(spawn), ["delay", "rate"])
        self.assertAlmostEqual(spawn["delay"], 1.2, delta=0.06)  # An endless effect shows twice its lifetime.

    def test_a_loop_keeps_to_its_range_and_slow_motion_is_slow(self) -> None:
        self.edit(square(20, lifetime=10))
        strip = self.find("loop range")
        self.drag(strip.at(0.53), strip.at(0.5))
        self.click("Play")
        seen = [self.playhead()]

        def has_gone_round(now: float) -> bool:
            seen.append(now)
            return now < seen[-2]

        self.wait_for(self.playhead, has_gone_round)
        self.assertTrue(all(4.999 < each < 5.301 for each in seen), seen)

        self.click("Loop")
        self.choose("speed", "0.05×")
        started = time.monotonic()
        self.send("key", "r")
        played = self.wait_for(self.playhead, lambda now: now > 0.02)
        # A frame plays the time since the one before, which may have begun before the restart. That is at most 0.25 s.
        self.assertLess(played, 0.05 * (time.monotonic() - started + 0.25))
