#!/usr/bin/env python3
"""Writes seeded content like a studio's: a bestiary, a move list, an armory and a campaign.

    generate.py DIR MEGABYTES [KIND]

With a KIND, only that kind grows. The kind `errors` is creatures that each misspell the id of a technique.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

SYLLABLES = [
    "ash",
    "bar",
    "cor",
    "dun",
    "el",
    "fen",
    "gor",
    "hal",
    "ith",
    "kar",
    "lom",
    "mor",
    "nar",
    "orn",
    "ruk",
    "sil",
]
HEIGHTS = ["low", "mid", "high"]
FILE_SIZE = 200_000

# Each tag's parent, its other keys, and its usual weight and height.
BIPED = {
    "torso": (None, "vital: true", 0.3, "mid"),
    "abdomen": ("torso", "", 0.15, "mid"),
    "groin": ("abdomen", "", 0.03, "low"),
    "neck": ("torso", "vital: true, severable: true", 0.04, "high"),
    "head": ("neck", "vital: true", 0.1, "high"),
    "eye": ("head", "paired: true, facing: front", 0.01, "high"),
    "ear": ("head", "paired: true, facing: outer", 0.01, "high"),
    "shoulder": ("torso", "paired: true, limb: arm", 0.02, "mid"),
    "arm": ("shoulder", "facing: outer", 0.025, "mid"),
    "elbow": ("arm", "severable: true", 0.01, "mid"),
    "forearm": ("elbow", "severable: true", 0.025, "mid"),
    "hand": ("forearm", "limb: hand, severable: true", 0.015, "mid"),
    "thigh": ("groin", "paired: true, limb: leg", 0.04, "low"),
    "knee": ("thigh", "severable: true", 0.01, "low"),
    "shin": ("knee", "severable: true", 0.025, "low"),
    "foot": ("shin", "severable: true", 0.015, "low"),
}

COMMON = """\
child_weights:
  biped: {tables: {hand: {hand: 85%, finger: 15%}, foot: {foot: 85%, toe: 15%}}}
damage_types: {cut: {severs: true}, pierce: {}}
states: {alert: {}, dazed: {can_act: false}}
terrain:
  floor: {glyph: "."}
  wall: {glyph: "#", solid: true}
techniques:
  walk: {effects: [{move: toward, squares: 2}]}
behaviors:
  travel: {steps: [{use: walk, area: goal}]}
