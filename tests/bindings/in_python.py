"""The declarations that the Python example uses."""

import ctypes
import sys
import unittest

from binding_test import LIBRARY, BindingTest, package
from end_to_end import SOURCE

sys.path.append(str(SOURCE / "tools/examples/python"))
import declarations  # type: ignore  # noqa: E402


def setUpModule():
    package("native")


class Python(BindingTest):
    def test_it_has_every_function(self):
        self.assertEqual(sorted(declarations.FUNCTIONS), self.public_functions())
        self.assertEqual(declarations.load(str(LIBRARY)).ric_error_text(0), b"no error")

    def test_layouts_are_those_of_c(self):
        def answer(question):
            name, _, field = question.partition(".")
            struct = getattr(declarations, name.removeprefix("ric_").title().replace("_", ""))
            return f"{question} {getattr(struct, field).offset if field else ctypes.sizeof(struct)}"

        self.assertEqual(sorted(map(answer, self.layout_questions())), self.c_layouts())

    def test_macros_work_out_what_they_do_in_c(self):
        calls = ["RIC_PART_SET_WORDS(95)", "RIC_FIGHTER_SIZE(67)", "RIC_GRID_SCRATCH_WORDS(13, 7)"]
        lines = "".join(f'printf("%d\\n", (int){call});' for call in calls)
        self.write("macros.c", f'#include "ricasso.h"\n#include <stdio.h>\nint main(void) {{ {lines} }}\n')
        self.assertEqual([str(eval(call, vars(declarations))) for call in calls], self.run_c("macros.c").split())

    def test_another_version_is_refused(self):
        with self.assertRaisesRegex(OSError, "is version 903 of Ricasso"):
            declarations.load(str(self.library_of_another_version() / "libricasso.so"))


if __name__ == "__main__":
    unittest.main()
