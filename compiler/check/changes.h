/* What a trigger changes and what it listens for, in terms that can be compared, for the checks that look for loops.

   A change is a thing and a direction: a counter goes up, a status is lost, a technique is used. It is a hash. */
#ifndef CHECK_CHANGES_H
#define CHECK_CHANGES_H

#include "resolve/world_values.h"

typedef ARRAY(uint64_t) change_list;

typedef struct trigger_changes {
    change_list made;    /* by its effects, and by those of the techniques that they use */
    change_list firing;  /* any of these may set it off */
    change_list arming;  /* for `when` alone: any of these may turn it false, as it must before it can fire again */
    bool repeats_itself; /* it is sure to use a technique that it waits for */
} trigger_changes;

/* Adds the number of effects that it read to `steps`. */
trigger_changes ric_changes_of(compiler *c, const definition *trigger, size_t *steps);

/* The technique that an effect uses, if nothing that the chain could alter might prevent that: there is no `if`, no
   `requires`, and no filter on such things as health or statuses. Otherwise null. */
const definition *ric_surely_used(const value *effect);

/* For a search depth first. */
typedef enum visit_state {
    UNVISITED,
    ON_PATH,
    FINISHED
} visit_state;

#endif
