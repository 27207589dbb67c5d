"""Runs each recipe in docs/recipes.md, on the page's base and yard.yaml, with the file that is named after it."""

import re
import unittest

from end_to_end import SOURCE, EndToEndTest

FOLDER = SOURCE / "tests/recipes"
YARD = FOLDER / "yard.yaml"
INTRODUCTION, *SECTIONS = (SOURCE / "docs/recipes.md").read_text(encoding="utf-8").split("\n### ")


def yaml_of(text):
    [block] = re.findall(r"^```yaml\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return block


def file_name(section):
    return section.split("\n")[0].lower().replace(" ", "_") + ".yaml"


class Recipes(EndToEndTest):
    def setUp(self):
        super().setUp()
        self.base = self.write("base.yaml", yaml_of(INTRODUCTION))
        self.recipes = [self.write(f"page/{file_name(section)}", yaml_of(section)) for section in SECTIONS]

    def test_each_recipe_has_a_file_of_tests_and_each_file_a_recipe(self):
        self.assertTrue(self.recipes)
        self.assertCountEqual([recipe.name for recipe in self.recipes],
                              [file.name for file in FOLDER.glob("*.yaml") if file != YARD])

    def test_each_recipe_passes_with_no_warning(self):
        for recipe in self.recipes:
            with self.subTest(recipe.stem):
                inputs = self.base, recipe, YARD, FOLDER / recipe.name
                self.ricasso("check", *inputs, "--strict")
                self.assertRegex(self.ricasso("test", *inputs).stdout, r"[1-9]\d* passed, 0 failed")

    def test_each_recipe_compiles_with_only_the_base(self):
        for recipe in self.recipes:
            with self.subTest(recipe.stem):
                self.ricasso("build", self.base, recipe, "--strict", "--binary", "-o", "out")

    def test_they_can_all_be_used_in_one_game(self):
        self.ricasso("check", self.base, "page")


if __name__ == "__main__":
    unittest.main()