"""


class Studio:
    """Each method makes one definition, which may refer to those made before it."""

    def __init__(self) -> None:
        self.rng = random.Random(1)
        self.ids: dict[str, list[str]] = {}

    def new_id(self, kind: str) -> str:
        made = self.ids.setdefault(kind, [])
        made.append("".join(self.rng.choices(SYLLABLES, k=3)) + f"_{len(made)}")
        return made[-1]

    def any(self, kind: str) -> str:
        return self.rng.choice(self.ids[kind])

    def number(self, low: float, high: float) -> str:
        return f"{self.rng.uniform(low, high):.3f}"

    def full_stance(self, body: str) -> list[str]:
        lines = [f"  {self.new_id('stances')}:", f"    body: {body}", "    exposures:"]
        for tag, (_, _, weight, height) in BIPED.items():
            lines.append(f"      {tag}: {{weight: {self.number(weight / 2, weight * 2)}, height: {height}}}")
        self.ids.setdefault("full stances", []).append(self.ids["stances"][-1])
        return lines

    def body(self) -> dict[str, list[str]]:
        body = self.new_id("bodies")
        stance = self.full_stance(body)
        lines = [
            f"  {body}:",
            f"    default_stance: {self.ids['stances'][-1]}",
            "    child_weights: biped",
            "    parts:",
        ]
        for tag, (parent, keys, _, _) in BIPED.items():
            fields = [f"parent: {parent}" if parent else "", f"capacity: {self.rng.randint(5, 40)}", keys]
            lines.append(f"      {tag}: {{{', '.join(filter(None, fields))}}}")
        lines.append(f"      finger: {{parent: hand, count: {self.rng.randint(3, 5)}}}")
        lines.append(f"      toe: {{parent: foot, count: {self.rng.randint(3, 5)}}}")
        return {"bodies": lines, "stances": stance}

    def stance(self) -> dict[str, list[str]]:
        if self.rng.random() < 0.5:
            return {"stances": self.full_stance(self.any("bodies"))}
        lines = [f"  {self.new_id('stances')}:", f"    extends: {self.any('full stances')}", "    exposures:"]
        for tag in self.rng.sample(["hand", "forearm", "arm", "knee", "thigh", "foot"], 2):
            lines.append(
                f"      right_{tag}: {{weight: {self.number(0.01, 0.06)}, height: {self.rng.choice(HEIGHTS)}}}"
            )
            lines.append(f"      left_{tag}: {self.number(0.005, 0.03)}")
        return {"stances": lines}

    def technique(self) -> dict[str, list[str]]:
        id = self.new_id("techniques")
        aim = f"{{center: {self.number(0, 1)}, spread: {self.number(0.1, 0.4)}}}"
        lines = [
            f"  {id}:",
            f"    name: The {id.split('_')[0].title()} Cut",
            f"    beats: {self.rng.randint(1, 4)}",
            f"    attack: {{height: {aim}, favors: {{{self.rng.choice(list(BIPED))}: {self.number(1, 4)}}}}}",
            f"    arms: {{height: {self.rng.choice(HEIGHTS)}, extension: {self.number(0, 1)}}}",
            f"    footwork: {{lead: main_side, lean: {self.number(-1, 1)}}}",
            f"    target: {{who: {{relation: enemy, state: alert}}, range: {self.rng.randint(1, 9)}}}",
            f"    effects: [{{set_state: dazed, if: {{chance: {self.rng.randint(1, 99)}%}}}}]",
        ]
        return {"techniques": lines}

    def armor(self) -> dict[str, list[str]]:
        lines = [
            f"  {self.new_id('armor')}:",
            f"    layer: {self.rng.randint(1, 3)}",
            f"    parts: [{', '.join(self.rng.sample(list(BIPED), 5))}]",
            "    surfaces: [front, sides]",
            f"    protection: {{cut: {self.rng.randint(1, 9)}, pierce: {self.rng.randint(1, 9)}}}",
            f"    data: {{price: {self.rng.randint(1, 999)}, mass: {self.number(1, 20)}}}",
        ]
        return {"armor": lines}

    def creature(self, slip: str = "") -> dict[str, list[str]]:
        id = self.new_id("creatures")
        lines = [
            f"  {id}:",
            f"    name: The {id.split('_')[0].title()}",
            f"    glyph: {self.rng.choice('abcdefgh')}",
            f"    team: {self.rng.choice(['party', 'horde'])}",
            "    state: alert",
            f"    body: {self.any('bodies')}",
            f"    techniques: [walk, {slip}{self.any('techniques')}]",
            "    behavior: travel",
        ]
        return {"creatures": lines}

    def error(self) -> dict[str, list[str]]:
        return {**self.technique(), **self.creature("x")}

    def scene(self) -> dict[str, list[str]]:
        lines = [f"  {self.new_id('scenes')}:", "    map: |"]
        for row in range(14):
            lines.append(
                "      ." + "".join("#" if row % 3 == 1 and self.rng.random() < 0.3 else "." for _ in range(38)) + "."
            )
        lines += ["    areas:", "      goal: {from: [39, 0], to: [39, 13]}", "      trap: {from: [9, 2], to: [12, 3]}"]
        lines += ["    counters: {sprung: 0}", "    units:"]
        for unit in range(8):
            lines.append(f"      unit_{unit}: {{creature: {self.any('creatures')}, at: [0, {unit}], facing: east}}")
        lines += [
            "    triggers:",
            "      spring: {on_enter: trap, repeatable: true, effects: [{add_counter: sprung, by: 1}]}",
            "      alarm:",
            "        when: {counter: sprung, at_least: 2}",
            f"        effects: [{{say: The {self.any('creatures')} stirs.}}]",
            "    outcomes:",
            "      arrived: {result: victory, when: {any: {in: goal}}}",
        ]
        return {"scenes": lines}


Maker = Callable[[Studio], dict[str, list[str]]]

# How each kind is made, and its share of the bytes in a mixture. Each refers only to those above it.
KINDS: dict[str, tuple[Maker, float]] = {
    "bodies": (Studio.body, 0.25),
    "stances": (Studio.stance, 0.2),
    "techniques": (Studio.technique, 0.2),
    "armor": (Studio.armor, 0.08),
    "creatures": (Studio.creature, 0.07),
    "scenes": (Studio.scene, 0.2),
    "errors": (Studio.error, 0),
}


def write_kind(studio: Studio, make: Maker, size: float, stem: Path) -> None:
    for index in range(0, int(size), FILE_SIZE):
        sections: dict[str, list[str]] = {}
        written = 0
        while written < min(FILE_SIZE, size - index):
            for section, lines in make(studio).items():
                sections.setdefault(section, [f"{section}:"]).extend(lines)
                written += sum(len(line) + 1 for line in lines)
        text = "".join(f"{line}\n" for lines in sections.values() for line in lines)
        stem.with_name(f"{stem.name}_{index // FILE_SIZE}.yaml").write_text(text, encoding="utf-8")


def generate(folder: Path, megabytes: float, growing: str | None = None) -> None:
    studio = Studio()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "common.yaml").write_text(COMMON, encoding="utf-8")
    for kind, (make, share) in KINDS.items():
        size = megabytes * 1e6 if kind == growing else share * (megabytes * 1e6 if growing is None else 20_000)
        write_kind(studio, make, size, folder / kind)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or not set(sys.argv[3:]) <= set(KINDS):
        sys.exit(__doc__)
    generate(Path(sys.argv[1]), float(sys.argv[2]), sys.argv[3] if sys.argv[3:] else None)
