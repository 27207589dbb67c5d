"""The ways to use an installed Ricasso, other than the rebuilds that test_rebuild covers."""

import os
import shlex
import unittest

from end_to_end import BUILD, SOURCE
from game_project import EDITOR, MAIN, GameProjectTest, technique

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"]


class Installed(GameProjectTest):
    def write_pack(self):
        self.write("main.c", MAIN)
        self.ricasso("build", self.write("slash.yaml", technique("slash")), "-o", ".", "--name", "game")

    def test_two_files_are_enough(self):
        self.write_pack()
        self.command("cmake", "-DOUTPUT=.", "-P", SOURCE / "tools/cmake/Amalgamate.cmake")
        for name in "ricasso.h", "ricasso.c":
            self.assertEqual((self.folder / name).read_bytes(), (BUILD / "two-file" / name).read_bytes())

        self.command("cc", "-std=c99", *STRICT, "main.c", "game.c", "ricasso.c", "-o", "game")
        self.assertEqual(self.command("./game").stdout, "slash\n")

    def test_pkg_config_finds_the_library_and_the_content(self):
        self.write_pack()
        self.command("cmake", "--install", BUILD, "--prefix", "prefix")
        package = next(self.folder.glob("prefix/**/ricasso.pc"))

        flags = shlex.split(self.command("pkg-config", "--cflags", "--libs", package).stdout)
        self.command("cc", "main.c", "game.c", *flags, *os.environ.get("LDFLAGS", "").split(), "-o", "game")
        self.assertEqual(self.command("env", f"LD_LIBRARY_PATH={package.parents[1]}", "./game").stdout, "slash\n")

        content = self.command("pkg-config", "--variable=contentdir", package).stdout.strip()
        self.command("prefix/bin/ricasso", "check", "--strict", f"{content}/core")

    def test_the_compiler_is_a_target_of_an_install(self):
        self.assert_links_the_compiler("find_package(ricasso REQUIRED)", f"-DCMAKE_PREFIX_PATH={self.install()}")

    def test_the_compiler_is_a_target_of_a_build_folder(self):
        self.assert_links_the_compiler("find_package(ricasso REQUIRED)", f"-DCMAKE_PREFIX_PATH={BUILD}")

    def test_pkg_config_finds_the_compiler_for_c_and_cpp(self):
        self.command("cmake", "--install", BUILD, "--prefix", "prefix")
        folder = next(self.folder.glob("prefix/**/ricasso-compiler.pc")).parent
        found = self.command("env", f"PKG_CONFIG_PATH={folder}", "pkg-config", "--cflags", "--libs", "ricasso-compiler")
        flags = [*STRICT, *shlex.split(found.stdout), *os.environ.get("LDFLAGS", "").split()]

        self.command("cc", "-std=c99", self.write("editor.c", EDITOR), *flags, "-o", "editor")
        self.assertIn("dawn", self.command("env", f"LD_LIBRARY_PATH={folder.parent}", "./editor").stdout)

        self.require("c++")
        code = "#include <ricasso/compiler.h>\nint main() { ric_free_compilation(nullptr); }\n"
        self.command("c++", "-std=c++11", self.write("editor.cpp", code), *flags)

    def test_a_pack_can_be_a_library_that_a_sibling_folder_links(self):
        self.write_game("")
        self.write_project("add_subdirectory(data)\nadd_subdirectory(code)")
        self.write(
            "my game/data/CMakeLists.txt",
            "find_package(ricasso REQUIRED)\n"
            'ricasso_add_content(pack INPUTS "${RICASSO_CONTENT_DIR}/core" "../../our content" NAME game STRICT)\n',
        )
        self.write("my game/code/CMakeLists.txt", "add_executable(game ../main.c)\ntarget_link_libraries(game pack)\n")

        output = f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={self.folder}/the build"
        self.configure(f"-DCMAKE_PREFIX_PATH={self.install()}", output)
        self.build()
        self.assertLessEqual({"slash", "high_guard"}, set(self.play()))

    def test_a_target_from_another_folder_can_take_two_packs(self):
        self.write_game("", "target_link_libraries(game m)\nadd_subdirectory(data)")
        self.write("other.yaml", technique("kick"))
        self.write(
            "my game/data/CMakeLists.txt",
            "find_package(ricasso REQUIRED)\nfind_package(ricasso REQUIRED)\n"
            'ricasso_add_content(game INPUTS "../../our content" NAME game)\n'
            "ricasso_add_content(game INPUTS ../../other.yaml NAME other)\n",
        )

        self.configure(f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assertIn("other.c.o", self.build())
        self.assertEqual(self.play(), ["slash"])

    def test_a_call_without_inputs_shows_the_usage(self):
        self.write_game("find_package(ricasso REQUIRED)", "ricasso_add_content(game content)")
        result = self.configure(f"-DCMAKE_PREFIX_PATH={self.install()}", status=1)
        self.assertIn("Usage: ricasso_add_content", result.stderr)


if __name__ == "__main__":
    unittest.main()
