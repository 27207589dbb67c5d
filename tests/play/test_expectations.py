"""Each thing that a content test can assert: a case that holds, and one beside it that must fail."""

import json
import re
import shlex
import unittest
from xml.etree import ElementTree

from end_to_end import SOURCE, EndToEndTest

YARD = SOURCE / "tests/play/yard.yaml"

# Ann takes three steps in beat 1, and her cut lands on Bo's back in beat 3: 20 * 1.4, less 2 for his coat.
BACKSTAB = "scene: yard, beats: 3, orders: [{unit: ann, use: walk, target: bo}, {unit: ann, use: cut}]"
DAZE = "scene: yard, beats: 2, orders: [{unit: ann, use: daze}]"
DAZED_ORDER = "scene: yard, beats: 4, orders: [{unit: ann, use: daze}, {unit: bo, use: face, facing: west%s}]"
TOO_FAR = "scene: yard, beats: 2, orders: [{unit: ann, use: cut, target: bo}]"
DUEL = "scene: duel, seeds: 400"

# The setting, an assertion with a hole, what holds there, what does not, and words from the failure.
CASES = [
    (BACKSTAB, "expect: [%s]", "move, strike", "strike, move", "not after the event expected before"),
    (BACKSTAB, "expect: [%s]", "move, move, move", "move, move, move, move", "expected {event: move}"),
    (BACKSTAB, "expect: [%s]", "timeout", "outcome", "the run has no 'outcome' event"),
    (BACKSTAB, "expect: {event: strike, damage: %s}", "26", "27", "'damage' is 26, not 27"),
    (BACKSTAB, "expect: {event: strike, force: {at_least: %s}}", "28", "29", "'force' is 28"),
    (BACKSTAB, "expect: {event: strike, absorbed: {at_most: %s}}", "2", "1", "'absorbed' is 2"),
    (BACKSTAB, "expect: {event: strike, arc: %s}", "[flank, BACKSTAB]", "[flank, front]", "'arc' is backstab"),
    (BACKSTAB, "expect: {event: strike, angle: %s}", "rear", "frontal", "'angle' is rear"),
    (BACKSTAB, "expect: {event: strike, result: %s}", "hit", "missed", "'result' is hit"),
    (BACKSTAB, "expect: {event: strike, armor: %s}", "coat", "[]", "'armor' is coat"),
    (BACKSTAB, "expect: {event: strike, felled: %s}", "false", "true", "'felled' is false"),
    (BACKSTAB, "expect: {event: strike, part: [%s]}", "trunk, left_arm, right_arm", "trunk", "_arm, not trunk"),
    (BACKSTAB, "expect: {event: strike, beat: %s}", "3", "2", "'beat' is 3"),
    (BACKSTAB, "expect: {event: begin, technique: cut, beats: %s}", "2", "3", "'beats' is 2"),
    (BACKSTAB, "expect: {event: move, from: [3, 1], to: %s}", "[4, 1]", "[4, 2]", "not [4, 2]"),
    (BACKSTAB, "expect: {event: counter, counter: crossings, value: %s}", "1", "2", "'value' is 1"),
    (BACKSTAB, "forbid: {event: strike, unit: %s}", "bo", "ann", "is forbidden, but happened at beat 3"),
    (BACKSTAB, "forbid: {event: say, text: Halfway, beat: %s}", "2", "1", "is forbidden"),
    (BACKSTAB, "count: {event: move, unit: ann, times: %s}", "3", "2", "the count is 3"),
    (BACKSTAB, "always: {every: strike, is: {damage: %s}}", "26", "25", "at beat 3, 'damage' is 26"),
    (BACKSTAB, "always: {every: {event: strike, unit: %s}, is: {damage: 26}}", "ann", "bo", "nothing to measure"),
    (BACKSTAB, "end: {beat: %s}", "3", "4", "the beat is 3"),
    (BACKSTAB, "end: {counters: {crossings: %s}}", "1", "0", "crossings is 1"),
    (BACKSTAB, "end: {units: {ann: {at: %s}}}", "[4, 1]", "[1, 4]", "is [4, 1] at the end"),
    (BACKSTAB, "end: {units: {ann: {in: %s}}}", "middle", "gate", "not gate"),
    (BACKSTAB, "end: {units: {ann: {on_stage: %s}}}", "true", "false", "is true"),
    (BACKSTAB, "end: {units: {ann: {distance: {bo: %s}}}}", "1", "2", "'distance: bo' is 1"),
    (BACKSTAB, "end: {units: {ann: {fatigue: %s}}}", "97", "100", "is 97"),
    (BACKSTAB, "end: {units: {ann: {attributes: {level: %s}}}}", "3", "4", "is 3"),
    (BACKSTAB, "end: {units: {ann: {team: %s, stance: upright}}}", "red", "blue", "is red"),
    (BACKSTAB, "end: {units: {ann: {wounds: {trunk: %s}}}}", "0", "1", "is 0"),
    (BACKSTAB, "end: {units: {bo: {health: %s}}}", "14", "40", "is 14"),
    (BACKSTAB, "end: {units: {bo: {state: %s}}}", "alert", "down", "is alert"),
    (BACKSTAB, "end: {units: {bo: {parts: {left_arm: %s}}}}", "sound", "missing", "is sound"),
    (BACKSTAB, "rates: {mean: damage, of: strike, at_least: %s}", "26", "26.01", "mean damage over 10 events is 26"),
    (BACKSTAB, "rates: {every: move, is: {to: [4, 1]}, at_most: %s}", "34%", "33%", "10 of 30 events"),
    (BACKSTAB, "rates: {runs: {event: move, unit: %s}, at_least: 100%%}", "ann", "bo", "0 of 10 runs"),
    (DUEL, "rates: {runs: {event: outcome, result: victory}, %s}", "at_most: 60%", "at_most: 40%", "more than 40%"),
    (DAZE, "end: {units: {%s: {statuses: dazed}}}", "bo", "ann", "ann lacks the status dazed"),
    (DAZE, "end: {units: {%s: {without: dazed}}}", "ann", "bo", "bo has the status dazed"),
    (DAZED_ORDER % ", beat: 2", "expect: {event: refuse, reason: %s}", "cannot_act", "tired", "is cannot_act"),
    (DAZED_ORDER % ", beat: 4", "end: {units: {bo: {facing: %s}}}", "west", "east", "is west"),
    (TOO_FAR, "expect: %s", "{event: refuse, reason: out_of_range}", "timeout", "this order was refused"),
    ("scene: yard, orders: {unit: bo, wait: true, beat: 5}", "expect: timeout, beats: %s", "5", "4", "never given"),
    ("scene: road", "expect: [next_scene, spawn], journey: %s", "true", "false", "expected {event: spawn}"),
]


