#!/usr/bin/env python3
"""Measures `ricasso build` at a studio's scale, against libyaml alone and against a tenth of the content.

    scale.py [BUILD_DIR]

Time is processor time, the best of several runs, and memory is the peak resident size. It needs GNU time.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from generate import KINDS, generate

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1] if sys.argv[1:] else ROOT / "build")

# The same for both sides of a ratio, since more runs would find one of them a better best.
RUNS = 7


class Cost(NamedTuple):
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.3f} s {self.mebibytes:7.0f} MiB"

    def over(self, other: "Cost") -> str:
        time, memory = self.seconds / other.seconds, self.mebibytes / other.mebibytes
        return f"{time:5.2f} times the time, {memory:5.2f} times the memory"


def cost_of(*words: object, runs: int, status: int = 0, emptied: Path | None = None) -> Cost:
    costs = []
    for _ in range(runs):
        if emptied:
            shutil.rmtree(emptied)

        # A child of this process would start out with its memory, so a small program stands between.
        with tempfile.NamedTemporaryFile("r") as peak:
            line = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak.name}", *map(str, words)]
            with subprocess.Popen(line, stderr=subprocess.DEVNULL) as process:
                _, result, usage = os.wait4(process.pid, 0)
            if os.waitstatus_to_exitcode(result) != status:
                sys.exit(f"{words[:4]} did not exit with {status}")
            costs.append(Cost(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024))
    return min(costs)


def build_cost(folder: Path, megabytes: int, kind: str | None) -> Cost:
    content = folder / f"{kind}_{megabytes}"
    generate(content, megabytes, kind)
    output = content.with_suffix(".out")
    return cost_of(BUILD / "ricasso", "build", content, "-o", output, runs=RUNS, status=int(kind == "errors"))


def measure(folder: Path) -> None:
    ours = build_cost(folder, 10, None)
    files = sorted((folder / "None_10").iterdir())
    events = cost_of(BUILD / "bench/yaml", "events", *files, runs=RUNS)
    loaded = cost_of(BUILD / "bench/yaml", "load", *files, runs=RUNS)
    print("10 MB of every kind")
    print(f"  libyaml's events   {events}\n  yaml_parser_load   {loaded}")
    print(f"  ricasso build      {ours}  {ours.over(Cost(events.seconds, loaded.mebibytes))}")

    # All but the first of those builds found their output up to date, and wrote nothing.
    content, output = folder / "None_10", folder / "None_10.out"
    fresh = cost_of(BUILD / "ricasso", "build", content, "-o", output, runs=RUNS, emptied=output)
    print(f"  with no old output {fresh}  {fresh.over(Cost(events.seconds, loaded.mebibytes))}")

    source = folder / "None_10.out/content.c"
    compiled = cost_of("gcc", "-O2", f"-I{ROOT}/runtime/include", "-c", source, "-o", folder / "content.o", runs=1)
    print(f"  gcc -O2            {compiled}  for {source.stat().st_size / 1e6:.1f} MB of C")

    print("Ten times the content")
    larger = build_cost(folder, 100, None)
    print(f"  every kind, 100 MB {larger}  {larger.over(ours)}")
    for kind in KINDS:
        smaller, larger = (build_cost(folder, megabytes, kind) for megabytes in (1, 10))
        print(f"  {kind + ', 10 MB':18} {larger}  {larger.over(smaller)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="ricasso-") as scratch:
        measure(Path(scratch))
