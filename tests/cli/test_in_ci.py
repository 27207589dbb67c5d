"""What the command meets on a build server: another system's checkout, and GitHub's limits."""

import unittest

from end_to_end import RICASSO, EndToEndTest


class Checkout(EndToEndTest):
    def test_crlf_is_not_stale_and_any_other_change_is(self):
        self.write("game.yaml", "techniques:\n  shout:\n    name: |\n      Two\n      lines\n")
        self.ricasso("build", "game.yaml", "-o", ".")

        for path in self.folder.iterdir():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.ricasso("build", "game.yaml", "-o", ".", "--check")

        header = self.folder / "content.h"
        fresh = header.read_bytes()
        for stale in fresh + b"\r\n", fresh[:-1], fresh.replace(b"SHOUT", b"SHOOT"), fresh.replace(b"\r\n", b"\r"):
            header.write_bytes(stale)
            self.ricasso("build", "game.yaml", "-o", ".", "--check", status=1)


class JobSummary(EndToEndTest):
    def check(self, mistakes, summary="summary.md", status=1):
        self.write("game.yaml", "grips:\n" + "".join(f'  g{n}: {{"<b>\\n```{n}": 1}}\n' for n in range(mistakes)))
        words = [RICASSO, "check", "game.yaml", "--format", "github"]
        return self.command("env", f"GITHUB_STEP_SUMMARY={summary}", *words, status=status)

    def test_it_is_added_to_only_when_annotations_run_out(self):
        summary = self.write("summary.md", "Earlier\n")
        self.check(10)
        self.assertEqual(summary.read_text(), "Earlier\n")

        self.assertEqual(self.check(11).stdout.count("::error "), 11)
        text = summary.read_text(encoding="utf-8")
        self.assertEqual(text.count("[unknown-key]"), 11)
        self.assertRegex(text, r"\AEarlier\n\n### .*\n\n(    .*\n)+\Z")

    def test_it_stays_within_what_github_takes(self):
        self.check(9000)
        summary = (self.folder / "summary.md").read_bytes()
        self.assertLess(len(summary), 1 << 20)
        self.assertTrue(summary.endswith(b"And %d more.\n" % (9000 - summary.count(b"[unknown-key]"))))

    def test_it_is_never_an_input_and_a_failure_to_write_it_is_told(self):
        self.assertIn("named as content", self.check(11, "game.yaml", status=2).stderr)
        self.assertIn("absent/summary.md", self.check(11, "absent/summary.md", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
