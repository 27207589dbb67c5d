"""Each way that docs/cmake.md gives makes a game that runs, and so does the line of CMake in docs/compiler.md."""

import unittest

from end_to_end import RICASSO, SOURCE
from installed import InstalledTest
from manual import texts_of

FROM_A_PACKAGE, FETCH = texts_of("cmake.md", "cmake")
INSTALL, PKG_CONFIG, TWO_FILES = texts_of("cmake.md", "sh")
[LINK_THE_COMPILER] = texts_of("compiler.md", "cmake")

MAIN = r"""
#include "game.h"
#include <stdio.h>

int main(void)
{
    return puts(ric_name(&game_pack, RIC_KIND_WEAPON, GAME_WEAPON_HEIRLOOM)) < 0;
}
"""


class Building(InstalledTest):
    def setUp(self):
        super().setUp()
        self.write("main.c", MAIN)
        self.write("content/mine.yaml", "weapons: {heirloom: {extends: longsword, name: Heirloom}}")

    def configure(self, body, options=""):
        self.write("CMakeLists.txt", f"cmake_minimum_required(VERSION 3.21)\nproject(game C)\n{body}")
        self.shell(f"cmake -B build {options}")

    def test_from_a_package(self):
        editor = f'add_executable(editor "{SOURCE}/tools/examples/compile/compile.c")\n'
        self.configure(FROM_A_PACKAGE + editor + LINK_THE_COMPILER)
        self.shell("cmake --build build")

        self.assertEqual(self.shell("build/game"), "Heirloom\n")
        self.assertIn("dawn", self.shell("build/editor"))

    def test_from_source(self):
        """It stops at the pack. Building all the rest is for the slow tests, in embedding/from_source.py."""
        options = f"'-DFETCHCONTENT_SOURCE_DIR_RICASSO={SOURCE}' '-DRICASSO_EXECUTABLE={RICASSO}'"
        self.configure(FETCH + FROM_A_PACKAGE.split("\n", 1)[1], f"{options} -DRICASSO_GIT_URL=unused")
        self.shell("cmake --build build --target game_game_pack")

        self.assertIn("GAME_WEAPON_HEIRLOOM", next(self.folder.glob("build/**/game.h")).read_text(encoding="utf-8"))

    def test_installing(self):
        """The first line would build Ricasso again, so the second is given the build under test."""
        (self.folder / "build").symlink_to(RICASSO.parent)
        self.shell(f"HOME=$PWD; {INSTALL.splitlines()[1]}")

        self.assertEqual(self.shell(".local/bin/ricasso --version"), self.ricasso("--version").stdout)

    def test_pkg_config_and_then_two_files(self):
        for script in PKG_CONFIG, TWO_FILES.replace("path/to/ricasso", f"'{SOURCE}'"):
            self.shell(script)
            self.assertEqual(self.shell("./a.out && rm a.out"), "Heirloom\n")


if __name__ == "__main__":
    unittest.main()
