"""Includes point one way: no two folders include each other, and nothing includes what is above it."""

import graphlib
import re
import unittest

from end_to_end import SOURCE, EndToEndTest

# From the lowest up. A folder may include itself and whatever comes before it.
ORDER = [
    "runtime/include",
    *(f"runtime/src/{name}" for name in "pack grid hit world save file".split()),
    *(f"compiler/{name}" for name in "include base context diagnostics read keys formula".split()),
    *(f"compiler/{name}" for name in "resolve expand check pack verify emit".split()),
    "compiler",
    "tools/analysis",
    "tools/cli",
]

# The folders within these need only have no cycle.
UNORDERED_WITHIN = ["runtime/include", "compiler/include", "tools/analysis", "tools/cli"]

INCLUDE_PATH = ["compiler", "runtime/src", "runtime/include", "compiler/include", "tools"]
WRITTEN_BY_THE_BUILD = {"command_list.h"}


def layer_of(folder):
    if folder in ORDER:
        return folder
    return next((top for top in UNORDERED_WITHIN if folder.startswith(top + "/")), None)


def sources(root):
    for top in "runtime", "compiler", "tools/analysis", "tools/cli":
        for path in sorted((root / top).rglob("*")):
            if path.suffix in (".c", ".h", ".def") and "assets" not in path.relative_to(root).parts:
                yield path


def includes(root):
    """Each include as (file, its folder, the folder of what it includes or None, the name as written)."""
    for path in sources(root):
        for bracket, name in re.findall(r'^\s*#\s*include\s*(["<])(.+?)[">]', path.read_text(encoding="utf-8"), re.M):
            places = [path.parent / name] if bracket == '"' else []
            found = next((one for one in places + [root / top / name for top in INCLUDE_PATH] if one.is_file()), None)
            if found or (bracket == '"' and name not in WRITTEN_BY_THE_BUILD):
                to = found and found.resolve().parent.relative_to(root).as_posix()
                yield path.relative_to(root).as_posix(), path.parent.relative_to(root).as_posix(), to, name


def faults(root):
    found = []
    graph = {}

    for file, folder, to, name in includes(root.resolve()):
        if layer_of(folder) is None:
            found.append(f"{folder} has no place in ORDER")
        elif to is None or layer_of(to) is None:
            found.append(f"{file} includes {name}, which is in no layer")
        elif ORDER.index(layer_of(to)) > ORDER.index(layer_of(folder)):
            found.append(f"{file} includes {name}, which is above it")
        elif to != folder:
            graph.setdefault(folder, set()).add(to)

    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as cycle:
        found.append("these include each other: " + ", ".join(sorted(set(cycle.args[1]))))

    return found


class Layers(EndToEndTest):
    maxDiff = None

    def faults_of(self, files):
        for name, included in files.items():
            self.write(name, "".join(f"#include {one}\n" for one in included))
        return faults(self.folder)

    def test_the_source_is_in_order(self):
        self.assertGreater(len(list(includes(SOURCE.resolve()))), 300)
        self.assertEqual(faults(SOURCE), [])

    def test_a_lower_layer_may_not_include_a_higher_one(self):
        files = {
            "runtime/src/world/beat.c": ['"base/arena.h"'],
            "compiler/base/arena.h": ["<stddef.h>"],
            "compiler/read/yaml.c": ["<compiler.h>", '"base/arena.h"'],
            "compiler/compiler.h": ['"../tools/cli/command.h"'],
            "tools/cli/command.h": [],
        }
        self.assertEqual(self.faults_of(files), [
            "runtime/src/world/beat.c includes base/arena.h, which is above it",
            "compiler/compiler.h includes ../tools/cli/command.h, which is above it",
            "compiler/read/yaml.c includes compiler.h, which is above it",
        ])

    def test_folders_may_not_include_each_other_even_by_way_of_a_third(self):
        files = {
            "tools/analysis/play/a.h": ['"analysis/judge/b.h"'],
            "tools/analysis/judge/b.h": ['"analysis/c.h"'],
            "tools/analysis/c.h": ['"analysis/play/a.h"'],
        }
        self.assertEqual(self.faults_of(files),
                         ["these include each other: tools/analysis, tools/analysis/judge, tools/analysis/play"])

    def test_a_new_stage_must_be_given_a_place(self):
        self.assertEqual(self.faults_of({"compiler/polish/a.c": ['"a.h"'], "compiler/polish/a.h": []}),
                         ["compiler/polish has no place in ORDER"])


if __name__ == "__main__":
    unittest.main()
