"""The Lua package, installed beside a game."""

import shutil
import unittest

from binding_test import LIBRARY, PACKAGES, BindingTest, package
from end_to_end import SOURCE


def setUpModule():
    package("native", "lua")


class Lua(BindingTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(PACKAGES / "lua", self.folder, dirs_exist_ok=True)
        shutil.copy(LIBRARY, self.folder)

    def lua(self, program, status=0):
        return self.command("luajit", self.write("program.lua", program), status=status)

    def test_the_manuals_program_ends_as_c_does(self):
        self.build_pack("--ids", "lua")
        self.assertEqual(self.lua(self.manual_program("lua")).stdout, self.sample_output())

    def test_it_has_every_function(self):
        names = self.public_functions()
        checks = "".join(f'assert(ricasso.C.{name}); print("{name}")\n' for name in names)
        found = self.lua(f'local ricasso = require("ricasso").load("./libricasso.so")\n{checks}').stdout
        self.assertEqual(found.split(), names)

    def test_layouts_are_those_of_c(self):
        def ask(question):
            name, _, field = question.partition(".")
            return f'ffi.offsetof("{name}", "{field}")' if field else f'ffi.sizeof("{name}")'

        lines = "".join(f'print("{question} " .. {ask(question)})\n' for question in self.layout_questions())
        found = self.lua(f'require("ricasso")\nlocal ffi = require("ffi")\n{lines}').stdout
        self.assertEqual(sorted(found.splitlines()), self.c_layouts())

    def test_another_version_is_refused(self):
        program = f'require("ricasso").load("{self.library_of_another_version()}/libricasso.so")'
        self.assertIn("is version 0.9.3 of Ricasso", self.lua(program, status=1).stderr)

    def test_the_layer(self):
        self.build_pack("--ids", "lua")
        self.build_edits()
        self.assertIn("all passed", self.command("luajit", SOURCE / "tests/bindings/layer.lua").stdout)


if __name__ == "__main__":
    unittest.main()
