"""What `build` writes, and how it replaces it."""

import json
import os
import queue
import resource
import shlex
import subprocess
import threading
import unittest

from end_to_end import RICASSO, SOURCE, EndToEndTest

DUEL = SOURCE / "tests/examples/duel.yaml"
INCLUDES = [f"-I{SOURCE}/runtime/include", f"-I{SOURCE}/runtime/src", "-Iout"]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", *INCLUDES]
PICKING = [
    *SOURCE.glob("runtime/src/pack/*.c"),
    *(SOURCE / f"runtime/src/hit/{name}.c" for name in ("body", "context", "pick", "redraw")),
]

COUNT_PICKS = r"""
#include "game.h"
#include <stdio.h>

int main(void)
{
    static unsigned counts[GAME_MAX_PARTS + 1];
    ric_rng rng = ric_rng_seed(42);
    ric_attack attack = {GAME_TECHNIQUE_HOOK_THE_KNEE, RIC_ANGLE_INSIDE};
    ric_defender knight = {.stance = GAME_STANCE_RIGHT_LEAD, .technique = GAME_TECHNIQUE_HIGH_GUARD};

    for (int i = 0; i < 50000; i++) {
        counts[ric_pick_hit(i % 2 ? &game_pack : &game_hit_pack, &attack, &knight, &rng).part]++;
    }
    for (ric_id part = 1; part <= GAME_MAX_PARTS; part++) {
        printf("%s %u\n", ric_part(&game_pack, GAME_BODY_HUMANOID, part).id_text, counts[part]);
    }
}
"""


