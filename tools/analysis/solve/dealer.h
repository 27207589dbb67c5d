/* The guide that stands in for the dice: it goes through every way that they can fall, or samples one, or follows a
   script. Lots of which only one can come up are no roll, and are in no script. */
#ifndef SOLVE_DEALER_H
#define SOLVE_DEALER_H

#include "analysis/solve/script.h"
#include "hit/dice.h"

typedef enum dealing {
    DEALING_EVERY_WAY,
    DEALING_FAIRLY,
    DEALING_EVENLY, /* every lot alike, so that rare ones are seen */
    DEALING_BY_SCRIPT
} dealing;

typedef struct offer {
    uint32_t lot;
    double chance;
} offer;

/* A place in a run where chance chose: a span of the offers, and which of them it took. */
typedef struct crossroads {
    size_t first;
    size_t count;
    size_t taken;
} crossroads;

/* What a question was told. It gets the same answer for the rest of the beat. */
typedef struct answer {
    uint64_t key;
    uint64_t lot;
} answer;

typedef struct dealer {
    ric_guide guide;
    arena *memory;
    dealing way;
    ARRAY(answer) answers; /* by their keys */

    /* Of the run so far. */
    double chance;
    double width; /* how many runs there would be, if all forked as this one has */

    /* For every way. */
    ARRAY(crossroads) forks;
    ARRAY(offer) offers;
    size_t depth;

    /* A sample adds its rolls to the script, and a replay takes them from it. */
    ric_rng rng;
    script *cues;
    size_t next_cue;
    bool is_lost; /* the script had no roll there, or one that cannot come up */
} dealer;

void ric_start_dealer(dealer *self, arena *memory, dealing way);

/* To go through every way: ric_forget_ways(d); do { ric_start_way(d); ...play... } while (ric_turn_to_next_way(d)); */
void ric_forget_ways(dealer *self);
void ric_start_way(dealer *self);
bool ric_turn_to_next_way(dealer *self);

/* Adds the rolls of the way that was just played. */
void ric_add_rolls_of_way(const dealer *self, script *cues);

#endif
