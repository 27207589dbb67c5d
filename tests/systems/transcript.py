"""Uses the command as a designer would, and prints all that it says and writes. Every system must print the same.

Usage: transcript.py COMMAND...    as in `transcript.py wine ricasso.exe`
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
CONTENT = "règles du jeu"
OUT = "généré 世界"

# The status that each must exit with, and its arguments.
STEPS = [
    (0, "check", CONTENT, "--strict"),
    (1, "check", "cassé.yaml"),
    (1, "check", "cassé.yaml", "--format", "json"),
    (2, "check", "introuvable é"),
    (0, "build", CONTENT, "-o", OUT, "--binary", "--depfile", f"{OUT}/deps.d"),
    (0, "build", CONTENT, "-o", OUT, "--binary", "--check"),
    (0, "build", CONTENT, "modifié.yaml", "-o", OUT, "--binary"),
    (1, "build", CONTENT, "-o", OUT, "--binary", "--check"),
    (2, "test", "modifié.yaml", "--junit", "./modifié.yaml"),
    (0, "test", f"{CONTENT}/core", f"{CONTENT}/shire", "--junit", f"{OUT}/résultats.xml"),
    (0, "simulate", CONTENT, "--scene", "arena_standard", "--seeds", "1..100"),
    (0, "simulate", CONTENT, "--scene", "weathertop", "--seeds", "1..100", "--format", "json"),
    (0, "solve", CONTENT, "--scene", "weathertop", "--player", "company", "--states", "500", "--witness", "témoin"),
    (0, "run", CONTENT, "--witness", "témoin"),
    (0, "run", CONTENT, "--scene", "weathertop", "--seed", "3"),
    (0, "odds", CONTENT, "--stance", "standing_frontwise", "--attack", "hook_the_knee"),
    (0, "strings", CONTENT, "-o", f"{OUT}/textes.pot"),
    (0, "init", "mon jeu é"),
    (0, "test", "mon jeu é/content"),
]

# This one holds where the command is installed.
DIFFERS_BY_DESIGN = ".ricasso-path"


def prepare(folder):
    shutil.copytree(SOURCE / "content", folder / CONTENT)
    (folder / "cassé.yaml").write_bytes('grips:\r\n  a: {name: "épée", hnds: 1}\r\n'.encode())
    (folder / "modifié.yaml").write_bytes('\ufeffgrips:\r\n  extra: {name: "Épée", hands: 1}\r\n'.encode())


def digests(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != DIFFERS_BY_DESIGN)
    return {path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def main(command):
    show = sys.stdout.buffer.write

    with tempfile.TemporaryDirectory(prefix="ricasso à l'essai ") as name:
        folder = Path(name)
        prepare(folder)

        for status, *words in STEPS:
            before = digests(folder)
            result = subprocess.run([*command, *words], cwd=folder, capture_output=True, check=False)
            show(f"$ ricasso {' '.join(words)}\n".encode() + result.stdout + result.stderr)

            for path, digest in sorted(digests(folder).items() - before.items()):
                show(f"wrote {path}: {digest}\n".encode())

            if result.returncode != status:
                sys.exit(f"{words!a} exited with {result.returncode}, and not {status}: {result.stderr!a}")


if __name__ == "__main__":
    main(sys.argv[1:])
