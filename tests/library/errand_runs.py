"""Runs tests/library/errands, and reads what it reports."""

from collections import namedtuple

from end_to_end import BUILD, SOURCE, EndToEndTest

FOLDER = SOURCE / "tests/library/errands"
SMALL = [FOLDER / "ford.yaml", FOLDER / "patch.yaml"]
NAMES = ["compile", "play", "judge", "simulate", "solve", "diff", "odds", "report", "reference"]

Errand = namedtuple("Errand", "name status size digest allocations fault")


class ErrandTest(EndToEndTest):
    program: list[object] = [BUILD / "tests/errands"]

    def errands(self, mode, *words, program=None):
        lines = self.command(*(program or self.program), mode, *words).stdout.splitlines()
        errands = [Errand(*line.split("|")) for line in lines]
        self.assertEqual([one for one in errands if one.fault != "none"], [])
        return errands

    def assert_all_worked(self, errands):
        self.assertEqual([one.name for one in errands], NAMES)
        for one in errands:
            self.assertEqual(one.status, "no error", one.name)
            self.assertGreater(int(one.size), 100, one.name)
            self.assertGreater(int(one.allocations), 0, one.name)
