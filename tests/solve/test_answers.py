"""What `solve` says, against answers that are worked out here with no help from it."""

import functools
import itertools
import json
import math
import random
import unittest
from collections import deque

from end_to_end import SOURCE, EndToEndTest

VAULT = SOURCE / "tests/solve/vault.yaml"
OUTCOMES = {"won": {"result": "victory", "when": {"none": {"team": "them"}}},
            "lost": {"result": "defeat", "when": {"none": {"team": "us"}}}}


class Solving(EndToEndTest):
    def solve(self, content, *options, scene="s", status=0):
        self.inputs = [self.write("game.yaml", json.dumps(content))] if isinstance(content, dict) else content
        line = ["solve", *self.inputs, "--scene", scene, "--format", "json", "--witness", "witness", *options]
        return json.loads(self.ricasso(*line, status=status).stdout)

    def replay(self, status=0):
        printed = self.ricasso("run", *self.inputs, "--witness", "witness", "--format", "json", status=status).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def assert_witness_wins(self, found):
        last = self.replay()[-1]
        self.assertEqual((last["event"], last["result"], last["beat"]), ("outcome", "victory", found["fewest_beats"]))


def duel(ours, theirs, healths, speeds, body=None):
    """An attack is its chance to hit, and its least and most damage."""
    content = {"damage_types": {"blunt": {}}, "weapons": {}, "techniques": {}, "behaviors": {}, "creatures": {},
               "rules": {"arcs": {"front": {"damage": 1, "accuracy": 1}}}}

    for team, attacks, health, speed in zip(("us", "them"), (ours, theirs), healths, speeds):
        names = [f"{team}_{index}" for index in range(len(attacks))]
        for name, (accuracy, least, most) in zip(names, attacks):
            content["weapons"][name] = {"damage": {"type": "blunt", "min": least, "max": most}}
            content["techniques"][name] = {"attack": {"accuracy": accuracy, "weapon": name}}
        content["behaviors"][team] = {"steps": names[:1]}
        content["creatures"][team] = {"team": team, "health": health, "speed": speed, "techniques": names,
                                      "behavior": team} | ({"body": "many"} if body else {})

    units = {"a": {"creature": "us", "at": [0, 0]}, "b": {"creature": "them", "at": [1, 0]}}
    return content | (body or {}) | {"scenes": {"s": {"size": [2, 1], "units": units, "outcomes": OUTCOMES}}}


def chance_of_duel(ours, theirs, healths, speeds, beats):
    def blows(attack):
        accuracy, least, most = attack
        return [(0, 1 - accuracy)] + [(damage, accuracy / (most - least + 1)) for damage in range(least, most + 1)]

    we_go_first = 0.5 if speeds[0] == speeds[1] else float(speeds[0] > speeds[1])

    @functools.cache
    def win(us, them, left):
        def after(dealt, taken):
            if dealt >= them:
                return we_go_first if taken >= us else 1
            return 0 if taken >= us else win(us - taken, them - dealt, left - 1)

        return 0 if left == 0 else max(sum(one * other * after(dealt, taken) for dealt, one in blows(attack)
                                           for taken, other in blows(theirs[0])) for attack in ours)

    return win(*healths, beats)


class Duels(Solving):
    def check(self, ours, theirs, healths, speeds, beats, *options, body=None):
        found = self.solve(duel(ours, theirs, healths, speeds, body), "--beats", beats, *options)
        self.assertTrue(found["complete"])
        self.assertAlmostEqual(found["win"], chance_of_duel(ours, theirs, healths, speeds, beats), delta=1e-9)
        self.assertEqual((found["win_at_most"], found["outcomes"]["won"]["chance"]), (found["win"], found["win"]))
        self.assertEqual(found["fewest_beats"], math.ceil(healths[1] / max(attack[2] for attack in ours)))
        self.assertIs(found["stuck"], False)
        self.assert_witness_wins(found)
        return found

    def test_scripted(self):
        self.check([(0.7, 2, 5)], [(0.55, 1, 8)], (14, 17), (100, 100), 100)
        self.check([(0.3, 3, 3)], [(0.9, 1, 2)], (9, 9), (90, 100), 5)

    def test_the_player_weighs_a_safe_blow_against_a_wild_one(self):
        ours, theirs = [(0.95, 2, 3), (0.35, 6, 9)], [(0.6, 2, 6)]

        for beats in 3, 100:
            best = self.check(ours, theirs, (13, 15), (100, 100), beats, "--player", "us")["win"]
        for attack in ours:
            self.assertGreater(best, chance_of_duel([attack], theirs, (13, 15), (100, 100), 100) + 0.01)

    def test_parts_do_not_swamp_it(self):
        parts = {"trunk": {"vital": True, "capacity": 99}, "scale": {"parent": "trunk", "count": 51, "capacity": 4}}
        body = {"bodies": {"many": {"parts": parts, "default_stance": "up"}},
                "stances": {"up": {"body": "many", "exposures": {"trunk": 5, "scale": 51}}}}
        self.assertLess(self.check([(0.8, 3, 8)], [(0.7, 4, 9)], (30, 30), (100, 100), 100, body=body)["states"], 5000)

    def test_too_few_states_give_honest_bounds(self):
        fight = [(0.7, 2, 5)], [(0.55, 1, 8)], (14, 17), (100, 100)
        exact = chance_of_duel(*fight, 100)

        for states in 1, 40, 400:
            found = self.solve(duel(*fight), "--states", states)
            self.assertEqual((found["complete"], found["states"], found["stuck"]), (False, states, None))
            self.assertTrue(0 < found["win"] <= exact <= found["win_at_most"] <= 1, found)
            self.assert_witness_wins(found)


