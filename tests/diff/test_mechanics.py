"""`ricasso diff` shows an edit to each part of the language that the mechanics use, and none of them breaks saves."""

import unittest

from end_to_end import SOURCE, EndToEndTest

FOLDER = SOURCE / "tests/mechanics"

EDITS = [
    ("formulas", "user.might / 2", "user.might / 3", "modifiers[1].add: user.might / 2 -> user.might / 3"),
    ("resources", "mana: 4", "mana: user.wit", "costs.mana: 4 -> user.wit"),
    ("resources", "cooldown: 2", "cooldown: 3", "cooldown: 2 -> 3"),
    ("resources", "min: 0", "min: 1", "min: 0 -> 1"),
    ("statuses", "stacks: 3", "stacks: 2", "stacks: 3 -> 2"),
    ("equipment", "durability: 10", "durability: 5", "durability: 10 -> 5"),
    ("equipment", ", grants: [keen]", "", "grants: removed [keen]"),
    ("summons", "neutral: true", "neutral: false", "neutral: true -> false"),
    ("ground", "mid: 50%", "mid: 25%", "cover.mid: 0.5 -> 0.25"),
    ("ground", "size: 2", "size: 1", "size: 2 -> 1"),
    ("turns", "turns: units", "turns: together", "turns: units -> together"),
    ("minds", "-target.health", "target.health", "prefer: -target.health -> target.health"),
]


class Mechanics(EndToEndTest):
    def test_each_edit_is_shown(self):
        for name, old, new, shown in EDITS:
            with self.subTest(shown):
                file = FOLDER / f"{name}.yaml"
                edited = self.write("edited.yaml", file.read_text(encoding="utf-8").replace(old, new))
                result = self.ricasso("diff", "--with", FOLDER / "base.yaml", file, edited, "--fail-on", "saves")
                self.assertIn(shown, result.stdout)


if __name__ == "__main__":
    unittest.main()
