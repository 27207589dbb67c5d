"""Ricasso from Python: where does a thrust land on a fighter in a high guard?

Usage: odds.py LIBRARY, where the library holds the runtime and a pack named `game`.
"""

import ctypes
import sys
from collections import Counter

from declarations import RIC_ANGLE_FRONTAL, RIC_CERTAIN, RIC_KIND_BODY, RIC_KIND_STANCE, RIC_KIND_TECHNIQUE
from declarations import Attack, Defender, Pack, load

DRAWS = 10_000


def main(path: str) -> None:
    ric = load(path)
    pack = Pack.in_dll(ric, "game_pack")

    def find(kind: int, name: str) -> int:
        """The generated constants are macros, which a library does not have, so ids are looked up."""
        found: int = ric.ric_find(pack, kind, name.encode())
        if found == 0:
            raise KeyError(name)
        return found

    attack = Attack(technique=find(RIC_KIND_TECHNIQUE, "thrust"), angle=RIC_ANGLE_FRONTAL)
    defender = Defender(body=find(RIC_KIND_BODY, "humanoid"), stance=find(RIC_KIND_STANCE, "compact"),
                        technique=find(RIC_KIND_TECHNIQUE, "high_guard"))

    chances = (ctypes.c_uint32 * (ric.ric_part_count(pack, defender.body) + 1))()
    odds = ric.ric_hit_odds(pack, attack, defender, chances, len(chances))
    if odds.error:
        sys.exit(ric.ric_error_text(odds.error).decode())

    rng = ric.ric_rng_seed(7)
    struck = Counter(ric.ric_pick_hit(pack, attack, defender, rng).part for _ in range(DRAWS))
    del struck[0]  # the blows that did not land

    print(f"blocked: {odds.blocked / RIC_CERTAIN:.2%}")
    for part, count in struck.most_common(5):
        name = ric.ric_part(pack, defender.body, part).id_text.decode()
        print(f"{name}: {chances[part] / RIC_CERTAIN:.2%} of hits; struck {count} times in {DRAWS} blows")


if __name__ == "__main__":
    main(sys.argv[1])