MOVES = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def maze(rows, goal):
    """Ice, `~`, carries the walker on to the east. A lever at `L` opens every gate, `+`."""
    squares = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    areas = {f"at_{x}_{y}": {"from": [x, y]} for x, y in squares} | {"goal": {"from": list(goal)}}
    opening = [{"set_terrain": "floor", "area": f"at_{x}_{y}"} for (x, y), glyph in squares.items() if glyph == "+"]
    triggers = {f"lever_{x}_{y}": {"on_enter": f"at_{x}_{y}", "effects": opening}
                for (x, y), glyph in squares.items() if glyph == "L" and opening}
    return {
        "terrain": {"floor": {"glyph": "."}, "wall": {"glyph": "#", "solid": True}, "lever": {"glyph": "L"},
                    "gate": {"glyph": "+", "solid": True}, "ice": {"glyph": "~", "effects": [{"move": "east"}]}},
        "techniques": {name: {"effects": [{"move": name, "squares": 1}]} for name in MOVES},
        "creatures": {"walker": {"team": "us", "techniques": list(MOVES)}},
        "scenes": {"s": {"map": "\n".join(rows), "areas": areas, "triggers": triggers,
                         "units": {"a": {"creature": "walker", "at": [0, 0]}},
                         "outcomes": {"won": {"result": "victory", "when": {"any": {"in": "goal"}}}}}},
    }


def search_maze(rows, goal):
    """The fewest beats or None, and whether it can lock up."""
    squares = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}

    def step(state, way):
        at = (state[0][0] + way[0], state[0][1] + way[1])
        is_open = squares.get(at, "#") != "#" and (squares[at] != "+" or state[1])
        return (at, state[1] or squares[at] == "L") if is_open else state

    def followers(state):
        slid = step(state, MOVES["east"]) if squares[state[0]] == "~" else state
        return [] if state[0] == goal else [slid, *(step(slid, way) for way in MOVES.values())]

    def reach(start):
        beats, queue = {start: 0}, deque([start])
        while queue:
            state = queue.popleft()
            for follower in followers(state):
                if follower not in beats:
                    beats[follower] = beats[state] + 1
                    queue.append(follower)
        return beats

    def fewest(start):
        return min((beats for (at, _), beats in reach(start).items() if at == goal), default=None)

    start = ((0, 0), False)
    return fewest(start), any(fewest(state) is None for state in reach(start))


class Puzzles(Solving):
    def test_mazes(self):
        chance, kinds = random.Random(1), set()

        for _ in range(40):
            rows = [chance.choices(".#~+L", (10, 4, 4, 2, 0.6), k=7) for _ in range(4)]
            rows[0][0] = rows[3][6] = "."
            rows = ["".join(row) for row in rows]
            fewest, stuck = search_maze(rows, (6, 3))
            found = self.solve(maze(rows, (6, 3)), "--player", "us")

            with self.subTest(rows=rows):
                self.assertEqual((found["fewest_beats"], found["stuck"], found["win"]), (fewest, stuck, bool(fewest)))
                self.assertIs(found["outcomes"]["won"]["reachable"], bool(fewest))
                self.assertEqual(self.replay()[-1]["event"] == "outcome", not stuck)
            kinds.add((bool(fewest), stuck))

        self.assertEqual(len(kinds), 3)

    def test_planted_lock_ups_are_found_and_their_twins_proved_free(self):
        planted = ("vault", "vault_with_a_spare", "terrain"), ("trapdoor", "trapdoor_with_stairs", "teleport")

        for scene, twin, last in planted:
            options = ["--player", "guild", "--require", "winnable,unstuck"]
            self.assertIs(self.solve([VAULT], *options, scene=scene, status=1)["stuck"], True)
            self.assertEqual(self.replay()[-1]["event"], last)
            self.assertIs(self.solve([VAULT], *options, scene=twin)["stuck"], False)

    def test_the_guided_search_finds_what_lies_past_the_states(self):
        rows = ["." * 30 + "#..", "." * 28 + "~.#..", *["." * 30 + "#.."] * 6]
        content = maze(rows, (29, 7))
        content["terrain"]["ice"]["effects"] = [{"teleport": "toward", "at": [32, 0]}]

        found = self.solve(content, "--player", "us", "--states", 30)
        self.assertEqual((found["complete"], found["win"], found["stuck"]), (False, 1, True))
        self.assertIn("teleport", [event["event"] for event in self.replay()])

        content["terrain"]["ice"]["effects"] = [{"say": "Brr."}]
        found = self.solve(content, "--player", "us", "--states", 30, "--require", "unstuck", status=1)
        self.assertIsNone(found["stuck"])
        self.assert_witness_wins(found)

    def test_a_victory_counts_only_within_the_beats(self):
        for beats, win in (4, 0), (5, 1):
            found = self.solve([VAULT], "--player", "guild", "--beats", beats, scene="vault")
            self.assertEqual((found["complete"], found["win"], found["fewest_beats"]), (True, win, 5 if win else None))


