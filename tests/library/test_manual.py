"""docs/compiler.md lists every function of the header, and its example keeps to its length and to public headers."""

import re
import unittest

from end_to_end import SOURCE

HEADER = (SOURCE / "compiler/include/ricasso/compiler.h").read_text(encoding="utf-8")
PAGE = (SOURCE / "docs/compiler.md").read_text(encoding="utf-8")
EXAMPLE = (SOURCE / "tools/examples/compile/compile.c").read_text(encoding="utf-8")


def signatures(pattern, text):
    return {name: re.findall(r"(\w+)(?:,|$)", parameters) for name, parameters in re.findall(pattern, text)}


class Manual(unittest.TestCase):
    def test_every_function_is_listed_with_its_parameters(self):
        declared = signatures(r"\b(ric_\w+)\(([^()]*)\);", HEADER)
        self.assertIn("ric_compile", declared)
        self.assertEqual(signatures(r"`(ric_\w+)\((.*?)\)`", PAGE), declared)

    def test_the_example(self):
        self.assertLessEqual(len(EXAMPLE.splitlines()), 40)
        self.assertEqual(re.findall(r'#include "(.*)"', EXAMPLE), ["ricasso.h", "ricasso/compiler.h"])


if __name__ == "__main__":
    unittest.main()
