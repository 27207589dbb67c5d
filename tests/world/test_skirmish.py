"""The skirmish example, played as a person at a terminal would."""

import subprocess
import unittest

from end_to_end import BUILD


def screens(*lines):
    """What the game printed before each line that it read."""
    typed = "".join(line + "\n" for line in lines)
    command = [BUILD / "examples/skirmish", "--play", "1"]
    printed = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True).stdout
    return ("\n" + printed).split("quit")[:-1]


def menu_of(screen):
    return screen[screen.rindex("\n\n") :]


class Skirmish(unittest.TestCase):
    def test_an_order_that_strikes_has_its_odds(self):
        self.assertRegex("".join(screens(*[""] * 14)), r"ends at \d+, \d+; \d+% to hit; [\d.]+ damage.*% to fell")

    def test_undo_goes_back_order_by_order_and_keeps_the_dice(self):
        seen = screens(*[""] * 14, "u", "u", "", "")

        self.assertNotEqual(menu_of(seen[14]), menu_of(seen[12]))
        self.assertEqual([menu_of(screen) for screen in seen[15:]], [menu_of(seen[i]) for i in (13, 12, 13, 14)])

    def test_a_slip_costs_no_turn(self):
        seen = screens("u", "99", "-1", "attack")

        self.assertIn("nothing to undo", seen[1])
        self.assertIn("no order 'attack'", seen[4])
        self.assertEqual({menu_of(screen) for screen in seen}, {menu_of(seen[0])})

    def test_the_last_blow_can_be_undone(self):
        seen = screens(*[""] * 200)
        self.assertIn("It is over", seen[-1])

        again = screens(*[""] * (len(seen) - 1), "u")
        self.assertEqual(menu_of(again[-1]), menu_of(seen[-2]))


if __name__ == "__main__":
    unittest.main()
