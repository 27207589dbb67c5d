"""Each limit, from just inside and just outside. A refusal names the limit, and needs less than a gibibyte."""

import json
import os
import subprocess
import unittest

from end_to_end import RICASSO, EndToEndTest

MEBIBYTE = 1 << 20
IS_SANITIZED = "sanitize" in os.environ.get("LDFLAGS", "")


def section(kind, count, definition):
    return f"{kind}:\n" + "".join(f"  {kind[0]}{index}: {definition(index)}\n" for index in range(count))


def body_of(parts):
    return f"{{parts: {{shell: {{}}, leg: {{parent: shell, count: {parts - 1}}}}}, allow: unexposed-part}}"


def scene_of(width, height, units=0):
    rows = "".join("      " + "." * width + "\n" for _ in range(height))
    placed = ", ".join(
        f"u{index}: {{creature: ant, at: [{index % width}, {index // width}]}}" for index in range(units)
    )
    common = "terrain: {floor: {glyph: .}}\nstates: {alert: {}}\ncreatures: {ant: {team: a, state: alert}}\n"
    return f"{common}scenes:\n  field:\n    map: |\n{rows}    units: {{{placed}}}\n"


def overriding(creature, units):
    placed = ", ".join(
        f"u{index}: {{creature: {creature}, at: [{index % 64}, {index // 64}], speed: 7}}" for index in range(units)
    )
    return f"scenes: {{field: {{size: [64, 64], units: {{{placed}}}}}}}\n"


