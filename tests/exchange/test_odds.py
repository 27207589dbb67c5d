"""`odds --weapon --armor`."""

import json
import unittest

from end_to_end import SOURCE, EndToEndTest

EXAMPLES = [SOURCE / "tests/examples/duel.yaml", SOURCE / "tests/examples/armor.yaml"]
CORE = [SOURCE / "content/core"]
STANDING = ["--stance", "standing_frontwise"]


class Equipment(EndToEndTest):
    def odds(self, inputs, options):
        return json.loads(self.ricasso("odds", *inputs, *STANDING, *options.split(), "--format", "json").stdout)

    def test_a_hook_widens_the_gap(self):
        options = "--attack hook_the_knee --angle frontal --armor hauberk,greaves --weapon "
        self.assertAlmostEqual(self.odds(EXAMPLES, options + "arming_sword")["gap"], 0.3725, places=4)
        self.assertAlmostEqual(self.odds(EXAMPLES, options + "bearded_axe")["gap"], 0.4584, places=4)

    def test_the_gap_is_the_chance_of_the_open_parts_for_any_defender(self):
        defender = "--defense high_guard --footwork crouch --grip two_hand_long --left-handed --missing left_hand,head"

        for angle in ["frontal", "inside", "outside_flank", "rear"]:
            odds = self.odds(CORE, f"--attack thrust --angle {angle} --armor cuirass,greaves,shield {defender}")
            opening = odds["angles"][angle]
            self.assertEqual(odds["gap"], opening["gap"])
            self.assertAlmostEqual(odds["gap"], sum(odds["parts"][part] for part in opening["open"]), places=6)
            self.assertAlmostEqual(odds["preview"]["blocked"], 0.85 * odds["blocked"], places=6)

    def test_with_no_armor_every_blow_does_the_mean_roll(self):
        odds = self.odds(EXAMPLES, "--weapon arming_sword")
        self.assertEqual(odds["gap"], 1)
        self.assertAlmostEqual(odds["preview"]["damage"], 7.5, places=5)

    def test_with_no_target_there_is_no_gap(self):
        odds = self.odds(EXAMPLES, "--weapon arming_sword --missing torso")
        self.assertEqual((odds["gap"], odds["preview"]["no_target"]), (0, 1))

    def test_it_lists_what_is_open_from_each_angle(self):
        text = self.ricasso("odds", *CORE, *STANDING, "--armor", "breastplate").stdout
        self.assertRegex(text, r"\n  frontal +56\.\d\d%  head, ")
        self.assertRegex(text, r"\n  rear +100\.00%  torso, abdomen, ")

    def test_a_misspelled_piece_gets_a_suggestion(self):
        self.assertIn("'greaves'?", self.ricasso("odds", *CORE, *STANDING, "--armor", "helm,greves", status=2).stderr)

    def test_too_many_pieces_are_refused(self):
        coats = [f"coat_{number}" for number in range(13)]
        extra = self.write("coats.yaml", json.dumps({"armor": {coat: {"extends": "hauberk"} for coat in coats}}))
        self.ricasso("odds", *CORE, extra, *STANDING, "--armor", ",".join(coats[:12]))
        refusal = self.ricasso("odds", *CORE, extra, *STANDING, "--armor", ",".join(coats), status=2)
        self.assertIn("at most 12", refusal.stderr)


class Content(EndToEndTest):
    def test_the_core_has_no_warning(self):
        self.assertNotIn("warning", self.ricasso("check", *CORE, "--strict").stderr)

    def test_armor_on_a_part_that_no_body_has_gets_a_suggestion(self):
        cuisses = self.write("cuisses.yaml", "armor:\n  cuisses: {parts: [thihg]}\n")
        self.assertIn("did you mean 'thigh'?", self.ricasso("check", *CORE, cuisses, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
