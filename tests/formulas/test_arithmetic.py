"""Random formulas, built by the compiler and worked out by the runtime, against exact fractions."""

import json
import math
import operator
import random
import unittest
from fractions import Fraction

from end_to_end import EndToEndTest

MILLION = 10**6
MOST = Fraction(2**63 - 1, MILLION)
MOST_SENT = 10**9
CASES = 500

READINGS = {
    "user.might": 7,
    "user.debt": -999999937,
    "user.luck": 0,
    "target.might": -3,
    "target.luck": 1000000000,
    "user.health": 37,
    "user.max_health": 50,
    "target.health": 81,
    "user.fatigue": 20,
    "user.max_fatigue": 20,
    "user.speed": 120,
    "target.elevation": 0,
    "counter.kills": 11,
    "beat": 1,
    "distance": 3,
    "3d1": 3,
}


def nearest(number):
    """Halves go away from zero."""
    whole = math.floor(abs(number) + Fraction(1, 2))
    return whole if number >= 0 else -whole


def held(number):
    return max(-MOST, min(MOST, Fraction(nearest(number * MILLION), MILLION)))


OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda x, y: x / y if y else 0}
FUNCTIONS = {
    "min": (min, [2, 2, 3]),
    "max": (max, [2, 2, 3]),
    "clamp": (lambda x, low, high: max(low, min(x, high)), [3]),
    "abs": (abs, [1]),
    "floor": (math.floor, [1]),
    "ceil": (math.ceil, [1]),
}
SUM, PRODUCT, OPERAND = range(3)


class Formula:
    """Its text, how tightly that binds, and its value, which is worked out as it is put together."""

    def __init__(self, text, value, binding=OPERAND):
        self.text, self.value, self.binding = text, held(Fraction(value)), binding

    def bound(self, binding):
        return self.text if self.binding >= binding else f"({self.text})"


def number(text):
    return Formula(text, Fraction(text.rstrip("%")) / (100 if text.endswith("%") else 1))


def operation(left, sign, right, gap=" "):
    binding = SUM if sign in "+-" else PRODUCT
    text = f"{left.bound(binding)}{gap}{sign}{gap}{right.bound(binding + 1)}"
    return Formula(text, OPERATORS[sign](left.value, right.value), binding)


def call(name, *values):
    return Formula(f"{name}({', '.join(one.text for one in values)})", FUNCTIONS[name][0](*(v.value for v in values)))


def random_operand(rng):
    if rng.random() < 0.4:
        return Formula(*rng.choice(sorted(READINGS.items())))
    return number(rng.choice([
        str(rng.randrange(10)),
        str(rng.randrange(10 ** rng.randrange(1, 13))),
        f"{rng.randrange(100)}.{rng.randrange(MILLION):06}",
        f"{rng.randrange(300)}%",
        f"{rng.randrange(10)}.5",
        rng.choice(["0.000001", ".25", "1e12", "2.5e-3", "12.5%"]),
    ]))


def random_formula(rng, depth):
    draw = rng.random()
    if depth == 0 or draw < 0.1:
        return random_operand(rng)
    if draw < 0.2:
        inner = random_formula(rng, depth - 1)
        return Formula("-" + inner.bound(OPERAND), -inner.value)
    if draw < 0.4:
        name = rng.choice(sorted(FUNCTIONS))
        return call(name, *(random_formula(rng, depth - 1) for _ in range(rng.choice(FUNCTIONS[name][1]))))
    left, right = random_formula(rng, depth - 1), random_formula(rng, depth - 1)
    return operation(left, rng.choice("+-*/"), right, rng.choice([" ", " ", ""]))


def views_of(formula):
    """A signal carries a whole number, so three show a formula's middle, low and high digits."""
    fraction = operation(operation(formula, "-", call("floor", formula)), "*", number(str(MILLION)))
    high = operation(formula, "/", number("10000"))
    return [call("clamp", one, number(f"-{MOST_SENT}"), number(f"{MOST_SENT}")) for one in (formula, fraction, high)]


def content(trials):
    """Each trial is some effects, and the values that their signals must send."""
    names = [f"try_{i}" for i in range(len(trials))]
    return {
        "techniques": {name: {"target": {}, "effects": effects} for name, (effects, _) in zip(names, trials)},
        "creatures": {
            "sage": {"health": 50, "fatigue": 20, "speed": 120, "attributes": {"might": 7, "debt": -999999937},
                     "techniques": names},
            "imp": {"health": 81, "attributes": {"might": -3, "luck": 1000000000}},
        },
        "scenes": {
            "study": {
                "size": [4, 1],
                "counters": {"kills": 11},
                "units": {"ann": {"creature": "sage", "at": [0, 0]}, "bo": {"creature": "imp", "at": [3, 0]}},
                "triggers": {"hurt": {"when": {"beat": 0}, "effects": {"add_health": -13, "who": {"unit": "ann"}}}},
            }
        },
        "tests": {
            name: {
                "scene": "study",
                "seeds": 1,
                "beats": 1,
                "orders": {"unit": "ann", "use": name, "target": "bo"},
                "expect": [{"event": "signal", "value": value} for value in values],
                "count": {"event": "signal", "times": len(values)},
            }
            for name, (_, values) in zip(names, trials)
        },
    }


def trial_of_value(rng):
    views = views_of(random_formula(rng, 3))
    return [{"signal": "sent", "value": view.text} for view in views], [nearest(view.value) for view in views]


def trial_of_bounds(rng):
    """The name keeps each from being folded to a number, which would have to be within its key's range."""
    measured, other = (operation(random_formula(rng, 3), "+", Formula("user.luck", 0)) for _ in range(2))
    just_above = operation(measured, "+", number("0.000001"))
    effects, values = [{"signal": "sent", "value": 0}], [0]
    for bound in (other, measured, just_above):
        for key, holds in (("at_least", operator.ge), ("at_most", operator.le)):
            effects.append({"signal": "sent", "value": len(effects), "if": {"value": measured.text, key: bound.text}})
            values += [len(effects) - 1] if holds(measured.value, bound.value) else []
    return effects, values


class Arithmetic(EndToEndTest):
    def judge(self, trials, status=0):
        self.write("trials.yaml", json.dumps(content(trials), indent=1))
        return self.ricasso("test", "trials.yaml", status=status)

    def test_values_are_exact_to_the_millionth(self):
        rng = random.Random(1)
        self.judge([trial_of_value(rng) for _ in range(CASES)])

    def test_bounds_are_exact_to_the_millionth(self):
        rng = random.Random(2)
        self.judge([trial_of_bounds(rng) for _ in range(CASES)])

    def test_a_wrong_value_would_be_noticed(self):
        effects = [{"signal": "sent", "value": "user.might / 2"}]
        self.judge([(effects, [4])])
        self.judge([(effects, [3])], status=1)


if __name__ == "__main__":
    unittest.main()
