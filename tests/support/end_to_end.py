"""What the end-to-end tests share: where things are, a way to run commands, and a folder to work in."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SOURCE = Path(os.environ.get("RICASSO_SOURCE_DIR", Path(__file__).resolve().parents[2]))
BUILD = Path(os.environ.get("RICASSO_BUILD_DIR", SOURCE / "build"))
RICASSO = Path(os.environ.get("RICASSO", BUILD / "ricasso"))

# The tests of the command also run on a Windows build of it, under Wine.
UNDER_WINE = "RICASSO_UNDER_WINE" in os.environ


def not_under_wine(lacking: str) -> Any:
    return unittest.skipIf(UNDER_WINE, f"a program under Wine has no {lacking}")


class EndToEndTest(unittest.TestCase):
    """Each test gets an empty `self.folder`, which is also where its commands start."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="ricasso-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name: str, text: str) -> Path:
        """Writes a file under the folder, making the folders that lead to it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def command(self, *words: object, status: int = 0) -> "subprocess.CompletedProcess[str]":
        """Runs a program, and fails the test unless it exits with the given status."""
        line = [str(word) for word in words]
        result = subprocess.run(line, cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, status, f"{line}\n{result.stdout}{result.stderr}")
        return result

    def ricasso(self, *words: object, status: int = 0) -> "subprocess.CompletedProcess[str]":
        """Runs the ricasso command under test."""
        return self.command(RICASSO, *words, status=status)
