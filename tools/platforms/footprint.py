#!/usr/bin/env python3
"""Builds the runtime for a Cortex-M4 at -Os, prints what it takes, and fails if that breaks a promise."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from call_graph import CallGraph, short_name

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SOURCES = sorted((ROOT / "runtime/src").rglob("*.c"))
KIB = 1024

# The code of the whole runtime of 1.0, which a game with that version's content should never need more than.
FIRST_RELEASE = 45_698

GCC = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-Os", "-std=c99", "-ffreestanding"]
INCLUDES = [f"-I{ROOT}/runtime/include", f"-I{ROOT}/runtime/src"]
SECTIONS = ["-ffunction-sections", "-fdata-sections"]

# The four functions that every C compiler assumes, and the compiler's own integer helpers. Those for floats start
# with __aeabi_d, __aeabi_f or a conversion such as __aeabi_i2f.
ALLOWED_IMPORT = re.compile(r"mem(cpy|set|move|cmp)|__aeabi_(u?ldivmod|llsl|llsr|lasr|lmul)|__(clz|ctz|popcount)[sd]i2")


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], stdout=subprocess.PIPE, text=True, check=True).stdout


def compile_file(source: Path, folder: Path, *flags: str) -> Path:
    output = folder / f"{source.parent.name}.{source.stem}.o"
    run(*GCC, *INCLUDES, *SECTIONS, *flags, "-c", source, "-o", output)
    return output


def sizes(*files: Path) -> tuple[int, int]:
    """Bytes of code and constants, and bytes that can be written."""
    text, data, bss = run("arm-none-eabi-size", "--totals", *files).splitlines()[-1].split()[:3]
    return int(text), int(data) + int(bss)


def code_size(*files: Path) -> int:
    sections = run("arm-none-eabi-size", "--format=sysv", *files)
    return sum(int(size) for size in re.findall(r"^\.text\S*\s+(\d+)", sections, re.MULTILINE))


def symbols(*words: object) -> set[str]:
    return set(run("arm-none-eabi-nm", "--format=just-symbols", *words).split())


class Report:
    def __init__(self) -> None:
        self.passed = True

    def figure(self, what: str, size: int, limit: int | None = None) -> None:
        over = limit is not None and size > limit
        self.passed &= not over
        print(f"{what:44}{size:7,}" + ("" if limit is None else f"  {'OVER' if over else 'within'} {limit:,}"))

    def goal(self, what: str, size: int, goal: int) -> None:
        print(f"{what:44}{size:7,}  {'MISSED' if size > goal else 'met'} the goal of {goal:,}")

    def forbid(self, what: str, names: set[str]) -> None:
        self.passed &= not names
        print(f"{what:44}{' '.join(sorted(names)) or 'none':>7}")


def report_runtime(report: Report, objects: list[Path], two_file: Path) -> None:
    code, writable = sizes(*objects)
    report.figure("Whole runtime, code and constants", code)
    for layer in sorted({layer_of(file) for file in objects}):
        report.figure(f"  {layer}", sizes(*(file for file in objects if layer_of(file) == layer))[0])

    report.figure("Its code alone", code_size(*objects))
    report.figure("As two files, code and constants", sizes(two_file)[0])

    report.figure("Writable data", writable, 0)
    imports = symbols("--undefined-only", *objects) - symbols("--defined-only", "--extern-only", *objects)
    report.forbid("Imports beyond mem* and integer helpers", {n for n in imports if not ALLOWED_IMPORT.fullmatch(n)})


def layer_of(file: Path) -> str:
    return file.name.partition(".")[0]


def report_stack(report: Report, objects: list[Path]) -> None:
    graph = CallGraph()
    for file in objects:
        address_taken = re.findall(r"R_ARM_ABS32\s+(\S+)", run("arm-none-eabi-objdump", "--reloc", file))
        graph.add_file(file.with_suffix(".ci"), set(address_taken))

    worst = max((graph.deepest_chain(name) for name in sorted(graph.frames)), key=graph.size_of)
    report.figure("Stack to pick a hit", graph.size_of(graph.deepest_chain("ric_pick_hit")))
    report.figure("Stack at worst", graph.size_of(worst), 4 * KIB)
    print("  " + " > ".join(short_name(name) for name in worst))


def link(entry: str, objects: list[Path], pack: Path | None, folder: Path) -> Path:
    """What is left after the linker drops all that the program does not need. The C library's share is not counted."""
    caller = compile_file(HERE / f"{entry}.c", folder, f"-I{folder}")
    program = folder / f"{entry}.elf"
    linking = ["-nostdlib", f"-Wl,--gc-sections,--entry={entry},--unresolved-symbols=ignore-all"]
    run(*GCC, *linking, caller, *objects, *([pack] if pack else []), "-lgcc", "-o", program)
    return program


