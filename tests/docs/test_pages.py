"""Follows each page from top to bottom, as a reader would. docs/contributing.md says what each sort of block means."""

import re
import shutil
import unittest

from end_to_end import BUILD, SOURCE
from installed import InstalledTest
from manual import PAGES, blocks_of

FIXTURES = SOURCE / "tests/docs/fixtures"
STRICT = "-std=c99 -Wall -Wextra -Wpedantic -Wconversion -Werror"

# What a page's loose examples of YAML build on, if they do not stand alone.
BASES = {"authoring.md": "content/core", "exchange.md": "content/core"}

COMMAND = re.compile(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
FAILURE = re.compile(r': error: |^FAIL|"severity": "error"', re.MULTILINE)


def file_named_by(block):
    found = re.match(r"# (\S+\.yaml)\n", block.text) if block.language == "yaml" else None
    return found and found[1]


class Pages(InstalledTest):
    def lay_out_checkout(self, page):
        """A page can add to it, with a folder of its name among the fixtures."""
        self.folder /= PAGES[page].stem
        shutil.copytree(SOURCE / "content", self.folder / "content")
        for name, path in ("tests", SOURCE / "tests"), ("tools", SOURCE / "tools"), ("build", BUILD):
            (self.folder / name).symlink_to(path)

        if (FIXTURES / PAGES[page].stem).is_dir():
            shutil.copytree(FIXTURES / PAGES[page].stem, self.folder, dirs_exist_ok=True)

    def add_to_file(self, block):
        path = self.folder / file_named_by(block)
        earlier = path.read_text(encoding="utf-8") if path.exists() else ""
        if earlier and block.page == "tutorial.md":
            self.assertIn("end of", block.introduction, f"{block.place} must say to append")

        self.write(file_named_by(block), earlier + block.text)

    def change(self, block):
        old, new = block.text.split("\n")
        files = [self.folder / "main.c", *self.folder.glob("content/*.yaml")]
        [file] = [one for one in files if old in one.read_text(encoding="utf-8")]
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def type_commands(self, block):
        self.assertTrue(block.text.startswith("$ "), block.place)

        for command, shown in COMMAND.findall(block.text):
            if command.startswith("cd "):
                self.folder /= command.split()[1]
                continue

            printed = self.shell(command.replace("\n> ", "\n"), status=int(bool(FAILURE.search(shown))))
            pattern = r"(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown)))
            if not re.fullmatch(pattern, re.sub(r"(?m) +$", "", printed)):
                self.fail(f"{block.place} does not show what this prints:\n$ {command}{printed}")

    def build_examples(self, page, examples):
        for number, example in enumerate(examples):
            self.write(f"examples/{number}.yaml", example.text)

        self.shell(f"ricasso build {BASES.get(page, '')} examples --strict -o . --name game")

    def run_program(self, page, snippets):
        """The page's fixture includes each snippet where it belongs, or all of them as snippets.h."""
        program = FIXTURES / f"{PAGES[page].stem}.c"
        self.assertTrue(program.exists(), f"nothing runs the C of {page}: write {program}")

        code = program.read_text(encoding="utf-8")
        whole = "\n".join(snippet.text for snippet in snippets)
        self.write("snippets.h", whole)
        for number, snippet in enumerate(snippets, 1):
            self.write(f"snippet_{number}.h", snippet.text)
            self.assertRegex(code, rf'#include "snippet(s|_{number})\.h"', f"nothing runs {snippet.place}")

        for function in re.findall(r"^\w.*?(\w+)\(.*\)\n\{", whole, re.MULTILINE):
            self.assertGreater(len(re.findall(rf"\b{function}\(", whole + code)), 1, f"nothing calls {function}")

        pack = "game.c" if '"game.h"' in whole + code else ""
        self.shell(f"cc {STRICT} -I. '{program}' {pack} $(pkg-config --cflags --libs ricasso-compiler) -o program")
        return self.shell("./program")

    def follow(self, page, blocks):
        self.lay_out_checkout(page)
        unused = set()

        for block in blocks:
            if file_named_by(block):
                self.add_to_file(block)
                unused.add(file_named_by(block))
            elif block.language == "edit":
                self.change(block)
            elif block.language == "console":
                self.type_commands(block)
            elif block.language == "sh":
                self.shell(block.text.replace(" --watch", ""))  # It would never end.

            if block.language in ("console", "sh"):
                unused = {name for name in unused if name.split("/")[0] not in block.text.split()}

        self.assertEqual(unused, set(), "no command uses these")

        examples = [block for block in blocks if block.language == "yaml" and not file_named_by(block)]
        if examples:
            self.build_examples(page, examples)

        snippets = [block for block in blocks if block.language == "c"]
        printed = self.run_program(page, snippets) if snippets else ""
        for block in blocks:
            if block.language == "text":
                self.assertIn(block.text, printed, f"nothing prints {block.place}")

    def test_each_page_is_true(self):
        start = self.folder

        for page in PAGES:
            blocks = [block for block in blocks_of(page) if block.is_followed]
            if blocks:
                with self.subTest(page):
                    self.folder = start
                    self.follow(page, blocks)


if __name__ == "__main__":
    unittest.main()
