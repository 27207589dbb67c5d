"""The compiler and the analysis library export only prefixed names, keep no state, and import only what is harmless."""

import re
import unittest

from end_to_end import BUILD, EndToEndTest

COMPILER = BUILD / "compiler/libricasso_compiler.a"
ANALYSIS = BUILD / "tools/analysis/libricasso_analysis.a"

# None of these opens a file, prints, starts a thread or ends the program, and every C library has them.
HARMLESS = set("""
    memchr memcmp memcpy memmove memset strchr strcmp strcspn strlen strncmp strnlen strpbrk strrchr strspn strstr
    strtol qsort snprintf vsnprintf sqrt ldexp
""".split())
ALLOCATING = {"malloc", "calloc", "realloc", "free", "setjmp", "longjmp"}
OURS = r"ric_\w+|XXH\w+|yaml_(parser_(initialize|set_input_string|parse|delete)|event_delete)"

# What the C compiler adds: sanitizers, coverage, the stack protector and the tables of position-independent code.
INSTRUMENTS = r"_GLOBAL_OFFSET_TABLE_|__(asan|odr_asan|ubsan|gcov|sanitizer|sancov|stack_chk)\S*"


def plain(name):
    """The function that a C library's own name stands for, as __memcpy_chk and _setjmp do."""
    return re.sub(r"^_+(isoc\d+_)?|_chk$", "", name)


class Symbols(EndToEndTest):
    def symbols(self, library):
        """Each as (object file, name, nm's letter for it, its section)."""
        for line in self.command("nm", "--format=sysv", "--print-file-name", library).stdout.splitlines():
            fields = [field.strip() for field in line.split("|")]
            if len(fields) == 7:
                member, name = fields[0].split(":")[-2:]
                if not re.fullmatch(INSTRUMENTS, name):
                    yield member, name, fields[2], fields[6]

    def faults(self, library, allowed):
        found = []
        for member, name, letter, section in self.symbols(library):
            if letter == "U" and not re.fullmatch(OURS, name) and plain(name) not in allowed:
                found.append(f"{member} imports {name}")
            elif letter != "U" and letter.isupper() and not name.startswith("ric_"):
                found.append(f"{member} exports {name}")
            elif re.match(r"\.t?bss|\.t?data(?!\.rel\.ro)", section) and not name.startswith(("__compound", ".L")):
                found.append(f"{member} keeps state in {name}")
        return found

    def test_the_compiler(self):
        self.assertIn("ric_compile", [name for _, name, _, _ in self.symbols(COMPILER)])

        # Builds that keep assertions check that our own code reads each key from the right record.
        found = set(self.faults(COMPILER, HARMLESS | ALLOCATING)) - {"value.c.o imports __assert_fail"}
        self.assertEqual(found, set())

    def test_the_analysis_library_which_allocates_only_from_an_arena(self):
        self.assertIn("ric_play_scene", [name for _, name, _, _ in self.symbols(ANALYSIS)])
        self.assertEqual(self.faults(ANALYSIS, HARMLESS), [])

    def test_each_kind_of_fault_is_seen(self):
        self.write("bad.c", "#include <stdlib.h>\nstatic int calls;\nvoid leave(void) { exit(calls++); }\n")
        self.command("cc", "-c", "bad.c")
        self.command("ar", "rc", "bad.a", "bad.o")
        self.assertEqual(self.faults("bad.a", HARMLESS),
                         ["bad.o keeps state in calls", "bad.o imports exit", "bad.o exports leave"])


if __name__ == "__main__":
    unittest.main()
