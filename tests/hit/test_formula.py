"""The runtime's integers against the formula in floating point, and its picks against its own odds."""

import json
import math
import random
import sys
import unittest
from pathlib import Path

import formula
from end_to_end import SOURCE, EndToEndTest
from random_content import random_content, random_query

HERE = Path(__file__).parent
DRAWS = 20000

# A longer run: test_formula.py CONTENTS
CONTENTS = int(sys.argv.pop(1)) if sys.argv[1:2] and sys.argv[1].isdigit() else 60


def arguments(query):
    for name, value in query.items():
        yield f"--{name}"
        if value is not True:
            yield ",".join(value) if isinstance(value, list) else value


class Formula(EndToEndTest):
    def odds(self, *words):
        return json.loads(self.ricasso("odds", *words, "--format", "json").stdout)

    def assert_accurate(self, found, blocked, parts, is_promised=True):
        self.assertEqual(list(found["parts"]), list(parts))
        pairs = {"blocked": (found["blocked"], blocked), **{id: (found["parts"][id], parts[id]) for id in parts}}
        for name, (ours, exact) in pairs.items():
            self.assertEqual(ours == 0, exact == 0, (name, ours, exact))
            if is_promised:
                self.assertAlmostEqual(ours, exact, delta=exact / 1000 + 0.00001, msg=name)

    def assert_picks_follow(self, found):
        """Chi-square, with rare parts pooled; fair picks pass all but about one time in a million."""
        lands = 1 - found["blocked"] if any(found["parts"].values()) else 0
        cells = [(found["counts"][id], chance * lands * DRAWS) for id, chance in found["parts"].items()]
        cells.append((DRAWS - sum(found["counts"].values()), (1 - lands) * DRAWS))
        self.assertFalse([seen for seen, expected in cells if seen and not expected])

        common = [cell for cell in cells if cell[1] >= 20]
        rare_seen, rare_expected = (sum(cell[i] for cell in cells if cell[1] < 20) for i in (0, 1))
        self.assertLess(rare_seen, rare_expected + 6 * math.sqrt(rare_expected) + 6)
        statistic = sum((seen - expected) ** 2 / expected for seen, expected in common)
        self.assertLess(statistic, len(common) + 7 * math.sqrt(2 * len(common)) + 16)

    def test_random_content(self):
        promised = 0
        for seed in range(CONTENTS):
            rng = random.Random(seed)
            content = random_content(rng)
            path = self.write("random.yaml", json.dumps(content))
            for _ in range(8):
                query = random_query(rng, content)
                with self.subTest(seed=seed, query=query):
                    blocked, parts, share = formula.odds(content, query)
                    found = self.odds(path, *arguments(query), "--sample", DRAWS, "--seed", seed)
                    self.assert_accurate(found, blocked, parts, share >= 0.001)
                    self.assert_picks_follow(found)
                    promised += share >= 0.001
        self.assertGreater(promised, CONTENTS * 4)

    def test_the_duel_example(self):
        cases = json.loads((HERE / "duel_odds.json").read_text())
        self.assertEqual(len(cases), 10)
        for case in cases:
            with self.subTest(case["args"]):
                found = self.odds(SOURCE / "tests/examples/duel.yaml", *case["args"].split())
                self.assert_accurate(found, case["blocked"], case["parts"])

    def test_the_worked_expansion(self):
        found = self.odds(HERE / "expansion.yaml", "--stance", "compact")["parts"]
        expected = {
            "head": 0.07,
            "left_eye": 0.005,
            "right_eye": 0.005,
            "left_ear": 0.004,
            "nose": 0.007,
            "neck": 0.005,
        }
        expected.update(left_hand=0.012, left_finger=0.00225, left_thumb=0.00075, torso=0.3, abdomen=0.15)
        for id, weight in expected.items():
            self.assertAlmostEqual(found[id], weight, places=7, msg=id)

    def test_the_explained_factors_multiply_to_the_chance(self):
        words = "--stance right_lead --attack hook_the_knee --defense thrust --grip two_hand_long --footwork step_in"
        path = SOURCE / "tests/examples/duel.yaml"
        found = self.odds(
            path, *words.split(), "--angle", "inside", "--left-handed", "--explain", "finger,knee,arm,torso"
        )
        products = {
            id: math.prod(one["factor"] for one in factors.values()) for id, factors in found["explain"].items()
        }
        for id, product in products.items():
            self.assertAlmostEqual(product / products["torso"], found["parts"][id] / found["parts"]["torso"], places=5)

        lines = path.read_text().split("\n")
        sources = [lines[cause["line"] - 1].split()[0] for cause in found["explain"]["left_finger_2"]["weight"]["from"]]
        self.assertEqual(sources, ["hand:", "right_hand:"])

    def test_the_table_for_people(self):
        words = ["odds", SOURCE / "tests/examples/duel.yaml", "--stance", "standing_frontwise", "--missing", "nose"]
        text = self.ricasso(*words, "--defense", "high_guard", "--sample", 1000, "--explain", "left_hand,nose").stdout
        self.assertRegex(text, r"exact +drawn\n +torso +\d+\.\d\d% +\d+\.\d\d% +█+\n +abdomen")
        self.assertIn("Never hit: nose\n", text)
        self.assertRegex(text, r"By height\n +high .*\n +mid .*\n +low .*\n\nBlocked +\d\d\.\d\d% ")
        self.assertRegex(text, r"the weight of left_hand: 0.015 +\(.*duel.yaml:59\)")
        self.assertIn("nose takes 0% of the blows that land, because it is missing", text)


if __name__ == "__main__":
    unittest.main()
