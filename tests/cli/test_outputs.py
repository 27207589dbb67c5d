"""No output costs anyone a file, and none outlives the run that it speaks for."""

import os
import signal
import stat
import subprocess
import time
import unittest
from xml.etree import ElementTree

from end_to_end import RICASSO, SOURCE, UNDER_WINE, EndToEndTest, not_under_wine

GAME = (SOURCE / "tests/play/yard.yaml").read_text() + "tests: {t: {scene: duel, seeds: 1, expect: strike}}\n"

# Each is followed by the output's path.
WRITERS = [
    ["test", "--junit"],
    ["build", "-o", "out", "--depfile"],
    ["report", "--beats", "1", "-o"],
    ["strings", "-o"],
]


class Outputs(EndToEndTest):
    def snapshot(self):
        return {
            path: os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()
            for path in self.folder.rglob("*")
        }

    def assert_refused(self, *words, saying):
        before = self.snapshot()
        self.assertIn(saying, self.ricasso(*words, status=2).stderr)
        self.assertEqual(self.snapshot(), before)

    def test_no_spelling_or_link_replaces_an_input(self):
        game = self.write("in/game.txt", GAME)
        (self.folder / "soft").symlink_to("in/game.txt")
        (self.folder / "softer").symlink_to(self.folder / "soft")
        (self.folder / "door").symlink_to("in")
        (self.folder / "roundabout").symlink_to("absent/../soft")
        os.link(game, self.folder / "hard")
        spellings = ["in/game.txt", "./in//game.txt", game, "in/../in/game.txt", "absent/../in/game.txt"]
        links = ["soft", "softer", "hard", "door/game.txt", "absent/deeper/../../soft"]
        links += [] if UNDER_WINE else ["roundabout"]

        for writer in WRITERS:
            for path in spellings + links:
                with self.subTest(writer=writer[0], path=path):
                    self.assert_refused(*writer, path, "in/game.txt", saying="would replace the input 'in/game.txt'")
            self.assert_refused(*writer, "in/game.txt", "softer", saying="would replace the input 'softer'")

    def test_an_input_found_in_a_folder_is_as_safe(self):
        self.write("kept/game.txt", GAME)
        (self.folder / "in").mkdir()
        (self.folder / "in/game.YML").symlink_to("../kept/game.txt")

        for writer in WRITERS:
            self.assert_refused(*writer, "kept/game.txt", "in", saying="would replace the input 'in/game.YML'")

    def test_an_input_is_safe_when_the_content_is_wrong_or_missing(self):
        self.write("bad.txt", "grips: {a: {hnds: 1}}")

        for name in ("bad.txt", "absent.txt"):
            self.assert_refused("test", name, "--junit", f"./{name}", saying="would replace the input")

    def test_content_that_is_no_input_is_safe_in_any_letter_case(self):
        self.write("game.yaml", GAME)
        self.write("Other.Yml", "grips: {}")
        (self.folder / "link").symlink_to("Other.Yml")

        for writer in [[*writer[:1], "game.yaml", *writer[1:]] for writer in WRITERS] + [["schema", "-o"]]:
            for path in ("game.yaml", "GAME.YAML", "Other.Yml", "link"):
                self.assert_refused(*writer, path, saying="is named as content is")

    def test_a_packs_own_files_replace_no_input(self):
        for name in ("content.h", "content.c", "content_features.h"):
            self.write(f"out/{name}", GAME)
            self.assert_refused("build", f"out/{name}", "-o", "out", saying="would replace the input")

    def test_no_output_replaces_another(self):
        self.write("game.yaml", GAME)
        build = ["build", "game.yaml", "-o", "out"]
        (self.folder / "soft").symlink_to("out/content.c")
        clashes = ["out/content.h", "out/../out/content_features.h", "OUT/Content.C", "out", "out/content.c/x"]
        clashes += [] if UNDER_WINE else ["soft"]

        for path in clashes:
            self.assert_refused(*build, "--depfile", path, saying="would replace the output")

        self.ricasso(*build)
        os.link(self.folder / "out/content.h", self.folder / "hard")
        self.assert_refused(*build, "--depfile", "hard", saying="would replace the output")

        (self.folder / "out/content.h").unlink()
        (self.folder / "out/content.h").symlink_to("content.c")
        self.assert_refused(*build, saying="would replace the output")

    def test_init_replaces_nothing_by_any_spelling(self):
        self.write("game/main.c", "mine")
        self.assert_refused("init", "absent/../game", saying="exists already")

    @not_under_wine("sight of a link to nothing")
    def test_an_output_is_written_through_a_link(self):
        self.write("game.yaml", GAME)
        target = self.folder / "kept/target"
        link = self.folder / "links/link"
        link.parent.mkdir()
        link.symlink_to("../kept/target")

        for writer in [[*writer[:1], "game.yaml", *writer[1:]] for writer in WRITERS] + [["schema", "-o"]]:
            self.ricasso(*writer, "plain")
            self.ricasso(*writer, link)
            self.assertEqual(target.read_text(), (self.folder / "plain").read_text())
            self.assertTrue(link.is_symlink())
            self.assertEqual(os.listdir(target.parent), ["target"])

    @not_under_wine("permission bits")
    def test_a_replaced_file_keeps_its_permissions(self):
        self.write("schema.json", "old").chmod(0o600)
        self.ricasso("schema", "-o", "schema.json")
        self.assertEqual(stat.S_IMODE((self.folder / "schema.json").stat().st_mode), 0o600)

    @not_under_wine("way to tell which file the host's stream goes to")
    def test_a_log_that_takes_the_standard_output_is_added_to(self):
        self.write("game.yaml", GAME)
        log = self.write("log", "before\n")

        with log.open("a") as stream:
            line = [RICASSO, "test", "game.yaml", "--junit", "log"]
            subprocess.run(line, cwd=self.folder, stdout=stream, check=True)
        self.assertRegex(log.read_text(), r"(?s)\Abefore\npass .*1 passed[^<]*<\?xml[^?]*\?>[^?]*\Z")

    @not_under_wine("sight of the host's processes")
    def test_a_draft_is_swept_up_only_when_its_writer_is_dead(self):
        with subprocess.Popen(["true"]) as dead:
            pass
        self.write(f"out/.schema.json.ricasso-{dead.pid}", "half")
        alive = self.write(f"out/.schema.json.ricasso-{os.getpid()}", "half")

        self.ricasso("schema", "-o", "out/schema.json")
        self.assertCountEqual(os.listdir(self.folder / "out"), ["schema.json", alive.name])


