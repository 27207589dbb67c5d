"""The man page and bash completion know every command and option that --help does."""

import re
import shutil
import unittest

from end_to_end import BUILD, EndToEndTest


class Manual(EndToEndTest):
    def options_by_command(self):
        names = re.findall(r"^  (\w+)  ", self.ricasso("--help").stdout, re.MULTILINE)
        self.assertIn("build", names)
        helps = {name: self.ricasso(name, "--help").stdout for name in names}
        return {name: re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.MULTILINE) for name, text in helps.items()}

    def complete(self, *words):
        script = 'source "$0"; COMP_WORDS=(ricasso "$@"); COMP_CWORD=$#; _ricasso; echo "${COMPREPLY[@]}"'
        return self.command("bash", "-c", script, BUILD / "manual/ricasso", *words).stdout.split()

    def test_completion_offers_commands_options_and_choices(self):
        for name, options in self.options_by_command().items():
            self.assertIn(name, self.complete(name[:2]))
            self.assertEqual(self.complete(name, "content", "--"), options + ["--help"])

        self.assertEqual(self.complete("check", "--format", "g"), ["github"])
        self.assertEqual(self.complete("build", "--format", "="), ["text", "json"])
        self.assertEqual(self.complete("build", "--format", "=", "j"), ["json"])
        self.assertEqual(self.complete("build", "con"), [])

    @unittest.skipUnless(shutil.which("groff"), "groff is not installed")
    def test_the_man_page_renders_cleanly_with_every_option(self):
        page = self.command("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n", BUILD / "manual/ricasso.1")
        self.assertEqual(page.stderr, "")

        sections = {text.split()[0]: text for text in re.split(r"(?m)^   ricasso ", page.stdout)[1:]}
        for name, options in self.options_by_command().items():
            for option in options:
                self.assertIn(option, sections[name])


if __name__ == "__main__":
    unittest.main()
