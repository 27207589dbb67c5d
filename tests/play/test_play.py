"""Plays ricasso-play as a person would, on a tmux server of this test's own."""

import json
import os
import pty
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest
from collections.abc import Sequence

from end_to_end import BUILD, SOURCE, EndToEndTest

PLAY = BUILD / "ricasso-play"
CONTENT = [SOURCE / "content/core", SOURCE / "tests/play/ford.yaml"]
FORD = [*CONTENT, "--scene", "ford", "--pace", "0"]
BARROW = [SOURCE / "tests/play/yard.yaml", SOURCE / "tests/play/barrow.yaml", "--pace", "0", "--scene"]
MODES = "#{alternate_on} #{cursor_flag} #{keypad_flag} #{keypad_cursor_flag} #{wrap_flag}"

# The shell outlives Ctrl-C, so that it can say how the game ended and what it did to the terminal.
SESSION = """
trap : INT
stty -g > before
echo earlier output
{command}
status=$?
stty -g > after
echo "finished with $status"
exec cat
"""


class Terminal(EndToEndTest):
    def tmux(self, *words):
        return self.command("tmux", "-u", "-S", self.folder / "socket", "-f", "/dev/null", *words).stdout

    def start(self, *words, locale="C.UTF-8"):
        # LeakSanitizer never finishes its last check if the terminal is taken away during it.
        command = shlex.join(["env", f"LC_ALL={locale}", "LSAN_OPTIONS=detect_leaks=0", str(PLAY), *map(str, words)])
        self.write("session.sh", SESSION.format(command=command))
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "-c", self.folder, "sh", "session.sh")
        self.addCleanup(self.tmux, "kill-server")

    def wait_for(self, pattern):
        deadline = time.monotonic() + 60
        last = None
        while time.monotonic() < deadline:
            screen = self.tmux("capture-pane", "-p")
            if screen == last and re.search(pattern, screen):
                return screen
            last = screen
            time.sleep(0.02)
        raise AssertionError(f"{pattern!r} never appeared:\n{last}")

    def press(self, *keys, until):
        self.tmux("send-keys", *keys)
        return self.wait_for(until)

    def assert_left_as_found(self, status):
        screen = self.wait_for(f"finished with {status}")
        self.assertIn("earlier output", screen)
        self.assertNotIn("On stage", screen)
        self.assertEqual((self.folder / "before").read_text(), (self.folder / "after").read_text())
        self.assertEqual(self.tmux("display-message", "-p", MODES), "0 1 0 0 1\n")

    def close_in(self):
        self.wait_for("Halbarad to act")
        self.press("1", "Enter", until=r"(?s)beat 3 *\n.*to act")
        return self.press("1", "Enter", until=r"(?s)beat 5 *\n.*to act")

    def fight_to_the_end(self, screen, *keys):
        for _ in range(60):
            if "Victory" in screen:
                return screen
            beat = re.findall(r"beat (\d+)", screen)[0]
            screen = self.press(*keys, until=rf"(?s)Victory|beat (?!{beat}\b)\d+ *\n.*to act")
        raise AssertionError(f"no victory:\n{screen}")


