"""What `ricasso diff` says about each kind of edit."""

import json
import unittest

from end_to_end import EndToEndTest

GAME = """
bodies:
  person:
    default_stance: upright
    parts:
      torso: {}
      head: {parent: torso, facing: front}
      arm: {parent: torso, paired: true, limb: arm}
      leg: {parent: torso, paired: true, limb: leg}
stances:
  upright:
    body: person
    exposures:
      head: {weight: 1, height: high}
      torso: 5
      arm: 1
      leg: {weight: 1, height: low}
  hunched:
    extends: upright
    exposures: {head: 0.5}
grips:
  one_hand: {main_side: {arm: 1.5}}
damage_types:
  cut: {}
  burn: {}
armor:
  cap: {parts: [head], protection: {cut: 2}}
techniques:
  chop: {attack: {height: high}, name: Chop}
  sweep: {attack: {height: low}}
  parry: {guard: {height: high}}
  duck: {footwork: {crouch: 0.5}}
  edge: {footwork: {lead: main_side}}
states:
  alert: {}
terrain:
  floor: {glyph: "."}
  wall: {glyph: "#", solid: true}
creatures:
  guard: {team: town, state: alert, techniques: [chop, sweep, parry]}
scenes:
  yard:
    map: |
      ....
      ....
    units:
      ann: {creature: guard, at: [0, 0]}
    triggers:
      greet: {when: {any: {team: town}}, effects: [{say: Hello}]}
      part: {when: {none: {team: town}}, effects: [{say: Goodbye}]}
"""

NOTHING = {"added": [], "changed": [], "renamed": [], "removed": [], "outcomes": [], "odds": [],
           "situations": 0, "sampled": False, "same_pack": True}


class DiffTest(EndToEndTest):
    def edit(self, *edits, old=GAME):
        new = old
        for before, after in edits:
            self.assertIn(before, new)
            new = new.replace(before, after)
        self.write("old.yaml", old)
        self.write("new.yaml", new)

    def diff(self, *options, status=0):
        return self.ricasso("diff", "old.yaml", "new.yaml", *options, status=status)

    def report(self, *edits, old=GAME):
        self.edit(*edits, old=old)
        return json.loads(self.diff("--format", "json").stdout)

    def keys(self, *edits):
        changed = self.report(*edits)["changed"]
        return [(one["id"], key["path"], key["old"], key["new"]) for one in changed for key in one["keys"]]


