"""The compiler and the analysis library link for wasm32-wasi, import nothing at all, and work there as they do here."""

import subprocess
import unittest

from end_to_end import BUILD, SOURCE
from errand_runs import FOLDER, SMALL, ErrandTest

MODULE = BUILD / "wasm/errands.wasm"
SHIPPED = sorted((SOURCE / "content").rglob("*.yaml"))


def outputs(errands):
    return [(one.name, one.status, one.size, one.digest) for one in errands]


class Wasm(ErrandTest):
    # The host offers no imports, so a module that wanted a file, a thread or a clock would not start.
    program = ["node", FOLDER / "host.mjs", MODULE]

    @classmethod
    def setUpClass(cls):
        subprocess.run([SOURCE / "tools/wasm/build", "errands"], check=True)

    def test_the_shipped_content_gives_the_same_text(self):
        patch = self.write("patch.yaml", "weapons: {arming_sword: {patch: true, damage: {min: 1, max: 2}}}")
        there = self.errands("feed", *SHIPPED, patch)
        self.assert_all_worked(there)
        self.assertEqual(outputs(there), outputs(self.errands("feed", *SHIPPED, patch, program=ErrandTest.program)))

    def test_allocations_may_fail(self):
        self.assert_all_worked(self.errands("starve", *SMALL))

    def test_a_module_whose_memory_is_full_says_so_and_carries_on(self):
        huge = self.write("huge.yaml", "grips: [" + "a," * 3_000_000 + "]")
        errands = self.errands("feed", huge, "then", *SMALL)
        self.assertEqual(errands[0].status, "out of memory")
        self.assert_all_worked(errands[len(errands) // 2:])

    def test_the_deepest_content_fits_the_stack(self):
        condition = "{not: " * 56 + "{beat: {at_least: 1}}" + "}" * 56
        deep = self.write("deep.yaml", f"scenes: {{ford: {{patch: true, triggers: {{alarm: {{when: {condition}}}}}}}}}")
        self.assert_all_worked(self.errands("feed", *SMALL, deep))


if __name__ == "__main__":
    unittest.main()
