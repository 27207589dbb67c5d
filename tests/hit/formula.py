"""The rules of docs/hits.md in plain floating point, part by part. It shares nothing with the compiler or runtime."""

from dataclasses import dataclass

BANDS = ["low", "mid", "high"]
OTHER = {"left": "right", "right": "left", None: None}
COLUMNS = {
    "frontal": "frontal",
    "inside": "oblique",
    "outside": "oblique",
    "inside_flank": "flank",
    "outside_flank": "flank",
    "rear": "rear",
}
ACCESS = {
    "front": {"frontal": 1, "oblique": 0.5, "flank": 0.2, "rear": 0},
    "back": {"frontal": 0, "oblique": 0.2, "flank": 0.5, "rear": 1},
    "outer": {"frontal": 0.2, "oblique": {"near": 1, "far": 0.2}, "flank": 0.5, "rear": 0.2},
    "inner": {"frontal": 0.2, "oblique": {"near": 0.2, "far": 1}, "flank": 0.5, "rear": 0.2},
    "any": {"frontal": 1, "oblique": 1, "flank": 1, "rear": 1},
}


@dataclass
class Part:
    tag: str
    side: str
    numbers: str
    limb: str
    facing: str
    parent: "Part"

    def named(self, side):
        return (f"{side}_" if side else "") + self.tag + self.numbers

    @property
    def id(self):
        return self.named(self.side)

    @property
    def selectors(self):
        """From the least specific to the most."""
        return [self.tag, f"{self.side}_{self.tag}" if self.side else self.tag, self.id]

    def is_under(self, ids):
        return self.id in ids or (self.parent is not None and self.parent.is_under(ids))


def grow(plans, parent=None):
    for tag, plan in plans.items():
        if plan.get("parent") != (parent.tag if parent else None):
            continue
        sides = ["left", "right"] if plan.get("paired") else [plan.get("side", parent and parent.side)]
        numbers = [f"_{n + 1}" for n in range(plan["count"])] if "count" in plan else [""]
        limb = plan.get("limb", parent and parent.limb)
        for side in sides:
            for number in numbers:
                part = Part(
                    tag, side, (parent.numbers if parent else "") + number, limb, plan.get("facing", "any"), parent
                )
                yield part
                yield from grow(plans, part)


def expand(parts, stance, tables):
    """Weights and bands by id, for a right-hander."""
    listed = {}
    for part in parts:
        for selector in part.selectors:
            if selector in stance["exposures"]:
                listed.setdefault(part.id, {}).update(stance["exposures"][selector])

    weights = {part.id: listed.get(part.id, {}).get("weight", 0) for part in parts}
    bands = {part.id: BANDS.index(listed.get(part.id, {}).get("height", "mid")) for part in parts}
    for part in parts:
        children = [child for child in parts if child.parent is part]
        table = tables.get(part.tag)
        if table and weights[part.id] and not any(child.id in listed for child in children):
            whole = weights[part.id] / sum(table.values())
            weights[part.id] = whole * table.get(part.tag, 0)
            for child in children:
                weights[child.id] = whole * table.get(child.tag, 0) / sum(other.tag == child.tag for other in children)
                bands[child.id] = bands[part.id]
    return weights, bands


def overlap(band, bottom, top):
    covered = min(3 * top, band + 1) - max(3 * bottom, band)
    return covered if covered > 1e-12 else 0


def aim_of(height):
    if height is None:
        return [1, 1, 1]
    if isinstance(height, str):
        return [[2, 0.5, 0.1][abs(BANDS.index(height) - band)] for band in range(3)]
    if "center" in height:
        return [
            max(0.01, overlap(band, height["center"] - height["spread"], height["center"] + height["spread"]))
            for band in range(3)
        ]
    return [height.get(band, 0) for band in BANDS]


def guard_of(guard, band):
    if guard is None:
        return 1
    if isinstance(guard["height"], dict):
        return 1 - 0.7 * overlap(band, guard["height"]["min"], guard["height"]["max"])
    return [0.3, 0.6 if guard.get("covers_adjacent") else 1, 1][abs(BANDS.index(guard["height"]) - band)]


