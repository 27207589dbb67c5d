"""Ricasso from Python: where does a thrust land on a fighter in a high guard?

Usage: odds.py LIBRARY, where the library holds the runtime and a pack named `game`. The classes mirror hit.h, field
for field. A C enum is a c_int, and a ric_id a c_uint16.
"""

import ctypes
import sys
from collections import Counter
from ctypes import POINTER, Structure, c_bool, c_char_p, c_int, c_size_t, c_uint8, c_uint16, c_uint32, c_uint64
from ctypes import c_void_p
from typing import Any

KIND_BODY, KIND_STANCE, KIND_TECHNIQUE = 1, 2, 4
ANGLE_FRONTAL = 1
CERTAIN = 2**31
DRAWS = 10_000


class Rng(Structure):
    _fields_ = [("state", c_uint32 * 4)]


class Attack(Structure):
    _fields_ = [("technique", c_uint16), ("angle", c_int)]


class Defender(Structure):
    _fields_ = [("stance", c_uint16), ("body", c_uint16), ("technique", c_uint16), ("footwork", c_uint16),
                ("grip", c_uint16), ("left_handed", c_bool), ("missing", c_void_p)]


class Hit(Structure):
    _fields_ = [("part", c_uint16), ("end", c_uint8), ("error", c_uint8)]


class Odds(Structure):
    _fields_ = [("error", c_int), ("has_target", c_bool), ("blocked", c_uint32), ("heights", c_uint32 * 3)]


class PartInfo(Structure):
    _fields_ = [("id_text", c_char_p), ("name", c_char_p), ("stable_id", c_uint64), ("tag", c_uint16),
                ("parent", c_uint16), ("side", c_int), ("limb", c_int), ("vital", c_bool)]


def load(path: str) -> ctypes.CDLL:
    """Left to itself, ctypes takes every argument and result for an int."""
    library = ctypes.CDLL(path)
    blow = [c_void_p, POINTER(Attack), POINTER(Defender)]
    signatures: list[tuple[Any, Any, list[Any]]] = [
        (library.ric_error_text, c_char_p, [c_int]),
        (library.ric_find, c_uint16, [c_void_p, c_int, c_char_p]),
        (library.ric_part_count, c_uint16, [c_void_p, c_uint16]),
        (library.ric_part, PartInfo, [c_void_p, c_uint16, c_uint16]),
        (library.ric_rng_seed, Rng, [c_uint64]),
        (library.ric_pick_hit, Hit, [*blow, POINTER(Rng)]),
        (library.ric_hit_odds, Odds, [*blow, POINTER(c_uint32), c_size_t]),
    ]

    for function, result, arguments in signatures:
        function.restype = result
        function.argtypes = arguments

    return library


def main(path: str) -> None:
    ric = load(path)
    pack = ctypes.addressof(c_uint64.in_dll(ric, "game_pack"))

    def find(kind: int, name: str) -> int:
        """The generated constants are macros, which a library does not have, so ids are looked up."""
        found: int = ric.ric_find(pack, kind, name.encode())
        if found == 0:
            raise KeyError(name)
        return found

    attack = Attack(technique=find(KIND_TECHNIQUE, "thrust"), angle=ANGLE_FRONTAL)
    defender = Defender(body=find(KIND_BODY, "humanoid"), stance=find(KIND_STANCE, "compact"),
                        technique=find(KIND_TECHNIQUE, "high_guard"))

    chances = (c_uint32 * (ric.ric_part_count(pack, defender.body) + 1))()
    odds = ric.ric_hit_odds(pack, attack, defender, chances, len(chances))
    if odds.error:
        sys.exit(ric.ric_error_text(odds.error).decode())

    rng = ric.ric_rng_seed(7)
    struck = Counter(ric.ric_pick_hit(pack, attack, defender, rng).part for _ in range(DRAWS))
    del struck[0]  # the blows that did not land

    print(f"blocked: {odds.blocked / CERTAIN:.2%}")
    for part, count in struck.most_common(5):
        name = ric.ric_part(pack, defender.body, part).id_text.decode()
        print(f"{name}: {chances[part] / CERTAIN:.2%} of hits; struck {count} times in {DRAWS} blows")


if __name__ == "__main__":
    main(sys.argv[1])