class Expectations(EndToEndTest):
    def results(self, tests, status):
        self.write("tests.yaml", "tests:\n" + "".join(f"  t{i:02}: {{{test}}}\n" for i, test in enumerate(tests)))
        return json.loads(self.ricasso("test", YARD, "tests.yaml", "--format", "json", status=status).stdout)

    def test_what_holds_passes(self):
        found = self.results([f"{setting}, {hole % right}" for setting, hole, right, _, _ in CASES], 0)
        self.assertEqual((found["passed"], found["failed"]), (len(CASES), 0))

    def test_what_does_not_hold_fails_and_says_why(self):
        found = self.results([f"{setting}, {hole % wrong}" for setting, hole, _, wrong, _ in CASES], 1)
        self.assertEqual(found["failed"], len(CASES))

        for line, (case, result) in enumerate(zip(CASES, found["tests"]), start=2):
            with self.subTest(case[1]):
                self.assertIn(case[4], result["failures"][0]["message"])
                self.assertEqual(result["failures"][0]["line"], line)

    def test_any_line_of_a_run_can_be_pasted_into_a_test(self):
        lines = self.ricasso("run", YARD, "--scene", "duel", "--format", "json").stdout.splitlines()
        self.results([f"scene: duel, seeds: 1, expect: [{', '.join(lines)}]"], 0)

    def test_an_inherited_trigger_is_reached_once_for_all(self):
        found = self.results(["scene: duel, expect: outcome"], 0)["unreached"]
        self.assertEqual(found["triggers"], [])
        self.assertEqual([one["id"] for one in found["outcomes"]], ["onward", "home"])

    def test_an_unreached_trigger_is_listed_once(self):
        found = self.results(["scene: road, expect: outcome"], 0)["unreached"]
        self.assertEqual([one["id"] for one in found["triggers"]], ["crossed"])


