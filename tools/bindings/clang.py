"""Asks clang about C that includes the public headers."""

import functools
import json
import re
import subprocess
import textwrap
from pathlib import Path
from typing import Any

from api import Comment

Node = dict[str, Any]


def run(include: Path, source: str, *options: str) -> str:
    """The target is always wasm32, so the answers are the same on every host."""
    command = ["clang", "--target=wasm32", "-ffreestanding", "-x", "c", f"-I{include}", *options, "-"]
    return subprocess.run(command, input=f'#include "ricasso.h"\n{source}', stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


def syntax_tree(include: Path, source: str = "") -> list[Node]:
    """The declarations at file scope."""
    file = ""

    # To keep its output short, clang names a place's file only if it differs from that of the place before.
    def complete(node: Node) -> Node:
        nonlocal file
        if "offset" in node:
            file = node.setdefault("file", file)
        return node

    tree: Node = json.loads(run(include, source, "-fsyntax-only", "-Xclang", "-ast-dump=json"), object_hook=complete)
    return list(tree["inner"])


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def constant_value(node: Node) -> int:
    """That of an enumerator which is given one."""
    while node["kind"] != "ConstantExpr":
        node = node["inner"][0]

    return int(node["value"])


@functools.cache
def lines_of(file: str) -> list[str]:
    return Path(file).read_text(encoding="utf-8").splitlines()


def place(node: Node) -> tuple[list[str], int]:
    """The lines of the file in which a name is written, even inside a macro, and the index of its own."""
    location = node["loc"].get("spellingLoc", node["loc"])
    if not Path(location["file"]).is_file():
        return [""], 0  # The preprocessor pasted the name together.

    return lines_of(location["file"]), Path(location["file"]).read_bytes().count(b"\n", 0, location["offset"])


def comment_beside(lines: list[str], index: int) -> Comment:
    """The comment that starts on a line, after its code."""
    found = re.match(r"[^\n]*?/\*(.*?)\*/", "\n".join(lines[index:]), re.DOTALL)
    return [" ".join(found[1].split())] if found else []


def comment_above(lines: list[str], index: int) -> Comment:
    """The comment that has the lines just above to itself."""
    if index == 0 or not lines[index - 1].endswith("*/"):
        return []

    start = max(before for before in range(index) if "/*" in lines[before])
    if not lines[start].lstrip().startswith("/*"):
        return []

    text = "\n".join(lines[start:index]).replace("/*", "  ", 1).removesuffix("*/")
    text = re.sub(r"^ \* ", "   ", text, flags=re.MULTILINE)
    return [line.rstrip() for line in textwrap.dedent(text).rstrip().splitlines()]


def comment_of_group(lines: list[str], index: int) -> Comment:
    """Declarations with no blank line between them share the comment above the first."""
    while index > 0 and lines[index - 1].strip() and not comment_above(lines, index):
        index -= 1

    return comment_above(lines, index)