class Playing(Terminal):
    def test_a_scene_is_won_and_the_terminal_restored(self):
        self.start(*FORD)
        screen = self.close_in()
        self.assertEqual(self.tmux("display-message", "-p", "#{alternate_on}"), "1\n")
        self.assertIn("r→", screen)
        self.assertNotIn("Hit", screen, "a move has no odds")

        thrust = re.findall(r"(\d) thrust", screen)[0]
        self.assertIn("Nazgûl", self.fight_to_the_end(screen, thrust, "Enter"))
        self.press("q", until="Victory: crossed, in beat")
        self.assert_left_as_found(0)

    def test_an_edit_is_taken_up_in_mid_fight_and_a_mistake_is_not(self):
        self.write("edit.yaml", "techniques: {abjure: {}}")
        self.start(SOURCE / "tools/examples/mods/game.yaml", "edit.yaml", "--pace", "0")
        self.wait_for("Wizard to act")
        self.press("1", "Enter", until="Troll.*55")

        self.write("edit.yaml", "techniques: {zap: {patch: true, beets: 2}}")
        self.assertIn("1 zap", self.wait_for("Not reloaded: .*'beets'"))

        self.write("edit.yaml", "techniques: {zap: {patch: true, name: Smite, effects: [{add_health: -20}]}}")
        self.assertIn("1 Smite", self.wait_for("Reloaded"))
        self.press("1", "Enter", until="Troll.*35")

    def test_control_c_restores_the_terminal(self):
        self.start(*FORD)
        self.wait_for("to act")
        self.tmux("send-keys", "C-c")
        self.assert_left_as_found(130)

    def test_a_hang_up_ends_the_game_even_without_its_signal(self):
        ours, theirs = pty.openpty()
        with subprocess.Popen([str(word) for word in (PLAY, *FORD)], stdin=theirs, stdout=theirs, cwd=self.folder,
                              env={**os.environ, "TERM": "xterm", "LINES": "24", "COLUMNS": "80"}) as game:
            try:
                os.close(theirs)
                screen = b""
                while b"to act" not in screen:
                    screen += os.read(ours, 4096)
                os.close(ours)
                self.assertEqual(game.wait(60), -signal.SIGHUP)
            finally:
                game.kill()

    def test_the_odds_are_those_of_the_odds_command(self):
        self.start(*FORD)
        thrust = re.findall(r"(\d) thrust", self.close_in())[0]
        screen = self.press(thrust, until="thrust: Nazgûl")
        odds = self.ricasso("odds", *CONTENT, "--stance", "standing_frontwise", "--attack", "thrust", "--angle",
                            "frontal", "--format", "json")
        self.assertIn(f"torso {json.loads(odds.stdout)['parts']['torso']:.0%}", screen)
        self.assertIn(f"Hit {0.85 * 0.95:.0%}", screen)
        self.assertIn("hauberk", screen)

    def test_a_refusal_gives_its_reason_and_costs_no_time(self):
        self.start(*FORD)
        self.wait_for("to act")
        self.assertIn("beat 1", self.press("Up", "Enter", until="No: the"))

    def test_saving_and_loading(self):
        self.start(*FORD)
        self.close_in()
        self.press("L", until="Cannot load 'ricasso.save': No such file")
        self.press("S", until="Saved to")
        self.press(".", until="beat 6")
        self.assertIn("beat 5", self.press("L", until="Loaded"))

        self.write("later.yaml", (CONTENT[1].read_text(encoding="utf-8")).replace("ranger", "scout"))
        self.assertIn("no longer has 'ranger'", self.command(PLAY, CONTENT[0], "later.yaml", "--load", status=2).stderr)

    def test_a_file_that_is_no_save_is_kept(self):
        notes = self.write("notes.txt", "my notes")
        self.start(*FORD, "--save", "notes.txt")
        self.wait_for("to act")
        self.press("S", until="Not saved")
        self.assertIn("Halbarad to act", self.press("L", until="Cannot load"))
        self.assertEqual(notes.read_text(), "my notes")

    def test_a_save_replaces_no_input_by_any_spelling(self):
        empty = self.write("empty", "")
        self.start(empty, *FORD, "--save", "absent/../empty")
        self.wait_for("to act")
        self.press("S", until="Not saved")
        self.assertEqual(empty.read_text(), "")

    def test_auto_plays_one_turn_and_the_next_scene_follows(self):
        self.start(*FORD)
        self.fight_to_the_end(self.wait_for("to act"), "a")
        screen = self.press("Enter", until="(?s)far bank.*to act")
        self.assertEqual(screen.count("r↑"), 2, "once in the list, and once on a map that has scrolled to it")

    def test_auto_with_a_party_gives_no_one_up(self):
        self.start(*CONTENT, "--scene", "far_bank", "--pace", "0")
        self.wait_for("Halbarad to act")
        self.press("a", until="Elladan to act")
        self.press("S", until="Saved")
        self.press("a", until="(?s)beat 2.*Halbarad to act")
        self.press("A", until="(?s)beat 3.*Halbarad to act")
        self.press("L", until="(?s)beat 1.*Halbarad to act")

    def test_a_spectator_sees_the_scene_out(self):
        self.start(*FORD, "--spectate")
        self.wait_for("Victory: crossed")

    def test_text_stays_text_and_wide_glyphs_keep_the_map_straight(self):
        self.start(*FORD)
        screen = self.wait_for("to act")
        self.assertIn("The Ford ?[2J%s", screen)
        self.assertIn("##r→" + "• " * 4 + ". " * 6 + "霊. . ##", screen)
        self.assertIn("shallows", self.press("x", "Tab", until=r"\[12, 3\]"))

    def test_an_ascii_terminal(self):
        self.start(*FORD, locale="C")
        self.assertIn("Nazg?l", self.wait_for("(?s)r>.*to act"))

    def test_resizing(self):
        self.start(*FORD)
        self.wait_for("to act")
        for columns, lines, expected in ((30, 8, "at least"), (60, 18, "to act"), (5, 2, "Make"), (200, 60, "to act")):
            self.tmux("resize-window", "-x", columns, "-y", lines)
            self.wait_for(expected)


