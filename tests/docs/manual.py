"""The manual's pages, the blocks of code in them, and which test runs each block."""

import re
import textwrap
from dataclasses import dataclass

from end_to_end import SOURCE

PAGES = {path.name: path for path in [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]}

# test_pages.py runs the blocks of these languages, unless one of the two tables below has them.
FOLLOWED = {"console", "sh", "yaml", "c", "text"}

RUN_ELSEWHERE = {
    ("architecture.md", "c"): "docs/test_contributing.py",
    ("bindings.md", "csharp"): "bindings/binding_test.py",
    ("bindings.md", "js"): "bindings/binding_test.py",
    ("bindings.md", "lua"): "bindings/binding_test.py",
    ("ci.md", "yaml"): "docs/test_ci.py",
    ("cmake.md", "cmake"): "docs/test_building.py",
    ("cmake.md", "sh"): "docs/test_building.py",
    ("compiler.md", "cmake"): "docs/test_building.py",
    ("contributing.md", "c"): "docs/test_contributing.py",
    ("contributing.md", "python"): "docs/test_contributing.py",
    ("play.md", "sh"): "play/test_play.py",
    ("play.md", "text"): "play/test_play.py",
    ("recipes.md", "yaml"): "recipes/test_page.py",
}

# By page, and by how the block starts. The scripts and inputs that these name must still exist.
NOT_RUN = {
    ("README.md", "tools/quickstart"): "it builds the checkout, and runs these tests",
    ("performance.md", ""): "benchmarks take minutes, and their figures depend on the machine",
    ("workbench.md", "# yaml-language-server"): "it is a setting for an editor",
    ("workbench.md", '{"yaml.schemas"'): "likewise",
}

FENCED = r"^(?P<margin> *)```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^(?P=margin)```"
INDENTED = r"(?<=\n\n)(?P<indented>(?: {4}.*\n)+)"
EDIT = r"Change\s+`(?P<old>[^`]+)`\s+to\s+`(?P<new>[^`]+)`"


@dataclass
class Block:
    """Also a sentence "Change `a` to `b`", whose language is "edit" and whose text is those two lines."""

    page: str
    line: int
    language: str
    text: str
    introduction: str  # the paragraph before it

    @property
    def place(self):
        return f"{self.page}:{self.line}"

    @property
    def is_excused(self):
        return any(self.page == page and self.text.startswith(start) for page, start in NOT_RUN)

    @property
    def is_followed(self):
        is_elsewhere = (self.page, self.language) in RUN_ELSEWHERE
        return self.language in {*FOLLOWED, "edit"} and not is_elsewhere and not self.is_excused


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks_of(page):
    text = text_of(page)

    for found in re.finditer(f"{FENCED}|{INDENTED}|{EDIT}", text, re.MULTILINE):
        if found["old"]:
            language, body = "edit", f"{found['old']}\n{found['new']}"
        elif found["indented"]:
            body = textwrap.dedent(found["indented"])
            language = "sh" if body.startswith("ricasso ") else ""
        else:
            language, body = found["language"], textwrap.dedent(found["fenced"])

        before = text[: found.start()]
        yield Block(page, before.count("\n") + 1, language, body, before.rstrip().split("\n\n")[-1])


def texts_of(page, language):
    return [block.text for block in blocks_of(page) if block.language == language]


def prose_of(page):
    return re.sub(FENCED, "", text_of(page), flags=re.MULTILINE)