class Build(EndToEndTest):
    def output(self):
        return {path.name: (path.read_bytes(), path.stat().st_ino) for path in (self.folder / "out").iterdir()}

    def test_the_compiled_pack_picks_as_the_one_in_memory_does(self):
        self.ricasso("build", DUEL, "-o", "out", "--name", "game")
        words = (
            "--stance right_lead --attack hook_the_knee --defense high_guard --angle inside --sample 50000 --seed 42"
        )
        in_memory = json.loads(self.ricasso("odds", DUEL, *words.split(), "--format", "json").stdout)["counts"]

        for flags in ([], ["-DRIC_PORTABLE"]):
            self.command(
                "cc",
                "-std=c99",
                *STRICT,
                *flags,
                self.write("main.c", COUNT_PICKS),
                "out/game.c",
                *PICKING,
                "-o",
                "game",
            )
            lines = self.command("./game").stdout.splitlines()
            self.assertEqual({id: int(count) for id, count in map(str.split, lines)}, in_memory)

    def test_two_packs_with_awkward_ids_and_text_share_one_unit(self):
        text = '*/ /* ??/ "quoted" \\ \n Nazgûl %s'
        self.write(
            "a.yaml", json.dumps({"grips": {"default": {"name": text}, "count": {}, "int": {"data": {text: text}}}})
        )
        for name in ("one", "two"):
            self.ricasso("build", "a.yaml", "-o", "out", "--name", name)
        unit = '#include "one.c"\n#include "two.c"\n#include <stdio.h>\n'
        self.write(
            "unit.c", unit + "int main(void) { fputs(ric_name(&two_pack, RIC_KIND_GRIP, ONE_GRIP_DEFAULT), stdout); }\n"
        )

        self.command("cc", "-std=c99", "-trigraphs", *STRICT, "unit.c", *PICKING, "-o", "unit")
        self.assertEqual(self.command("./unit").stdout, text)
        self.command("c++", "-x", "c++", "-std=c++11", "-fsyntax-only", *STRICT, "unit.c")

    def test_a_mixed_pair_or_another_format_does_not_compile(self):
        self.ricasso("build", DUEL, "-o", "out")
        header = self.folder / "out/content.h"
        original = header.read_text()
        self.ricasso("build", self.write("a.yaml", "grips: {a: {}}"), "-o", "other")

        for text in ((self.folder / "other/content.h").read_text(), original.replace("FORMAT != ", "FORMAT != 99")):
            header.write_text(text)
            self.assertIn(
                "regenerate", self.command("cc", "-fsyntax-only", *INCLUDES, "out/content.c", status=1).stderr
            )

    def test_output_is_replaced_only_on_success_and_only_when_changed(self):
        self.ricasso("build", DUEL, "-o", "out")
        before = self.output()

        self.ricasso("build", DUEL, "-o", "out")
        self.ricasso("build", DUEL, "-o", "out", "--strict", status=1)
        self.ricasso("build", self.write("a.yaml", "grips: {a: {}}"), "-o", "out", "--check", status=1)
        for fixture in SOURCE.glob("tests/diagnostics/fixtures/typing/*.yaml"):
            self.ricasso("build", fixture, "-o", "out", status=1)
        self.assertEqual(self.output(), before)
        self.assertEqual(
            self.ricasso("build", DUEL, "-o", "out", "--check", "--format", "json").stdout, '{"stale": []}\n'
        )

    def test_a_full_disk_leaves_the_old_output(self):
        self.ricasso("build", self.write("a.yaml", "grips: {a: {}}"), "-o", "out")
        before = self.output()

        def fill_after_the_header():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10000, 10000))

        line = [RICASSO, "build", DUEL, "-o", self.folder / "out"]
        result = subprocess.run(line, preexec_fn=fill_after_the_header, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "cannot write '.*content.c'")
        self.assertEqual(self.output(), before)

    def test_a_place_that_cannot_be_written_is_named(self):
        self.write("file", "")
        (self.folder / "knot").symlink_to("knot")
        for folder in ("file", "file/deeper", "knot", "/proc/ricasso"):
            self.assertIn(
                f"cannot write '{folder}/content.h'", self.ricasso("build", DUEL, "-o", folder, status=2).stderr
            )

    def test_builds_that_race_or_are_killed_leave_whole_files(self):
        inputs = [DUEL, SOURCE / "content"]
        versions = []
        for path in inputs:
            self.ricasso("build", path, "-o", "out")
            versions.append([(self.folder / "out" / name).read_bytes() for name in ("content.h", "content.c")])

        for attempt in range(30):
            builds = [
                subprocess.Popen([RICASSO, "build", path, "-o", self.folder / "out"], stderr=subprocess.DEVNULL)
                for path in inputs * 2
            ]
            builds[0].wait()
            for build in builds:
                if attempt % 2:
                    build.kill()
                build.wait()

            header, source = ((self.folder / "out" / name).read_bytes() for name in ("content.h", "content.c"))
            self.assertIn(header, [version[0] for version in versions])
            self.assertIn(source, [version[1] for version in versions])
            if not attempt % 2:
                self.assertIn([header, source], versions)

    def test_make_understands_the_depfile(self):
        odd = self.write("my content/a #1 $x:y.yaml", "grips: {a: {}}")
        self.ricasso("build", "my content", "-o", "out", "--depfile", "deps/pack.d", "--format", "json")
        self.write("Makefile", "out/content.c:\n\ttrue\ninclude deps/pack.d\n")

        self.command("make", "-q")
        os.utime(odd, (2**32, 2**32))
        self.command("make", "-q", status=1)

    def test_watch_builds_again_after_each_change(self):
        self.write("in/a.yaml", "grips: {a: {}}")
        process = subprocess.Popen(
            [RICASSO, "build", "in", "-o", "out", "--watch"], cwd=self.folder, stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        verdicts = queue.Queue()

        def listen():
            with process.stderr:
                for line in process.stderr:
                    if "Watching" in line:
                        verdicts.put(line.split(".")[0])

        threading.Thread(target=listen, daemon=True).start()
        self.assertEqual(verdicts.get(timeout=60), "Done")
        added = self.write("in/new/b.yaml", "grips: {b: {hands: 3}}")
        self.assertEqual(verdicts.get(timeout=60), "Failed")
        self.write("draft", "grips: {b: {hands: 2}}").replace(added)
        self.assertEqual(verdicts.get(timeout=60), "Done")
        self.assertIn("CONTENT_GRIP_B", (self.folder / "out/content.h").read_text())


class Usage(EndToEndTest):
    def test_each_command_has_help(self):
        self.assertRegex(self.ricasso("--version").stdout, r"^ricasso \d+\.\d+\.\d+\n$")
        listing = self.ricasso("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        names = [line.split()[0] for line in listing.splitlines()]
        self.assertIn("odds", names)
        for name in names:
            self.assertIn(f"Usage: ricasso {name}", self.ricasso(name, "--help").stdout)

    def test_bad_usage_says_what_is_wrong(self):
        cases = {
            "": "Usage",
            "biuld": "did you mean 'build'",
            "check": "needs INPUT",
            "check a --strcit": "did you mean '--strict'",
            "check a --strict=1": "takes no value",
            "check a --format xml": "text, json or github",
            "build a": "needs --output",
            "build a -o": "needs a value",
            "build a -ox -o y": "twice",
            "build a -o x --name my-game": "letters, digits",
            "build a -o x --name ric": "prefix",
            "odds a --stance porne": "did you mean 'prone'",
            "odds a --stance prone --missing left_hnad": "did you mean 'left_hand'",
            "odds a --stance prone --body ooze": "does not extend",
            "odds a --stance prone --sample -1": "whole number",
        }
        self.write("a", DUEL.read_text())
        for words, message in cases.items():
            self.assertIn(message, self.ricasso(*shlex.split(words), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