class Definitions(DiffTest):
    def test_spelling_and_defaults_are_no_difference(self):
        edits = [("crouch: 0.5", "crouch: 50%, lean: 0"), ("torso: 5", "torso: {weight: 5e0, height: MID} # big")]
        self.assertEqual(self.report(*edits), NOTHING)
        self.assertEqual(self.diff("--fail-on", "any").stdout, "The game is unchanged.\n")

    def test_a_change_reaches_what_inherits_it(self):
        self.assertEqual(self.keys(("torso: 5", "torso: 6")),
                         [(one, "exposures.torso.weight", "5", "6") for one in ("hunched", "upright")])

    def test_a_units_overrides_are_compared_as_they_come_out(self):
        own = ("at: [0, 0]}", "at: [0, 0], speed: 120, techniques: {remove: chop}, name: Anna}")
        self.assertEqual(self.keys(own), [("yard", "units.ann.name", None, "Anna"),
                                          ("yard", "units.ann.techniques[1]", "chop", None),
                                          ("yard", "units.ann.speed", "100", "120")])
        self.assertEqual(self.keys(("at: [0, 0]}", "at: [0, 0], speed: 100}")), [])

    def test_a_declaration_is_compared_with_the_bare_name(self):
        self.assertEqual(self.keys(("states:", "teams: {town: {neutral: true}}\nstates:")),
                         [("town", "neutral", "false", "true")])

    def test_names_follow_was(self):
        other = GAME + "  lane: {units: {ann: {creature: guard, at: [0, 0]}}}\n"
        rename = ("      ann: {", "      anna: {was: ann, ")
        cases = [(GAME, [rename], ("ann", "anna")), (other, [rename], ("yard/ann", "yard/anna")),
                 (GAME, [("town", "city"), ("states:", "teams: {city: {was: town}}\nstates:")], ("town", "city"))]
        for old, edits, ids in cases:
            with self.subTest(ids):
                report = self.report(*edits, old=old)
                self.assertEqual([(one["was"], one["id"]) for one in report["renamed"]], [ids])
                self.diff("--fail-on", "saves")

    def test_a_unit_that_gives_up_an_attribute_breaks_saves(self):
        old = GAME.replace("at: [0, 0]}", "at: [0, 0], attributes: {luck: 1}}") + "attributes: {luck: {}}\n"
        report = self.report((", attributes: {luck: 1}", ""), old=old)
        self.assertEqual([one["id"] for one in report["removed"]], ["yard/ann/luck"])
        self.diff("--fail-on", "saves", status=1)

    def test_lists_maps_and_order(self):
        self.assertEqual(self.keys(("[chop, sweep,", "[chop, duck, sweep,")),
                         [("guard", "techniques[2]", None, "duck")])
        self.assertEqual(self.keys(("....\n    units", "..#.\n    units")), [("yard", "map[2]", "....", "..#.")])
        self.assertEqual(self.keys(("Hello", "Hail")), [("yard/greet", "effects[1].say", "Hello", "Hail")])

        greet, part = GAME.splitlines(keepends=True)[-2:]
        self.assertEqual(self.keys((greet + part, part + greet)),
                         [("yard", "triggers", "in the order greet, part", "in the order part, greet")])

    def test_reordered_parts_are_not_called_unchanged(self):
        arm, leg = (line for line in GAME.splitlines(keepends=True) if "paired" in line)
        self.edit((arm + leg, leg + arm))
        self.assertIn("A seed may play differently", self.diff("--fail-on", "any", status=1).stdout)

    def test_what_sorts_first_moves_nothing_else(self):
        report = self.report(("techniques:\n", "techniques:\n  aardvark: {attack: {favors: {arm: 2}}}\n"),
                             ("      head: {parent", "      antler: {parent: torso}\n      head: {parent"))
        self.assertEqual(report["added"], [{"kind": "technique", "id": "aardvark"},
                                           {"kind": "part", "id": "person/antler"}])
        self.assertEqual((report["odds"], report["situations"]), ([], 0))

    def test_a_rename_with_was_is_only_a_rename(self):
        report = self.report(("chop", "hew"), ("name: Chop", "name: Chop, was: [chop]"),
                             ("cut", "slice"), ("slice: {}", "slice: {was: cut}"),
                             ("  yard:", "  court:\n    was: yard"))
        self.assertCountEqual([(one["was"], one["id"]) for one in report["renamed"]],
                              [("chop", "hew"), ("cut", "slice"), ("yard", "court"), ("yard/greet", "court/greet"),
                               ("yard/part", "court/part")])
        self.assertEqual({**report, "renamed": [], "same_pack": True}, NOTHING)

    def test_a_renamed_part_keeps_its_odds(self):
        report = self.report(("leg: {", "shank: {"), ("limb: leg", "limb: leg, was: leg"))
        self.assertIn({"kind": "part", "id": "person/left_shank", "was": "person/left_leg"}, report["renamed"])
        self.assertEqual((report["removed"], report["odds"]), ([], []))

    def test_removals_say_whether_saves_break(self):
        report = self.report(("  burn: {}\n", ""), ("greet:", "hail:"), ("ann:", "bea:"), ("leg: {", "shank: {"))
        self.assertEqual({one["id"]: one["breaks_saves"] for one in report["removed"]},
                         {"burn": False, "yard/greet": True, "ann": True, "person/left_leg": True,
                          "person/right_leg": True})

    def test_a_name_that_another_scene_keeps_is_still_a_removal(self):
        old = GAME + "    counters: {score: 1}\n  annex: {extends: yard}\n"
        self.edit(("annex: {extends: yard}", "annex: {extends: yard, counters: {score: null, tally: 1}}"), old=old)
        report = json.loads(self.diff("--format", "json", "--fail-on", "saves", status=1).stdout)
        self.assertEqual(report["removed"], [{"kind": "counter", "id": "annex/score", "breaks_saves": True}])

    def test_dropping_a_former_id_breaks_older_saves(self):
        report = self.report((", was: hew", ""), old=GAME.replace("name: Chop", "name: Chop, was: hew"))
        self.assertEqual(report["removed"], [{"kind": "technique", "id": "hew", "breaks_saves": True}])

        report = self.report((", was: skull", ""), old=GAME.replace("facing: front", "facing: front, was: skull"))
        self.assertEqual(report["removed"], [{"kind": "part", "id": "person/skull", "breaks_saves": True}])


