/* Walks the parts that a blow can land on, with the exact chance of each. It needs no array, so a preview of a body
   of any size runs in a small, fixed stack.

       ric_odds_walk walk;
       ric_error error = ric_start_odds(pack, attack, defender, &walk);

       while (error == RIC_OK && ric_next_odds(&walk)) { ... walk.part, walk.chance ... } */
#ifndef RIC_HIT_ODDS_H
#define RIC_HIT_ODDS_H

#include "hit/context.h"

typedef struct ric_odds_walk {
    ric_context context;
    bool has_target;
    ric_chance blocked;

    /* The part reached, and the chance that a blow that lands strikes it. That is never 0. */
    ric_id part;
    ric_chance chance;
    const ric_group_row *group;

    uint32_t next_member;
    unsigned shift;  /* brings the guarded total below 2^32 */
    uint64_t landed; /* the guarded total, so shifted */
} ric_odds_walk;

ric_error ric_start_odds(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                         ric_odds_walk *walk);

bool ric_next_odds(ric_odds_walk *walk);

#endif