class Barrow(Terminal):
    def choose(self, technique, *keys, until):
        number = re.findall(rf"  (\d) {technique} ", self.wait_for("to act"))[0]
        return self.press(number, *keys, until=until)

    def start_as_witch(self):
        self.start(*BARROW, "barrow", "--unit", "wen")
        return self.wait_for("Wen to act")

    def test_a_forecast_takes_in_the_move_before_the_blow(self):
        self.start(*BARROW, "barrow")
        screen = self.choose("charge", until="charge: Grim")
        for text in ("()TTT←", "Ends at [8, 2]", "Hit 100%", "Grim: health -14.0", "5 ft", "saber, targe 10/10"):
            self.assertIn(text, screen)
        self.assertIn("TTTT", screen)
        self.assertNotIn("falls", screen)

    def test_a_forecast_of_several_blows(self):
        self.start(*BARROW, "barrow", "--team", "blue")
        screen = self.choose("flurry", until="flurry: Ann")
        self.assertIn("Ann: health -8.0, at worst -16", screen)
        self.assertEqual(screen.count("On Ann: hit 50%, miss 50%"), 2)

    def test_cover_is_in_the_odds(self):
        self.start(*BARROW, "behind_the_tomb")
        screen = self.choose("hurl", until="hurl: Grim")
        self.assertIn("Hit 50%, blocked 50%", screen)
        self.assertIn("cover hides low 100%, mid 50%", screen)

    def test_costs_and_stacks(self):
        self.assertRegex(self.start_as_witch(), r"hex +4 mana +1 beat")
        self.assertIn("Costs 4 mana (has 7/10)", self.choose("hex", until="hex: Grim"))
        self.press("Enter", until="(?s)beat 2.*to act")
        self.press("4", until=r"No: it needs 4 mana \(has 3/10\)")
        self.press("x", until="mana 3/10")
        self.press("Tab", until="hexed x2")

    def test_a_summoned_unit_is_the_players_and_the_call_cools(self):
        self.start(*BARROW, "barrow")
        self.wait_for("Ann to act")
        self.press(".", until="Wen to act")
        self.choose("call", until="(?s)beat 2.*Ann to act")
        self.assertRegex(self.press(".", until="Wen to act"), "call +ready in 2")
        self.press("4", until="No: it cools for 2 more beats")
        self.press(".", until="Hound 4 to act")

    def test_a_change_of_shape(self):
        self.start_as_witch()
        screen = self.choose("grow", until="(?s)beat 2.*to act")
        self.assertRegex(screen, r"B. Wen +180")
        self.assertIn("charge", screen)

    def test_the_ground_is_described_and_a_door_is_aimed_at(self):
        self.start_as_witch()
        self.press("x", "u", "k", until="cost 2, avoid 3")
        self.press(*"llllll", until="elevation 1")
        self.press("b", "j", until="(?s)solid,.*see-through,.*cover.*low.*100%,.*mid.*50%")
        self.press("Escape", until="to act")
        self.assertIn("++", self.choose("open", until="open: door"))
        self.press("k", until="not for that")
        self.assertNotIn("++", self.press("Tab", "Enter", until="(?s)beat 2.*to act"))

    def chop_down_the_troll(self, between_blows):
        """Ann has charged, so the targe has 4 left and the troll 46."""
        self.assertNotIn("targe 4/10", self.choose("chop", "Enter", until="Wen to act"))
        between_blows()
        self.choose("chop", "Enter", until=r"Grim +◆ 10 ")
        self.assertIn("falls 100%", self.choose("chop", until="chop: Grim"))
        self.press("Enter", until="Grim down")
        self.press(".", until="Victory: slain")
        self.press("q", until="Victory: slain, in beat 2")

    def test_units_take_turns_to_the_end(self):
        self.start(*BARROW, "by_units")
        self.assertRegex(self.wait_for("Ann to act"), r"(?s)turn: Ann, beat 1.*Ann +◆◆ 90")
        self.assertIn("Ann to act", self.press("Tab", until="to act"), "the order is not the player's to choose")
        self.choose("charge", "Enter", until=r"(?s)Ann +◆ 90.*Ann to act")

        def wait_for_the_troll():
            self.assertRegex(self.wait_for("turn: Wen"), r"(?s)w. Wen.*T. Grim.*t. Ann")
            self.press(".", until=r"(?s)turn: Ann, beat 2.*Ann +◆◆ 70.*Ann to act")

        self.chop_down_the_troll(wait_for_the_troll)

    def test_a_team_goes_in_any_order_to_the_end(self):
        self.start(*BARROW, "by_teams")
        self.wait_for("(?s)turn: red, beat 1.*Ann to act")
        self.press("Tab", until="Wen to act")
        self.choose("hex", "Enter", until=r"(?s)Ann +◆◆ 90.*Wen +◆ 90.*Wen to act")
        self.press("S", until="Saved")
        self.press(".", until="Ann to act")
        self.press("L", until=r"(?s)Wen +◆ 90.*Ann to act.*Loaded")
        self.choose("charge", "Enter", until=r"(?s)Ann +◆ 90.*Ann to act")
        self.chop_down_the_troll(lambda: self.press(".", until=r"(?s)turn: red, beat 2.*Ann +◆◆ 70.*Ann to act"))

    def test_auto_plays_one_turn(self):
        self.start(*BARROW, "by_teams")
        self.wait_for("Ann to act")
        self.press("a", until="(?s)beat 1.*Wen to act")
        self.press("a", until="(?s)beat 2.*Ann to act")


