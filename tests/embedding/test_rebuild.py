"""ricasso_add_content compiles again when the content changes, and only then."""

import os
import shutil
import time
import unittest

from game_project import GameProjectTest, technique


class WithMake(GameProjectTest):
    generator = "Unix Makefiles"
    tool = "make"

    def setUp(self):
        super().setUp()
        self.require(self.tool)
        self.content = self.folder / "our content"
        self.write_game("find_package(ricasso 1.0 REQUIRED)")
        self.configure("-G", self.generator, f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assert_plays("slash")

    def assert_plays(self, *techniques):
        """One build brings the game up to date, and the next does nothing."""
        output = self.build()
        self.assertIn("Compiling content", output)
        self.assertEqual(sorted(self.play()), sorted(techniques))
        self.assertNotRegex(self.build(), "Compiling|Building|Linking|Configuring")

        # File times advance in ticks, and the next edit must fall in a later one than this build.
        time.sleep(0.02)
        return output

    def test_each_kind_of_change_is_picked_up(self):
        self.write("our content/slash.yaml", technique("cut"))
        self.assert_plays("cut")

        self.write("our content/deep/er/the thrust.yml", technique("thrust"))
        self.assert_plays("cut", "thrust")

        old = self.write("old.yaml", technique("kick"))
        os.utime(old, (0, 0))
        old.rename(self.content / "deep/er/old.yaml")
        self.assert_plays("cut", "thrust", "kick")

        (self.content / "slash.yaml").rename(self.content / "cut.yaml")
        self.assert_plays("cut", "thrust", "kick")

        self.write("our content/cut.yaml", technique("chop"))
        self.assert_plays("chop", "thrust", "kick")

        (self.content / "deep/er/old.yaml").unlink()
        self.assert_plays("chop", "thrust")

        shutil.rmtree(self.content / "deep")
        self.assert_plays("chop")

    def test_a_comment_does_not_rebuild_the_game(self):
        self.write("our content/slash.yaml", "# A comment\n" + technique("slash"))
        self.assertNotRegex(self.assert_plays("slash"), "Building|Linking")

    def test_bad_content_fails_every_build_until_it_is_mended(self):
        self.write("our content/new.yaml", "techniques:\n  kick: {nmae: Kick}\n")
        for _ in range(2):
            result = self.command("cmake", "--build", "the build", status=2 if self.tool == "make" else 1)
            self.assertIn("new.yaml:2:", result.stdout + result.stderr)

        self.write("our content/new.yaml", technique("kick"))
        self.assert_plays("slash", "kick")

    def test_a_deleted_generated_file_comes_back(self):
        for name in "game.h", "game.c", "game_features.h":
            generated = self.folder / "the build/ricasso_packs/game" / name
            generated.unlink()
            self.assert_plays("slash")
            self.assertTrue(generated.exists())

    def test_a_cleaned_build_comes_back(self):
        self.command("cmake", "--build", "the build", "--target", "clean")
        self.assert_plays("slash")


class WithNinja(WithMake):
    generator = "Ninja"
    tool = "ninja"


if __name__ == "__main__":
    unittest.main()
