"""ricasso init. from_source.py also builds its project from packages and from a git URL."""

import json
import os
import unittest

from end_to_end import RICASSO
from game_project import GameProjectTest


class Init(GameProjectTest):
    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_the_project_builds_runs_and_passes_its_test_with_nothing_installed(self):
        self.ricasso("init", "my game")
        self.assertEqual(self.ricasso("check", "--strict", "my game/content").stderr, "")

        self.configure("-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Wconversion -Werror")
        self.build()
        self.assertRegex(" ".join(self.play()), r"The knight hits the bandit's .* Victory!$")
        self.command("ctest", "--test-dir", "the build", "--no-tests=error")

        (schema,) = json.loads((self.folder / "my game/.vscode/settings.json").read_text())["yaml.schemas"]
        self.assertIn("$schema", json.loads((self.folder / schema.replace("build", "the build")).read_text()))

    def test_a_fresh_clone_finds_ricasso_beside_the_command_that_it_is_given(self):
        self.ricasso("init", "my game")
        (self.folder / "my game/.ricasso-path").unlink()
        self.configure(f"-DRICASSO_EXECUTABLE={RICASSO}")
        self.build()
        self.command("ctest", "--test-dir", "the build", "--no-tests=error")

    def test_it_leaves_other_files_in_the_folder_alone(self):
        notes = self.write("content/notes.txt", "mine")
        self.ricasso("init", ".")
        self.assertEqual(notes.read_text(), "mine")
        self.assertTrue((self.folder / ".github/workflows/ci.yml").exists())

    def test_one_existing_file_stops_it_writing_any(self):
        self.write("game/main.c", "mine")
        before = self.files()
        self.assertIn("'game/main.c' exists already", self.ricasso("init", "game/", status=2).stderr)
        self.assertEqual(self.files(), before)

    def test_a_dangling_link_counts_as_existing(self):
        os.symlink("elsewhere.c", self.folder / "main.c")
        self.assertIn("main.c' exists already", self.ricasso("init", ".", status=2).stderr)
        self.assertEqual(os.listdir(self.folder), ["main.c"])

    def test_a_file_in_place_of_a_folder_leaves_nothing_behind(self):
        self.write("game/content", "mine")
        before = self.files()
        self.assertIn("game/content", self.ricasso("init", "game", status=2).stderr)
        self.assertEqual(self.files(), before)

    def test_an_empty_name_is_refused(self):
        self.assertIn("empty", self.ricasso("init", "", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
