"""What `run`, `test`, `simulate` and `odds` make of stacks, equipment, wounds, summons, cover and turns."""

import json
import unittest

from end_to_end import SOURCE, EndToEndTest

BASE = SOURCE / "tests/mechanics/base.yaml"

YARD = """
armor:
  gauntlets: {parts: [torso], protection: {cut: 7}, durability: 10}
  cloak: {parts: [head], protection: {cut: 1}}
weapons:
  sting: {extends: sword, name: Sting}
stances:
  prone: {extends: upright}
statuses:
  poisoned: {beats: 9, stacks: 3}
techniques:
  hex:
    target: {who: {relation: enemy}}
    effects: [{add_status: poisoned, stacks: 3}, {remove_status: poisoned, stacks: 2}]
  trip: {target: {who: {relation: enemy}}, effects: [disarm, {set_stance: prone}, {wound: left_leg, by: 15}]}
  dress: {effects: [{wield: sting, who: user}, {wear: cloak, who: user}, {take_off: cloak, who: user}]}
  call: {costs: {candles: 2}, effects: [{summon: imp, count: 2}]}
  change: {effects: [{become: bear, who: user}]}
  pierce: {extends: mid_cut, modifiers: [{stat: piercing, add: 5}]}
  crush: {target: {who: {relation: enemy}}, effects: [{wound: torso, by: 500}]}
  march: {extends: dash, beats: 2}
behaviors:
  bite: {steps: [{use: shoot}]}
  conjure: {steps: [call, mid_cut]}
  slay: {steps: [crush]}
creatures:
  imp: {extends: fighter, behavior: bite}
  bear: {extends: fighter}
  witch:
    extends: fighter
    attributes: {candles: 5}
    techniques: {add: [hex, trip, dress, call, change, pierce, crush, march]}
scenes:
  yard:
    extends: pair
    spare_units: 3
    units: {ann: {creature: witch, glyph: W}, bo: {name: old Bo, armor: [gauntlets]}}
  rite: {extends: yard, units: {ann: {behavior: conjure}, bo: {health: 1000}}}
  murder: {extends: yard, units: {ann: {behavior: slay}}}
"""

TURNS = """
scenes:
  melee:
    extends: pair
    turns: TURNS
    units: {ann: {actions: 2}, cy: {creature: fighter, at: [3, 1], speed: 150}}
tests: {t: {scene: melee, beats: 2, orders: [ORDERS], expect: [strike]}}
"""

WALL = """
terrain:
  screen: {glyph: s, cover: {low: 100%, mid: 100%, high: 100%}}
techniques:
  cower: {guard: {height: {min: 0, max: 1}}}
scenes:
  parapet:
    map: ..s.
    units: {ann: {creature: fighter, at: [0, 0]}, bo: {creature: foe, at: [3, 0]}}
  open: {extends: pair, units: {bo: {techniques: [cower]}}}
tests:
  covered: {scene: parapet, beats: 1, orders: [{unit: ann, use: shoot}], expect: [{event: strike, covered: true}]}
  guarded:
    scene: open
    beats: 9
    orders: [{unit: bo, use: cower}, &cut {unit: ann, use: mid_cut}, *cut, *cut, *cut, *cut]
    always: [{every: {event: strike, result: blocked}, is: {covered: false}}]
"""

EGG = """
techniques:
  lay: {effects: [{summon: egg}]}
  hatch: {effects: [{become: drake, who: user}]}
behaviors:
  wake: {steps: [hatch, shoot]}
creatures:
  egg: {techniques: [hatch], behavior: wake}
  drake: {extends: fighter}
scenes:
  nest: {extends: pair, units: {ann: {techniques: [lay]}}}
tests:
  t:
    scene: nest
    beats: 3
    orders: [{unit: ann, use: lay}]
    expect: [{event: technique, unit: egg}, {event: become, unit: egg, creature: drake}, {event: strike, unit: drake}]
"""


