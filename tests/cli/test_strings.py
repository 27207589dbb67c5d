"""ricasso strings, as gettext's own tools read it."""

import gettext
import json
import unittest

from end_to_end import BUILD, SOURCE, UNDER_WINE, EndToEndTest

EXAMPLE = SOURCE / "tools/examples/translate"
AWKWARD = ['She said "no" \\ 100%s', "one\ntwo\n", "\nfirst", "Éowyn, 剣 🗡", "tab\t\r\x1b1", '"\nmsgid "x']


def technique(name, text):
    return f"  {name}: {{effects: [{{say: {json.dumps(text, ensure_ascii=False)}}}]}}\n"


class Strings(EndToEndTest):
    def messages(self, *inputs):
        """Each text by its key, after a trip through a compiled catalog."""
        self.ricasso("strings", *inputs, "-o", "game.pot")
        warnings = self.command("msgfmt", "--check", "game.pot", "-o", "empty.mo").stderr.splitlines()
        self.assertEqual([line for line in warnings if "Language" not in line], [], "a template has no language")
        self.command("msgen", "game.pot", "-o", "en.po")
        self.command("msgfmt", "en.po", "-o", "en.mo")

        with (self.folder / "en.mo").open("rb") as file:
            catalog = gettext.GNUTranslations(file)._catalog
        return {original.split("\4")[0]: text for original, text in catalog.items() if original}

    def test_awkward_text_comes_back_whole(self):
        lines = [technique(f"t{number}", text) for number, text in enumerate(AWKWARD)]
        self.write("my gäme.yaml" if UNDER_WINE else 'my "gäme"\n.yaml', "techniques:\n" + "".join(lines))
        said = [text for key, text in self.messages(".").items() if key.startswith("say/")]
        self.assertCountEqual(said, AWKWARD)

    def test_the_shipped_content_makes_a_catalog(self):
        sorts = {key.split("/")[0] for key in self.messages(SOURCE / "content")}
        self.assertLessEqual({"weapon", "part", "reason", "say", "outcome", "damage_type"}, sorts)

    def test_keys_outlast_additions_and_moves(self):
        self.write("in/a.yaml", "techniques:\n" + technique("shout", "foobar"))
        before = self.messages("in")

        # The digits are FNV-1a's published value for that word.
        self.assertEqual(before, {"technique/shout": "shout", "say/85944171f73967e8": "foobar"})

        self.write("in/a.yaml", "techniques:\n" + technique("bark", "Woof"))
        self.write("in/b.yaml", "techniques:\n" + technique("shout", "foobar"))
        self.assertLess(before.items(), self.messages("in").items())

    def test_a_line_is_listed_once_with_each_place_that_it_is_written(self):
        lines = technique("a", "Ha") + technique("b", "Ha") + "  c: {extends: a, name: Old}\n"
        self.write("game.yaml", "techniques:\n" + lines)
        self.write("mod.yaml", "techniques:\n  c:\n    patch: true\n    name: New\n")
        template = self.ricasso("strings", "game.yaml", "mod.yaml").stdout

        self.assertRegex(template, r'\n\n#: game.yaml:2\n#: game.yaml:3\nmsgctxt "say/\w+"\nmsgid "Ha"\n')
        self.assertIn('\n\n#: mod.yaml:4\nmsgctxt "technique/c"\nmsgid "New"\n', template)

    def test_a_failure_leaves_the_last_template(self):
        template = self.write("game.pot", "the last")

        for text in ("techniques:\n  a: {nmae: A}", "techniques:\n" + technique("a", "one\4two")):
            self.write("game.yaml", text)
            self.assertIn("game.yaml:2", self.ricasso("strings", "game.yaml", "-o", template, status=1).stderr)
            self.assertEqual(template.read_text(), "the last")

    def test_the_example_speaks_french(self):
        self.ricasso("strings", EXAMPLE / "gate.yaml", "-o", "gate.pot")
        self.command("msgcmp", "--use-untranslated", EXAMPLE / "fr.po", "gate.pot")
        self.command("msgfmt", "--check", EXAMPLE / "fr.po", "-o", "fr.mo")

        example = BUILD / "examples/translate"
        self.assertEqual(self.command(example).stdout, "The warden: Halt! Who goes there?\n")
        self.assertEqual(self.command(example, "fr.mo").stdout, "Le gardien: Halte ! Qui va là ?\n")
        self.assertIn("not a catalog", self.command(example, "gate.pot", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
