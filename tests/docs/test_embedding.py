"""The C in docs/embedding.md compiles without warnings, and does what the page says."""

import os
import re
import shlex
import unittest

from end_to_end import BUILD, SOURCE, EndToEndTest

PAGE = (SOURCE / "docs/embedding.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


class Embedding(EndToEndTest):
    def test_the_snippets_build_and_run(self):
        for name in ("content", "tools"):
            (self.folder / name).symlink_to(SOURCE / name)
        self.ricasso(*shlex.split(blocks("sh")[0])[1:])

        snippets = self.write("snippets.h", "\n".join(blocks("c"))).read_text(encoding="utf-8")
        driver = SOURCE / "tests/docs/fixtures/embedding_main.c"
        calls = snippets + driver.read_text(encoding="utf-8")
        for function in re.findall(r"^\w.*?(\w+)\(.*\)\n\{", snippets, re.MULTILINE):
            self.assertGreater(len(re.findall(rf"\b{function}\(", calls)), 1, f"nothing calls {function}")

        self.command("cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror", "-I.",
                     f"-I{SOURCE}/runtime/include", driver, "game.c", BUILD / "runtime/libricasso.a",
                     *os.environ.get("LDFLAGS", "").split(), "-o", "game")
        printed = self.command("./game").stdout
        for line in ("steps to", "% to hit", "% to fell", "a horn sounds 3 times", "cannot load: the save is damaged"):
            self.assertIn(line, printed)


if __name__ == "__main__":
    unittest.main()
