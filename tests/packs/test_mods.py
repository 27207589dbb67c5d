"""Builds packs as files, keeps their ids, and gives them to a game that was compiled against the base."""

import json
import re
import unittest

from end_to_end import BUILD, SOURCE, EndToEndTest

EXAMPLE = SOURCE / "tools/examples/mods"
GAME, MOD, EDIT = (EXAMPLE / f"{name}.yaml" for name in ("game", "mod", "edit"))
MECHANICS = SOURCE / "tests/mechanics"
SHIPPED = SOURCE / "tests/release/1.0/content"

# Each id comes first in the alphabet.
ADDITIONS = """
damage_types: {aaa: {}}
bodies: {aaa: {default_stance: aaa, parts: {aaa: {vital: true}}}}
stances: {aaa: {body: aaa, exposures: {aaa: 1}}}
techniques: {aaa: {tags: [aaa], effects: [{signal: aaa}]}}
statuses: {aaa: {triggers: {aaa: {on_beat: 1, effects: [{say: Hm}]}}}}
creatures: {aaa: {team: aaa, health: 1, attributes: {aaa: 1}}}
scenes:
  aaa:
    units: {aaa: {creature: aaa, at: [0, 0]}}
    outcomes: {aaa: {when: {beat: 2}, result: draw}}
"""


class Packs(EndToEndTest):
    def build(self, name, *words, status=0):
        return self.ricasso("build", *words, "-o", ".", "--name", name, "--binary", status=status)

    def build_mod(self, *inputs, name="mod", status=0):
        return self.build(name, *inputs, "--keep-ids", "base.ric", status=status)

    def ids(self, name):
        found = re.findall(rf"#define {name.upper()}_(\w+) (\d+)\n", (self.folder / f"{name}.h").read_text())
        return {key: value for key, value in found if not re.match("COUNT_|WORLD_SIZE|MAX_PARTS", key)}

    def play(self, *files, status=0):
        return self.command(BUILD / "examples/mods", *files, status=status).stdout


class Binary(Packs):
    def test_it_is_written_only_when_asked_for_and_can_be_stale(self):
        self.ricasso("build", GAME, "-o", ".", "--name", "base")
        self.assertFalse((self.folder / "base.ric").exists())
        self.assertIn("base.ric' is stale", self.build("base", GAME, "--check", status=1).stderr)
        self.assertRegex(json.loads(self.build("base", GAME, "--format", "json").stdout)["binary"], r"base\.ric$")
        self.build("base", GAME, "--check")

    def test_ids_are_written_for_the_languages_that_are_named(self):
        self.assertIn("takes csharp, lua or ts, not 'js'", self.build("base", GAME, "--ids", "lua,js", status=2).stderr)
        self.build("base", GAME, "--ids", "lua", "--ids", "TS")
        self.assertEqual(sorted(path.name for path in self.folder.glob("*_ids.*")), ["base_ids.lua", "base_ids.ts"])
        self.assertIn("base_ids.cs' is stale", self.build("base", GAME, "--ids", "csharp", "--check", status=1).stderr)

    def test_every_mechanic_opens_and_its_own_ids_change_nothing(self):
        for file in sorted(set(MECHANICS.glob("*.yaml")) - {MECHANICS / "base.yaml"}):
            with self.subTest(file.name):
                self.build("base", MECHANICS / "base.yaml", file)
                self.build_mod(MECHANICS / "base.yaml", file)
                self.assertEqual((self.folder / "mod.ric").read_bytes(), (self.folder / "base.ric").read_bytes())

    def test_a_game_that_opens_no_file_links_none_of_it(self):
        self.assertIn("ric_has_sound_columns", self.command("nm", BUILD / "examples/mods").stdout)
        self.assertNotRegex(self.command("nm", BUILD / "examples/skirmish").stdout,
                            "ric_has_sound|ric_file|ric_find_needs")


