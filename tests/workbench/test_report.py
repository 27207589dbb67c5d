"""The report in a real browser, against what `odds` and `run` print."""

import json
import random
import re
import shlex
import sys
import unittest

from browser import CHROMIUM, Browser
from end_to_end import SOURCE, EndToEndTest

CONTENT = SOURCE / "content"
EXAMPLES = [SOURCE / "tests/examples/duel.yaml", SOURCE / "tests/examples/armor.yaml"]
BARROW = [SOURCE / "tests/play/yard.yaml", SOURCE / "tests/play/barrow.yaml"]
BESTIARY = SOURCE / "tests/workbench/bestiary.yaml"
FLAWS = (SOURCE / "tests/workbench/flaws.js").read_text()
HEIGHTS = ["low", "mid", "high"]
MOST_BYTES = 5_000_000
AWKWARD = '</script><b>Nazgûl</b> & "<!--<script>'

# A part's id, if there is a pixel at which a click would find it.
PICKABLE = """(() => {
    it.scrollIntoView({block: "nearest"});
    const {left, top, width, height} = it.getBoundingClientRect();
    for (let step = 0; step < 4000; step++) {
        const [x, y] = [left + width * ((0.5 + step * 0.7549) % 1), top + height * ((0.5 + step * 0.5698) % 1)];
        if (it.contains(document.elementFromPoint(x, y))) return it.dataset.part;
    }
})()"""

# Ann is struck where she stands, and is then thrown; Cy blinks, and is bled to death.
MELEE = """
techniques:
  shove: {attack: {height: mid}, effects: [strike, {move: away, who: target, squares: 2}]}
  blink: {effects: [{teleport: toward}]}
behaviors:
  shove: {steps: [shove]}
  blink: {steps: [{use: blink, area: gate}]}
scenes:
  melee:
    extends: yard
    units:
      ann: {at: [4, 1], behavior: null}
      bo: {facing: west, behavior: shove, techniques: [shove], team: blue}
      cy: {creature: fencer, team: blue, at: [0, 2], behavior: blink, techniques: [blink]}
    triggers:
      crossed: null
      doom: {on_beat: 2, effects: [{add_health: -99, who: {unit: cy}}]}
"""

SKIRMISH = """
terrain:
  floor: {glyph: ".", name: NAME}
  rock: {glyph: "<", solid: true, name: NAME}
states: {up: {name: NAME}}
statuses: {proud: {name: NAME}}
attributes: {slime: {name: NAME}}
bodies: {slug: {name: NAME, default_stance: flat, parts: {foot: {name: NAME}}}}
stances: {flat: {name: NAME, body: slug, exposures: {foot: 1}}}
damage_types: {rasp: {}}
armor: {shell: {name: NAME, parts: [foot], surfaces: [front], protection: {rasp: 1}}}
techniques:
  poke: {name: NAME, attack: {height: mid}}
  walk: {effects: [{move: east}]}
behaviors: {stroll: {steps: [walk]}}
creatures:
  snail:
    {name: NAME, glyph: "&", team: red, state: up, statuses: [proud], techniques: [walk], behavior: stroll,
     attributes: {slime: 2}}
scenes:
  path:
    name: NAME
    map: |
      <......
    areas: {goal: {from: [5, 0]}}
    units: {snail: {creature: snail, at: [1, 0], facing: east}}
    triggers: {landslide: {on_enter: goal, effects: [{say: NAME}, {set_terrain: rock, at: [2, 0]}]}}
    outcomes: {there: {name: NAME, result: victory, when: {any: {in: goal}}}}
""".replace("NAME", json.dumps(AWKWARD, ensure_ascii=False))

# Each beat is told at length, and in new words.
LONG_SCENE = f"""
scenes:
  filibuster:
    size: [3, 3]
    counters: {{words: 0}}
    triggers:
      talk: {{on_beat: 1, repeatable: true, effects: [{", ".join(["{add_counter: words}"] * 130)}]}}
"""


def spell(chance):
    return "<0.01%" if 0 < chance < 0.00005 else f"{chance * 100:.2f}%"


