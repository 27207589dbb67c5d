"""The Shire needs no other content, and its own tests leave nothing in it unplayed."""

import unittest

from end_to_end import SOURCE, EndToEndTest

SHIRE = SOURCE / "content/shire"


class Shire(EndToEndTest):
    def test_its_tests_pass_and_reach_every_trigger_and_outcome(self):
        self.assertIn("every trigger and outcome was reached", self.ricasso("test", SHIRE, "--strict").stdout)

    def test_flight_and_pursuit_get_around_walls(self):
        printed = self.ricasso("test", SHIRE, SOURCE / "tests/shire/pursuit.yaml").stdout
        self.assertIn("flight_leaves_a_pocket", printed)


if __name__ == "__main__":
    unittest.main()
