"""How diagnostics are printed."""

import json
import os
import pty
import subprocess
import unittest

from end_to_end import RICASSO, EndToEndTest

BODY = "bodies:\n  imp: {parts: {torso: {}, hand: {parent: torso}}}\n"
STANCE = "stances:\n  upright:\n    body: imp\n    exposures:\n      hnad: {weight: 0.015}\n"


class Formats(EndToEndTest):
    def test_text_points_at_the_word(self):
        self.write("a.yaml", BODY + STANCE)
        self.assertEqual(
            self.ricasso("check", "a.yaml", status=1).stderr,
            "a.yaml:7:7: error: body 'imp' has no part 'hnad' [unknown-part]\n"
            "    7 |       hnad: {weight: 0.015}\n"
            "      |       ^~~~ did you mean 'hand'?\n"
            "1 error\n",
        )

    def test_the_caret_counts_characters_in_every_encoding(self):
        text = "grips:\r\n  firm: {name: Nazgûl 剣, hnds: 2}\r\n"
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            (self.folder / "a.yaml").write_bytes(text.encode(encoding))
            lines = self.ricasso("check", "a.yaml", status=1).stderr.split("\n")
            self.assertIn("a.yaml:2:26:", lines[0])
            self.assertEqual(lines[1], "    2 |   firm: {name: Nazgûl 剣, hnds: 2}")
            self.assertEqual(lines[2].index("^"), lines[1].index("hnds") + 1)

    def test_utf16_without_a_mark_is_told_to_save_as_utf8(self):
        (self.folder / "a.yaml").write_bytes(BODY.encode("utf-16-le"))
        self.assertRegex(self.ricasso("check", "a.yaml", status=1).stderr, r"a.yaml:1:2: .*save as UTF-8")

    def test_a_file_that_does_not_parse_causes_no_errors_in_others(self):
        self.write("in/a.yaml", BODY + "\toops: 1\n")
        self.write("in/b.yaml", STANCE + "  other: {body: ogre, exposures: {}}\n")
        found = json.loads(self.ricasso("check", "in", "--format", "json", status=1).stdout)["diagnostics"]
        self.assertEqual(
            [(d["file"], d["code"]) for d in found], [("in/a.yaml", "tab-indent"), ("in/b.yaml", "unknown-body")]
        )

    def test_a_duplicate_points_at_the_first_definition_and_a_second_patch_at_the_first(self):
        grip = "grips: {firm: {patch: %s}}\n"
        rule = "rules: {patch: %s, hook_chance: 0}\n"
        for text in (grip, rule):
            self.write("first.yaml", text % "false")
            self.write("mod/a.yaml", text % "true")
            for patch, file, words in (("false", "first.yaml", "first defined"), ("true", "mod/a.yaml", "patched")):
                self.write("mod/b.yaml", text % patch)
                result = self.ricasso("check", "first.yaml", "mod", "--format", "json", status=1)
                (found,) = json.loads(result.stdout)["diagnostics"]
                self.assertEqual((found["file"], found["note"]["file"]), ("mod/b.yaml", file))
                self.assertIn(words, found["note"]["message"])

    def test_strict_makes_a_warning_an_error(self):
        self.write("a.yaml", BODY)
        self.assertIn("warning:", self.ricasso("check", "a.yaml").stderr)
        self.assertIn("error:", self.ricasso("check", "a.yaml", "--strict", status=1).stderr)

    def test_hostile_text_stays_text(self):
        name = "a,b:c%\n::d.yaml"
        self.write(name, 'grips:\n  firm: {"\\e[2J\\n::error::</script>\\"%0A": 1}\n---\ngrips: {firm: {}}\n')

        self.assertNotIn("\x1b", self.ricasso("check", name, status=1).stderr)

        lines = self.ricasso("check", name, "--format", "github", status=1).stdout.splitlines()
        self.assertEqual([line.split(" ")[0] for line in lines], ["::error", "::error", "::notice"])
        self.assertIn("file=a%2Cb%3Ac%25%0A%3A%3Ad.yaml,line=2,col=10,title=unknown-key::", lines[0])
        self.assertIn("%0A::error::</script>\"%250A'", lines[0])

        found = json.loads(self.ricasso("check", name, "--format", "json", status=1).stdout)["diagnostics"]
        self.assertEqual(found[0]["file"], name)
        self.assertIn('\x1b[2J\n::error::</script>"%0A', found[0]["message"])

    def test_color_is_for_terminals_only(self):
        path = self.write("a.yaml", BODY + STANCE)
        for no_color, colored in (("", True), ("1", False)):
            ours, theirs = pty.openpty()
            subprocess.run(
                [RICASSO, "check", path], stderr=theirs, env={**os.environ, "NO_COLOR": no_color}, check=False
            )
            self.assertEqual(b"\x1b[1;31m" in os.read(ours, 4096), colored)
            os.close(ours)
            os.close(theirs)


if __name__ == "__main__":
    unittest.main()