class Manual(Terminal):
    def test_the_command_leads_to_the_screen_that_is_shown(self):
        page = (SOURCE / "docs/play.md").read_text(encoding="utf-8")
        command, shown = re.findall(r"^```\w+\n(.*?)^```", page, re.DOTALL | re.MULTILINE)

        self.start(*(SOURCE / word for word in command.split()[1:]), "--pace", "0")
        screen = self.wait_for("Hero to act")
        while "beat 8" not in screen:
            beat = re.findall(r"beat (\d+)", screen)[0]
            screen = self.press("a", until=rf"(?s)beat (?!{beat}\b)\d+ *\n.*to act")

        self.assertEqual(self.press("3", until="Lands on"), shown)


class CommandLine(EndToEndTest):
    def test_mistakes_are_named(self):
        cases: list[tuple[Sequence[object], str]] = [
            ([], "name the content"),
            (["nowhere"], "nowhere"),
            (CONTENT[:1], "no scene"),
            (CONTENT, "far_bank or ford"),
            ([*CONTENT, "--scene", "frod"], "did you mean 'ford'"),
            ([*CONTENT, "--scene", "far_bank", "--team", "east"], "'east' is not in this scene"),
            ([*FORD, "--seed", "-1"], "--seed takes"),
            ([*FORD, "--spectate", "--team", "east"], "only one of"),
            (FORD, "needs a terminal"),
        ]
        for words, message in cases:
            self.assertIn(message, self.command(PLAY, *words, status=2).stderr)

    def test_bad_content(self):
        self.assertIn("bad.yaml:1", self.command(PLAY, self.write("bad.yaml", "scnes: {}"), status=1).stderr)


if __name__ == "__main__":
    if not PLAY.exists() or shutil.which("tmux") is None:
        print("Skipped: this needs ncurses and tmux.")
        sys.exit(77)
    unittest.main()