class Odds(DiffTest):
    def assert_matches_odds(self, movement):
        options = ["--left-handed"] * movement["left_handed"]
        for name in ("stance", "body", "attack", "defense", "grip", "angle"):
            options += [f"--{name}", movement[name]] if movement[name] else []

        for version in ("old", "new"):
            odds = json.loads(self.ricasso("odds", f"{version}.yaml", *options, "--format", "json").stdout)
            for part, chances in movement["parts"].items():
                self.assertEqual(chances[version], odds["parts"][part])
            if "blocked" in movement:
                self.assertEqual(movement["blocked"][version], odds["blocked"])

    def test_a_weight(self):
        [moved] = self.report(("head: {weight: 1,", "head: {weight: 3,"))["odds"]
        self.assertEqual((moved["kind"], moved["id"]), ("stance", "upright"))
        self.assertAlmostEqual(moved["plain"]["parts"]["head"]["old"], 1 / 10, places=6)
        self.assertAlmostEqual(moved["plain"]["parts"]["head"]["new"], 3 / 12, places=6)
        self.assertEqual(moved["largest"]["attack"], "chop")

    def test_each_factor_is_blamed_on_its_owner_with_the_figures_of_odds(self):
        cases = [
            (("height: high}, name", "height: high, favors: {head: 2}}, name"), ["chop"]),
            (("guard: {height: high}", "guard: {height: mid}"), ["parry"]),
            (("crouch: 0.5", "crouch: 1"), ["duck"]),  # only against an aimed blow
            (("lead: main_side", "lead: right"), ["edge"]),  # only for a left-hander
            (("arm: 1.5", "arm: 2"), ["one_hand"]),
            (("facing: front", "facing: back"), ["hunched", "upright"]),  # only from an angle
            (("weight: 1, height: low", "weight: 1, height: high"), ["hunched", "upright"]),
            (("bodies:", "rules: {guard: {covered: 0.5}}\nbodies:"), ["parry"]),
            (("bodies:", "rules: {aim: {target: 3}}\nbodies:"), ["chop", "sweep"]),
        ]
        for edit, owners in cases:
            with self.subTest(edit):
                odds = self.report(edit)["odds"]
                self.assertCountEqual([one["id"] for one in odds], owners)
                self.assertGreater(odds[0]["moved"], 0.01)
                self.assert_matches_odds(odds[0]["largest"])

    def test_a_body_that_stops_sharing_its_base(self):
        old = GAME.replace("stances:", "  orc: {extends: person}\nstances:")
        odds = self.report(("{extends: person}", "{extends: person, parts: {head: {facing: any}}}"), old=old)["odds"]
        self.assertEqual([one["largest"]["body"] for one in odds], ["orc", "orc"])
        back = json.loads(self.ricasso("diff", "new.yaml", "old.yaml", "--format", "json").stdout)["odds"]
        self.assertEqual([one["moved"] for one in back], [one["moved"] for one in odds])

    def crowd(self, size):
        stances = "".join(f"  s{i}: {{extends: upright, exposures: {{torso: {i + 7}}}}}\n" for i in range(size))
        attacks = "".join(f"  t{i}: {{attack: {{height: {{mid: 1, low: 0.{i + 100}}}}}}}\n" for i in range(size))
        return GAME.replace("grips:\n", stances + "grips:\n").replace("techniques:\n", "techniques:\n" + attacks)

    def test_a_small_change_costs_stances_plus_techniques(self):
        edits = [("{torso: 7}", "{torso: 1}"), ("low: 0.100", "low: 5")]
        small, large = (self.report(*edits, old=self.crowd(size)) for size in (100, 400))
        self.assertLess(large["situations"], 4 * small["situations"])
        self.assertCountEqual([one["id"] for one in large["odds"]], ["s0", "t0"])
        self.assertFalse(large["sampled"])

    def test_a_sweeping_change_is_sampled_and_says_so(self):
        self.edit(("leg: {weight: 1", "wart: 1\n      leg: {weight: 2"),
                  ("      torso: {}", "      torso: {}\n      wart: {parent: torso, count: 900}"), old=self.crowd(100))
        markdown = self.diff("--format", "markdown").stdout
        self.assertIn("odds moved for 102", markdown)
        self.assertIn("Larger moves may exist", markdown)
        self.assertLess(len(markdown), 65536)


