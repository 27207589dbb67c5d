/* What a scene can ever ask about, through all that it can bring into play. Two states that differ only in something
   else have the same future. */
#ifndef SOLVE_INTERESTS_H
#define SOLVE_INTERESTS_H

#include "base/arena.h"
#include "pack/tables.h"

/* How a counter, or the beat, is read and changed. */
typedef struct usage {
    bool is_read;
    bool is_read_exactly; /* and not only against constants, */
    int32_t low;          /* all of which lie within these */
    int32_t high;
    bool rises;
    bool falls;
} usage;

typedef struct interests {
    bool effects[RIC_EFFECT_TOTAL];
    bool tests[RIC_TEST_TOTAL];
    usage beat;
    usage *counters;      /* by id */
    uint64_t beat_period; /* the least after which every `on_beat` repeats */
    uint64_t tick_period; /* likewise for `on_tick`, or 0 with none */

    bool facing;
    bool questions; /* some question has a chance in its answer */
    bool moves;
    bool severing;
    bool harm;         /* whether a blow disabled a part */
    bool overkill;     /* a unit that is down may be hurt again */
    bool recovery;     /* a unit's health may rise */
    bool *needed_tags; /* by part tag: a technique needs such a part */
} interests;

/* A period past this is not worth merging by, and stops growing. */
#define LONGEST_PERIOD UINT64_C(1000000)

interests ric_find_interests(arena *memory, const ric_pack *pack, ric_id scene);

#endif
