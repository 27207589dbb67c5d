"""The commands in each `console` block of these pages print what it shows, where "..." stands for any lines."""

import re
import shlex
import unittest

from end_to_end import SOURCE, EndToEndTest

PAGES = ["simulating.md", "solving.md"]


class Consoles(EndToEndTest):
    def test_they_print_what_is_shown(self):
        (self.folder / "tests").symlink_to(SOURCE / "tests")

        for page in PAGES:
            text = (SOURCE / "docs" / page).read_text(encoding="utf-8")
            blocks = re.findall(r"^```console\n(.*?)^```", text, re.S | re.M)
            self.assertTrue(blocks, page)

            for line, shown in re.findall(r"^\$ ricasso (.*)\n((?:[^$].*\n|\n)*?)(?=\$|\Z)", "".join(blocks), re.M):
                pattern = "(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
                self.assertRegex(self.ricasso(*shlex.split(line)).stdout, rf"\A{pattern}\Z")


if __name__ == "__main__":
    unittest.main()
