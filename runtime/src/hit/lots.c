#include "hit/lots.h"

void ric_start_lots(const ric_lots *lots, ric_lots_walk *walk)
{
    walk->lots = lots;
    walk->next = 0;
    walk->total = lots->form == RIC_LOTS_CHANCE ? RIC_ONE : lots->bound;

    if (lots->form == RIC_LOTS_PARTS) {
        const ric_part_lots *parts = lots->about;

        /* The blow was checked before it was dealt, so this cannot fail. */
        (void)ric_start_odds(parts->pack, parts->attack, &parts->defender, &walk->parts);
        walk->total = RIC_CERTAIN;
    }

    walk->left = walk->total;
}

static bool offer_lot(ric_lots_walk *walk, uint32_t lot, uint32_t weight)
{
    walk->lot = lot;
    walk->weight = weight;

    return true;
}

static bool offer_part(ric_lots_walk *walk, uint32_t position)
{
    const ric_part_lots *parts = walk->lots->about;
    ric_odds_walk *odds = &walk->parts;

    if (!odds->has_target) {
        return position == 0 && offer_lot(walk, parts->part_count + 1, RIC_CERTAIN);
    }
    if (position == 0) {
        return offer_lot(walk, 0, odds->blocked);
    }

    return ric_next_odds(odds) &&
           offer_lot(walk, odds->part,
                     (uint32_t)(((uint64_t)odds->chance * (RIC_CERTAIN - odds->blocked) + RIC_CERTAIN - 1) >> 31));
}

/* The organs lie end to end, so the next is the one in which the first point that is left falls. */
static bool offer_organ(ric_lots_walk *walk)
{
    const ric_organ_lots *organs = walk->lots->about;
    ric_factor point = walk->total - walk->left;
    uint32_t organ = ric_find_organ(organs, &point);
    uint32_t weight = organ != 0 ? ric_traits_of(organs->pack, organs->body, organ)->inside : walk->left;

    return offer_lot(walk, organ, weight < walk->left ? weight : walk->left);
}

static bool offer_next(ric_lots_walk *walk)
{
    const ric_lots *lots = walk->lots;
    uint32_t position = walk->next++;

    switch (lots->form) {
    case RIC_LOTS_EVEN:
        return walk->left > 0 && offer_lot(walk, position, 1);
    case RIC_LOTS_LISTED:
        return walk->left > 0 && offer_lot(walk, position, ((const uint32_t *)lots->about)[position]);
    case RIC_LOTS_CHANCE:
        return walk->left > 0 && offer_lot(walk, position == 0, position == 0 ? lots->bound : walk->left);
    case RIC_LOTS_PARTS:
        return offer_part(walk, position);
    case RIC_LOTS_ORGANS:
        return walk->left > 0 && offer_organ(walk);
    }

    return false;
}

bool ric_next_lot(ric_lots_walk *walk)
{
    while (offer_next(walk)) {
        if (walk->weight > 0) {
            walk->left -= walk->weight < walk->left ? walk->weight : walk->left;
            return true;
        }
    }

    return false;
}
