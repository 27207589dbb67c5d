"""`--set` does what a patch would, on every command that compiles, and explains a path that leads nowhere."""

import json
import re
import unittest

from end_to_end import SOURCE, EndToEndTest

YARD = SOURCE / "tests/play/yard.yaml"

# Each assignment, and a patch that was written by reading the manual.
SAME = {
    "creatures.fencer.health=30": "creatures: {fencer: {patch: true, health: 30}}",
    " creatures.fencer.health = 30 ": "creatures: {fencer: {patch: true, health: 30}}",
    "creatures.fencer.name=Ann: the bold, #1": "creatures: {fencer: {patch: true, name: 'Ann: the bold, #1'}}",
    "creatures.fencer.armor=null": "creatures: {fencer: {patch: true, armor: null}}",
    "creatures.fencer.techniques=[walk, cut, bleed]":
        "creatures: {fencer: {patch: true, techniques: [walk, cut, bleed]}}",
    "creatures.fencer.techniques.remove=daze": "creatures: {fencer: {patch: true, techniques: {remove: [daze]}}}",
    "creatures.fencer={health: 9, rest: 1}": "creatures: {fencer: {patch: true, health: 9, rest: 1}}",
    "creatures.fencer.attributes.luck=2": "creatures: {fencer: {patch: true, attributes: {luck: 2}}}",
    "weapons.saber.damage.max=25": "weapons: {saber: {patch: true, damage: {max: 25}}}",
    "stances.upright.exposures.arm.weight=50%": "stances: {upright: {patch: true, exposures: {arm: {weight: 0.5}}}}",
    "scenes.duel.units.bo.health=7": "scenes: {duel: {patch: true, units: {bo: {health: 7}}}}",
    "scenes.yard.units.bo.at[2]=2": "scenes: {yard: {patch: true, units: {bo: {at: [5, 2]}}}}",
    "techniques.walk.effects[1].squares=2": "techniques: {walk: {patch: true, effects: [{move: toward, squares: 2}]}}",
    "techniques.bleed.effects.1.add_health=-user.level * 2":
        "techniques: {bleed: {patch: true, effects: [{add_health: -user.level * 2}]}}",
    "rules.fallen_state=alert": "rules: {patch: true, fallen_state: alert}",
}

WRONG = {
    "creature.fencer.health=3": "did you mean 'creatures'?",
    "fencer.health=3": "did you mean 'creatures.fencer'?",
    "creatures.fencr.health=3": "did you mean 'fencer'?",
    "creatures.fencer.helth=3": "did you mean 'health'?",
    "weapons.saber.damage.mx=3": "did you mean 'max'?",
    "scenes.duel.units.anne.health=3": "did you mean 'ann'?",
    "techniques.walk.effects.squares=2": "did you mean 'effects[1].squares'?",
    "techniques.walk.effects[0].squares=2": "items are numbered from 1",
    "techniques.walk.effects[2].squares=2": "is a list of 1",
    "creatures.fencer.health.max=3": "there is nothing inside 'health'",
    "creatures.fencer=3": "stops short of a key",
    "creatures..health=3": "[bad-path]",
    "creatures.fencer.health": "takes a path, '=' and a value",
    "creatures.fencer.health=": "takes a path, '=' and a value",
    "creatures.fencer.health=0": "[out-of-range]",
    "creatures.fencer.health=3}, ogre: {health: 4": "[wrong-type]",
    "creatures.fencer.armor=[coat": "[syntax]",
    "creatures.fencer.name=\x1b[2J": "[encoding]",
}


class Set(EndToEndTest):
    def pack(self, *words):
        self.ricasso("build", YARD, *words, "--binary", "--name", "game", "-o", "out")
        return (self.folder / "out/game.ric").read_bytes()

    def test_it_gives_the_pack_that_a_patch_gives(self):
        unchanged = self.pack()
        for assignment, patch in SAME.items():
            with self.subTest(assignment):
                changed = self.pack("--set", assignment)
                self.assertEqual(changed, self.pack(self.write("patch.yaml", patch)))
                self.assertNotEqual(changed, unchanged)

    def test_it_comes_after_every_file_and_the_last_one_wins(self):
        patch = self.write("patch.yaml", "creatures: {fencer: {patch: true, health: 5}}")
        self.assertEqual(self.pack("--set", "creatures.fencer.health=6", "--set=creatures.fencer.health=7", patch),
                         self.pack("--set", "creatures.fencer.health=7"))

    def test_two_changes_to_one_list_both_hold(self):
        patch = self.write("patch.yaml", "scenes: {yard: {patch: true, units: {bo: {at: [6, 2]}}}}")
        self.assertEqual(self.pack("--set", "scenes.yard.units.bo.at[1]=6", "--set", "scenes.yard.units.bo.at[2]=2"),
                         self.pack(patch))

    def test_a_mistake_is_explained_once(self):
        for assignment, expected in WRONG.items():
            with self.subTest(assignment):
                printed = self.ricasso("check", YARD, "--set", assignment, status=2).stderr
                self.assertIn(expected, printed)
                self.assertTrue(printed.endswith("1 error\n"), printed)
                self.assertNotIn("\x1b", printed)

    def test_a_new_entry_that_is_nearly_an_old_one_is_doubted(self):
        printed = self.ricasso("check", YARD, "--set", "creatures.fencer.attributes.levle=3").stderr
        self.assertRegex(printed, r"(?s)\[new-entry\].*did you mean 'level'")

    def test_machines_are_given_no_file_to_open(self):
        words = "check", YARD, "--set", "creatures.fencer.helth=3", "--format"
        self.assertNotIn("file=", self.ricasso(*words, "github", status=2).stdout)
        found = json.loads(self.ricasso(*words, "json", status=2).stdout)["diagnostics"][0]
        self.assertEqual((found["file"], found["option"]), ("", "--set creatures.fencer.helth=3"))

    def test_every_command_that_compiles_takes_it(self):
        commands = re.findall(r"^  (\w+) ", self.ricasso("--help").stdout, re.M)
        helps = {name: self.ricasso(name, "--help").stdout for name in commands}
        compiling = [name for name, text in helps.items() if re.search("INPUT|OLD NEW", text)]
        self.assertGreater(len(compiling), 8)
        self.assertEqual([name for name in compiling if "--set PATH=VALUE" not in helps[name]], [])

    def test_diff_changes_only_the_new_version(self):
        printed = self.ricasso("diff", YARD, YARD, "--set", "creatures.fencer.health=30").stdout
        self.assertIn("health: 40 -> 30", printed)

    def test_the_command_that_replays_a_seed_repeats_it(self):
        printed = self.ricasso("simulate", YARD, "--scene", "duel", "--seeds", "1..2",
                               "--set", "creatures.fencer.name=Old Tom").stdout
        self.assertIn(' --set "creatures.fencer.name=Old Tom" --scene duel', printed)


if __name__ == "__main__":
    unittest.main()