class Limits(EndToEndTest):
    def check(self, text):
        """The errors, and the peak memory in bytes."""
        line = [RICASSO, "check", self.write("big.yaml", text), "--format", "json"]
        with open(self.folder / "found.json", "w+", encoding="utf-8") as found, subprocess.Popen(
            line, stdout=found
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
            self.assertIn(os.waitstatus_to_exitcode(status), (0, 1))
            found.seek(0)
            return [
                one for one in json.load(found)["diagnostics"] if one["severity"] == "error"
            ], usage.ru_maxrss * 1024

    def assert_accepted(self, text):
        self.assertEqual(self.check(text)[0], [])

    def assert_refused(self, text, limit):
        errors, memory = self.check(text)
        self.assertEqual(len(errors), 1, errors[:3])
        self.assertIn(limit, errors[0]["message"])
        self.assertTrue(IS_SANITIZED or memory < 1024 * MEBIBYTE)

    def test_the_size_of_a_file(self):
        text = ("#" * 1023 + "\n") * 64 * 1024
        self.assert_accepted(text)
        self.assert_refused(text + "\n", "64 MiB")

    def test_nesting(self):
        def nested(depth):
            return "[" * depth + "]" * depth

        self.assertEqual([error["code"] for error in self.check(nested(64))[0]], ["wrong-type"])
        self.assert_refused(nested(65), "64 deep")
        self.assert_refused(nested(1000000), "64 deep")
        self.assert_refused(f"- &deep {nested(60)}\n- [[[[*deep]]]]", "64 deep")

    def test_nodes_through_aliases(self):
        """The root and `grips` are 3 nodes, and the first grip is 10,000. Each alias of it is as many again."""
        first = "grips:\n  first: &all {data: {" + ", ".join(f"k{index}: 1" for index in range(4998)) + "}}\n"
        copies = "".join(f"  g{index}: *all\n" for index in range(1998))
        filler = "  last: {data: {" + ", ".join(f"k{index}: 1" for index in range(4995)) + "}"

        self.assert_accepted(first + copies + filler + ", allow: [dominant-part]}\n")
        self.assert_refused(first + copies + filler + ", allow: [dominant-part, dominant-part]}\n", "20 million")

    def test_an_alias_bomb(self):
        levels = "".join(f"l{level + 1}: &l{level + 1} [{', '.join([f'*l{level}'] * 9)}]\n" for level in range(30))
        self.assert_refused("l0: &l0 [x]\n" + levels, "20 million")

    def test_nodes_through_inheritance(self):
        base = "  base: {data: {" + ", ".join(f"k{index}: 1" for index in range(5000)) + "}}\n"
        self.assert_accepted(section("grips", 1997, lambda _: "{extends: base}") + base)
        self.assert_refused(section("grips", 1998, lambda _: "{extends: base}") + base, "20 million")

    def test_definitions_of_a_kind_even_in_one_chain(self):
        def link(index):
            return f"{{extends: g{index - 1}}}" if index else "{}"

        self.assert_accepted(section("grips", 65535, link))
        self.assert_refused(section("grips", 65536, link), "65,535")

    def test_the_length_of_an_id(self):
        self.assert_accepted(f"grips: {{{'a' * 200}: {{}}}}")
        self.assert_refused(f"grips: {{{'a' * 201}: {{}}}}", "200")

    def test_parts_of_a_body(self):
        stance = "stances: {flat: {body: b0, exposures: {shell: 100, leg: 1}, allow: dominant-part}}\n"
        self.assert_accepted(section("bodies", 1, lambda _: body_of(1024)) + stance)
        found = json.loads(
            self.ricasso("odds", "big.yaml", "--stance", "flat", "--sample", 100000, "--format", "json").stdout
        )
        self.assertAlmostEqual(found["parts"]["leg_1023"], 1 / 1123, places=7)
        self.assertGreater(min(found["counts"].values()), 40)
        self.assert_refused(section("bodies", 1, lambda _: body_of(1025)), "1,024 parts")

    def test_counts_that_multiply(self):
        parts = ", ".join(f"p{index + 1}: {{parent: p{index}, count: 1024}}" for index in range(50))
        self.assert_refused(f"bodies: {{hydra: {{parts: {{p0: {{}}, {parts}}}}}}}", "1,024 parts")

    def test_parts_of_all_bodies(self):
        def clone(index):
            return "{extends: b0}" if index else body_of(1000)

        self.assert_accepted(section("bodies", 4000, clone))
        self.assert_refused(section("bodies", 4001, clone), "4 million")

    def test_weights_of_all_stances(self):
        body = section("bodies", 1, lambda _: body_of(1000))
        self.assert_accepted(body + section("stances", 20000, lambda _: "{body: b0, exposures: {shell: 1}}"))
        self.assert_refused(
            body + section("stances", 20001, lambda _: "{body: b0, exposures: {shell: 1}}"), "20 million"
        )

    def test_former_ids(self):
        def renamed(times):
            was = ", ".join(f"old_{index}" for index in range(times))
            return f"bodies: {{crab: {{parts: {{shell: {{}}, leg: {{parent: shell, count: 1000, was: [{was}]}}}}}}}}"

        self.assert_accepted(renamed(500))
        self.assert_refused(renamed(501), "500,000")

    def test_the_size_of_a_map(self):
        self.assert_accepted(scene_of(1024, 1024))
        self.assert_refused(scene_of(1025, 2), "1,024")
        self.assert_refused(scene_of(2, 1025), "1,024")

    def test_units_of_a_scene(self):
        self.assert_accepted(scene_of(100, 100, 4096))
        self.assert_refused(scene_of(100, 100, 4097), "4,096")

    def test_creatures_with_the_units_that_override_them(self):
        def crowd(creatures):
            return section("creatures", creatures, lambda _: "{}") + overriding("c0", 2)

        self.assert_accepted(crowd(65533))
        self.assert_refused(crowd(65534), "65,535 creatures")

    def test_nodes_through_overrides(self):
        base = "creatures: {base: {data: {" + ", ".join(f"k{index}: 1" for index in range(5000)) + "}}}\n"
        self.assert_accepted(base + overriding("base", 1996))
        self.assert_refused(base + overriding("base", 1997), "20 million")

    def test_carried_triggers(self):
        def carrying(kind, count):
            triggers = ", ".join(f"t{index}: {{on_beat: 1}}" for index in range(count))
            return f"{kind}: {{busy: {{triggers: {{{triggers}}}}}}}"

        for kind in ("creatures", "statuses"):
            self.assert_accepted(carrying(kind, 16))
            self.assert_refused(carrying(kind, 17), "16 triggers")

    def test_the_depth_of_an_assignment(self):
        def codes(assignment):
            path = self.write("a.yaml", "grips: {g: {}}")
            found = self.ricasso("check", path, "--set", assignment, "--format", "json", status=2).stdout
            return [one["code"] for one in json.loads(found)["diagnostics"]]

        self.assertEqual(codes("grips.g" + ".x" * 62 + "=1"), ["unknown-key"])
        self.assertEqual(codes("grips.g" + ".x" * 63 + "=1"), ["limit"])
        self.assertEqual(codes("grips.g.hands=" + "[" * 64 + "]" * 64), ["wrong-type"])
        self.assertEqual(codes("grips.g.hands=" + "[" * 65 + "]" * 65), ["limit"])

    def test_diagnostics_past_the_limit_are_counted(self):
        for count in (50000, 50001):
            path = self.write("many.yaml", section("grips", count, lambda index: f"{{extends: g{index}x}}"))
            errors = self.ricasso("check", path, status=1).stderr
            self.assertEqual(errors.count("[unknown-grip]"), 50000)
            self.assertTrue(errors.endswith(f"{count} errors\n"))
            self.assertEqual("Only the first 50000" in errors, count > 50000)


if __name__ == "__main__":
    unittest.main()
