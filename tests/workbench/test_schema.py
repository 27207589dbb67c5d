"""The JSON Schema in a real validator, and the reference pages that come from the same tables."""

import importlib.util
import json
import os
import re
import sys
import unittest

from end_to_end import SOURCE, EndToEndTest

SYSTEM_PYTHON = "/usr/bin/python3"
HAS_VALIDATOR = all(importlib.util.find_spec(name) for name in ("jsonschema", "yaml"))

BASE = """
bodies:
  slug:
    default_stance: flat
    parts: {foot: {}, horn: {parent: foot, paired: true}}
stances:
  flat: {body: slug, exposures: {foot: 5, horn: 1}}
  tall: {extends: flat}
states: {calm: {}}
techniques:
  poke: {attack: {height: mid}, exit_stance: [flat]}
"""

ACCEPTED = {
    "an empty file": "# Nothing yet.",
    "an empty section": "grips:",
    "percentages": "techniques: {t: {footwork: {crouch: 60%, lean: '-5 %'}}}",
    "quoted numbers": "techniques: {t: {footwork: {crouch: '.5', lean: 1.5e-1}, beats: '2'}}",
    "any letter case": "techniques: {t: {guard: {height: HIGH, covers_adjacent: 'yEs'}}}",
    "zero below a range": "techniques: {t: {attack: {height: {high: 1, low: 0}}}}",
    "null": "techniques: {t: {extends: poke, attack: null, exit_stance: ~}}",
    "a lone item": "techniques: {t: {exit_stance: flat, effects: {set_state: calm, who: user}}}",
    "add and remove": "techniques: {t: {extends: poke, exit_stance: {add: [tall], remove: flat}}}",
    "a shorthand": "behaviors: {b: {steps: [poke, {use: poke}]}}",
    "a bare effect": "techniques: {t: {extends: poke, effects: [Strike]}}",
    "a patch": "stances: {flat: {patch: true, exposures: {horn: {height: high}}}}",
    "an inherited required key": "stances: {s: {extends: flat, mirror: false}}",
    "an abstract definition": "stances: {s: {abstract: true}}",
    "text that looks like something else": "grips: {g: {name: 1066, data: {Any Key: true, b: x}}}",
    "a condition in a condition": "techniques: {t: {requires: {not: {or: [{any: {not: {state: calm}}}]}}}}",
    "formulas": "techniques: {t: {effects: [{signal: s, value: 2d6}, {signal: s, value: 'max(1, -beat)'}]}}",
    "a formula of one name": "techniques: {t: {requires: {or: [{chance: user.health}, {value: Beat, at_most: 2*3}]}}}",
    "a formula on several lines": "techniques:\n t:\n  cooldown: |\n   beat\n   + 25%\n",
    "a merge into a definition": "grips: {a: &a {hands: 2}, b: {<<: *a}}",
    "several merges": "grips: {a: &a {hands: 2}, b: &b {name: B}, c: {<<: [*a, *b], hands: 1}}",
    "a merge into a section": "grips: {<<: {a: {}}, b: {}}",
    "a merge into the file": "<<: {grips: {a: {}}}",
    "a merge into a map": "stances: {s: {body: slug, exposures: {<<: {foot: 5}, horn: 1}}}",
    "a merge into a map of anything": "grips: {a: {data: {<<: {b: 1}}}}",
    "a merge that brings the verb": "techniques: {t: {effects: [&e {say: Ho}, {<<: *e, who: user}]}}",
    "a merge into a change of a list": "techniques: {t: {extends: poke, exit_stance: {<<: {add: [tall]}}}}",
}

REJECTED = {
    "a merge of no map": "grips: {a: {<<: 2}}",
    "a misspelled key beside a merge": "grips: {a: &a {hands: 2}, b: {<<: *a, hnds: 1}}",
    "a misspelled kind": "stanses: {}",
    "a misspelled key": "stances: {s: {extends: flat, exposure: {}}}",
    "a misspelled key, deep down": "techniques: {t: {requires: {not: {any: {stat: calm}}}}}",
    "a misspelled effect": "techniques: {t: {effects: [{set_stat: calm}]}}",
    "another effect's key": "techniques: {t: {effects: [{set_state: calm, squares: 2}]}}",
    "an effect with no verb": "techniques: {t: {effects: [{who: user}]}}",
    "a bad word": "stances: {s: {extends: flat, all_heights: middle}}",
    "a bad word among forms": "techniques: {t: {attack: {height: hihg}}}",
    "a bad boolean": "stances: {s: {extends: flat, mirror: maybe}}",
    "a number out of range": "techniques: {t: {footwork: {crouch: 60}}}",
    "a number between zero and a range": "techniques: {t: {attack: {height: {high: 0.001}}}}",
    "a fraction for a whole number": "techniques: {t: {beats: 1.5}}",
    "a decimal comma": "techniques: {t: {footwork: {crouch: '0,5'}}}",
    "a word for a formula": "techniques: {t: {cooldown: lots}}",
    "a formula with a foreign sign": "techniques: {t: {cooldown: beat ^ 2}}",
    "a formula where none is taken": "techniques: {t: {beats: 1 + 1}}",
    "a list for a scalar": "stances: {s: {extends: [flat]}}",
    "a short square": "scenes: {s: {areas: {a: {from: [1]}}}}",
    "a bad id": "grips: {Two Hands: {}}",
}