class Outcomes(DiffTest):
    TOSS = GAME + """
    outcomes:
      heads: {result: victory, when: {chance: 30%}}
      tails: {result: defeat, when: {beat: 1}}
"""

    def moved(self, *edits, status):
        self.edit(*edits, old=self.TOSS)
        result = self.diff("--simulate", 400, "--fail-on", "odds", "--format", "json", status=status)
        return {one["outcome"]: one for one in json.loads(result.stdout)["outcomes"]}

    def test_the_rates_are_those_of_simulate(self):
        moved = self.moved(("30%", "60%"), status=1)
        self.assertCountEqual(moved, ["heads", "tails"])
        for version in ("old", "new"):
            result = self.ricasso("simulate", f"{version}.yaml", "--scene", "yard", "--seeds", "1..400", "--format",
                                  "json")
            self.assertEqual(moved["heads"][version], json.loads(result.stdout)["counts"]["outcomes"]["heads"] / 400)

    def test_pairing_the_seeds_shows_a_small_move_and_every_outcome_has_an_interval(self):
        self.assertCountEqual(self.moved(("30%", "35%"), status=1), ["heads", "tails"])
        self.moved(("30%", "30.2%"), status=0)

        result = self.ricasso("diff", "old.yaml", "new.yaml", "--simulate", 400, "--format", "json")
        heads = next(one for one in json.loads(result.stdout)["steady_outcomes"] if one["outcome"] == "heads")
        self.assertTrue(-0.02 < heads["interval"][0] < 0.002 < heads["interval"][1] < 0.02, heads)
        self.assertIn("heads: ", self.ricasso("diff", "old.yaml", "new.yaml", "--simulate", 400).stdout)

    def test_fresh_dice_and_renames_are_no_move(self):
        extra_draw = ("{any: {team: town}}, effects: [{say: Hello}]",
                      "{any: {team: town}}, effects: [{say: Hello, if: {chance: 50%}}]")
        self.assertEqual(self.moved(extra_draw, ("heads: {", "crown: {was: heads, "), status=0), {})

    def test_a_scene_that_no_longer_ends(self):
        self.assertEqual(self.moved(("{beat: 1}", "{beat: 5000}"), ("{chance: 30%}", "{beat: 4000}"),
                                    status=1)["(timeout)"]["new"], 1)


class CommandLine(DiffTest):
    def test_fail_on(self):
        cases = [(("Hello", "Hail"), {"any"}), (("torso: 5", "torso: 6"), {"odds", "any"}),
                 (("greet:", "hail:"), {"saves", "any"})]
        for edit, failing in cases:
            self.edit(edit)
            for gate in ("saves", "odds", "any"):
                self.assertIn("changed", self.diff("--fail-on", gate, status=int(gate in failing)).stdout)

    def test_threshold(self):
        self.edit(("torso: 5", "torso: 5.1"))
        self.diff("--fail-on", "odds", "--threshold", "0.1%", status=1)
        self.diff("--fail-on", "odds", "--threshold", "2%")

    def test_bad_usage(self):
        self.edit()
        for options in (["--threshold", "0.5"], ["--threshold", "101%"], ["--threshold=-1%"], ["--fail-on", "save"],
                        ["--fail-on", ""]):
            self.assertIn(options[0].split("=")[0], self.diff(*options, status=2).stderr)
        self.assertIn("nowhere", self.ricasso("diff", "nowhere", "new.yaml", status=2).stderr)

    def test_broken_content_is_not_compared(self):
        self.edit(("body: person", "body: persn"))
        result = self.diff(status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("new.yaml", result.stderr)

    def test_shared_inputs(self):
        self.write("the core/game.yaml", GAME)
        self.write("old.yaml", "techniques: {jab: {}}")
        self.write("new.yaml", "techniques: {jab: {}, chop: {patch: true, name: Hack}}")
        self.assertIn("name: Chop -> Hack", self.diff("--with", "the core").stdout)

    def test_text_stays_text(self):
        name = "`` @all </b>\x1b[2J\n::error::Nazgûl"
        self.assertEqual(self.keys(("name: Chop", f"name: {json.dumps(name)}")), [("chop", "name", "Chop", name)])

        shown = "`` @all </b>␛[2J␊::error::Nazgûl"
        self.assertIn(f"name: Chop -> {shown}\n", self.diff().stdout)
        self.assertIn(f"`name`: `Chop` -> ``` {shown} ```\n", self.diff("--format", "markdown").stdout)


if __name__ == "__main__":
    unittest.main()
