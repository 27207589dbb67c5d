/* Follows the steps of a path through a definition, once it has all that it inherits. */
#ifndef RESOLVE_PATH_H
#define RESOLVE_PATH_H

#include "resolve/definition.h"

/* Where some steps have led. */
typedef struct waypoint {
    const key *key;     /* null if the tables have no such key */
    const value *value; /* what is written there, or else the default; or null */
} waypoint;

/* The form that the value took, or with no value the key itself; or null. */
const key *ric_form_at(waypoint here);

/* The item of a list that a step names, from 1; or 0 if it is not a number. */
uint32_t ric_item_number(const node *step);

/* A record's field, a map's entry or a list's item. A key that a scene's unit has from its creature is found too. */
waypoint ric_take_step(compiler *c, waypoint from, const node *step);

/* Where the steps end. For a record that may be written as one of its keys, such as an exposure, it is that key. */
const value *ric_follow_path(compiler *c, waypoint from, const node *steps, size_t count);

#endif
