"""On generated scenes, the exact odds agree with many plays, and every witness replays to what it claims."""

import json
import math
import random
import unittest

from end_to_end import EndToEndTest

RUNS = 4000
BEATS = 8

RULES = {
    "bodies": {"imp": {"default_stance": "up", "parts": {
        "trunk": {"capacity": 7, "vital": True},
        "horn": {"parent": "trunk", "capacity": 2, "severable": True},
        "claw": {"parent": "trunk", "capacity": 3, "limb": "hand", "paired": True},
        "leg": {"parent": "trunk", "capacity": 3, "limb": "leg", "side": "left"},
        "heart": {"parent": "trunk", "capacity": 3, "inside": 0.25, "vital": True}}}},
    "stances": {"up": {"body": "imp", "exposures": {"trunk": 4, "horn": 1, "claw": 2, "leg": 2}}},
    "damage_types": {"edge": {"severs": True}, "blunt": {}},
    "weapons": {"knife": {"damage": {"type": "edge", "min": 2, "max": 3}},
                "club": {"damage": {"type": "blunt", "min": 3, "max": 4}}},
    "statuses": {
        "dazed": {"beats": 1, "can_act": False},
        "poison": {"beats": 3, "triggers": {"bite": {"on_tick": 2, "repeatable": True,
                                                     "effects": [{"add_health": -2, "who": "user"}]}}},
        "thorny": {"triggers": {"prick": {"on_hit": "taken", "repeatable": True, "when": {"chance": 0.3},
                                          "effects": [{"add_health": -1, "who": "source"}]}}}},
    "techniques": {
        "walk": {"effects": [{"move": "toward", "squares": 1}]},
        "hit": {"attack": {"accuracy": 0.7}},
        "heave": {"beats": 2, "attack": {"damage": 2, "accuracy": 0.6}, "needs": {"claw": 2}},
        "stun": {"cooldown": 2, "attack": {"accuracy": 0.8},
                 "effects": ["strike", {"add_status": "dazed", "if": {"blow": {"part": "trunk"}}}]},
        "zap": {"cooldown": 1, "target": {"who": {"relation": "enemy"}, "range": 3},
                "effects": [{"add_health": "-1d3"}]},
        "hex": {"target": {"who": {"relation": "enemy"}, "range": 2},
                "effects": [{"one_of": [{"weight": 2, "effects": [{"add_status": "poison"}]},
                                        {"weight": 1, "effects": [{"add_health": 1, "who": "user"}]}]}]},
    },
}


def generate(chance):
    def creature(team):
        attacks = chance.sample(["hit", "heave", "stun", "zap", "hex"], 2)
        steps = [{"use": attacks[0], "if": {"chance": 0.5}}, attacks[1],
                 {"use": "walk", "target": {"relation": "enemy"}}]
        steps = [{"best": attacks}, steps[2]] if chance.random() < 0.2 else steps
        return {"steps": steps}, {
            "team": team, "health": chance.randint(3, 6), "speed": chance.choice([100, 100, 120]), "behavior": team,
            "weapon": chance.choice(["knife", "club"]), "techniques": [*attacks, "walk"],
            "statuses": chance.choice([[], [], ["thorny"]])} | chance.choice([{}, {"body": "imp"}])

    made = {team: creature(team) for team in ("us", "them")}
    scene = {"size": [3, 1], "turns": chance.choice(["together", "together", "units", "teams"]),
             "units": {"a": {"creature": "us", "at": [0, 0]},
                       "b": {"creature": "them", "at": [chance.randint(1, 2), 0]}},
             "outcomes": {"won": {"result": "victory", "when": {"none": {"team": "them"}}},
                          "lost": {"result": "defeat", "when": {"none": {"team": "us"}}}}}
    return RULES | {"behaviors": {team: both[0] for team, both in made.items()},
                    "creatures": {team: both[1] for team, both in made.items()}, "scenes": {"s": scene}}


class Properties(EndToEndTest):
    def ask(self, command, *options):
        line = [command, "game.yaml", "--scene", "s", "--beats", BEATS, "--format", "json", *options]
        return json.loads(self.ricasso(*line).stdout)

    def solve(self, *options):
        found = self.ask("solve", "--witness", "witness", *options)

        if found["stuck"] or found["fewest_beats"] is not None:
            last = json.loads(self.ricasso("run", "game.yaml", "--witness", "witness", "--format", "json")
                              .stdout.splitlines()[-1])
            self.assertEqual(last["event"] != "outcome", bool(found["stuck"]))
            self.assertTrue(found["stuck"] or (last["result"], last["beat"]) == ("victory", found["fewest_beats"]))

        return found

    def test_generated_scenes(self):
        chance, complete, within = random.Random(7), 0, []

        for number in range(24):
            self.write("game.yaml", json.dumps(generate(chance)))
            exact, played = self.solve("--states", 30000), self.ask("simulate", "--seeds", f"1..{RUNS}")
            rough, best = self.solve("--states", 60), self.solve("--player", "us", "--states", 3000)

            with self.subTest(number):
                self.assertLessEqual(rough["win"] - 1e-9, exact["win_at_most"])
                self.assertGreaterEqual(rough["win_at_most"] + 1e-9, exact["win"])

                for name, odds in exact["outcomes"].items() if exact["complete"] else ():
                    # One in twenty lies outside a 95% interval, so each is held to four standard errors.
                    rate, (low, high) = played["outcomes"][name]["rate"], played["outcomes"][name]["interval"]
                    spread = math.sqrt(max(odds["chance"] * (1 - odds["chance"]), 0) / RUNS)
                    self.assertLessEqual(abs(rate - odds["chance"]), 4 * spread + 1 / RUNS)
                    self.assertTrue(odds["reachable"] or rate == 0)
                    within.append(low - 1e-9 <= odds["chance"] <= high + 1e-9)

                self.assertLessEqual(best["win"], best["win_at_most"])
            complete += exact["complete"]

        self.assertGreaterEqual(complete, 16)
        self.assertGreaterEqual(sum(within), 0.85 * len(within))


if __name__ == "__main__":
    unittest.main()
