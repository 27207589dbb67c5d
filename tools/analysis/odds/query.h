/* What `odds` was asked, and what the runtime answered. */
#ifndef ODDS_QUERY_H
#define ODDS_QUERY_H

#include "compiler.h"
#include "ricasso/fighter.h"

/* In the content's own words. Only the stance must be given. A list ends with null, or is null. */
typedef struct odds_question {
    const char *stance;
    const char *body;
    const char *attack;
    const char *defense;
    const char *footwork;
    const char *grip;
    const char *weapon;
    const char *attack_grip; /* in place of the weapon's own */
    const char *const *armor;
    const char *const *missing;
    const char *const *explain;
    ric_angle angle;
    bool left_handed;
    uint64_t draws; /* how many real picks to make */
    uint64_t seed;
} odds_question;

typedef struct odds_query {
    compiler *c;

    /* Only the first two are sure to be there. */
    const definition *stance;
    const definition *body;
    const definition *attack_technique;
    const definition *defense;
    const definition *footwork;
    const definition *grip;
    const definition *attack_grip;

    ric_attack attack;
    ric_defender defender;
    uint32_t missing[RIC_PART_SET_WORDS(RIC_MAX_PARTS)];
    uint32_t explained[RIC_PART_SET_WORDS(RIC_MAX_PARTS)];

    ric_id part_count;
    ric_odds odds;
    ric_chance chances[RIC_MAX_PARTS + 1];

    ARRAY(const char *) notes; /* on a question that is probably not the one that was meant */

    /* With neither a weapon nor armor, `wearer` is null. */
    ric_fighter *wearer;
    ric_id weapon;
    ric_blow blow;

    /* How the real picks fell. */
    uint64_t draws;
    uint64_t landed;
    uint64_t blocked;
    uint64_t counts[RIC_MAX_PARTS + 1];
} odds_query;

/* Fills in a query that is all zeros. Returns null, or a sentence that says why the question has no answer. */
const char *ric_ask_odds(compiler *c, const odds_question *asked, odds_query *query);

/* As the content spells it. */
const char *ric_queried_part(const odds_query *query, ric_id number);

#endif
