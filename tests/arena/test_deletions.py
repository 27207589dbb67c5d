"""Deletes each effect, modifier, cost and unlock of the arena's moves, statuses and passives in turn, and requires that
the content tests named after that definition then fail."""

import copy
import json
import subprocess
import sys
import unittest

from end_to_end import RICASSO, SOURCE, EndToEndTest

try:
    import yaml  # type: ignore
except ImportError:
    print("skipped: this test needs PyYAML (on Debian: python3-yaml)")
    sys.exit(77)

ARENA = SOURCE / "content" / "arena"
FILES = ("attacks.yaml", "moves.yaml", "statuses.yaml", "passives.yaml")
WHOLE_KEYS = ("beats", "fatigue", "requires", "until", "can_act", "prevents", "behavior", "triggers")

# An attack that lists no `strike` begins with one, so deleting that means making it never happen.
NO_STRIKE = {"strike": True, "if": {"not": {"beat": 0}}}


def deletions(definition):
    """Yields what is deleted, and the definition without it."""
    for key in WHOLE_KEYS:
        if key in definition:
            yield key, {name: value for name, value in definition.items() if name != key}

    for key in ("effects", "modifiers"):
        for index, item in enumerate(definition.get(key, [])):
            changed = copy.deepcopy(definition)
            changed[key][index:index + 1] = [NO_STRIKE] if item == "strike" else []
            yield f"{key}[{index}]", changed


class Deletions(EndToEndTest):
    def run_tests(self, name, content, prefix):
        """Whether each test whose id has the prefix passes, with `content` in place of the file `name`."""
        others = [path for path in ARENA.iterdir() if path.name != name]
        changed = self.write(name, json.dumps(content))
        line = [RICASSO, "test", SOURCE / "content" / "core", *others, changed, "--filter", prefix, "--format", "json"]
        result = subprocess.run(line, capture_output=True, encoding="utf-8", check=False)

        # Content that no longer compiles would fail every test, and show nothing.
        self.assertIn('"tests"', result.stdout, result.stdout + result.stderr)
        return [test["passed"] for test in json.loads(result.stdout)["tests"] if test["test"].startswith(prefix)]

    def check_definition(self, name, content, kind, identifier):
        before = self.run_tests(name, content, identifier + "_")
        self.assertTrue(before and all(before), f"{identifier} needs a test that passes")

        for what, definition in deletions(content[kind][identifier]):
            with self.subTest(definition=identifier, deleted=what):
                changed = {**content, kind: {**content[kind], identifier: definition}}
                prefix = "unlocks_" if what == "requires" else identifier + "_"
                self.assertIn(False, self.run_tests(name, changed, prefix))

    def test_every_deletion_fails_a_test(self):
        for name in FILES:
            content = yaml.safe_load((ARENA / name).read_text(encoding="utf-8"))
            statuses = [("statuses", identifier) for identifier in content.get("statuses", {})]
            moves = [("techniques", key) for key, move in content.get("techniques", {}).items() if "effects" in move]
            self.assertTrue(statuses or moves)

            for kind, identifier in statuses + moves:
                self.check_definition(name, content, kind, identifier)


if __name__ == "__main__":
    unittest.main()
