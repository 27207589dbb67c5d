"""Content that means the same gives the same bytes."""

import random
import unittest
from pathlib import Path

from end_to_end import SOURCE, EndToEndTest

SAME = Path(__file__).parent / "same"
BODY = "bodies: {imp: {parts: {torso: {}, head: {parent: torso}, arm: {parent: torso, paired: true}}}}\n"


class Same(EndToEndTest):
    def built(self, *inputs):
        self.ricasso("build", *inputs, "-o", "out")
        return [(self.folder / "out" / name).read_bytes() for name in ("content.h", "content.c")]

    def assert_same(self, inputs, plain):
        """Each of `inputs` is a later input than the one before."""
        paths = [self.write(f"{index}.yaml", text) for index, text in enumerate([BODY, *inputs])]
        self.assertEqual(self.built(*paths), self.built(paths[0], self.write("plain.yaml", plain)))

    def test_however_a_file_was_saved(self):
        plain = self.built(SAME / "plain.yaml")
        files = list(SAME.glob("*.yaml"))
        self.assertEqual(len(files), 9)
        for path in files:
            with self.subTest(path.name):
                self.assertEqual(self.built(path), plain)

    def test_a_different_number_gives_different_bytes(self):
        changed = self.write("changed.yaml", (SAME / "plain.yaml").read_text().replace("0.15", "0.151"))
        for ours, plain in zip(self.built(changed), self.built(SAME / "plain.yaml")):
            self.assertNotEqual(ours, plain)

    def test_whatever_the_files_are_called(self):
        files = list((SOURCE / "content").rglob("*.yaml"))
        random.Random(1).shuffle(files)
        for index, path in enumerate(files):
            self.write(f"in/{index % 3}/{index}.{['yml', 'YAML'][index % 2]}", path.read_text())
        self.write("in/.hidden/junk.yaml", "[")
        self.write("in/notes.txt", "[")
        (self.folder / "in/loop").symlink_to(self.folder / "in")
        (self.folder / "in/knot").symlink_to("knot")
        self.assertEqual(self.built("in", "in/0"), self.built(SOURCE / "content"))

    def test_maps_merge_and_null_removes(self):
        base = "a: {abstract: true, body: imp, exposures: {torso: 2, head: {weight: 1, height: high}, arm: 1}}"
        self.assert_same(
            [f"stances: {{{base}, b: {{extends: a, exposures: {{head: 3, arm: null}}}}}}"],
            "stances: {b: {body: imp, exposures: {torso: 2, head: {weight: 3, height: high}}}}",
        )

    def test_a_value_with_forms_replaces(self):
        self.assert_same(
            [
                "techniques: {a: {abstract: true, attack: {height: {high: 2}}},"
                " b: {extends: a, attack: {height: {low: 1}}}}"
            ],
            "techniques: {b: {attack: {height: {low: 1}}}}",
        )

    def test_lists_replace_unless_edited(self):
        base = "a: {abstract: true, parts: [torso, head]}"
        self.assert_same(
            [
                f"armor: {{{base}, b: {{extends: a, parts: arm}},"
                " c: {extends: a, parts: {add: [arm, head], remove: torso}}}"
            ],
            "armor: {b: {parts: [arm]}, c: {parts: [head, arm]}}",
        )

    def test_a_patch_reaches_what_extends_it_and_can_remove_what_was_inherited(self):
        self.assert_same(
            [
                "grips: {a: {hands: 2, name: A}, b: {extends: a}}",
                "grips: {a: {patch: true, main_side: {arm: 2}}, b: {patch: true, name: null}}",
                "grips: {b: {patch: true, main_side: {hand: 3}}}",
            ],
            "grips: {a: {hands: 2, name: A, main_side: {arm: 2}}, b: {hands: 2, main_side: {arm: 2, hand: 3}}}",
        )

    def test_rules_may_be_spread_over_files_and_patched(self):
        attack = "techniques: {a: {attack: {height: mid}, guard: {height: low}}}\n"
        self.assert_same(
            [
                attack + "rules: {aim: {target: 9, neighbor: 1}}",
                "rules: {guard: {covered: 0.5}}",
                "rules: {patch: true, aim: {target: null}}",
            ],
            attack + "rules: {aim: {neighbor: 1}, guard: {covered: 0.5}}",
        )

    def test_merge_keys_give_way_to_own_keys_and_to_earlier_sources(self):
        self.assert_same(
            ["grips: {a: &a {hands: 2, name: A}, b: &b {hands: 1, was: []}, c: {name: C, <<: [*a, *b]}}"],
            "grips: {a: {hands: 2, name: A}, b: {}, c: {hands: 2, name: C}}",
        )

    def test_the_order_of_a_table_of_numbers_means_nothing(self):
        types = "damage_types: {cut: {}, burn: {}}\n"
        self.assert_same(
            [types + "armor: {a: {parts: head, protection: {cut: 1, burn: 2}, data: {b: True, a: 1}}}"],
            types + "armor: {a: {parts: head, protection: {burn: 2, cut: 1}, data: {a: 1, b: true}}}",
        )

    def test_a_lone_item_may_have_a_key_named_add(self):
        self.assert_same(
            ["statuses: {a: {modifiers: {stat: speed, add: 20}}}"],
            "statuses: {a: {modifiers: [{stat: speed, add: 20}]}}",
        )

    def test_a_definition_with_no_keys_may_be_left_empty(self):
        self.assert_same(["grips:\n  a:\nrules:\n  allow: unexposed-part\n"], "grips: {a: {}}")


if __name__ == "__main__":
    unittest.main()
