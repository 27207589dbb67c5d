/* What the two checks for waiting in vain share: awaited_states.c and awaited_areas.c. Each first works out what can
   come about, and then looks at what triggers and outcomes wait for. The game may yet bring about what content cannot,
   so both give warnings. */
#ifndef CHECK_WAITING_H
#define CHECK_WAITING_H

#include "resolve/world_values.h"

/* Is given a reference to a state or an area, and the trigger or the outcome that waits for it. */
typedef void awaited_visitor(void *context, const definition *waiter, const value *reference);

/* Visits each thing of a kind that a trigger or an outcome waits for. */
void ric_visit_awaited(const definition *waiter, const kind *of, awaited_visitor *visit, void *context);

#endif
