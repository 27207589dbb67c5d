"""The LÖVE example, played to its end in a window that no one sees. Its pictures are left in the build's folder."""

import shutil
import unittest

from end_to_end import BUILD, SOURCE, EndToEndTest

EXAMPLE = SOURCE / "tools/examples/love"


class Love(EndToEndTest):
    def test_it_is_played_to_an_outcome_with_undo_a_save_and_reloads(self):
        self.command(EXAMPLE / "run", "--assemble")
        game = shutil.copytree(BUILD / "love", self.folder / "game")
        (game / "main.lua").rename(game / "real_main.lua")
        shutil.copy(SOURCE / "tests/bindings/player.lua", game / "main.lua")

        core = SOURCE / "content/core"
        edit = self.write("edit.yaml", "scenes: {ford: {patch: true, units: {knight: {name: Captain}}}}")
        self.ricasso("build", core, EXAMPLE / "skirmish.yaml", edit, "-o", game, "--name", "edited", "--binary")
        self.ricasso("build", core, "-o", game, "--name", "lacking", "--binary")

        shutil.rmtree(BUILD / "love-pictures", ignore_errors=True)
        printed = self.command("env", f"XDG_DATA_HOME={BUILD}/love-pictures", "xvfb-run", "--auto-servernum",
                               "--server-args=-screen 0 1280x800x24", "love", game, 3).stdout
        self.assertRegex(printed, r"\AThat cannot be done: the save needs an id .*\nThe rules have changed.\nCaptain\n"
                                  r"The ford is (held|lost)\n\Z")


if __name__ == "__main__":
    unittest.main()