def documents_of(text):
    """Reads YAML as an editor does: keys are text, `<<` is one of them, and only true and false are booleans."""
    import yaml  # type: ignore

    class Loader(yaml.SafeLoader):
        def flatten_mapping(self, node):
            pass

    def construct_boolean(_, node):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)

    Loader.add_constructor("tag:yaml.org,2002:bool", construct_boolean)
    Loader.add_constructor("tag:yaml.org,2002:merge", Loader.construct_yaml_str)
    return json.loads(json.dumps(list(yaml.load_all(text, Loader)) or [None]))


@unittest.skipUnless(HAS_VALIDATOR, "needs python3-jsonschema and python3-yaml")
class Schema(EndToEndTest):
    def setUp(self):
        import jsonschema  # type: ignore

        super().setUp()
        self.schema = json.loads(self.ricasso("schema").stdout)
        self.validator = jsonschema.Draft7Validator(self.schema)

    def errors_in(self, text):
        return [error.message[:200] for one in documents_of(text) for error in self.validator.iter_errors(one)]

    def test_is_a_schema(self):
        self.validator.check_schema(self.schema)

    def test_accepts_the_shipped_content_and_the_examples(self):
        files = [*SOURCE.glob("content/**/*.yaml"), *SOURCE.glob("tests/examples/*.yaml"),
                 *SOURCE.glob("tests/mechanics/*.yaml")]

        self.assertGreater(len(files), 5)
        for file in files:
            with self.subTest(file.name):
                self.assertEqual(self.errors_in(file.read_text(encoding="utf-8")), [])

    def test_accepts_what_the_compiler_does(self):
        for name, text in ACCEPTED.items():
            with self.subTest(name):
                self.ricasso("check", self.write("base.yaml", BASE), self.write("more.yaml", text))
                self.assertEqual(self.errors_in(text), [])

    def test_rejects_what_the_compiler_does(self):
        for name, text in REJECTED.items():
            with self.subTest(name):
                self.ricasso("check", self.write("base.yaml", BASE), self.write("more.yaml", text), status=1)
                self.assertNotEqual(self.errors_in(text), [])

    def test_every_key_has_help(self):
        for name, definition in self.schema["definitions"].items():
            for choice in [definition, *definition.get("anyOf", [])]:
                for key, described in choice.get("properties", {}).items():
                    self.assertRegex(described["description"], r"^\S.*\n\nTakes \S", f"{name}.{key}")

    def test_the_page_of_keys_has_every_key(self):
        page = self.ricasso("schema", "--format", "markdown").stdout

        for name, definition in self.schema["definitions"].items():
            for choice in [definition, *definition.get("anyOf", [])]:
                for key in choice.get("properties", {}):
                    self.assertTrue(f"`{key}` |" in page or f".{key}` |" in page or f"`{key}`**" in page, name + key)


class Pages(EndToEndTest):
    def test_links_lead_to_headings(self):
        page = self.ricasso("schema", "--format", "markdown").stdout
        headings = [heading.strip("`").lower() for heading in re.findall(r"^## (.*)", page, re.MULTILINE)]

        self.assertEqual(len(headings), len(set(headings)))
        self.assertLessEqual(set(re.findall(r"\]\(#(.*?)\)", page)), set(headings))

    def test_output_goes_to_a_file(self):
        self.assertEqual(self.ricasso("schema", "-o", "new/schema.json").stdout, "")
        self.assertEqual((self.folder / "new/schema.json").read_text(), self.ricasso("schema").stdout)

    def test_output_does_not_replace_content(self):
        content = self.write("slug.yaml", BASE)

        self.assertIn("slug.yaml", self.ricasso("schema", "-o", content, status=2).stderr)
        self.assertEqual(content.read_text(), BASE)


if __name__ == "__main__":
    # Debian's packages serve only its own Python, which need not be the first on the path.
    if not HAS_VALIDATOR and os.path.exists(SYSTEM_PYTHON) and not os.path.samefile(sys.executable, SYSTEM_PYTHON):
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv])

    passed = unittest.main(exit=False).result.wasSuccessful()
    sys.exit(1 if not passed else 0 if HAS_VALIDATOR else 77)