def large_content(stances):
    """A body of 301 parts, with stances, attacks and guards that all differ."""
    chance = random.Random(1)
    parts = {"trunk": {}, **{f"part_{i}": {"parent": "trunk"} for i in range(300)}}

    def exposures():
        return {tag: {"weight": chance.randint(1, 99), "height": chance.choice(HEIGHTS)} for tag in parts}

    attacks = {f"attack_{i}": {"attack": {"height": {"center": i / 40, "spread": 0.4}}} for i in range(40)}
    guards = {f"guard_{i}": {"guard": {"height": {"min": i / 50, "max": 0.9}}} for i in range(40)}
    return json.dumps(
        {
            "bodies": {"heap": {"parts": parts}},
            "stances": {f"stance_{i}": {"body": "heap", "exposures": exposures()} for i in range(stances)},
            "techniques": {**attacks, **guards},
        }
    )


def random_bodies(count):
    """Trees of any shape that the compiler takes."""
    chance = random.Random(2)
    bodies, stances = {}, {}

    for number in range(count):
        parts: dict = {"part_0": {}}
        is_sided = {"part_0": False}

        for tag in (f"part_{i}" for i in range(1, chance.randint(1, 12))):
            parent = chance.choice(list(parts))
            sides = {} if is_sided[parent] else chance.choice([{}, {}, {"paired": True}, {"side": "left"}])
            is_sided[tag] = is_sided[parent] or bool(sides)
            limb = chance.choice(["arm", "hand", "leg", "leg", None]) if is_sided[tag] else None
            facing = chance.choice(["any", "front", "back", "outer" if is_sided[tag] else "any"])
            copies = chance.choice([None, None, None, 2, 3])
            parts[tag] = {"parent": parent, "limb": limb, "facing": facing, "count": copies, **sides}

        exposures = {tag: {"weight": chance.choice([1, 5, 40]), "height": chance.choice(HEIGHTS)} for tag in parts}
        bodies[f"body_{number}"] = {"parts": parts}
        stances[f"stance_{number}"] = {"body": f"body_{number}", "exposures": exposures}

    return json.dumps({"bodies": bodies, "stances": stances})


def center_of(unit, x, y):
    """Events give a unit's northwest square, and its token is drawn in the middle of all that it fills."""
    half = 1 if unit == "balrog" else 0.5
    return f"translate({x + half:g}px, {y + half:g}px)"


class Command(EndToEndTest):
    def test_the_shipped_content_fits_whole_and_gives_the_same_bytes_twice(self):
        self.assertEqual(self.ricasso("report", CONTENT, "-o", "one.html").stderr, "")
        self.ricasso("report", CONTENT, "-o", "two.html")

        page = (self.folder / "one.html").read_bytes()
        self.assertLess(len(page), MOST_BYTES)
        self.assertEqual(page, (self.folder / "two.html").read_bytes())

    def test_bad_content_leaves_the_last_page(self):
        page = self.write("report.html", "the last page")

        self.ricasso("report", self.write("bad.yaml", "stances: {s: {}}"), "-o", page, status=1)
        self.assertEqual(page.read_text(), "the last page")

    def test_bad_options_are_explained(self):
        for options, words in [
            (["--body", "humaniod"], "did you mean 'humanoid'"),
            (["--body", "ooze", "--stance", "prone"], "body 'ooze' has no stance"),
            (["--body", "ooze", "--stance", "prone,amorphous"], "can take stance 'prone'"),
            (["--beats", "0"], "--beats"),
        ]:
            self.assertIn(words, self.ricasso("report", *EXAMPLES, "-o", "report.html", *options, status=2).stderr)