def access_of(rules, part, angle, main):
    if angle is None:
        return 1
    cell = {**ACCESS[part.facing], **rules.get("access", {}).get(part.facing, {})}[COLUMNS[angle]]
    attacker = main if angle.startswith("inside") else OTHER[main]
    return cell["near" if part.side in (None, attacker) else "far"] if isinstance(cell, dict) else cell


def limb_of(part, pose):
    footwork = pose["footwork"]
    lead = {"main_side": pose["main"], "off_side": OTHER[pose["main"]]}.get(footwork.get("lead"), footwork.get("lead"))
    if part.limb is None:
        return 1
    if part.limb == "leg":
        lean = footwork.get("lean", 0) * (1 if lead in (None, part.side) else -1)
        return (1 + lean / 2) * {"narrow": 0.85, "normal": 1, "wide": 1.15}[footwork.get("width", "normal")]

    factor = pose["grip"].get("main_side" if part.side == pose["main"] else "off_side", {}).get(part.limb, 1)
    if part.side in pose["holding"]:
        factor *= 0.5 + pose["arms"].get("extension", 0.5)
        factor += pose["arms"].get("hand_exposure", 0) * pose["boost"] if part.limb == "hand" else 0
    return factor * (1 if lead is None else 1.15 if part.side == lead else 0.9)


def posture(content, query):
    """The parts, with their weights and bands as the attacker meets them, and any height that overrides all."""
    own = content["stances"][query["stance"]]
    stance = content["stances"][own.get("from", {}).get(query.get("angle"), query["stance"])]
    body = content["bodies"][own["body"]]
    parts = list(grow(body["parts"]))
    weights, bands = expand(parts, stance, content["child_weights"][body["child_weights"]]["tables"])

    if query.get("left-handed") and stance.get("mirror", True):
        twins = {part.id: part.named(OTHER[part.side]) for part in parts}
        weights, bands = ({id: table.get(twins[id], table[id]) for id in table} for table in (weights, bands))
    return parts, weights, bands, own.get("all_heights", stance.get("all_heights"))


def odds(content, query):
    """The chance of a block, each part's chance, and the guarded total as a share of the stance's weight."""
    parts, weights, bands, all_heights = posture(content, query)
    attack, defense, stepping = (
        content["techniques"].get(query.get(role), {}) for role in ("attack", "defense", "footwork")
    )
    grip = content["grips"].get(query.get("grip"), {})
    main = "left" if query.get("left-handed") else "right"
    holding = ["left", "right"] if grip.get("hands") == 2 else [main]
    total = sum(weights.values())
    hands = sum(weights[part.id] for part in parts if part.limb == "hand" and part.side in holding)
    pose = {
        "main": main,
        "holding": holding,
        "grip": grip,
        "arms": defense.get("arms", {}),
        "footwork": (stepping if "footwork" in query else defense).get("footwork", {}),
        "boost": total / hands if hands else 0,
    }
    aim = aim_of(attack.get("attack", {}).get("height"))
    favors = attack.get("attack", {}).get("favors", {})
    crouch = pose["footwork"].get("crouch", 0)

    opens, guarded = {}, {}
    for part in parts:
        moved = pose["arms"].get("height") if part.limb in ("arm", "hand") and part.side in holding else None
        band = BANDS.index(all_heights or moved or BANDS[bands[part.id]])
        favor = next((favors[name] for name in reversed(part.selectors) if name in favors), 1)
        reach = access_of(content["rules"], part, query.get("angle"), main) * favor
        mixed = (1 - crouch) * aim[band] + crouch * aim[max(band - 1, 0)]
        opens[part.id] = (
            0 if part.is_under(query.get("missing", [])) else weights[part.id] * limb_of(part, pose) * reach * mixed
        )
        guarded[part.id] = opens[part.id] * guard_of(
            None if query.get("angle") == "rear" else defense.get("guard"), band
        )

    landed = sum(guarded.values())
    if landed == 0:
        return 0, guarded, 0
    blocked = sum(opens[id] - guarded[id] for id in opens) / sum(opens.values())
    return blocked, {id: weight / landed for id, weight in guarded.items()}, landed / total / max(aim)
