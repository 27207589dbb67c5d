"""Each fixture marks the lines that must be reported, and nothing else may be.

    head: {wieght: 0.2}  # error: unknown-key "weight"

The quoted words must appear in the message, its hint or its note.
"""

import json
import re
import subprocess
import unittest
from collections import Counter

from end_to_end import RICASSO, SOURCE, EndToEndTest

FIXTURES = sorted((SOURCE / "tests/diagnostics/fixtures").rglob("*.yaml"))
MARK = re.compile(r'# (error|warning): ([a-z-]+)((?: "[^"]*")*)')


def marks_in(fixture):
    for number, line in enumerate(fixture.read_text(encoding="utf-8", errors="replace").split("\n"), 1):
        for severity, code, words in MARK.findall(line):
            yield (number, severity, code), re.findall(r'"([^"]*)"', words)


def all_words(diagnostic):
    return " ".join([diagnostic["message"], diagnostic.get("hint", ""), diagnostic.get("note", {}).get("message", "")])


class Fixtures(EndToEndTest):
    def check_fixture(self, fixture):
        marks = list(marks_in(fixture))
        result = subprocess.run([RICASSO, "check", fixture, "--format", "json"], capture_output=True, check=False)
        found = [
            ((d["line"], d["severity"], d["code"]), all_words(d)) for d in json.loads(result.stdout)["diagnostics"]
        ]

        self.assertEqual(Counter(spot for spot, _ in found), Counter(spot for spot, _ in marks), found)
        self.assertEqual(result.returncode, any(severity == "error" for (_, severity, _), _ in marks))

        for spot, words in marks:
            texts = [text for where, text in found if where == spot]
            self.assertTrue(any(all(word in text for word in words) for text in texts), (spot, words, texts))

    def test_each_fixture_gets_just_its_marked_diagnostics(self):
        self.assertTrue(FIXTURES)
        for fixture in FIXTURES:
            with self.subTest(str(fixture.relative_to(SOURCE))):
                self.check_fixture(fixture)

    def test_every_code_has_a_fixture(self):
        lists = "".join(path.read_text() for path in (SOURCE / "compiler").rglob("*_codes.h"))
        codes = set(re.findall(r'X\(\w+,[\s\\]+"([a-z-]+)",[\s\\]+(?:ERROR|WARNING)', lists))
        marked = {code for fixture in FIXTURES for (_, _, code), _ in marks_in(fixture)}

        self.assertGreater(len(codes), 40)
        # No file that can be read gives the first, which is tested below. tests/packs has the second.
        # The rest need --set: see tests/compiler.
        self.assertEqual(codes - marked, {"unreadable", "moved-id", "bad-path", "new-entry"})

    def test_an_input_that_cannot_be_read_is_the_only_error(self):
        self.write("good.yaml", "stances: {upright: {body: imp, exposures: {}}}")
        (self.folder / "empty").mkdir()
        for name in ("nowhere", "empty"):
            errors = self.ricasso("check", "good.yaml", name, status=2).stderr
            self.assertRegex(errors, rf"\A{name}: error: cannot read it: .* \[unreadable\]\n1 error\n\Z")


if __name__ == "__main__":
    unittest.main()