def compile_pack(ricasso: Path, inputs: list[Path], folder: Path) -> Path:
    run(ricasso, "build", *inputs, "-o", folder)
    return compile_file(folder / "content.c", folder)


def report_picking(report: Report, objects: list[Path], ricasso: Path, folder: Path) -> None:
    pack = compile_pack(ricasso, [ROOT / "content/core/humanoid.yaml", HERE / "one_stance.yaml"], folder)
    code = sizes(link("pick_only", objects, None, folder))[0]
    report.figure("Picking hits, code and constants", code, 4 * KIB)
    tables = sizes(link("pick_only", objects, pack, folder))[0] - code
    report.figure("Tables of the humanoid with one stance", tables, 4 * KIB)

    pack = compile_pack(ricasso, [ROOT / "content"], folder)
    report.figure("Tables of all the shipped content", sizes(pack)[0])

    upper_layers = [file for file in objects if layer_of(file) not in ("pack", "hit")]
    world = symbols("--defined-only", "--extern-only", *upper_layers) | world_tables(pack)
    report.forbid("World code or tables linked to pick hits", world & symbols(link("pick_only", objects, pack, folder)))


def compile_trimmed(folder: Path) -> list[Path]:
    """The runtime, with the features header of the last pack."""
    trimmed = Path(tempfile.mkdtemp(dir=folder))
    return [compile_file(source, trimmed, "-include", f"{folder}/content_features.h") for source in SOURCES]


def size_of_player(objects: list[Path], folder: Path) -> int:
    return sizes(link("play_only", objects, None, folder))[0]


def report_trimming(report: Report, objects: list[Path], ricasso: Path, folder: Path) -> None:
    compile_pack(ricasso, [ROOT / "tests/examples/rescue.yaml"], folder)
    report.figure("Playing a scene, code and constants", size_of_player(objects, folder))
    report.figure("  with the features of rescue.yaml", size_of_player(compile_trimmed(folder), folder), 24 * KIB)

    compile_pack(ricasso, [ROOT / "tests/release/1.0/content"], folder)
    trimmed = compile_trimmed(folder)
    report.figure("  with those of 1.0's content", size_of_player(trimmed, folder), FIRST_RELEASE)
    report.goal("Code of every call, with the same", code_size(*trimmed), FIRST_RELEASE)


def world_tables(pack: Path) -> set[str]:
    """The tables that only the whole pack points to."""

    def pointed_to_by(root: str) -> set[str]:
        relocations = run("arm-none-eabi-objdump", "--reloc", f"--section=.rodata.{root}", pack)
        return set(re.findall(r"R_ARM_ABS32\s+(?:\.rodata\.)?(\w+)", relocations))

    tables = pointed_to_by("content_pack") - pointed_to_by("content_hit_pack")
    if not tables or not tables <= symbols(pack):
        sys.exit("footprint.py cannot tell which of the pack's tables are the world's")

    return tables


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ricasso", type=Path, nargs="?", default=ROOT / "build/ricasso", help="the compiler to use")
    ricasso = parser.parse_args().ricasso.resolve()
    report = Report()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        objects = [compile_file(source, folder, "-fcallgraph-info=su") for source in SOURCES]
        run("cmake", f"-DOUTPUT={folder}/two-file", "-P", ROOT / "tools/cmake/Amalgamate.cmake")

        report_runtime(report, objects, compile_file(folder / "two-file/ricasso.c", folder))
        report_stack(report, objects)
        report_picking(report, objects, ricasso, folder)
        report_trimming(report, objects, ricasso, folder)

    return 0 if report.passed else 1


if __name__ == "__main__":
    sys.exit(main())
