/* What the two checks for waiting in vain share: awaited_states.c and awaited_areas.c. Each first works out what can
   come about, and then looks at what triggers and outcomes wait for. The game may yet bring about what content cannot,
   so both give warnings. */
#ifndef CHECK_WAITING_H
#define CHECK_WAITING_H

#include "resolve/world_values.h"

/* Some definitions, each once, which grows while it is read: reading one may bring in others. */
typedef struct reading_list {
    ARRAY(const definition *) pending;
    size_t next;
    hash_map listed;
} reading_list;

/* Does nothing for null, or for a definition that has been listed before. */
void ric_list_for_reading(compiler *c, reading_list *list, const definition *one);

/* Null when all have been read. */
const definition *ric_next_to_read(reading_list *list);

void ric_free_reading_list(compiler *c, reading_list *list);

/* Is given a reference to a state or an area, and the trigger or the outcome that waits for it. */
typedef void awaited_visitor(void *context, const definition *waiter, const value *reference);

/* Visits each thing of a kind that a trigger or an outcome waits for. */
void ric_visit_awaited(const definition *waiter, const kind *of, awaited_visitor *visit, void *context);

#endif
