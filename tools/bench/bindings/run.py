#!/usr/bin/env python3
"""Times a step through each binding against one from C, on the same fights of tools/examples/bridge.yaml.

That is a duel, whose steps are as cheap as any, so it shows a binding at its worst. Each program plays the seeds twice,
to warm up and then to be timed, first without reading events and then reading them all.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
BUILD = ROOT / os.environ.get("RICASSO_BUILD_DIR", "build")
PACKAGES = BUILD / "bindings"
DOTNET = ROOT / "tools/bindings/dotnet"
SEEDS = 5000
ROUNDS = 3

PROGRAMS: dict[str, list[Path | str]] = {
    "C": ["./steps"],
    "C#": [DOTNET, "out/steps.dll"],
    "Lua": ["luajit", "steps.lua"],
    "JavaScript": ["node", "steps.mjs"],
}


def run(*words: Path | str) -> str:
    return subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def prepare() -> None:
    run(ROOT / "tools/bindings/package", "native", "csharp", "js", "lua")
    shutil.copytree(HERE, ".", dirs_exist_ok=True)
    shutil.copytree(PACKAGES / "lua", ".", dirs_exist_ok=True)
    shutil.copy(next(PACKAGES.glob("native/linux-*/libricasso.so")), ".")

    run(BUILD / "ricasso", "build", ROOT / "content/core", ROOT / "tools/examples/bridge.yaml", "-o", ".", "--name",
        "game", "--binary")
    run("cc", "-O2", f"-I{ROOT}/runtime/include", "steps.c", "game.c", "-L.", "-lricasso", "-o", "steps")
    os.symlink("libricasso.so", run("sh", "-c", "objdump -p libricasso.so | awk '/SONAME/ {print $2}'").strip())
    os.environ["LD_LIBRARY_PATH"] = "."

    run(DOTNET, "build", "-c", "Release", "--source", PACKAGES / "nuget", "-o", "out")
    run("npm", "install", "--offline", "--no-audit", "--prefix", ".", *PACKAGES.glob("npm/*.tgz"))


def time_steps(reads: int) -> dict[str, float]:
    """Nanoseconds a step, at best."""
    best = dict.fromkeys(PROGRAMS, float("inf"))
    counts = set()

    for _ in range(ROUNDS):
        for name, program in PROGRAMS.items():
            steps, damage, seconds = run(*program, str(SEEDS), str(reads)).split()
            best[name] = min(best[name], 1e9 * float(seconds) / int(steps))
            counts.add((steps, damage))

    assert len(counts) == 1, f"the fights differ: {counts}"
    return best


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        alone, reading = time_steps(0), time_steps(1)

    print(f"{'':12}{'a step':>20}{'and all its events':>22}")
    for name in PROGRAMS:
        print(f"{name:12}", *(f"{each[name]:10.0f} ns {each[name] / each['C']:6.2f}x" for each in (alone, reading)))


if __name__ == "__main__":
    main()
