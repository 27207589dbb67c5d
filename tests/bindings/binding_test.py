"""What the test of each binding asks of C, and of the manual."""

import platform
import re
import subprocess
import sys

from end_to_end import BUILD, SOURCE, EndToEndTest

sys.path.append(str(SOURCE / "tools/bindings"))
import headers  # type: ignore  # noqa: E402

PACKAGES = BUILD / "bindings"
LIBRARY = PACKAGES / f"native/linux-{'x64' if platform.machine() == 'x86_64' else 'arm64'}/libricasso.so"
INCLUDE = SOURCE / "runtime/include"
CONTENT = [SOURCE / "content/core", SOURCE / "tools/examples/bridge.yaml"]


def package(*languages):
    subprocess.run([SOURCE / "tools/bindings/package", *languages], stdout=subprocess.DEVNULL, check=True)


def header_text():
    return "".join(path.read_text(encoding="utf-8") for path in INCLUDE.rglob("*.h"))


class BindingTest(EndToEndTest):
    def build_pack(self, *options):
        """Writes game.ric, game.h and game.c into the folder."""
        self.ricasso("build", *CONTENT, "-o", ".", "--name", "game", "--binary", *options)

    def build_edits(self):
        """Writes edited.ric, in which the knight's glyph is N, and lacking.ric, which has no bridge."""
        edit = self.write("edit.yaml", "creatures: {knight: {patch: true, glyph: N}}")
        self.ricasso("build", *CONTENT, edit, "-o", "other", "--name", "edited", "--binary")
        self.ricasso("build", CONTENT[0], "-o", "other", "--name", "lacking", "--binary")

        for pack in (self.folder / "other").glob("*.ric"):
            pack.rename(self.folder / pack.name)

    def run_c(self, *sources):
        self.command("cc", "-I.", f"-I{INCLUDE}", *sources, BUILD / "runtime/libricasso.a", "-o", "in_c")
        return self.command("./in_c").stdout

    def sample_output(self):
        """What the manual's programs must print. The pack must have been built."""
        printed = self.run_c(SOURCE / "tests/bindings/sample.c", "game.c")
        self.assertRegex(printed, r"(.* hits the .*\n){3}\w+ [0-9a-f]{16}\n$")
        return printed

    def manual_blocks(self, language):
        manual = (SOURCE / "docs/bindings.md").read_text(encoding="utf-8")
        return re.findall(rf"^```{language}\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)

    def manual_program(self, language):
        """The first block of that language in the manual."""
        program = self.manual_blocks(language)[0]
        self.assertLess(len(program.splitlines()), 40)
        return program

    def public_functions(self):
        """Those that the shared library exports, which owes nothing to the generator."""
        symbols = self.command("nm", "--dynamic", "--defined-only", "--just-symbols", LIBRARY).stdout.split()
        self.assertIn("ric_world_step", symbols)
        return sorted(symbols)

    def layout_questions(self):
        """Each struct as "ric_hit", and each of its fields as "ric_hit.part"."""
        structs = list(headers.read(INCLUDE).complete_structs())
        self.assertCountEqual([struct.name for struct in structs], re.findall(r"struct (\w+) {", header_text()))
        return [name for struct in structs
                for name in [struct.name, *(f"{struct.name}.{field.name}" for field in struct.fields)]]

    def layout_expression(self, question):
        return f"offsetof({question.replace('.', ', ')})" if "." in question else f"sizeof({question})"

    def c_layouts(self):
        """The lines "ric_hit 4" and "ric_hit.end 2", with every size and offset on this machine, sorted."""
        lines = "".join(f'printf("{question} %zu\\n", {self.layout_expression(question)});\n'
                        for question in self.layout_questions())
        self.write("layouts.c", f'#include "ricasso.h"\n#include <stdio.h>\nint main(void) {{\n{lines}}}\n')
        return sorted(self.run_c("layouts.c").splitlines())

    def library_of_another_version(self):
        """A folder with a libricasso.so that is version 0.9.3."""
        self.write("other/version.c", "unsigned ric_version(void) { return 903; }\n")
        self.command("cc", "-shared", "-fPIC", "other/version.c", "-o", "other/libricasso.so")
        return self.folder / "other"
