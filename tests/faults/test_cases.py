"""Each file of `cases` goes after base.yaml, and opens by saying what must happen. What it holds says how it is judged.

    tests:               they pass
    # error, # warning   `check` reports one on that line, or with a note there. Words after a colon are in its text
    # either             its tests pass, or there is a diagnostic on that line or within its block of text
    # run: SCENE         that scene plays, or is refused with a message
    NAME.a, NAME.b       the two play the scene `probe` alike, with every seed
"""

import json
import re
import subprocess
import unittest

from end_to_end import RICASSO, SOURCE

FOLDER = SOURCE / "tests/faults"
CASES = sorted(path for path in (FOLDER / "cases").rglob("*.yaml") if not path.name.endswith(".b.yaml"))
MARK = re.compile(r"\S  # (error|warning|either)(?:: (.*))?$")
SEEDS = range(1, 21)


def ricasso(command, case, *options):
    line = [RICASSO, command, FOLDER / "base.yaml", case, *options]
    return subprocess.run(line, capture_output=True, encoding="utf-8", check=False)


def diagnostics_of(case):
    return json.loads(ricasso("check", case, "--format", "json").stdout)["diagnostics"]


def lines_of(diagnostic):
    return {diagnostic.get("line"), diagnostic.get("note", {}).get("line")}


def block_from(lines, number):
    """The numbers of a line and of those under it, up to the next key that is indented no further."""
    indent = len(lines[number - 1]) - len(lines[number - 1].lstrip())
    last = number
    while last < len(lines) and not re.match(rf" {{0,{indent}}}\w+:", lines[last]):
        last += 1
    return set(range(number, last + 1))


class Cases(unittest.TestCase):
    def judge_tests(self, case):
        result = ricasso("test", case)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def judge_mark(self, case, number, severity, words):
        found = diagnostics_of(case)
        texts = [
            d["message"] + d.get("hint", "") for d in found if d["severity"] == severity and number in lines_of(d)
        ]
        self.assertTrue(any(words in text for text in texts), found)

    def judge_either(self, case, block):
        if not any(block & lines_of(diagnostic) for diagnostic in diagnostics_of(case)):
            self.judge_tests(case)

    def judge_run(self, case, scene):
        result = ricasso("run", case, "--scene", scene)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.assertTrue(result.stdout or result.stderr)

    def judge_twins(self, case):
        twins = (case, case.with_name(case.name.replace(".a.", ".b.")))
        for seed in SEEDS:
            one, other = (ricasso("run", twin, "--scene=probe", "--format=json", f"--seed={seed}") for twin in twins)
            self.assertEqual((one.returncode, other.returncode), (0, 0), one.stderr + other.stderr)
            self.assertEqual(one.stdout, other.stdout, f"seed {seed}")

    def judge(self, case):
        text = case.read_text(encoding="utf-8")
        lines = text.splitlines()
        marks = [(number, mark) for number, mark in enumerate(map(MARK.search, lines), 1) if mark]
        scenes = re.findall(r"^# run: (\w+)", text, re.MULTILINE)

        for number, mark in marks:
            if mark[1] == "either":
                self.judge_either(case, block_from(lines, number))
            else:
                self.judge_mark(case, number, mark[1], mark[2] or "")

        for scene in scenes:
            self.judge_run(case, scene)

        if case.name.endswith(".a.yaml"):
            self.judge_twins(case)
        elif not marks and not scenes:
            self.assertIn("tests:", lines, "the case asks for nothing")
            self.judge_tests(case)

    def test_each_case_is_right(self):
        self.assertTrue(CASES)
        for case in CASES:
            with self.subTest(case.stem):
                self.judge(case)


if __name__ == "__main__":
    unittest.main()
