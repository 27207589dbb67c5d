"""A stranger's game, as small as can be: it prints the ids of the techniques in its pack."""

import os
import shutil

from end_to_end import BUILD, SOURCE, EndToEndTest

MAIN = r"""
#include "game.h"
#include <stdio.h>

int main(void)
{
    for (ric_id id = 1; id <= ric_count(&game_pack, RIC_KIND_TECHNIQUE); id++) {
        printf("%s\n", ric_id_text(&game_pack, RIC_KIND_TECHNIQUE, id));
    }
    return 0;
}
"""

EDITOR = (SOURCE / "tools/examples/compile/compile.c").read_text(encoding="utf-8")
LINK_COMPILER = "target_link_libraries(game ricasso::compiler)"


def technique(name):
    return f"techniques:\n  {name}: {{name: A technique}}\n"


class GameProjectTest(EndToEndTest):
    """The project is in `my game/`, with its content beside it in `our content/`."""

    def write_game(self, take_ricasso_in, add_content='ricasso_add_content(game INPUTS "../our content" NAME game)'):
        self.write("my game/main.c", MAIN)
        self.write("our content/slash.yaml", technique("slash"))
        self.write_project(f"{take_ricasso_in}\nadd_executable(game main.c)\n{add_content}")

    def assert_links_the_compiler(self, take_ricasso_in, *options):
        self.write_game(take_ricasso_in, LINK_COMPILER)
        self.write("my game/main.c", EDITOR)
        self.configure(*options)
        self.build()
        self.assertEqual(self.play()[-1], "dawn")

    def write_project(self, body):
        # An old version, since that sets the policies that Ricasso's functions are called under.
        self.write("my game/CMakeLists.txt", f"cmake_minimum_required(VERSION 3.14)\nproject(game C)\n{body}\n")

    def install(self):
        """Installs Ricasso, and then moves it, as unpacking a tarball would."""
        self.command("cmake", "--install", BUILD, "--prefix", self.folder / "staging")
        return (self.folder / "staging").rename(self.folder / "installed here")

    def configure(self, *options, status=0):
        return self.command("cmake", "-S", "my game", "-B", "the build", *options, status=status)

    def build(self):
        return self.command("cmake", "--build", "the build", "--parallel", os.cpu_count()).stdout

    def play(self):
        return self.command(self.folder / "the build/game").stdout.split()

    def require(self, program):
        if not shutil.which(program):
            self.skipTest(f"{program} is not installed")

    def copy_of_ricasso(self):
        ignored = shutil.ignore_patterns(".git", ".ci", "build", "build-*")
        return shutil.copytree(SOURCE, self.folder / "ricasso source", ignore=ignored)
