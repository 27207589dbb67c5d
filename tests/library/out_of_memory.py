"""Each allocation of the compiler, of libyaml and of the analyses fails in turn, with no crash and no leak."""

import unittest

from end_to_end import SOURCE
from errand_runs import SMALL, ErrandTest

BAD = ["typing/bad-indent", "typing/windows-1252", "typing/unclosed-quote", "typing/duplicate-key", "input/shapes"]


class OutOfMemory(ErrandTest):
    def test_in_every_errand(self):
        self.assert_all_worked(self.errands("starve", *SMALL))

    def test_while_mistakes_are_reported(self):
        for name in BAD:
            with self.subTest(name):
                compiling = self.errands("starve", SOURCE / f"tests/diagnostics/fixtures/{name}.yaml")[0]
                self.assertEqual(compiling.status, "the content has errors")

    def test_in_utf_16(self):
        path = self.folder / "utf-16.yaml"
        path.write_text("grips: {firm: {two_handed: maybe}}", encoding="utf-16")
        self.assertEqual(self.errands("starve", path)[0].status, "the content has errors")


if __name__ == "__main__":
    unittest.main()
