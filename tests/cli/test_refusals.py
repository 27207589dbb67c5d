"""`odds` and `diff` suppose nothing that play would refuse."""

import json
import unittest

from end_to_end import SOURCE, EndToEndTest

CORE = SOURCE / "content/core"

MORE = """
techniques:
  snap: {needs: {jaw: 1, hand: 1}, attack: {height: mid}}
  low_thrust: {extends: thrust, footwork: {crouch: 1}}
  heave: {attack: {height: mid, accuracy: 0.5}}
  claw_hold: {needs: {fang: 1}, guard: {height: mid}}
  prowl: {needs: {fang: 1}, footwork: {crouch: 1}}
pairings:
  too_long: {fit: forbidden, technique: thrust, grip: two_hand_long, reason: "Too \\e long."}
  off_balance: {fit: forbidden, technique: high_guard, footwork: step_in, reason: Off balance.}
  too_low: {fit: forbidden, technique: low_thrust, footwork: low_thrust, reason: Too low.}
  heavy: {fit: synergistic, technique: heave, grip: two_hand_long, accuracy: 1.5, damage: 2, reason: Heavy.}
"""


class Odds(EndToEndTest):
    def odds(self, words, status=0):
        inputs = [CORE, self.write("more.yaml", MORE)]
        return self.ricasso("odds", *inputs, "--stance", "standing_frontwise", *words.split(), status=status)

    def test_what_play_refuses_is_refused_with_its_reason(self):
        for words, saying in [
            ("--grip polearm_extended --footwork full_crouch", "'crouched_polearm': A polearm cannot be held"),
            ("--grip polearm_extended --defense full_crouch", "'crouched_polearm'"),
            ("--grip polearm_extended --defense high_guard --footwork full_crouch --format json", "'crouched_polearm'"),
            ("--defense high_guard --footwork step_in", "'high_guard' is forbidden by pairing 'off_balance'"),
            ("--defense thrust --grip two_hand_long", "defender's 'thrust' is forbidden"),
            ("--attack thrust --weapon longsword", "attacker's 'thrust' is forbidden by pairing 'too_long': Too ␛"),
            ("--attack thrust --weapon dagger --attack-grip two_hand_long", "'too_long'"),
            ("--attack low_thrust", "'too_low'"),
            ("--defense claw_hold", "'claw_hold' needs a part that body 'humanoid' lacks"),
            ("--defense high_guard --footwork prowl", "'prowl' needs a part"),
            ("--attack snap", "'snap' needs parts that no body has"),
        ]:
            with self.subTest(words):
                result = self.odds(words, status=2)
                self.assertIn(saying, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_the_attacker_and_the_defender_are_judged_apart(self):
        self.odds("--attack thrust --grip two_hand_long")
        self.odds("--weapon spear --attack thrust --footwork full_crouch")
        self.odds("--attack thrust --weapon longsword --attack-grip two_hand_short")

    def test_a_preview_has_what_pairings_do(self):
        paired, plain = (
            json.loads(self.odds(f"--attack heave --weapon longsword --format json {more}").stdout)["preview"]
            for more in ("", "--attack-grip single_hand")
        )
        self.assertAlmostEqual(plain["hit"], 0.5, places=6)
        self.assertAlmostEqual(paired["hit"], 0.75, places=6)
        self.assertAlmostEqual(paired["damage"], 3 * plain["damage"], places=3)

    def test_a_pose_that_wounds_would_end_is_noted(self):
        self.assertIn("would lose grip 'two_hand_long'", self.odds("--grip two_hand_long --missing left_hand").stderr)
        self.assertIn("would be down", self.odds("--defense high_guard --missing head").stderr)
        self.assertNotIn("would", self.odds("--grip single_hand --missing left_hand").stderr)


class Diff(EndToEndTest):
    def test_odds_move_only_where_play_can_go(self):
        guard = "techniques: {claw_hold: {needs: {fang: 1}, guard: {height: %s}}}"
        versions = [self.write(f"{height}.yaml", guard % height) for height in ("high", "low")]
        (moved,) = json.loads(self.ricasso("diff", "--with", CORE, *versions, "--format", "json").stdout)["odds"]
        asked = [f"--{name}={moved['largest'][name]}" for name in ("stance", "body", "defense")]

        self.assertEqual(moved["plain"]["parts"], {})
        self.ricasso("odds", CORE, versions[1], *asked)


if __name__ == "__main__":
    unittest.main()
