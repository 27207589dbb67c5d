"""docs/api.md has every public function with its present parameters, and the guides name nothing that is gone."""

import re
import unittest

from end_to_end import SOURCE

HEADERS = "\n".join(path.read_text(encoding="utf-8") for path in (SOURCE / "runtime/include").rglob("*.h"))
CODE = re.sub(r"/\*.*?\*/", "", HEADERS, flags=re.DOTALL)


def page(name):
    return (SOURCE / "docs" / name).read_text(encoding="utf-8")


def names(parameters):
    return [re.findall(r"\w+", one)[-1] for one in parameters.split(",") if one.strip() not in ("", "void")]


class Api(unittest.TestCase):
    def test_every_function_is_listed_with_its_parameters(self):
        declared = {name: names(parameters) for name, parameters in re.findall(r"\b(ric_\w+)\(([^()]*)\);", CODE)}
        listed = {name: names(parameters) for name, parameters in re.findall(r"`(ric_\w+)\((.*?)\)`", page("api.md"))}

        self.assertIn("ric_pick_hit", declared)
        self.assertEqual(sorted(declared.keys() - listed.keys()), [], "add these to docs/api.md")
        for name, parameters in listed.items():
            self.assertEqual(parameters, declared.get(name), name)

    def test_nothing_that_is_named_is_gone(self):
        known = set(re.findall(r"\w+", HEADERS))
        for name in ("api.md", "embedding.md"):
            self.assertEqual(set(re.findall(r"\b(?:ric_\w+|RIC_(?!KIND_)\w+)", page(name))) - known, set(), name)


if __name__ == "__main__":
    unittest.main()
