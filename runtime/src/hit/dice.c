#include "hit/dice.h"

#include "pack/features.h"
#include "pack/rng.h"

uint32_t ric_draw_luck(ric_rng *rng)
{
    return ric_rng_next(rng);
}

uint32_t ric_find_organ(const ric_organ_lots *organs, ric_factor *point)
{
    const ric_pack *pack = organs->pack;
    const ric_body_row *body = organs->body;
    uint32_t last = ric_part_row_of(pack, body, organs->part)->last;

    for (uint32_t child = organs->part + 1; child <= last; child = ric_part_row_of(pack, body, child)->last + 1u) {
        ric_factor inside = ric_traits_of(pack, body, child)->inside;

        if (*point < inside) {
            return child;
        }

        *point -= inside;
    }

    return 0;
}

static uint32_t draw_listed(const uint32_t *weights, uint32_t point)
{
    uint32_t lot = 0;

    while (point >= weights[lot]) {
        point -= weights[lot++];
    }

    return lot;
}

static uint32_t draw_part(const ric_part_lots *parts, ric_rng *rng)
{
    ric_hit hit = ric_pick_hit_from(parts->pack, parts->attack, &parts->defender, ric_rng_step(rng));

    return hit.end == RIC_END_NO_TARGET ? parts->part_count + 1 : hit.part;
}

/* Of lots that are even or listed. */
static uint32_t draw_by_weight(const ric_lots *lots, ric_rng *rng)
{
    uint32_t point = ric_rng_below(rng, lots->bound);

    return lots->form == RIC_LOTS_LISTED ? draw_listed(lots->about, point) : point;
}

uint32_t ric_draw_lot(const ric_lots *lots, ric_rng *rng)
{
    switch (lots->form) {
    case RIC_LOTS_EVEN:
    case RIC_LOTS_LISTED:
        return draw_by_weight(lots, rng);
    case RIC_LOTS_CHANCE:
        /* Like a pick, this is true to within one part in 2^32. */
        return (uint64_t)ric_rng_next(rng) * RIC_ONE >> 32 < lots->bound;
    case RIC_LOTS_PARTS:
        return RIC_HAS(BODIES) ? draw_part(lots->about, rng) : 0;
    case RIC_LOTS_ORGANS:
        return RIC_HAS(BODIES) ? ric_find_organ(lots->about, &(ric_factor){ric_rng_below(rng, lots->bound)}) : 0;
    }

    return 0;
}

uint32_t ric_choose(const ric_dice *dice, const ric_lots *lots)
{
    return dice->guide != NULL ? dice->guide->choose(dice->guide, lots) : ric_draw_lot(lots, dice->rng);
}

uint32_t ric_draw_answer(const ric_lots *lots, uint64_t key)
{
    ric_rng rng = ric_rng_seed(key);

    return draw_by_weight(lots, &rng);
}

uint32_t ric_choose_answer(ric_guide *guide, const ric_lots *lots, uint64_t key)
{
    return guide != NULL ? guide->answer(guide, lots, key) : ric_draw_answer(lots, key);
}
