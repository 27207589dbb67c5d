"""A key that sizes something in a world plays at either end of its range, and is refused one past each."""

import json
import unittest

from end_to_end import EndToEndTest

FIGHT = """\
damage_types: {cut: {}}
terrain: {floor: {glyph: .}, mire: {glyph: m}}
weapons: {axe: {damage: {type: cut, min: 1, max: 9}}}
bodies: {blob: {default_stance: lump, parts: {mass: {}}}}
stances: {lump: {body: blob, exposures: {mass: 1}}}
armor: {hide: {parts: [mass], protection: {cut: 1}}}
attributes: {mana: {}}
statuses: {hot: {stacks: 1000}, %s}
techniques:
  chop: {attack: {}}
  walk: {effects: [{move: toward, squares: 3}]}
  chant: {effects: [{add_status: hot, who: user}]}
behaviors: {fight: {steps: [{use: chant, if: {beat: {at_most: 1}}}, chop, {use: walk, target: {relation: enemy}}]}}
creatures:
  imp: {team: red, body: blob, health: 99, weapon: axe, armor: [hide], techniques: [chop, walk, chant],
        behavior: fight, attributes: {mana: 5}}
scenes:
  field:
    size: [24, 12]
    units: {a: {creature: imp, at: [0, 0]}, b: {creature: imp, at: [12, 0], team: blue}}
    triggers: {flood: {on_beat: 1, effects: [{set_terrain: mire, at: [10, 0]}]}}
""" % ", ".join(f"s{index}: {{}}" for index in range(17))

BILLION = 1_000_000_000

# An assignment with N for the number, and the least and the most that N may be.
NUMBERS = [
    ("armor.hide.durability=N", 1, 65535),
    ("attributes.mana.min=N", -BILLION, BILLION),
    ("attributes.mana.max=N", -BILLION, BILLION),
    ("creatures.imp.actions=N", 1, 16),
    ("creatures.imp.size=N", 1, 8),
    ("creatures.imp.triggers.t={on_approach: N, repeatable: true}", 1, 1999),
    ("creatures.imp.triggers.t={on_depart: N, repeatable: true}", 1, 1999),
    ("scenes.field.spare_units=N", 0, 4094),
    ("statuses.hot.stacks=N", 1, 1000),
    ("statuses.hot.triggers.t={on_tick: N, repeatable: true}", 1, BILLION),
    ("techniques.chant.effects=[{add_status: hot, who: user, stacks: N}]", 1, 1000),
    ("techniques.chant.effects=[{remove_status: hot, who: user, stacks: N}]", 1, 1000),
    ("techniques.chant.effects=[{summon: imp, count: N}]", 1, 4096),
    ("techniques.chant.effects=[{signal: bell, value: N}]", -BILLION, BILLION),
    ("techniques.chop.cooldown=N", 0, 65535),
    ("techniques.chop.costs={mana: N}", 0, BILLION),
    ("behaviors.fight.steps=[{use: chop, prefer: N}]", -2000, 2000),
    ("terrain.mire.avoid=N", 0, 255),
    ("terrain.mire.cost=N", 1, 100),
    ("terrain.mire.elevation=N", -BILLION, BILLION),
]

# An assignment with LIST for the items, an item with N for its place, and the most that there may be.
LISTS = [
    ("techniques.chant.effects=[{one_of: [LIST]}]", "{weight: 10000}", 256),
    ("weapons.axe.grants=[LIST]", "sN", 16),
    ("armor.hide.grants=[LIST]", "sN", 16),
]


class Ranges(EndToEndTest):
    def assert_plays(self, assignment):
        for turns in ("together", "units"):
            both = ["--set", assignment, "--set", f"scenes.field.turns={turns}"]
            played = self.ricasso("run", self.write("fight.yaml", FIGHT), "--scene", "field", "--beats", 9, *both)
            self.assertIn("The ground at (10, 0) becomes mire", played.stdout, assignment)

    def assert_refused(self, assignment):
        path = self.write("fight.yaml", FIGHT)
        found = self.ricasso("check", path, "--set", assignment, "--format", "json", status=2)
        codes = [one["code"] for one in json.loads(found.stdout)["diagnostics"] if one["severity"] == "error"]
        self.assertIn(codes, (["out-of-range"], ["limit"], ["wrong-type"]), assignment)

    def test_numbers(self):
        for assignment, least, most in NUMBERS:
            with self.subTest(assignment):
                self.assert_refused(assignment.replace("N", str(least - 1)))
                self.assert_plays(assignment.replace("N", str(least)))
                self.assert_plays(assignment.replace("N", str(most)))
                self.assert_refused(assignment.replace("N", str(most + 1)))

    def test_lists(self):
        for assignment, item, most in LISTS:
            with self.subTest(assignment):
                items = [item.replace("N", str(place)) for place in range(most + 1)]
                self.assert_plays(assignment.replace("LIST", ", ".join(items[:most])))
                self.assert_refused(assignment.replace("LIST", ", ".join(items)))


if __name__ == "__main__":
    unittest.main()
