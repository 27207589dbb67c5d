"""Each file here shows a part of the language at work, on top of base.yaml. It must pass, with no warning."""

import unittest

from end_to_end import SOURCE, EndToEndTest

FOLDER = SOURCE / "tests/mechanics"
BASE = FOLDER / "base.yaml"


class Mechanics(EndToEndTest):
    def test_each_file_passes_with_no_warning(self):
        files = sorted(set(FOLDER.glob("*.yaml")) - {BASE})
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name):
                self.ricasso("check", BASE, file, "--strict")
                self.assertRegex(self.ricasso("test", BASE, file).stdout, r"[1-9]\d* passed, 0 failed")


if __name__ == "__main__":
    unittest.main()
