"""Sweeps, counts by unit and `tune`, on games whose odds are known."""

import json
import unittest

from end_to_end import SOURCE, EndToEndTest

YARD = SOURCE / "tests/play/yard.yaml"

# Heads comes with the chance a * b, and then tails with the chance c.
COINS = """
creatures: {idler: {team: us, speed: 100, attributes: {luck: 3}}}
scenes:
  s:
    size: [1, 1]
    units: {a: {creature: idler, at: [0, 0]}}
    outcomes:
      heads: {result: victory, when: {and: [{chance: 50%}, {chance: 40%}]}}
      tails: {result: defeat, when: {chance: 50%}}
      edge: {result: draw, when: {beat: 1}}
"""
FIRST, SECOND = (f"scenes.s.outcomes.heads.when.and[{index}].chance" for index in (1, 2))
THIRD = "scenes.s.outcomes.tails.when.chance"


class Sweeps(EndToEndTest):
    def simulate(self, *options, scene="duel"):
        return json.loads(self.ricasso("simulate", YARD, "--scene", scene, "--format", "json", *options).stdout)

    def test_each_row_is_what_set_gives(self):
        path = "scenes.duel.units.ann.health"
        rows = self.simulate("--sweep", f"{path}=10..55:20")["sweep"]

        self.assertEqual([row.pop("value") for row in rows], [10, 30, 50])
        self.assertEqual(rows, [self.simulate("--set", f"{path}={health}") for health in (10, 30, 50)])

        text = self.ricasso("simulate", YARD, "--scene", "duel", "--sweep", f"{path}=10..50:20").stdout
        self.assertRegex(text, r"\n +50 +9\d\.\d% .*█\n$")

    def test_fractions_and_percentages_do_not_drift(self):
        for text in "0.1..0.3:0.1", "10%..30%:10%":
            rows = self.simulate("--seeds", "1..2", "--sweep", f"techniques.cut.attack.accuracy={text}")["sweep"]
            self.assertEqual([row["value"] for row in rows], [0.1, 0.2, 0.3])

    def test_mistakes_are_named(self):
        for text, saying in [
            ("creatures.fencer.helth=1..9", "did you mean 'health'"),
            ("creatures.fencer.health=9..1", "must run upward"),
            ("creatures.fencer.health=1..9:0", "step above 0"),
            ("creatures.fencer.health=1-9", "takes a path and a range"),
            ("creatures.fencer.health=1..9:0.5", "whole number"),
            ("creatures.fencer.health=1..9999:1", "the limit"),
            ("techniques.cut.attack.accuracy=20..40%", "percent sign"),
        ]:
            self.assertIn(saying, self.ricasso("simulate", YARD, "--scene", "duel", "--sweep", text, status=2).stderr)

    def test_units_are_counted_and_their_counts_add_up(self):
        counts = self.simulate("--seeds", "1..200")["counts"]
        ann, bo = counts["units"]["ann"], counts["units"]["bo"]

        self.assertEqual((ann["appeared"], ann["survived"], ann["kills"]), (200, *[counts["outcomes"]["red_wins"]] * 2))
        self.assertEqual((ann["damage_dealt"], bo["damage_dealt"]), (bo["damage_taken"], ann["damage_taken"]))
        self.assertEqual(ann["damage_dealt"] + bo["damage_dealt"], counts["techniques"]["cut"]["damage"])

        halves = [self.simulate("--seeds", seeds)["counts"]["units"]["ann"] for seeds in ("1..77", "78..200")]
        self.assertEqual({name: halves[0][name] + halves[1][name] for name in ann}, ann)

    def test_an_effect_is_credited_to_its_user(self):
        units = self.simulate("--seeds", "1..1", scene="cursed")["counts"]["units"]
        self.assertEqual((units["ann"]["damage_dealt"], units["ann"]["kills"], units["bo"]["survived"]), (40, 1, 0))


class Tuning(EndToEndTest):
    def tune(self, *options, status=0):
        self.write("game/coins.yaml", COINS)
        line = ["tune", "game", "--scene", "s", "-o", "patch.yaml", "--format", "json", *options]
        self.found = json.loads(self.ricasso(*line, status=status).stdout)
        return [one["value"] for one in self.found["values"].values()]

    def exact(self, outcome):
        found = json.loads(self.ricasso("solve", "game", "patch.yaml", "--scene", "s", "--format", "json").stdout)
        return found["outcomes"][outcome]["chance"]

    def test_it_finds_the_nearest_values_whatever_the_jobs(self):
        options = ["--vary", f"{FIRST}=0%..100%", f"{SECOND}=0%..100%", "--goal", "heads=49%"]
        first, second = self.tune(*options, "--jobs", 1)
        patch = (self.folder / "patch.yaml").read_text()

        # Of all that multiply to 0.49, these are nearest to 0.5 and 0.4.
        self.assertLess(abs(first - 0.725) + abs(second - 0.675), 0.15)
        self.assertAlmostEqual(self.exact("heads"), first * second, delta=1e-9)
        self.assertAlmostEqual(first * second, 0.49, delta=0.015)

        self.tune(*options, "--jobs", 3)
        self.assertEqual((self.folder / "patch.yaml").read_text(), patch)

    def test_two_goals_and_a_number_that_does_not_matter(self):
        values = self.tune("--vary", "creatures.idler.speed=50..150", "--vary", f"{FIRST}=0..1", "--vary",
                           f"{THIRD}=0..1", "--goal", "heads=30%", "--goal", "tails=14%")
        self.assertAlmostEqual(self.exact("heads"), 0.3, delta=0.02)
        self.assertAlmostEqual(self.exact("tails"), 0.14, delta=0.02)
        self.assertAlmostEqual(values[0], 100, delta=10)
        self.assertEqual(self.found["matters_most"], THIRD)

    def test_what_already_meets_the_goal_is_kept(self):
        self.assertEqual(self.tune("--vary", f"{FIRST}=0..1", "--goal", "heads=20%"), [0.5])

    def test_on_a_plateau_it_takes_the_near_edge(self):
        line = ["tune", YARD, "--scene", "duel", "--vary", "scenes.duel.units.ann.health=1..90", "--goal"]
        found = json.loads(self.ricasso(*line, "red_wins=93%", "--format", "json").stdout)

        # A blow takes 15, so from 46 she outlasts one more.
        self.assertEqual(found["values"]["scenes.duel.units.ann.health"]["value"], 46)

    def test_out_of_reach_it_fails_with_the_nearest(self):
        nearest = self.tune("--vary", f"{FIRST}=0..0.8", "--goal", "heads=60%", status=1)
        self.assertAlmostEqual(nearest[0], 0.8, delta=0.03)
        self.assertFalse(self.found["met"] or (self.folder / "patch.yaml").exists())

    def test_mistakes_are_named_and_nothing_is_lost(self):
        game = self.write("game/coins.yaml", COINS)
        line = ["tune", "game", "--scene", "s", "--vary", f"{FIRST}=0..1"]

        for options, saying in [
            (["--goal", "haeds=5%"], "did you mean 'heads'"),
            (["--goal", "heads=0.5"], "a percentage"),
            (["--goal", "heads=5%", "--vary", f"{FIRST}=0..1"], "twice"),
            (["--goal", "heads=5%", "-o", "game/../game/coins.yaml"], "would replace the input"),
            (["--goal", "heads=5%", "-o", "game/patch.yaml"], "an input of its own"),
        ]:
            self.assertIn(saying, self.ricasso(*line, *options, status=2).stderr)
        self.assertEqual(game.read_text(), COINS)


if __name__ == "__main__":
    unittest.main()