class Command(EndToEndTest):
    def test_the_example_passes_and_lists_what_it_misses(self):
        output = self.ricasso("test", SOURCE / "tests/examples/rescue.yaml").stdout
        self.assertIn("pass  tom_frees_the_hobbits (20 seeds)", output)
        self.assertIn("no test reaches outcome 'trapped'", output)

    def test_no_tests_is_a_failure(self):
        self.assertIn("no tests", self.ricasso("test", YARD, status=1).stderr)

    def test_filters(self):
        self.write("t.yaml", "tests:\n  good: {scene: duel, expect: outcome}\n  bad: {scene: duel, expect: timeout}\n")
        self.ricasso("test", YARD, "t.yaml", status=1)
        self.assertIn("1 passed, 0 failed\n", self.ricasso("test", YARD, "t.yaml", "--filter", "goo").stdout)
        self.assertIn("did you mean 'good'", self.ricasso("test", YARD, "t.yaml", "--filter", "godo", status=1).stderr)

    def test_the_replay_command_plays_the_run_that_failed(self):
        name = "ann's $tests.yaml"
        self.write(name, f"tests:\n  aim:\n    {{{BACKSTAB},\n     forbid: {{event: strike, part: left_arm}}}}\n")
        output = self.ricasso("test", YARD, name, status=1).stdout
        self.assertRegex(output, re.escape(name) + r":4:\d+: seed \d+: ")
        self.assertRegex(output, r"> beat 3: Ann strikes at Bo")

        replay = shlex.split(re.findall(r"replay: (.*)", output)[0])
        self.assertIn("left arm for 26", self.ricasso(*replay[1:]).stdout)

    def test_a_scene_that_stops_fails_unless_that_is_expected(self):
        cases = SOURCE / "tests/world/cases"
        inputs = [cases / "base.yaml", cases / "endless-chain.yaml", "t.yaml"]
        self.write("t.yaml", "tests: {t: {scene: case, seeds: 1, expect: spawn}}")
        self.assertIn("does not settle", self.ricasso("test", *inputs, status=1).stdout)
        self.write("t.yaml", "tests: {t: {scene: case, seeds: 1, expect: {event: error, reason: endless_chain}}}")
        self.ricasso("test", *inputs)

    def test_tests_leave_the_pack_as_it_was(self):
        tests = [f"  t{i}: {{{c[0]}, {c[1] % c[2]}, name: Test, data: {{a: b}}}}" for i, c in enumerate(CASES)]
        self.write("t.yaml", "tests:\n" + "\n".join(tests))
        self.ricasso("build", YARD, "-o", "out")
        self.ricasso("build", YARD, "t.yaml", "-o", "out", "--check")

    def test_text_from_content_stays_text(self):
        line = r'"</failure>]]> & \"quoted\" \e[2J \n\uFFFF é"'
        self.write(
            "a&<b>.yaml",
            f"scenes: {{talk: {{triggers: {{speak: {{on_beat: 1, effects: [{{say: {line}}}]}}}}}}}}\n"
            f"tests:\n  quiet: {{scene: talk, beats: 1, forbid: {{event: say, text: {line}}}}}\n"
            "  loud: {scene: talk, beats: 1, expect: say}\n",
        )
        said = '</failure>]]> & "quoted" \x1b[2J \n\uffff é'

        self.assertNotIn("\x1b", self.ricasso("test", ".", "--junit", "out/j.xml", status=1).stdout)
        suite = ElementTree.parse(self.folder / "out/j.xml").getroot()[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        self.assertIn("a&<b>.yaml", suite[1].attrib["file"])
        self.assertIn('</failure>]]> & "quoted"', suite[1][0].attrib["message"])

        results = json.loads(self.ricasso("test", ".", "--format", "json", status=1).stdout)
        self.assertIn(said, results["tests"][1]["failures"][0]["message"])

        story = self.ricasso("run", ".", "--test", "loud").stdout
        self.assertNotIn("\x1b", story)
        self.assertEqual(len(story.splitlines()), 3)

        events = self.ricasso("run", ".", "--test", "loud", "--format", "json").stdout.splitlines()
        self.assertEqual(json.loads(events[1])["text"], said)


if __name__ == "__main__":
    unittest.main()
