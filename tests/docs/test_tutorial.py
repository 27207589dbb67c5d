"""Follows docs/tutorial.md from top to bottom, as a reader would.

A `yaml` block is added to the file that its first line names. A `console` block's commands are run, and print the lines
that it shows, where "..." stands for any others. "Change `a` to `b`." edits the one file that has `a`.
"""

import os
import re
import subprocess
import unittest

from end_to_end import RICASSO, SOURCE, EndToEndTest

STEP = re.compile(r"^```(\w+)\n(.*?)^```|Change\s+`([^`]+)`\s+to\s+`([^`]+)`", re.DOTALL | re.MULTILINE)


def pattern_of(line, is_exact):
    """Figures that come from dice may drift as the runtime changes, without making the page wrong."""
    if line == "...":
        return r"(?:.*\n)*?"
    pieces = [line] if is_exact else re.split(r" *\d+", line)
    return r" *\d+".join(map(re.escape, pieces)) + r" *\n"


class Tutorial(EndToEndTest):
    def add_to_file(self, block):
        name, text = block.split("\n", 1)
        with open(self.folder / name.removeprefix("# "), "a", encoding="utf-8") as file:
            file.write(text)

    def change(self, before, after):
        files = [self.folder / "main.c", *self.folder.glob("content/*")]
        [file] = [one for one in files if before in one.read_text(encoding="utf-8")]
        file.write_text(file.read_text(encoding="utf-8").replace(before, after), encoding="utf-8")

    def type_command(self, command, shown):
        if command.startswith("cd "):
            self.folder /= command.removeprefix("cd ")
            return

        environment = {**os.environ, "PATH": f"{RICASSO.parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(["sh", "-c", command], cwd=self.folder, env=environment, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, encoding="utf-8", check=False)
        story = f"$ {command}\n{result.stdout}"
        lines = [pattern_of(line, command.startswith("ricasso odds")) for line in shown.splitlines()]

        self.assertEqual(result.returncode, int(bool(re.search(r": error: |^FAIL", shown, re.MULTILINE))), story)
        self.assertTrue(not shown or re.fullmatch("".join(lines), result.stdout), story)

    def test_every_step(self):
        steps = STEP.findall((SOURCE / "docs/tutorial.md").read_text(encoding="utf-8"))

        for language, block, before, after in steps:
            if before:
                self.change(before, after)
            elif language == "yaml":
                self.add_to_file(block)
            else:
                self.assertEqual(language, "console")
                for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    self.type_command(*exchange.split("\n", 1))

        self.assertTrue((self.folder / "build/game").exists())


if __name__ == "__main__":
    unittest.main()
