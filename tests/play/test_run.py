"""The run command: its JSON, its story, its map and its journeys."""

import json
import re
import unittest

from end_to_end import SOURCE, EndToEndTest

YARD = SOURCE / "tests/play/yard.yaml"
CASES = SOURCE / "tests/world/cases"

CLOSE = """
scenes:
  close:
    size: [2, 1]
    units:
      ann: {creature: fencer, team: red, at: [0, 0], facing: east, behavior: fight}
      bo: {creature: fencer, team: blue, at: [1, 0], facing: west}
"""

WARDED = CLOSE + """
armor:
  mail: {parts: [trunk, arm]}
  plate: {layer: 3, parts: [trunk, arm], protection: {edge: 30}}
  cape: {parts: [trunk, arm], surfaces: [back], protection: {edge: 1}}
statuses:
  warded: {modifiers: [{stat: protection, add: WARD}]}
creatures:
  fencer: {patch: true, armor: [ARMOR], statuses: [warded]}
"""

SWEPT = CLOSE + """
techniques:
  cut: {patch: true, effects: [strike, remove]}
creatures:
  fencer: {patch: true, health: 1}
"""


class Run(EndToEndTest):
    def events(self, *words):
        return [json.loads(line) for line in self.ricasso("run", *words, "--format", "json").stdout.splitlines()]

    def check_case(self, path, expected):
        words = [CASES / "base.yaml", path, "--scene", "case"]

        if "exit" in expected:
            message = self.ricasso("run", *words, status=expected["exit"]).stderr.splitlines()[-1]
            self.assertTrue(any(f"'{name}'" in message for name in expected["names"]), message)
            return

        events = self.events(*words)
        squares = {e["unit"]: e.get("to", e.get("at")) for e in events if e["event"] in ("spawn", "move")}
        self.assertEqual(events[-1].get("outcome"), expected["outcome"])
        self.assertEqual([e["trigger"] for e in events if e["event"] == "trigger"], expected.get("triggers", []))

        for unit, square in expected.get("ends_at", {}).items():
            self.assertEqual(squares[unit], square)

    def test_each_case_does_what_its_first_lines_say(self):
        marks = {path: re.search(r"^# expect: (.*)", path.read_text(), re.MULTILINE) for path in CASES.glob("*.yaml")}
        cases = {path: json.loads(mark[1]) for path, mark in marks.items() if mark}
        self.assertGreaterEqual(len(cases), 5)

        for path, expected in cases.items():
            with self.subTest(path.name):
                self.check_case(path, expected)

    def test_the_last_beat_is_a_timeout(self):
        self.assertEqual(self.events(YARD, "--scene", "yard")[-1], {"beat": 1000, "event": "timeout"})
        self.assertEqual(self.events(YARD, "--scene", "yard", "--beats", 0)[-1], {"beat": 0, "event": "timeout"})

    def test_an_outcome_in_the_last_beat_is_no_timeout(self):
        self.assertNotIn("timeout", [e["event"] for e in self.events(YARD, "--scene", "inn", "--beats", 2)])

    def test_a_seed_fixes_the_run(self):
        runs = [self.events(YARD, "--scene", "duel", "--seed", seed) for seed in (5, 5, 6)]
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])

    def test_a_journey_counts_its_beats_on(self):
        def outcomes(*words):
            return [(e["beat"], e["outcome"]) for e in self.events(YARD, "--scene", "road", *words) if "outcome" in e]

        self.assertEqual(outcomes(), [(2, "onward"), (4, "home")])
        self.assertEqual(outcomes("--one-scene"), [(2, "onward")])

    def test_a_journey_in_a_circle_times_out(self):
        self.write("loop.yaml", "scenes: {inn: {patch: true, outcomes: {home: {next_scene: road}}}}")
        events = self.events(YARD, "loop.yaml", "--scene", "road", "--beats", 20)
        self.assertEqual(events[-1], {"beat": 20, "event": "timeout"})

    def test_the_story_and_the_map(self):
        self.write(
            "t.yaml",
            "tests: {t: {scene: yard, beats: 3, expect: strike,"
            " orders: [{unit: ann, use: walk, target: bo}, {unit: ann, use: cut}]}}",
        )
        story = self.ricasso("run", YARD, "t.yaml", "--test", "t", "--map").stdout
        self.assertIn("   1  Ann moves 3 squares east to (4, 1), using walk.\n", story)
        self.assertIn("   2  Ann begins cut on Bo, which takes 2 beats.\n", story)
        blow = r"Ann strikes at Bo from behind with cut\. It hits .* for 26 \(2 stopped by padded coat\)"
        self.assertRegex(story, blow)
        self.assertIn("    ........\n    ....ff..\n    ........\n", story)
        self.assertIn("f  Bo at (5, 1), facing east, health 14/40, alert\n", story)

    def test_a_fall_is_told_once_and_copies_of_a_part_are_counted(self):
        self.write(
            "more.yaml",
            "states: {down: {patch: true, removed: true}}\n"
            "bodies: {dummy: {patch: true, parts: {arm: {count: 13}}}}\n"
            "creatures: {fencer: {patch: true, health: 900, fatigue: 900}}\n",
        )
        story = self.ricasso("run", YARD, "more.yaml", "--scene", "duel", "--beats", 200).stdout
        self.assertEqual(re.findall("goes down|is now down|is gone", story), ["goes down"])
        ordinals = set(re.findall(r"the (\d+\w\w) (?:left|right) arm", story))
        self.assertLessEqual({"1st", "2nd", "3rd", "4th", "11th", "12th", "13th"}, ordinals)

    def test_a_blow_is_told_with_what_really_stopped_it(self):
        """From the front, the saber has a force of 17."""
        for armor, ward, told in [
            ("coat", 0, "for 15 (2 stopped by padded coat)."),
            ("coat", 5, "for 10 (2 stopped by padded coat, 5 by other protection)."),
            ("mail", 50, "but does no harm (17 stopped by protection)."),
            ("mail", 0, "for 17, straight through the mail."),
            ("mail, coat", 0, "for 15 (2 stopped by padded coat)."),
            ("coat, plate", 5, "but does no harm (17 stopped by plate)."),
            ("cape", 50, "but does no harm (17 stopped by protection)."),
            ("cape", 0, "for 17, through a gap in the cape."),
            ("", 5, "for 12 (5 stopped by protection)."),
        ]:
            self.write("more.yaml", WARDED.replace("ARMOR", armor).replace("WARD", str(ward)))
            story = self.ricasso("run", YARD, "more.yaml", "--scene", "close", "--beats", 2).stdout
            self.assertEqual(set(re.findall(r"It hits the (?:trunk|\w+ arm) (.*)", story)), {told}, story)

    def test_a_body_that_is_taken_away_is_told_of(self):
        self.write("more.yaml", SWEPT)
        story = self.ricasso("run", YARD, "more.yaml", "--scene", "close", "--beats", 2).stdout
        self.assertEqual(re.findall("goes down|is now down|is gone", story), ["goes down", "is gone"])

    def test_bad_usage(self):
        for words, message in [
            ("", "either --scene or --test"),
            ("--scene yrad", "did you mean 'yard'"),
            ("--scene yard --beats -1", "whole number"),
            ("--scene yard --map --format json", "--map"),
        ]:
            self.assertIn(message, self.ricasso("run", YARD, *words.split(), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
