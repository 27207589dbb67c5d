/* Walks some lots one by one, for a guide. It passes over those that cannot come up, and needs no array.

       ric_lots_walk walk;

       for (ric_start_lots(lots, &walk); ric_next_lot(&walk);) { ... walk.lot, walk.weight, walk.total ... } */
#ifndef RIC_HIT_LOTS_H
#define RIC_HIT_LOTS_H

#include "hit/dice.h"
#include "hit/odds.h"

typedef struct ric_lots_walk {
    uint32_t lot; /* what ric_choose would return */
    uint32_t weight;
    uint32_t total; /* of all the weights; for parts, to within a rounding for each */

    const ric_lots *lots;
    uint32_t next;
    uint32_t left; /* of the total */
    ric_odds_walk parts;
} ric_lots_walk;

void ric_start_lots(const ric_lots *lots, ric_lots_walk *walk);
bool ric_next_lot(ric_lots_walk *walk);

#endif
