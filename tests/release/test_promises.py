"""What was written against each release keeps working.

Nothing in a release's folder may be edited or made again: mend the product instead.
"""

import json
import re
import unittest
from pathlib import Path

from end_to_end import BUILD, SOURCE, EndToEndTest

FOLDER = Path(__file__).parent


def fields_of(value, path=""):
    """Every field of some JSON, with its type. An event's fields are filed under its name."""
    if isinstance(value, dict):
        path += f"<{value['event']}>" if "event" in value else ""
        return {field for name, item in value.items() for field in fields_of(item, f"{path}.{name}")}
    if isinstance(value, list):
        return {field for item in value for field in fields_of(item, f"{path}[]")}
    return set() if value is None else {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def fields_in(output):
    decoder = json.JSONDecoder()
    fields = set()
    while output.strip():
        value, end = decoder.raw_decode(output.lstrip())
        fields |= fields_of(value)
        output = output.lstrip()[end:]
    return fields


def ways_to_run(line):
    """Which events and endings a fight shows is up to the dice, so those commands also get other seeds."""
    words = line.split()
    yield words
    if words[0] == "run":
        yield from ([*words, "--seed", seed] for seed in range(2, 201))
    elif words[0] == "simulate":
        yield [*words[: words.index("--seeds")], "--seeds", "1..2000"]


class ReleaseTest(EndToEndTest):
    release: Path

    def assert_commands_give_their_fields(self):
        (self.folder / "content").symlink_to(self.release / "content")
        self.write("mistake.yaml", "grips: {a: {hnds: 1}, a: {}}")
        for line, promised in json.loads((self.release / "commands.json").read_text()).items():
            with self.subTest(line):
                missing = set(promised["fields"])
                for words in ways_to_run(line):
                    missing -= fields_in(self.ricasso(*words, "--format", "json", status=promised["status"]).stdout)
                    if not missing:
                        break
                self.assertEqual(missing, set())

    def assert_options_are_taken(self):
        for name, options in json.loads((self.release / "options.json").read_text()).items():
            taken = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", self.ricasso(name, "--help").stdout, re.MULTILINE)
            self.assertEqual(set(options) - set(taken), set(), name)


class Release10(ReleaseTest):
    release = FOLDER / "1.0"

    def test_its_content_passes_its_tests(self):
        self.assertIn("74 passed, 0 failed", self.ricasso("test", self.release / "content").stdout)

    def test_its_saves_open_whole(self):
        saves = sorted((self.release / "saves").iterdir())
        self.assertEqual(len(saves), 6)
        self.assertEqual(
            self.command(BUILD / "release/release_game", *saves).stdout, (self.release / "saves.txt").read_text()
        )

    def test_its_commands_give_the_fields_that_they_gave(self):
        self.assert_commands_give_their_fields()

    def test_its_options_are_still_taken(self):
        self.assert_options_are_taken()


class Release11(ReleaseTest):
    release = FOLDER / "1.1"

    def test_its_content_passes_its_tests(self):
        results = json.loads(self.ricasso("test", self.release / "content", "--format", "json").stdout)
        self.assertEqual((results["passed"], results["failed"]), (29, 0))

    def test_its_saves_open_whole_and_play_on(self):
        saves = [file for file in (self.release / "saves").iterdir() if file.suffix != ".txt"]
        self.assertEqual(len(saves), 6)
        for save in saves:
            with self.subTest(save.name):
                # The facts come in the order of their ids, which is no promise.
                found = self.command(BUILD / "release/release_1_1_game", save).stdout
                self.assertCountEqual(found.splitlines(), save.with_suffix(".txt").read_text().splitlines())

    def test_its_calls_do_what_they_did(self):
        self.assertEqual(self.command(BUILD / "release/release_1_1_calls").stderr, "")

    def test_its_commands_give_the_fields_that_they_gave(self):
        self.assert_commands_give_their_fields()

    def test_its_options_are_still_taken(self):
        self.assert_options_are_taken()


class Version(EndToEndTest):
    def test_the_header_and_the_command_agree_on_the_version(self):
        numbers = re.findall(r"RIC_VERSION_\w+ (\d+)", (SOURCE / "runtime/include/ricasso/base.h").read_text())
        self.assertEqual(self.ricasso("--version").stdout, f"ricasso {'.'.join(numbers)}\n")


if __name__ == "__main__":
    unittest.main()
