"""A runtime that is compiled with a pack's features header plays that pack as the whole one does, and no other."""

import unittest

from end_to_end import BUILD, SOURCE, EndToEndTest

RESCUE = [SOURCE / "tests/examples/rescue.yaml"]
CASES = SOURCE / "tests/world/cases"
MECHANICS = SOURCE / "tests/mechanics"
PACKS = [
    RESCUE,
    [SOURCE / "content/core", SOURCE / "content/arena"],
    [SOURCE / "content/core", SOURCE / "content/shire"],
    [SOURCE / "tests/save/fixtures/keep.yaml"],
    [CASES / "base.yaml", CASES / "pit.yaml"],
    *([MECHANICS / "base.yaml", file] for file in sorted(MECHANICS.glob("*.yaml")) if file.name != "base.yaml"),
]


class Features(EndToEndTest):
    def runtime(self, name, *flags):
        self.command("cc", "-c", *flags, BUILD / "two-file/ricasso.c", "-o", name)
        return name

    def build(self, *inputs):
        self.ricasso("build", *inputs, "-o", ".", "--name", "golden")
        self.command("cc", "-c", "-I.", f"-I{BUILD}/two-file", SOURCE / "tests/golden/fights.c", "golden.c")

    def fights(self, runtime, *words, status=0):
        self.command("cc", "fights.o", "golden.o", runtime, "-o", "fights")
        return self.command("./fights", "3", *words, status=status).stdout

    def test_a_trimmed_runtime_gives_the_same_events(self):
        whole = self.runtime("whole.o")
        for inputs in PACKS:
            with self.subTest(inputs[-1].name):
                self.build(*inputs)
                trimmed = self.runtime("trimmed.o", "-include", "golden_features.h")
                expected = self.fights(whole)
                self.assertRegex(expected, r" [1-9]\d* [0-9a-f]{16}")
                self.assertEqual(self.fights(trimmed), expected)
                self.assertEqual(self.fights(trimmed, "random"), self.fights(whole, "random"))

    def test_it_refuses_a_pack_that_needs_more_and_names_what(self):
        self.build(*RESCUE)
        trimmed = self.runtime("trimmed.o", "-include", "golden_features.h")
        for more, name in [
            ("statuses: {wet: {}}", "statuses"),
            ("techniques: {blink: {effects: [{teleport: north}]}}", "effect teleport"),
            ("techniques: {gamble: {requires: {chance: 50%}}}", "test chance"),
        ]:
            self.write("more.yaml", more)
            self.build(*RESCUE, "more.yaml")
            self.assertEqual(self.fights(trimmed, status=1), f"missing {name}\n")

    def test_cmake_trims_on_request(self):
        self.write(
            "CMakeLists.txt",
            f"""cmake_minimum_required(VERSION 3.21)
project(game C)
find_package(ricasso REQUIRED)
foreach(option IN ITEMS STRICT TRIM)
    add_executable(game_${{option}} "{SOURCE}/tests/golden/fights.c")
    ricasso_add_content(game_${{option}} INPUTS "{RESCUE[0]}" NAME golden ${{option}})
endforeach()
""",
        )
        options = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_EXE_LINKER_FLAGS_DEBUG=-Wl,--gc-sections"]
        self.command("cmake", "-B", "out", f"-DCMAKE_PREFIX_PATH={BUILD}", *options)
        self.command("cmake", "--build", "out")
        self.assertEqual(self.command("out/game_TRIM").stdout, self.command("out/game_STRICT").stdout)
        self.assertIn("ric_grid_flee", self.command("nm", "out/game_STRICT").stdout)
        self.assertNotIn("ric_grid_flee", self.command("nm", "out/game_TRIM").stdout)


if __name__ == "__main__":
    unittest.main()