class KeptIds(Packs):
    def test_additions_follow_the_base_and_a_second_mod_follows_them(self):
        self.write("mod.yaml", ADDITIONS)
        self.write("more.yaml", ADDITIONS.replace("aaa", "aa"))
        self.build("base", SHIPPED)
        self.build("plain", SHIPPED, "mod.yaml")
        self.build_mod(SHIPPED, "mod.yaml")
        self.build("more", SHIPPED, "mod.yaml", "more.yaml", "--keep-ids", "mod.ric")

        self.assertFalse(self.ids("base").items() <= self.ids("plain").items())
        self.assertLess(self.ids("base").items(), self.ids("mod").items())
        self.assertLess(self.ids("mod").items(), self.ids("more").items())
        self.assertEqual(self.ids("mod").keys(), self.ids("plain").keys())

    def test_a_rename_and_a_name_that_falls_out_of_use_keep_their_ids(self):
        self.write("base.yaml", "techniques: {b: {tags: [old]}, c: {tags: [used]}}")
        self.write("mod.yaml", "techniques: {z: {was: [b]}, c: {tags: [used]}}")
        self.build("base", "base.yaml")
        self.build_mod("mod.yaml")
        self.assertEqual(self.ids("mod"), {"TECHNIQUE_Z": "1", "TECHNIQUE_C": "2", "TAG_OLD": "1", "TAG_USED": "2"})

    def test_an_id_that_cannot_be_kept_is_an_error(self):
        bell = "{on_beat: 1, effects: [{say: Dong}]}"
        base = f"""
            bodies: {{imp: {{parts: {{torso: {{vital: true}}, arm: {{parent: torso}}, leg: {{parent: torso}}}}}}}}
            scenes: {{a: {{triggers: {{one: {bell}}}}}, b: {{triggers: {{two: {bell}}}}}}}
        """
        self.write("base.yaml", base)
        self.write("trigger.yaml", f"scenes: {{a: {{patch: true, triggers: {{more: {bell}}}}}}}")
        self.write("part.yaml", "bodies: {imp: {patch: true, parts: {hand: {parent: arm}}}}")
        self.build("base", "base.yaml")

        for inputs, message in (
            (["base.yaml", "trigger.yaml"], r"trigger.yaml:1:\d+: error: the trigger 'a/more' would take .* 'b/two'"),
            (["base.yaml", "part.yaml"], "the part 'leg' of 'imp' would lose"),
            ([GAME], r"the base pack has the body 'imp', which this content lacks \[moved-id\]"),
        ):
            self.assertRegex(self.build_mod(*inputs, status=1).stderr, message)
            self.assertFalse((self.folder / "mod.ric").exists())

    def test_a_base_that_is_no_pack_is_refused(self):
        self.assertIn("cannot read 'base.ric'", self.build_mod(GAME, status=2).stderr)

        for text in "", GAME.read_text():
            self.write("base.ric", text)
            self.assertIn("damaged, or is not one", self.build_mod(GAME, status=2).stderr)


class Example(Packs):
    def setUp(self):
        super().setUp()
        self.build("base", GAME)
        self.build_mod(GAME, MOD)

    def health(self, output):
        return [int(number) for number in re.findall(r"Troll with (\d+)", output)]

    def test_it_plays_a_mod_and_takes_an_edit_in_mid_fight(self):
        self.build_mod(GAME, MOD, EDIT, name="edit")
        output = self.play("mod.ric", "edit.ric")

        self.assertEqual(self.health(self.play()), [55, 50, 45, 40])
        self.assertEqual(self.health(output), [51, 42, 24, 6])
        self.assertIn(output, (SOURCE / "docs/packs.md").read_text(encoding="utf-8"))

    def test_cmake_writes_the_same_file(self):
        self.assertEqual((BUILD / "examples/packs/mod.ric").read_bytes(), (self.folder / "mod.ric").read_bytes())

    def test_a_reload_that_fails_says_why_and_the_fight_goes_on(self):
        output = self.play("mod.ric", "base.ric")

        self.assertRegex(output, "not reloaded: .*lacks: (archmage|burn)")
        self.assertEqual(self.health(output), [51, 42, 33, 24])


if __name__ == "__main__":
    unittest.main()
