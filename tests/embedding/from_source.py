"""Taking Ricasso in as source, and as a package. Most of these build the compiler again, so they are slow tests."""

import re
import unittest

from end_to_end import BUILD, SOURCE
from game_project import GameProjectTest, technique

CROSS = [
    "-DCMAKE_SYSTEM_NAME=Linux",
    "-DCMAKE_SYSTEM_PROCESSOR=arm",
    "-DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc",
    "-DCMAKE_EXE_LINKER_FLAGS=-static",
]
ADD_SUBDIRECTORY = 'add_subdirectory("../ricasso source" ricasso)'

# Confines every search for a header or a library to a folder that does not exist.
NO_LIBRARIES = [
    "-DCMAKE_FIND_ROOT_PATH=/nonexistent",
    "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
    "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY",
]


class FromSource(GameProjectTest):
    def test_add_subdirectory_brings_no_tests_flags_or_tools(self):
        self.copy_of_ricasso()
        self.write_game(f"include(CTest)\n{ADD_SUBDIRECTORY}")
        self.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        self.build()
        self.assertEqual(self.play(), ["slash"])
        self.assertNotRegex(self.build(), "Compiling|Building|Linking")

        self.assertIn("Total Tests: 0", self.command("ctest", "--test-dir", "the build", "-N").stdout)
        commands = (self.folder / "the build/compile_commands.json").read_text()
        self.assertNotRegex(commands, " -W| -O|/tools/(?!analysis|cli)|/tests/")
        self.assertNotRegex(re.findall(r'"command": .*my game/main\.c', commands)[0], " -std| -D|/src")

        self.command("cmake", "--install", "the build", "--prefix", "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_the_compiler_can_be_linked_without_building_the_command(self):
        self.copy_of_ricasso()
        self.assert_links_the_compiler(ADD_SUBDIRECTORY)
        self.assertFalse((self.folder / "the build/ricasso/tools").exists())

    def test_the_runtime_alone_needs_no_libraries(self):
        self.copy_of_ricasso()
        self.write_game(ADD_SUBDIRECTORY)
        self.assertIn("needs libyaml and xxHash", self.configure(*NO_LIBRARIES, status=1).stderr)

        self.ricasso("build", "our content", "-o", "my game", "--name", "game")
        committed_pack = "target_sources(game PRIVATE game.c)\ntarget_link_libraries(game ricasso::runtime)"
        self.write_game(ADD_SUBDIRECTORY, committed_pack)
        self.configure(*NO_LIBRARIES)
        self.build()
        self.assertEqual(self.play(), ["slash"])

    def test_an_old_xxhash_is_refused_while_configuring(self):
        header = self.write("old/xxhash.h", "#define XXH_VERSION_MAJOR    0\n#define XXH_VERSION_MINOR    7\n")
        option = f"-DRICASSO_XXHASH_INCLUDE_DIR={header.parent}"
        self.assertIn("xxHash 0.8", self.command("cmake", "-S", SOURCE, "-B", "build", option, status=1).stderr)

    def test_the_shared_library_exports_the_public_functions_and_no_others(self):
        options = ["-DRICASSO_COMPILER=OFF", "-DRICASSO_SHARED=ON", *NO_LIBRARIES]
        self.command("cmake", "-S", SOURCE, "-B", "shared", *options)
        self.command("cmake", "--build", "shared")
        self.command("cmake", "--install", "shared", "--prefix", "prefix")

        library = next(self.folder.glob("prefix/**/libricasso.so"))
        exported = set(self.command("nm", "-Dj", "--defined-only", library).stdout.split())
        header = (self.folder / "shared/two-file/ricasso.h").read_text()
        self.assertEqual(exported, set(re.findall(r"^(?!static|typedef)\w[\w *]*\b(ric_\w+)\(", header, re.MULTILINE)))


class CrossCompiling(GameProjectTest):
    def setUp(self):
        super().setUp()
        self.require("arm-linux-gnueabihf-gcc")
        self.require("qemu-arm")

    def assert_plays_on_arm(self, *options):
        self.configure(*CROSS, *options)
        self.build()
        self.assertEqual(self.command("qemu-arm", "the build/game").stdout, "slash\n")
        self.assertNotRegex(self.build(), "Compiling|Building|Linking|Performing")

        self.write("our content/slash.yaml", technique("cut"))
        self.build()
        self.assertEqual(self.command("qemu-arm", "the build/game").stdout, "cut\n")

    def test_from_source_it_builds_a_compiler_for_the_host(self):
        self.require("ninja")
        self.copy_of_ricasso()
        self.write_game(ADD_SUBDIRECTORY)
        self.assert_plays_on_arm("-GNinja")

    def test_a_multi_config_generator_finds_the_compiler_for_the_host(self):
        self.require("ninja")
        self.copy_of_ricasso()
        self.write_game(ADD_SUBDIRECTORY)
        output = f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_DEBUG={self.folder}/the build"
        self.assert_plays_on_arm("-GNinja Multi-Config", output)

    def test_it_can_be_given_a_compiler(self):
        self.copy_of_ricasso()
        self.write_game(ADD_SUBDIRECTORY)
        self.assert_plays_on_arm(f"-DRICASSO_EXECUTABLE={BUILD}/ricasso")
        self.assertFalse((self.folder / "the build/ricasso/host").exists())

    def test_a_package_for_the_host_serves_another_target(self):
        self.write_game("find_package(ricasso REQUIRED)")
        self.assert_plays_on_arm(f"-DCMAKE_PREFIX_PATH={self.install()}")


class StarterProject(GameProjectTest):
    def assert_starter_runs(self, ricasso, *options):
        self.command(ricasso, "init", "my game")
        self.configure(*options)
        self.build()
        self.assertTrue(self.play())
        self.command("ctest", "--test-dir", "the build", "--no-tests=error")

    def package(self, generator):
        self.command("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.folder / "packages")
        return next(self.folder.glob("packages/ricasso*"))

    def test_from_a_git_url(self):
        source = self.copy_of_ricasso()
        git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        self.command(*git, "init")
        self.command(*git, "add", ".")
        self.command(*git, "commit", "--no-gpg-sign", "--message", "All of it")
        self.assert_starter_runs(BUILD / "ricasso", f"-DRICASSO_GIT_URL={source.as_uri()}")

    def test_from_source_with_a_command_that_is_given(self):
        source = [f"-DFETCHCONTENT_SOURCE_DIR_RICASSO={self.copy_of_ricasso()}", "-DRICASSO_GIT_URL=unused"]
        self.assert_starter_runs(BUILD / "ricasso", *source, f"-DRICASSO_EXECUTABLE={BUILD}/ricasso")

    def test_the_deb_passes_lintian_and_holds_all_that_is_installed(self):
        package = self.package("DEB")
        self.command("lintian", "--fail-on", "error", package)
        self.command("dpkg-deb", "--extract", package, "root")

        def names(root):
            return {str(path.relative_to(root)).removesuffix(".gz") for path in root.rglob("*")}

        self.assertEqual(names(self.install()) - names(self.folder / "root/usr"), set())

    def test_from_the_deb(self):
        self.require("dpkg-shlibdeps")
        package = self.package("DEB")
        self.assertRegex(self.command("dpkg-deb", "--field", package, "Depends").stdout, "libxxhash.*libyaml")

        self.command("dpkg-deb", "--extract", package, "root")
        self.assertTrue((self.folder / "root/usr/share/man/man1/ricasso.1.gz").exists())
        self.assert_starter_runs("root/usr/bin/ricasso", f"-DCMAKE_PREFIX_PATH={self.folder}/root/usr")

    def test_from_the_tarball(self):
        self.command("tar", "--extract", "--strip-components=1", "--one-top-level=root", "--file", self.package("TGZ"))
        self.assert_starter_runs("root/bin/ricasso", f"-DCMAKE_PREFIX_PATH={self.folder}/root")


if __name__ == "__main__":
    unittest.main()
