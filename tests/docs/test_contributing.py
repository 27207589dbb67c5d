"""The tests in docs/contributing.md pass, and the rows that docs/architecture.md adds to the tables compile."""

import os
import shlex
import shutil
import sys
import unittest

from end_to_end import BUILD, SOURCE, EndToEndTest
from manual import prose_of, texts_of

LIBRARIES = ["tests/libtest_support.a", "tools/cli/libricasso_io.a", "compiler/libricasso_compiler.a",
             "runtime/libricasso.a"]


class SampleTests(EndToEndTest):
    def test_the_one_in_c(self):
        [code] = texts_of("contributing.md", "c")
        found = self.command("pkg-config", "--cflags", "--libs", "check", "yaml-0.1", "libxxhash", "libuv")
        includes = [f"-I{SOURCE / folder}" for folder in ("tests", "runtime/include")]
        libraries = [BUILD / name for name in LIBRARIES]

        self.command("cc", *includes, self.write("test.c", code), *libraries, *shlex.split(found.stdout),
                     *os.environ.get("LDFLAGS", "").split())
        self.assertIn("Checks: 1, Failures: 0", self.command("./a.out").stdout)

    def test_the_one_in_python(self):
        [code] = texts_of("contributing.md", "python")
        self.assertIn("Ran 1 test", self.command(sys.executable, self.write("sample.py", code)).stderr)


class Tables(EndToEndTest):
    def add_before(self, name, landmark, addition):
        text = (self.folder / name).read_text(encoding="utf-8")
        self.assertIn(landmark, text)
        self.write(name, text.replace(landmark, addition + landmark, 1))

    def add_to_list(self, name, landmark, item):
        self.assertIn(f"`{item}`", prose_of("architecture.md"))
        self.add_before(name, landmark, f"{item} ")

    def test_a_key_and_an_effect_are_added(self):
        key, effect = texts_of("architecture.md", "c")
        shutil.copytree(SOURCE / "compiler/keys", self.folder / "keys")
        shutil.copytree(SOURCE / "runtime/src/pack", self.folder / "pack")

        self.add_to_list("pack/hit_tables.h", "X(uint32_t, two_handed,", "X(uint32_t, bulk, NUMBER)")
        self.add_before("keys/stance.def", "KEY(hands,", key)
        self.add_to_list("pack/vocabulary.h", "X(STRIKE,", "X(SET_SPEED, set_speed, NONE)")
        self.add_before("keys/effect.def", "EFFECT(strike,", effect)

        folders = "compiler", "compiler/include", "runtime/src", "runtime/include"
        self.command("cc", "-std=c11", "-Werror", "-I.", *(f"-I{SOURCE / name}" for name in folders), "-c",
                     "keys/keys.c")
        self.assertIn(b"Its new speed.", (self.folder / "keys.o").read_bytes())
        self.assertIn(b"How much room it needs.", (self.folder / "keys.o").read_bytes())


if __name__ == "__main__":
    unittest.main()
