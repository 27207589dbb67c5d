"""A reader's shell: Ricasso is installed under a prefix of the test's own, and is on the PATH."""

import os
import subprocess
import tempfile
from pathlib import Path

from end_to_end import BUILD, EndToEndTest

# A runtime that was built with sanitizers needs their flags, which the manual has no reason to show.
PRELUDE = 'set -e -o pipefail; cc() { command cc "$@" $LDFLAGS; }\n'


class InstalledTest(EndToEndTest):
    prefix: Path

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="ricasso-")
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name).resolve()
        subprocess.run(["cmake", "--install", BUILD, "--prefix", cls.prefix], capture_output=True, check=True)

    def shell(self, script, status=0):
        """Returns all that it printed, on either stream."""
        packages = next(self.prefix.glob("**/pkgconfig"))
        environment = {
            **os.environ,
            "PATH": f"{self.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PKG_CONFIG_PATH": str(packages),
            "LD_LIBRARY_PATH": str(packages.parent),
        }
        result = subprocess.run(["bash", "-c", PRELUDE + script], cwd=self.folder, env=environment, check=False,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                encoding="utf-8")
        self.assertEqual(result.returncode, status, f"\n$ {script}\n{result.stdout}")
        return result.stdout
