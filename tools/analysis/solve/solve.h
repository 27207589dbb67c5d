/* Whether a scene can be won, and whether it can lock up. It plays the real runtime through every order that the player
   could give and every way that the dice could fall, and claims only what that proves. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "analysis/solve/witness.h"

enum {
    DEFAULT_SOLVE_BEATS = 100,
    DEFAULT_SOLVE_STATES = 1000000
};

typedef enum proof {
    UNPROVED,
    PROVED_TRUE,
    PROVED_FALSE
} proof;

typedef struct outcome_odds {
    ric_id id;
    ric_verdict verdict;
    proof reachable;
    double chance;
} outcome_odds;

typedef struct solution {
    /* The question. */
    const ric_pack *pack;
    ric_id scene;
    ric_id player; /* a team, or 0 */
    uint32_t beats;
    uint32_t most_states;
    bool merges_nothing; /* but states that are the same in every byte, for tests to compare with */

    /* Unless it is null, this is called now and then, and may stop the search. */
    bool (*keep_going)(void *context, uint64_t states);
    void *context;

    /* The answer. All but `stuck` is about what happens within the beats. */
    bool complete;
    uint32_t states;
    double win;
    double win_at_most;
    bool is_winnable;
    bool is_quickest; /* no victory comes sooner than that of `victory` */
    witness victory;
    proof stuck;
    witness lock_up;
    ARRAY(outcome_odds) outcomes;
} solution;

/* Returns null, or a sentence that says why the question cannot be asked. */
const char *ric_solve(arena *memory, solution *asked);

void ric_write_solution_json(buffer *out, const solution *found);

#endif