@unittest.skipUnless(CHROMIUM, "needs chromium")
class Page(EndToEndTest):
    browser: Browser

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open_report(self, *words, fragment=""):
        self.page = self.folder / "report.html"
        result = self.ricasso("report", *words, "-o", self.page)
        self.browser.complaints.clear()
        self.browser.requests.clear()
        self.browser.open(self.page, fragment)
        return result

    def tearDown(self):
        self.browser.evaluate("0")
        self.assertEqual(self.browser.complaints, [])
        self.assertEqual({url.split("#")[0] for url in self.browser.requests} - {"data:,"}, {self.page.as_uri()})

    def choices(self, menu):
        return self.browser.each(f"#{menu} option", "it.value")

    def text(self, selector):
        return self.browser.each(selector)[0]

    def address(self):
        """It is written at most ten times a second."""
        return self.browser.evaluate("new Promise((done) => setTimeout(() => done(location.hash.slice(1)), 150))")

    def click(self, selector):
        self.browser.each(selector, "it.dispatchEvent(new MouseEvent('click', {bubbles: true}))")

    def assert_shows_odds(self, inputs, side, more=()):
        """Reads the controls of one side, and asks `odds` the same."""
        browser = self.browser
        controls = browser.each(f"#body, [id^={side}-]:is(select)", "[it.id.split('-').pop(), it.value]")
        options = [word for name, value in controls if value for word in (f"--{name}", value)] + list(more)
        refusal = re.search("Not possible: (.*)ricasso odds", self.text(f"#{side}-result"), re.DOTALL)
        if refusal:
            self.assertIn(refusal[1], self.ricasso("odds", *inputs, *options, status=2).stderr)
            return

        odds = json.loads(self.ricasso("odds", *inputs, *options, "--format", "json").stdout)
        expected = {part: spell(chance) for part, chance in odds["parts"].items()}

        cell = f"[it.dataset.part, it.cells[{' ab'.index(side)}].textContent]"
        self.assertEqual(dict(browser.each("tbody tr", cell)), expected, options)
        self.assertCountEqual(shlex.split(self.text(f"#{side}-result .command"))[2:], [*map(str, inputs), *options])

        drawn = browser.each(f"#{side}-result svg .part", "[it.dataset.part, it.textContent.split(': ').pop()]")
        self.assertLessEqual(dict(drawn).items(), expected.items(), options)

        totals = dict(browser.each(f"#{side}-result dd", "[it.dataset.total, it.textContent]"))
        if sum(odds["parts"].values()) == 0:
            self.assertIn("No target", self.text(f"#{side}-result"))
            return

        self.assertEqual(totals["blocked"], spell(odds["blocked"]), options)
        self.assertEqual(totals["gap"], spell(odds["gap"]) if "--armor" in options else "–", options)

        printed = self.ricasso("odds", *inputs, *options).stdout
        for band in ("high", "mid", "low"):
            self.assertRegex(printed, rf"\n *{band} +{totals[band]}", options)

    def try_settings(self, inputs, controls, count, more=()):
        chance = random.Random(7)

        for body in self.choices("body"):
            self.browser.choose("body", body)

            for _ in range(count):
                side = chance.choice("ab")
                for control in controls:
                    self.browser.choose(f"{side}-{control}", chance.choice(self.choices(f"{side}-{control}")))
                self.assert_shows_odds(inputs, side, more)

    def test_the_controls_give_what_odds_prints(self):
        self.open_report(CONTENT)
        self.try_settings([CONTENT], ["stance", "attack", "angle", "defense", "armor"], 4)

    def test_each_control_changes_its_own_side(self):
        self.open_report(*EXAMPLES)
        other_side = self.text("#b-result")

        for control, value in [
            ("stance", "right_lead"),
            ("attack", "downward_slash"),
            ("defense", "high_guard"),
            ("angle", "inside"),
            ("armor", "breastplate"),
        ]:
            before = self.browser.each("#a-result dd")
            self.browser.choose(f"a-{control}", value)
            self.assertNotEqual(self.browser.each("#a-result dd"), before, control)
            self.assert_shows_odds(EXAMPLES, "a")

        self.assertEqual(self.text("#b-result"), other_side)

    def test_grips_and_hooks(self):
        weapon = ["--weapon", "bearded_axe"]

        self.open_report(*EXAMPLES, *weapon, "--grip", "single_hand,two_hand_long", "--attack", "hook_the_knee")
        self.assertEqual(self.choices("a-attack"), ["", "hook_the_knee"])
        self.try_settings(EXAMPLES, ["attack", "angle", "defense", "armor", "grip"], 5, weapon)

    def test_an_attack_with_no_target(self):
        inputs = [*EXAMPLES, self.write("more.yaml", "techniques: {over: {attack: {height: {high: 1}}}}")]

        self.open_report(*inputs, fragment="a-stance=prone&a-attack=over")
        self.assertIn("No target", self.text("#a-result"))
        self.assert_shows_odds(inputs, "a")

    def test_what_play_refuses_has_no_odds(self):
        pairing = "pairings: {no: {fit: forbidden, technique: thrust, grip: two_hand_long, reason: <b>Never.}}"
        inputs = [CONTENT / "core", self.write("more.yaml", pairing)]
        weapon = ["--weapon", "longsword"]
        settings = "body=humanoid&a-grip=polearm_extended&a-defense=full_crouch&b-attack=thrust"

        self.open_report(*inputs, *weapon, "--grip", "polearm_extended", fragment=settings)
        for side, reason in [("a", "from so low"), ("b", "<b>Never.")]:
            self.assertIn(reason, self.text(f"#{side}-result .no-target"))
            self.assertNotIn("%", self.text(f"#{side}-result"))
            self.assert_shows_odds(inputs, side, weapon)
        self.assertNotIn("%", self.text("tbody"))

    def test_armor_is_drawn_where_it_is_in_the_way(self):
        self.open_report(*EXAMPLES, fragment="a-armor=breastplate&b-armor=breastplate&b-angle=rear")

        self.assertCountEqual(self.browser.each("#a-result .armor", "it.parentNode.dataset.part"), ["torso", "abdomen"])
        self.assertEqual(self.browser.each("#b-result .armor"), [])

    def boxes(self):
        box = "it.getBBox()"
        return dict(self.browser.each("#a-result svg .part", f"[it.dataset.part, [{box}.x, {box}.y, {box}.width]]"))

    def test_every_part_of_any_body_can_be_seen_and_picked(self):
        oddities = self.write("oddities.yaml", random_bodies(30))
        self.open_report(CONTENT / "core", BESTIARY, oddities, fragment="b-attack=&b-angle=rear")

        for body in self.choices("body"):
            self.browser.choose("body", body)
            self.browser.choose("a-stance", self.choices("a-stance")[-1])
            parts = self.browser.each("tbody tr", "it.dataset.part")

            for side in "ab":
                self.assertCountEqual(self.browser.each(f"#{side}-result .part", PICKABLE), parts, (body, side))
            if not body.startswith("body_"):
                self.assertNotIn("No room", self.text(".comparison"), body)

        self.click("#b-result .part")
        last = self.browser.each("#b-result .part", "it.dataset.part")[-1]
        self.assertEqual(self.browser.each("tr.picked", "it.dataset.part"), [last])

    def test_a_bird_an_octopus_and_a_crab_have_their_own_shapes(self):
        self.open_report(BESTIARY)

        for body, across, downward in [
            ("eagle", ["right_pinions", "right_wing", "body", "left_pinions"], ["head", "body", "tail"]),
            ("vogel", ["right_fluegel", "rumpf", "left_fluegel"], ["kopf", "rumpf", "schwanz"]),
            ("octopus", ["right_tip_1", "mantle", "left_tip_4"], ["mantle", "head", "left_arm_1", "left_tip_1"]),
            ("shore_crab", ["left_leg_2", "carapace", "right_leg_2"], ["left_claw", "carapace", "apron"]),
        ]:
            self.browser.choose("body", body)
            boxes = self.boxes()

            self.assertEqual(sorted(across, key=lambda part: boxes[part][0]), across)
            self.assertEqual(sorted(downward, key=lambda part: boxes[part][1]), downward)

    def test_from_behind_there_is_no_face_and_left_is_on_the_left(self):
        self.open_report(*EXAMPLES, fragment="a-angle=rear")
        boxes = self.boxes()

        self.assertFalse({"left_eye", "right_eye", "nose"} & set(boxes))
        self.assertLess(boxes["left_hand"][0], boxes["right_hand"][0])
        self.assertIn("seen from behind", self.text("#a-result"))

    def test_text_keeps_its_size_and_its_room_at_any_width(self):
        self.addCleanup(self.browser.resize, 1360, 860)
        self.open_report(CONTENT, "--attack", "thrust", fragment="a-armor=breastplate&scene=arena_standard&beat=20")

        for view in ("odds", "scenes"):
            self.click(f"#{view}-tab")
            for width in (390, 710, 1101, 1400):
                self.browser.resize(width, 900)
                self.assertEqual(self.browser.evaluate(FLAWS), [], (view, width))

    def test_a_humanoid_stands_like_a_person(self):
        self.open_report(*EXAMPLES)
        boxes = self.boxes()
        downward = ["head", "torso", "abdomen", "groin", "left_knee", "left_ankle", "left_toe_3"]
        across = ["right_hand", "right_elbow", "torso", "left_elbow", "left_hand"]

        self.assertEqual(sorted(downward, key=lambda part: boxes[part][1]), downward)
        self.assertEqual(sorted(across, key=lambda part: boxes[part][0]), across)

    def assert_ends_as_run_does(self, inputs, scene, more=()):
        run = self.ricasso("run", *inputs, "--scene", scene, "--format", "json", *more)
        events = [json.loads(line) for line in run.stdout.splitlines()]
        squares = {}

        for event in events[:-1]:
            if event["event"] in ("spawn", "move", "teleport"):
                squares[event["unit"]] = event["at" if event["event"] == "spawn" else "to"]
            elif event["event"] == "remove":
                del squares[event["unit"]]
            elif event["event"] == "next_scene":
                squares.clear()

        self.browser.choose("scene", scene)
        self.click("#end")
        drawn = self.browser.each(".unit", "[it.dataset.unit, it.style.display, it.style.transform]")

        self.assertEqual(
            {unit: place for unit, display, place in drawn if display != "none"},
            {unit: center_of(unit, *square) for unit, square in squares.items()},
            scene,
        )
        self.assertIn(f"at beat {events[-1]['beat']}", self.text("#result"), scene)

        results = [event["result"] for event in events if event["event"] == "outcome"]
        verdict = results[-1] if results else {"timeout": "timeout", "next_scene": "over"}[events[-1]["event"]]
        self.assertEqual(self.browser.each("#result", "it.className"), [verdict], scene)

        story = self.ricasso("run", *inputs, "--scene", scene, *more).stdout
        position = 0
        for line in self.browser.each("#story p"):
            position = story.index(line, position) + len(line)
        self.assertGreater(position, 0)

    def test_each_replay_ends_where_run_does(self):
        self.open_report(CONTENT, "--seed", 5, "--attack", "thrust", fragment="view=scenes")

        self.assertGreater(len(self.choices("scene")), 3)
        for scene in self.choices("scene"):
            self.assert_ends_as_run_does([CONTENT], scene, ["--seed", 5])

    def test_a_replay_that_times_out(self):
        content = self.write("skirmish.yaml", SKIRMISH)

        self.open_report(content, "--beats", 2, fragment="view=scenes")
        self.assert_ends_as_run_does([content], "path", ["--beats", 2])

    def test_a_timeout_after_quiet_beats_is_told_at_its_own_beat(self):
        self.open_report(BARROW[0], "--beats", 9, fragment="view=scenes&scene=yard&beat=9")
        self.assertEqual((self.text("#clock"), self.text("#story .now .beat")), ("Beat 9 of 9", "9"))

    def test_blows_teleports_and_falls_are_drawn_where_they_happened(self):
        inputs = [BARROW[0], self.write("melee.yaml", MELEE)]
        self.open_report(*inputs, "--beats", 3, fragment="view=scenes&scene=melee&beat=1")

        self.assertEqual(self.browser.each(".strike", "[it.firstChild.dataset.from, it.dataset.at]"), [["5,1", "4,1"]])
        self.assertIn("(2, ", self.text("#units [data-unit=ann] .place"))
        self.assertEqual((len(self.browser.each(".teleport")), len(self.browser.each(".step"))), (1, 2))

        self.click("#forward")
        self.assertIn("Cy falls", self.browser.each(".label"))
        self.click("#end")
        self.assertEqual(self.text("#units [data-unit=cy] .place"), "fell in beat 2")
        self.assertEqual((len(self.browser.each(".map .cross")), len(self.browser.each(".falls i"))), (1, 1))

    def test_a_team_has_one_color_in_every_scene(self):
        swapped = "scenes: {swapped: {extends: yard, units: {ann: {team: blue}, bo: {team: red}}}}"
        self.open_report(BARROW[0], self.write("swapped.yaml", swapped), fragment="view=scenes")
        legends = []

        for scene in ("yard", "swapped"):
            self.browser.choose("scene", scene)
            colors = self.browser.each(".team", "[it.lastChild.data, it.querySelector('.token').style.color]")
            legends.append(dict(colors))

        self.assertEqual(legends[0], legends[1])
        self.assertNotEqual(legends[0]["red"], legends[0]["blue"])

    def test_a_link_to_the_last_beat_of_a_scene_stays_in_it(self):
        self.open_report(BARROW[0], fragment="view=scenes&scene=road&beat=2")
        self.assertEqual(self.text(".board .legend b"), "road")

        for scene in ("road", "inn"):
            self.browser.open(self.page, self.address())
            self.assertEqual((self.text(".board .legend b"), self.text("#clock")), (scene, "Beat 2 of 4"))
            self.click("#forward")

    def test_play_runs_to_the_end_and_stepping_back_undoes_terrain(self):
        self.open_report(self.write("skirmish.yaml", SKIRMISH), fragment="view=scenes&beat=2")
        self.click("#play")
        self.assertEqual(self.text("#play"), "Pause")
        is_stopped = "document.querySelector('#play').textContent === 'Play'"
        self.browser.evaluate(f"new Promise((done) => setInterval(() => {is_stopped} && done(), 20))")

        self.assertEqual(self.text("#clock"), "Beat 4 of 4")
        self.assertIn("beat=4", self.address())
        self.assertEqual(len(self.browser.each("[data-terrain]")), 3)
        self.click("#back")
        self.assertEqual(self.text("#units .place"), "(4, 0), facing east")
        self.assertEqual(len(self.browser.each("[data-terrain]")), 2)

    def test_a_replay_goes_turn_by_turn_and_shows_what_units_become_and_bear(self):
        self.open_report(*BARROW, fragment="view=scenes&scene=by_units")
        for traits in ["bog (cost 2, avoid 3)", "dais (elevation 1)", "see-through, cover hides low 100%, mid 50%)"]:
            self.assertIn(traits, self.text(".board .legend"))
        self.assertEqual(self.browser.each("#units .belongings")[1:], ["mana 7/10 · saber", "saber, targe 10/10"])

        width = "it.querySelector('.token rect').getBoundingClientRect().width"
        small, _, large = self.browser.each(".unit", width)
        self.assertAlmostEqual(large / small, 2, places=2)
        self.assertEqual(self.browser.each(".unit", "it.style.transform")[2], "translate(10px, 3px)")

        turns = []
        for _ in range(3):
            self.click("#forward")
            turns.append((self.text("#turn"), self.text(".acting b"), len(self.browser.each("#units li"))))
        self.assertEqual(turns, [("Turn: Ann", "Ann", 3), ("Turn: Wen", "Wen", 4), ("Turn: Grim", "Grim", 4)])
        self.assertEqual(self.text("#units [data-unit=grim] .notes"), "hexed x2")

        self.click("#back")
        self.browser.open(self.page, self.address())
        self.assertEqual(self.text("#turn"), "Turn: Wen")

        self.click("#end")
        self.assertEqual(self.text("#units [data-unit=grim] .belongings"), "saber")
        self.assertEqual(self.text("#units [data-unit=wen] .notes"), "as bear")
        self.assertEqual(self.text(".unit[data-unit=wen] .mark"), "B")

        self.click("#start")
        self.assertEqual(self.browser.each(".unit", "it.style.display"), ["", "", "", "none"])

        self.browser.choose("scene", "by_teams")
        self.click("#forward")
        self.assertEqual((self.text("#turn"), self.browser.each(".acting b")[:2]), ("Turn: red", ["Ann", "Wen"]))

    def tab_to(self, wanted):
        for _ in range(30):
            self.browser.press("Tab")
            if self.browser.evaluate("document.activeElement.id") == wanted:
                return
        self.fail(f"the keyboard does not reach {wanted}")

    def test_the_keyboard_is_enough(self):
        inputs = [*EXAMPLES, self.write("skirmish.yaml", SKIRMISH)]
        self.open_report(*inputs)

        self.tab_to("a-attack")
        self.browser.press("ArrowDown")
        self.browser.press("ArrowDown")
        self.assertIn("--attack hook_the_knee", self.text("#a-result .command"))
        self.assert_shows_odds(inputs, "a")

        self.browser.open(self.page)
        self.tab_to("scenes-tab")
        self.browser.press("Enter")
        self.tab_to("forward")
        self.browser.press("Enter")
        self.assertEqual(self.text("#clock"), "Beat 1 of 4")
        self.tab_to("scrubber")
        self.browser.press("ArrowRight")
        self.assertEqual(self.text("#clock"), "Beat 2 of 4")

        self.tab_to("map")
        self.browser.press("ArrowRight")
        self.browser.press("ArrowRight")
        self.assertEqual(self.text("#square"), f"[3, 0] {AWKWARD}")

        width = self.browser.each(".map", "it.getBoundingClientRect().width")
        self.tab_to("zoom-in")
        self.browser.press("Enter")
        self.assertGreater(self.browser.each(".map", "it.getBoundingClientRect().width"), width)

        self.tab_to("story")
        self.browser.press("ArrowDown")
        self.assertEqual(self.text("#clock"), "Beat 3 of 4")

    def test_the_address_restores_the_controls(self):
        self.open_report(*EXAMPLES)
        self.browser.choose("b-defense", "crouch")
        shown = self.text("main")

        self.browser.open(self.page, self.address())
        self.assertEqual(self.text("main"), shown)
        names = {pair.split("=")[0] for pair in self.address().split("&")}
        self.assertLessEqual({"body", "a-stance", "a-attack", "b-angle"}, names)

        self.browser.open(self.page, "body=gone&a-stance=gone&view=gone")
        self.assertEqual(["no 'gone'" in note for note in self.browser.each(".unknown")], [True] * 3)
        self.assert_shows_odds(EXAMPLES, "a")

    def test_names_stay_text(self):
        self.open_report(self.write("skirmish.yaml", SKIRMISH), fragment="a-armor=shell&beat=4")

        for selector in ["#body", "#a-stance", "#a-attack", "#a-armor", "tbody th", ".part title", "#scene", "#result"]:
            self.assertIn(AWKWARD, self.text(selector), selector)
        for selector in ["#units b", "#units .notes", ".belongings", "#story .now", ".board .legend", ".unit title"]:
            self.assertIn(AWKWARD, self.text(selector), selector)

        self.assertEqual(set(self.browser.each("b:not(.callout b)")), {AWKWARD})
        self.assertEqual(len(self.browser.each("script")), 2)

    def test_content_with_nothing_to_show(self):
        self.open_report(self.write("grips.yaml", "grips: {fist: {}}"))
        self.assertIn("nothing to show", self.text("main"))

    def test_large_content_says_what_is_left_out_and_gives_it_when_asked(self):
        content = self.write("large.yaml", large_content(stances=20))
        notes = self.open_report(content).stderr
        omissions = " ".join(self.browser.each(".omission"))
        stance = min({f"stance_{i}" for i in range(20)} - set(self.choices("a-stance")))

        self.assertLess(self.page.stat().st_size, MOST_BYTES)
        self.assertNotIn("attack_9", self.choices("a-attack"))
        for text in (notes, omissions):
            self.assertIn(f"--stance {stance}", text)
            self.assertIn("--attack", text)
        self.try_settings([content], ["stance", "attack", "angle", "defense"], 2)

        self.open_report(content, "--stance", stance, "--attack", "attack_9")
        self.assertEqual(self.browser.each(".omission"), [])
        self.assertEqual(self.choices("a-stance"), [stance])
        self.assert_shows_odds([content], "b")

    def test_a_long_replay_is_cut_unless_it_is_asked_for(self):
        content = self.write("long.yaml", LONG_SCENE)

        self.assertIn("--scene filibuster", self.open_report(content).stderr)
        self.assertIn("The replay stops at beat", self.browser.each(".omission")[-1])

        self.assertLess(self.page.stat().st_size, MOST_BYTES)

        self.open_report(content, "--scene", "filibuster")
        self.click("#end")
        self.assertEqual(self.browser.each(".omission"), [])
        self.assertEqual(self.text("#clock"), "Beat 1000 of 1000")


if __name__ == "__main__":
    passed = unittest.main(exit=False).result.wasSuccessful()
    sys.exit(1 if not passed else 0 if CHROMIUM else 77)