def waiting_game(**scene):
    units = {"a": {"creature": "idler", "at": [0, 0]}}
    return {"creatures": {"idler": {"team": "us"}}, "scenes": {"s": {"size": [1, 1], "units": units, **scene}}}


class Time(Solving):
    def test_a_question_has_one_answer_for_a_whole_beat(self):
        content = waiting_game(outcomes={"won": {"result": "victory", "when": {"chance": 0.1}}})
        self.assertAlmostEqual(self.solve(content, "--beats", 7)["win"], 1 - 0.9**7, delta=1e-9)

    def test_the_player_sees_whether_chance_allows_an_order(self):
        content = waiting_game(counters={"score": 0},
                               outcomes={"won": {"result": "victory", "when": {"counter": "score", "at_least": 1}}})
        content["techniques"] = {name: {"requires": {"chance": odds}, "effects": [{"add_counter": "score"}]}
                                 for name, odds in (("one", 0.2), ("other", 0.5))}
        content["creatures"]["idler"]["techniques"] = ["one", "other"]

        found = self.solve(content, "--player", "us", "--beats", 2)
        self.assertAlmostEqual(found["win"], 1 - (0.8 * 0.5) ** 2, delta=1e-9)
        self.assert_witness_wins(found)

    def test_clocks_and_counters_keep_what_is_asked_of_them(self):
        def content(last):
            triggers = {f"every_{period}": {"on_beat": period, "repeatable": True,
                                            "effects": [{"add_counter": "ticks"}]}
                        for period in (3, 7)}
            when = {"and": [{"counter": "ticks", "at_least": 20}, {"beat": {"at_most": last}}]}
            return waiting_game(counters={"ticks": 0}, triggers=triggers,
                                outcomes={"won": {"result": "victory", "when": when}})

        beat = next(beat for beat in itertools.count() if beat // 3 + beat // 7 >= 20)
        found = self.solve(content(beat))
        self.assertEqual((found["fewest_beats"], found["stuck"]), (beat, False))
        found = self.solve(content(beat - 1))
        self.assertEqual((found["complete"], found["win"], found["stuck"]), (True, 0, True))


class Mistakes(Solving):
    def test_a_team_that_is_not_there_is_refused(self):
        line = ["solve", SOURCE / "content", "--scene", "arena_standard", "--player"]
        self.assertIn("its units are on 'foes', 'party'", self.ricasso(*line, "company", status=2).stderr)
        self.assertIn("did you mean 'party'", self.ricasso(*line, "prty", status=2).stderr)

    def test_a_witness_is_read_as_it_is_saved_and_refused_when_it_does_not_fit(self):
        self.solve([VAULT], "--player", "guild", scene="vault_with_a_spare")
        events, text = self.replay(), (self.folder / "witness").read_text()
        (self.folder / "witness").write_bytes(("\ufeff" + text.replace("\n", " \r\n\r\n")).encode())
        self.assertEqual(self.replay(), events)

        for spoiled, status, saying in [
            (text[:-4], 2, "cut short"),
            ("scenes: {}", 2, "no witness"),
            (text.replace("unlock", "unlokc"), 2, "line 7: this should be a technique that the content has"),
            (text.replace("beat 5", "beat 6"), 1, "does not end as it says"),
            (text.replace("end", "rolls 3\nend"), 1, "left over"),
            (text.replace("order pip step", "order pip unlock", 1), 1, "in beat 1, its order for pip is refused"),
        ]:
            self.write("witness", spoiled)
            self.assertIn(saying, self.ricasso("run", VAULT, "--witness", "witness", status=status).stderr)

    def test_a_witness_replaces_no_input(self):
        game = self.write("game.txt", VAULT.read_text())
        refused = self.ricasso("solve", game, "--scene", "vault", "--witness", game, status=2)
        self.assertIn("would replace", refused.stderr)


if __name__ == "__main__":
    unittest.main()