class JUnit(EndToEndTest):
    def results(self):
        return ElementTree.parse(self.folder / "results.xml").getroot()

    def pass_once(self):
        self.write("game.yaml", GAME)
        self.ricasso("test", "game.yaml", "--junit", "results.xml")
        self.assertEqual(self.results().attrib, {"tests": "1", "failures": "0", "errors": "0"})

    def test_a_run_with_no_results_leaves_an_error(self):
        self.write("bad.yaml", 'grips: {a: {"<&hnds": 1}}')
        self.write("none.yaml", "grips: {a: {}}")

        for words, status, saying in [
            (["bad.yaml"], 1, "bad.yaml:1:13: error: "),
            (["absent.yaml"], 2, "cannot read it"),
            (["none.yaml"], 1, "there are no tests"),
            (["game.yaml", "--filter", "zzz"], 1, "no test has 'zzz'"),
        ]:
            self.pass_once()
            self.ricasso("test", *words, "--junit", "results.xml", status=status)
            error = self.results().find("*/testcase/error")
            self.assertEqual(self.results().get("errors"), "1")
            self.assertIn(saying, error.get("message") + (error.text or ""))

    @not_under_wine("FIFOs")
    def test_a_run_that_is_killed_leaves_an_error(self):
        self.pass_once()
        os.mkfifo(self.folder / "never")

        with subprocess.Popen([RICASSO, "test", "never", "--junit", "results.xml"], cwd=self.folder) as run:
            deadline = time.monotonic() + 60
            while self.results().get("errors") == "0" and time.monotonic() < deadline:
                time.sleep(0.01)
            run.kill()

        self.assertEqual(run.returncode, -signal.SIGKILL)
        self.assertEqual(self.results().find("*/testcase/error").get("message"), "the tests did not finish")


if __name__ == "__main__":
    unittest.main()
