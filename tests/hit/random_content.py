"""Seeded random bodies, stances and techniques, with numbers out to the ends of their ranges."""

import formula

FACINGS = ["any", "front", "back", "outer", "inner"]


def multiplier(rng):
    return rng.choice([0, 0.01, 50, 1, 1, round(10 ** rng.uniform(-2, 1.69), 4), round(rng.uniform(0.3, 3), 2)])


def fraction(rng):
    return rng.choice([0, 1, 0.000001, 0.999999, 0.0001, round(rng.random(), 3), round(rng.random(), 3)])


def some(rng, **fields):
    return {name: value for name, value in fields.items() if rng.random() < 0.6}


def random_plans(rng):
    plans = {"p0": {"facing": rng.choice(FACINGS[:3])}}
    sided = {"p0": False}
    for index in range(1, rng.randint(2, 12)):
        parent = rng.choice(list(plans))
        plan = {"parent": parent}
        if not sided[parent]:
            plan.update(rng.choice([{}, {"paired": True}, {"paired": True}, {"side": "left"}, {"side": "right"}]))
        sided[f"p{index}"] = sided[parent] or len(plan) > 1
        if rng.random() < 0.25:
            plan["count"] = rng.choice([1, 2, 3, 18] if parent == "p0" else [1, 2])
        if sided[f"p{index}"]:
            plan.update(some(rng, limb=rng.choice(["arm", "hand", "hand", "leg"]), facing=rng.choice(FACINGS)))
        else:
            plan.update(some(rng, facing=rng.choice(FACINGS[:3])))
        plans[f"p{index}"] = plan
    return plans


def random_tables(rng, plans):
    tables = {}
    for tag in plans:
        takers = [tag] + [child for child, plan in plans.items() if plan.get("parent") == tag]
        shares = [rng.choice([0, 1, 5, 20]) for _ in takers]
        if len(takers) > 1 and sum(shares) > 0 and rng.random() < 0.6:
            tables[tag] = {taker: round(share / sum(shares), 4) for taker, share in zip(takers, shares)}
    return tables


def random_stance(rng, parts, tables):
    """Tries until every expanded weight is legal; the smallest is often within a factor of ten of the limit."""
    while True:
        scale = rng.choice([1, 1, 1e-9, 1e12])
        exposures = {}
        for part in rng.sample(parts, rng.randint(1, min(len(parts), 9))):
            weight = rng.choice([0, 1, 1, rng.random(), 10 ** rng.uniform(-5.7, 0), 10 ** rng.uniform(-5.7, 0)]) * scale
            exposures[rng.choice(part.selectors)] = {"weight": weight, **some(rng, height=rng.choice(formula.BANDS))}
        stance = {"body": "beast", "exposures": exposures}
        weights = formula.expand(parts, stance, tables)[0].values()
        if all(weight == 0 or weight >= 1.0001e-6 * sum(weights) for weight in weights):
            return {**stance, **rng.choice([{}, {}, {}, {"mirror": False}, {"all_heights": rng.choice(formula.BANDS)}])}


def random_technique(rng, parts):
    band = rng.choice(formula.BANDS)
    aims = [
        band,
        {band: multiplier(rng), **some(rng, low=multiplier(rng), high=multiplier(rng))},
        {"center": fraction(rng), "spread": fraction(rng)},
    ]
    bottom, top = sorted([fraction(rng), fraction(rng)])
    guards = [
        {"height": rng.choice(formula.BANDS), "covers_adjacent": rng.random() < 0.5},
        {"height": {"min": bottom, "max": top}},
    ]
    favors = {rng.choice(rng.choice(parts).selectors): multiplier(rng) for _ in range(3)}
    footwork = some(
        rng,
        lead=rng.choice(["left", "right", "main_side", "off_side"]),
        lean=rng.choice([-1, 1]) * fraction(rng),
        width=rng.choice(["narrow", "normal", "wide"]),
        crouch=fraction(rng),
    )
    arms = some(rng, height=rng.choice(formula.BANDS), extension=fraction(rng), hand_exposure=fraction(rng))
    attack = some(rng, height=rng.choice(aims), favors=favors)
    return {"attack": attack, **some(rng, guard=rng.choice(guards), arms=arms, footwork=footwork)}


def random_access(rng):
    def side_on():
        return rng.choice([multiplier(rng), {"near": multiplier(rng), "far": multiplier(rng)}])

    return {
        facing: some(rng, frontal=multiplier(rng), oblique=side_on(), flank=side_on(), rear=multiplier(rng))
        for facing in FACINGS
    }


def random_grip(rng):
    sides = {side: some(rng, arm=multiplier(rng), hand=multiplier(rng)) for side in ("main_side", "off_side")}
    return {"hands": rng.randint(1, 2), **sides}


def random_content(rng):
    plans = random_plans(rng)
    parts = list(formula.grow(plans))
    tables = random_tables(rng, plans)
    stances = {f"s{index}": random_stance(rng, parts, tables) for index in range(3)}
    stances["s0"]["from"] = {rng.choice(list(formula.COLUMNS)): "s1", "rear": "s2"}
    return {
        "rules": some(rng, access=random_access(rng)),
        "bodies": {"beast": {"parts": plans, "child_weights": "beast"}},
        "child_weights": {"beast": {"tables": tables}},
        "stances": stances,
        "grips": {f"g{index}": random_grip(rng) for index in range(3)},
        "techniques": {f"t{index}": random_technique(rng, parts) for index in range(8)},
    }


def random_query(rng, content):
    ids = [part.id for part in formula.grow(content["bodies"]["beast"]["parts"])]
    roles = {role: rng.choice(list(content["techniques"])) for role in ("attack", "defense", "footwork")}
    query = some(rng, grip=rng.choice(list(content["grips"])), angle=rng.choice(list(formula.COLUMNS)), **roles)
    if rng.random() < 0.4:
        query["left-handed"] = True
    if rng.random() < 0.3:
        query["missing"] = rng.sample(ids, 2)
    return {"stance": rng.choice(list(content["stances"])), **query}
