"""Where the caret goes in a formula, however it is written; the limits; and plain numbers beside formulas."""

import json
import re
import unittest

from end_to_end import SOURCE, EndToEndTest

START = """\
creatures: {ogre: {attributes: {might: 3}}}
techniques:
  roar:
    target: {}
    effects:
"""


class FormulaTest(EndToEndTest):
    def diagnostics(self, effects, status=1):
        (self.folder / "a.yaml").write_bytes((START + effects).encode())
        return json.loads(self.ricasso("check", "a.yaml", "--format", "json", status=status).stdout)["diagnostics"]

    def codes(self, formula, status=1):
        return [one["code"] for one in self.diagnostics(f"    - add_health: {formula}\n", status)]


class Carets(FormulaTest):
    LAYOUTS = [
        "    - add_health: 1 + {}\n",
        "    - {{add_health: 1  +  {}, who: user}}\n",
        '    - add_health: "max(1, {})"\n',
        "    - add_health: ' 1 + {} '\n",
        '    - add_health: "1\\t+ {}"\n',
        "    - add_health: &it !!str 1 + {}\n",
        "    - add_health: 1 +\n        2 * {}\n",
        '    - add_health: "1 +\n\n        {}"\n',
        "    - add_health: >  # 1 + so much\n        1 +\n          {}\n",
        "    - add_health: |-\n        1 +\n        {}\n        + 2\n    - interrupt\n",
        "    - add_health: |\r\n        1 +\r\n        {}\r\n",
        "    - {{say: 'é — ü', if: {{chance: 1 + {}}}}}\n",
    ]

    # One from each stage that finds them, with the part that is at fault.
    MISTAKES = [
        ("2 ^ 3", "^", "bad-formula"),
        ("2 × 3", "×", "bad-formula"),
        ("flor(2)", "flor", "unknown-function"),
        ("user.mihgt", "mihgt", "unknown-attribute"),
        ("blow.force", "blow.force", "unseen-blow"),
    ]

    def test_the_caret_is_on_the_mistake(self):
        for layout in self.LAYOUTS:
            for text, fault, code in self.MISTAKES:
                with self.subTest(layout=layout, text=text):
                    effects = layout.format(text)
                    before = (START + effects).partition(fault)[0].split("\n")
                    found = [(one["code"], one["line"], one["column"]) for one in self.diagnostics(effects)]
                    self.assertEqual(found, [(code, len(before), len(before[-1]) + 1)])

    def test_a_formula_that_aliases_repeat_is_reported_once(self):
        self.assertEqual(self.codes("&it 2 * flor(1)\n    - add_fatigue: *it"), ["unknown-function"])

    def test_each_wrong_name_is_reported(self):
        self.assertEqual(self.codes("flor(usr.might) + bet"), ["unknown-function", "unknown-name", "unknown-name"])


class Limits(FormulaTest):
    def check_limit(self, formula_of_size, limit):
        self.assertEqual(self.codes(formula_of_size(limit), status=0), [])
        self.assertEqual(self.codes(formula_of_size(limit + 1)), ["limit"])
        self.assertEqual(self.codes(formula_of_size(100000)), ["limit"])

    def test_length(self):
        self.check_limit(lambda size: "beat +" + " " * (size - 7) + "1", 2000)

    def test_nesting(self):
        self.check_limit(lambda size: "(" * size + "beat" + ")" * size, 32)

    def test_steps(self):
        self.check_limit(lambda size: "-" * (1 - size % 2) + "beat" + " + 1" * ((size - 1) // 2), 128)

    def test_depth(self):
        self.check_limit(lambda size: "beat * (" * (size - 1) + "beat" + ")" * (size - 1), 16)

    def test_constants_take_no_steps(self):
        self.assertEqual(self.codes("1 + " * 400 + "beat", status=0), [])
        self.assertEqual(self.codes("-" * 1990 + "beat", status=0), [])

    def test_the_size_of_a_number(self):
        self.assertEqual(self.codes("beat * 1000000000000", status=0), [])
        self.assertEqual(self.codes("beat * 1000000000001"), ["out-of-range"])

    def test_dice(self):
        self.assertEqual(self.codes("100d10000", status=0), [])
        for dice in ("101d6", "1d10001", "1d0", "1.5d6", "9" * 30 + "d6"):
            self.assertEqual(self.codes(dice), ["out-of-range"])

    def test_a_value_and_its_bound_share_the_limits(self):
        def condition(measured, bound):
            return f"1\n      if: {{value: {measured}, at_most: {bound}}}"

        long, deep = "beat" + " + 1" * 62, "beat * (" * 14 + "beat" + ")" * 14
        self.assertEqual(self.codes(condition(long, "-beat"), status=0), [])
        self.assertEqual(self.codes(condition(long, "beat + 1")), ["limit"])
        self.assertEqual(self.codes(condition("beat", deep), status=0), [])
        self.assertEqual(self.codes(condition("beat", f"beat * ({deep})")), ["limit"])


class PlainNumbers(FormulaTest):
    def test_a_bad_number_is_not_called_a_bad_formula(self):
        for code, texts in {
            "decimal-comma": ["0,5", "-1,000"],
            "out-of-range": ["1e400", "1000000001"],
            "wrong-type": ["2.5", "25%", "lots", "true", "0x10", "1_000", "1.2.3", ".inf", "5 hp", '""', "[1]"],
            "odd-character": ["−5"],
        }.items():
            for text in texts:
                self.assertEqual(self.codes(text), [code], text)

    def test_a_constant_formula_packs_as_its_number(self):
        def built(amount):
            self.write("a.yaml", f"{START}    - add_health: {amount}\n")
            self.ricasso("build", "a.yaml", "-o", "out")
            return {path.name: path.read_text() for path in (self.folder / "out").iterdir()}

        self.assertEqual(built("-(2 + 3) / 2"), built("-3"))
        self.assertNotEqual(built("-(2 + 3) / 2"), built("-2"))


class Diffs(FormulaTest):
    def diff(self, before, after):
        self.write("a.yaml", f"{START}    - add_health: {before}\n")
        self.write("b.yaml", f"{START}    - add_health: {after}\n")
        return self.ricasso("diff", "a.yaml", "b.yaml").stdout

    def test_layout_is_no_change(self):
        same = self.diff("1", "1")
        self.assertEqual(self.diff("user.might*50%+1", ">\n        (user.might * 0.5)\n        + 1"), same)
        self.assertEqual(self.diff("6", "2 * 3"), same)

    def test_a_change_is_shown_as_text(self):
        shown = self.diff("user.might + 1", "|\n        target.might\n        + 1")
        self.assertRegex(shown, r"user\.might \+ 1.*target\.might \+ 1")
        self.assertRegex(self.diff("7", "2d6"), "7.*2d6")


class Manual(FormulaTest):
    def test_each_example_is_sound(self):
        page = (SOURCE / "docs/formulas.md").read_text(encoding="utf-8")
        examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
        self.assertGreater(len(examples), 2)
        for example in examples:
            self.ricasso("check", "--strict", self.write("example.yaml", example))


if __name__ == "__main__":
    unittest.main()
