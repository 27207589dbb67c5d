"""Where YAML may have changed what was meant, the right line is named, and no other."""

import json
import unittest

from end_to_end import SOURCE, EndToEndTest

FAULTS = SOURCE / "tests/faults"
ROOM = "      #####\n      #...#\n      #####\n"


class Reading(EndToEndTest):
    def found(self, path, status=0):
        result = self.ricasso("check", FAULTS / "base.yaml", path, "--format", "json", status=status)
        return [(one["code"], one["line"]) for one in json.loads(result.stdout)["diagnostics"]]

    def cut_rows(self, text):
        found = self.found(self.write("hall.yaml", f"scenes:\n  hall:\n{text}"))
        return [line for code, line in found if code == "cut-map"]

    def test_a_row_on_the_line_of_the_bar_is_reported(self):
        self.assertEqual(self.cut_rows("    map: | #####\n      #...#\n      #####\n"), [3])

    def test_a_lost_row_is_found_with_windows_line_ends_and_at_the_end_of_the_file(self):
        self.assertEqual(self.cut_rows(f"    map: |\n{ROOM}     #####".replace("\n", "\r\n")), [7])

    def test_real_comments_around_a_map_are_left_alone(self):
        for after in "    # the end\n", "    #\n", "\n  ################\n", "    # ...\n", "    #TODO\n":
            with self.subTest(after):
                self.assertEqual(self.cut_rows(f"    map: | # a room\n{ROOM}{after}"), [])

    def test_a_lost_row_can_be_allowed(self):
        self.assertEqual(self.cut_rows(f"    allow: cut-map\n    map: |\n{ROOM}    #####\n"), [])

    def test_only_the_huge_weight_is_blamed(self):
        self.assertEqual(self.found(FAULTS / "cases/huge-weight.yaml", status=1),
                         [("tiny-weight", 6), ("tiny-weight", 10), ("tiny-weight", 14)])

    def test_no_block_is_said_with_a_break_at_its_end(self):
        played = self.ricasso("run", FAULTS / "base.yaml", FAULTS / "cases/block-text-endings.yaml", "--scene=blocks",
                              "--beats=1", "--format=json")
        events = [json.loads(line) for line in played.stdout.splitlines()]
        self.assertEqual([one["text"] for one in events if one["event"] == "say"], ["One.\nTwo.", "Three."])

    def test_null_in_full_removes_text_in_silence(self):
        found = self.found(self.write("a.yaml", "grips: {a: {name: A}, b: {extends: a, name: null}}"))
        self.assertNotIn("null-text", [code for code, _ in found])


if __name__ == "__main__":
    unittest.main()