class Viewers(EndToEndTest):
    def setUp(self):
        super().setUp()
        self.write("yard.yaml", YARD)

    def write_test(self, techniques, claims, aim=""):
        orders = ", ".join(f"{{unit: ann, use: {name}{aim}}}" for name in techniques)
        beats = len(techniques) + 1
        self.write("t.yaml", f"tests: {{t: {{scene: yard, beats: {beats}, orders: [{orders}], {claims}}}}}")

    def on_yard(self, command, *words, status=0):
        files = [BASE, "yard.yaml", *self.folder.glob("t.yaml")]
        return self.ricasso(command, *files, *words, status=status)

    def test_each_event_is_told(self):
        techniques = ["pierce", "mid_cut", "mid_cut", "hex", "trip", "dress", "call", "call", "change"]
        self.write_test(techniques, "expect: [spawn]")
        story = self.on_yard("run", "--test", "t").stdout
        for sentence in [
            "Ann strikes at old Bo from the front with mid cut. It hits the torso for 3 (7 stopped by gauntlets).",
            "for 8 (2 stopped by gauntlets).",
            "The blow breaks old Bo's gauntlets.",
            "Old Bo gains poisoned for 9 beats, and has 3 stacks.",
            "Old Bo is down to 1 stack of poisoned.",
            "Old Bo loses hold of the sword.",
            "Old Bo's stance is now prone.",
            "Old Bo takes a wound of 15 to the left leg from Ann. That disables the left leg.",
            "Ann takes up Sting.",
            "Ann puts on the cloak.",
            "Ann no longer wears the cloak.",
            "Ann now has candles at 3.",
            "summoned by Ann.",
            "For lack of room, the summoning of the imp falls short by 1.",
            "Ann takes the shape of the bear.",
        ]:
            self.assertIn(sentence, story)

    def test_piercing_comes_off_protection_and_not_off_what_is_left_of_durability(self):
        self.write_test(["mid_cut", "pierce"], "expect: [{event: strike, technique: pierce, absorbed: 2}]")
        self.on_yard("test")

    def test_a_fall_by_a_wound_is_told_once(self):
        self.assertEqual(self.on_yard("run", "--scene", "murder", "--beats", 1).stdout.count("down"), 1)

    def test_a_map_has_a_units_own_glyph(self):
        self.assertIn("    .W@...", self.on_yard("run", "--scene", "yard", "--beats", 0, "--map").stdout)

    def test_every_line_of_json_is_an_expectation_that_holds(self):
        techniques = ["mid_cut", "mid_cut", "hex", "trip", "dress", "call", "call", "change"]
        self.write_test(techniques, "expect: [spawn]")
        lines = self.on_yard("run", "--test", "t", "--format", "json").stdout.splitlines()
        events = [json.loads(line) for line in lines]
        for wanted in [
            {"event": "stacks", "stacks": 1},
            {"event": "disarm", "weapon": "sword", "source": "ann"},
            {"event": "stance", "stance": "prone"},
            {"event": "wound", "part": "left_leg", "damage": 15, "harm": "disabled"},
            {"event": "spawn", "unit": "imp", "source": "ann"},
            {"event": "strike", "unit": "imp"},
        ]:
            self.assertTrue(any(wanted.items() <= event.items() for event in events), wanted)

        self.write_test(techniques, f"seeds: 1, expect: [{', '.join(lines)}]")
        self.on_yard("test")

    def test_a_wind_up_has_its_aim(self):
        self.write_test(["march"], "expect: [{event: begin, square: [0, 0]}]", aim=", at: [0, 0]")
        self.on_yard("test")
        self.assertIn("Ann begins march at (0, 0)", self.on_yard("run", "--test", "t").stdout)

    def test_the_end_knows_equipment_stacks_and_numbers(self):
        techniques = ["mid_cut", "hex", "trip", "dress", "change"]
        for right, wrong, message in [
            ("bo: {durability: {gauntlets: 3}}", "bo: {durability: {gauntlets: 4}}", "is 3 at the end, not 4"),
            ("bo: {stacks: {poisoned: 1}}", "bo: {stacks: {poisoned: 0}}", "is 1 at the end, not 0"),
            ("bo: {weapon: []}", "bo: {weapon: sword}", "is none at the end, not sword"),
            ("bo: {armor: gauntlets}", "bo: {armor: [gauntlets, cloak]}", "does not wear cloak"),
            ("ann: {armor: []}", "bo: {armor: []}", "wears gauntlets"),
            ("ann: {creature: bear}", "ann: {creature: witch}", "is bear at the end, not witch"),
        ]:
            self.write_test(techniques, f"end: {{units: {{{right}}}}}")
            self.on_yard("test")
            self.write_test(techniques, f"end: {{units: {{{wrong}}}}}")
            self.assertIn(message, self.on_yard("test", status=1).stdout)

        self.write_test(["call", "call"], "end: {creatures: {imp: 4}}")
        self.assertIn("the number of imp is 3 at the end, not 4", self.on_yard("test", status=1).stdout)

    def test_a_unit_is_a_name_or_something_summoned(self):
        for name in ["witch", "imq"]:
            self.write_test(["call"], f"forbid: [{{event: strike, unit: {name}}}]")
            self.assertIn(f"'{name}'", self.on_yard("check", status=1).stderr)

    def counts(self, scene):
        words = ["--scene", scene, "--seeds", "1..10", "--beats", 6, "--jobs", 2, "--format", "json"]
        return json.loads(self.on_yard("simulate", *words).stdout)["counts"]

    def test_simulate_counts_what_happened(self):
        counts = self.counts("rite")
        self.assertEqual(counts["summoned"], {"imp": 30})
        self.assertEqual(counts["no_room"], {"imp": 10})
        self.assertEqual(counts["broken"], {"gauntlets": 10})
        self.assertEqual(counts["ran_out"], {"call": 10})
        self.assertEqual(self.counts("murder")["kills_by_effects"], 10)
        summary = self.on_yard("simulate", "--scene", "rite", "--beats", 6).stdout
        self.assertRegex(summary, r"Summoned +per run\n  imp +3\.00")

    def turns_taken(self, turns, orders):
        self.write("turns.yaml", TURNS.replace("TURNS", turns).replace("ORDERS", orders))
        lines = self.ricasso("run", BASE, "turns.yaml", "--test", "t", "--format", "json").stdout.splitlines()
        events = [event for event in map(json.loads, lines) if event["event"] in ("strike", "refuse")]
        return [f"{event['beat']} {event['unit']} {event['technique']}" for event in events]

    def test_orders_fill_a_units_actions(self):
        orders = "{unit: ann, use: low_cut}, {unit: ann, use: high_cut}, {unit: ann, use: mid_cut}"
        for turns in ["units", "teams"]:
            self.assertEqual(self.turns_taken(turns, orders), ["1 ann low_cut", "1 ann high_cut", "2 ann mid_cut"])

        orders = "{unit: ann, use: low_cut}, {unit: ann, use: high_cut, beat: 2}"
        self.assertEqual(self.turns_taken("units", orders), ["1 ann low_cut", "2 ann high_cut"])

        orders = "{unit: ann, wait: true}, {unit: ann, use: high_cut}"
        self.assertEqual(self.turns_taken("units", orders), ["2 ann high_cut"])

    def test_a_team_goes_as_its_orders_are_written(self):
        orders = "{unit: ann, use: low_cut}, {unit: cy, use: swing}, {unit: ann, use: high_cut}"
        self.assertEqual(self.turns_taken("teams", orders), ["1 ann low_cut", "1 cy swing", "1 ann high_cut"])
        self.assertEqual(self.turns_taken("units", orders), ["1 cy swing", "1 ann low_cut", "1 ann high_cut"])

    def test_cover_is_told_from_a_guard(self):
        self.write("wall.yaml", WALL)
        self.assertIn("Cover stops it.", self.ricasso("run", BASE, "wall.yaml", "--test", "covered").stdout)
        self.assertIn("Bo blocks it.", self.ricasso("run", BASE, "wall.yaml", "--test", "guarded").stdout)
        self.ricasso("test", BASE, "wall.yaml")

        words = ["--scene", "parapet", "--unit", "ann", "--attack", "shoot", "--format", "json"]
        self.assertEqual(json.loads(self.ricasso("odds", BASE, "wall.yaml", *words).stdout)["blows"][0]["blocked"], 1)

    def test_a_summoned_unit_is_named_as_it_was_at_the_time(self):
        self.write("egg.yaml", EGG)
        story = self.ricasso("run", BASE, "egg.yaml", "--test", "t").stdout
        self.assertRegex(story, r"(?s)Egg 3 enters.*Egg 3 uses hatch.*Egg 3 takes the shape of the drake.*Drake 3 ")
        self.ricasso("test", BASE, "egg.yaml")

    def test_posed_odds_say_what_they_leave_out(self):
        words = ["--stance", "upright", "--weapon", "sword", "--attack"]
        self.assertIn("leave out the modifiers of 'pierce'", self.on_yard("odds", *words, "pierce").stderr)
        self.assertEqual(self.on_yard("odds", *words, "mid_cut").stderr, "")

    def forecast(self, *words):
        return json.loads(self.on_yard("odds", "--unit", "ann", *words, "--format", "json").stdout)

    def test_odds_in_a_scene_take_in_modifiers_and_effects(self):
        for technique, damage in [("mid_cut", 3), ("pierce", 8)]:
            (blow,) = self.forecast("--scene", "yard", "--attack", technique)["blows"]
            self.assertEqual((blow["target"], blow["hit"], blow["damage"]), ("bo", 1, damage))

        crushed = self.forecast("--scene", "yard", "--attack", "crush", "--target", "bo")
        self.assertEqual(crushed["units"], [{"unit": "bo", "felled": 1, "health": -100, "most_lost": 100}])
        odds = self.on_yard("odds", "--scene", "yard", "--unit", "ann", "--attack", "pierce").stdout
        self.assertRegex(odds, "damage +8.00")

    def test_odds_in_a_scene_refuse_a_bad_question(self):
        for words, message in [
            ("--scene yard --unit anne --attack swing", "no unit 'anne'; did you mean 'ann'?"),
            ("--scene yard --unit bo --attack hex", "bo cannot use 'hex'"),
            ("--scene yard --unit ann", "needs --unit and --attack"),
            ("--scene yard --unit ann --attack swing --weapon bow", "--weapon cannot go with --scene"),
            ("--stance upright --target bo", "--target needs --scene"),
            ("--attack swing", "needs --stance"),
        ]:
            self.assertIn(message, self.on_yard("odds", *words.split(), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
