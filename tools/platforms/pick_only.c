/* The least that a game does with Ricasso, for footprint.py to link and weigh. It is never run. */
#include "content.h"

ric_id pick_only(uint64_t seed, const ric_attack *attack, const ric_defender *defender);

ric_id pick_only(uint64_t seed, const ric_attack *attack, const ric_defender *defender)
{
    ric_rng rng = ric_rng_seed(seed);

    return ric_pick_hit(&content_hit_pack, attack, defender, &rng).part;
}
