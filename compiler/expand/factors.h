/* Applies `rules` to what content writes, giving the factors that the runtime multiplies by. */
#ifndef EXPAND_FACTORS_H
#define EXPAND_FACTORS_H

#include "expand/anatomy.h"

/* A field of a group of `rules`, as in RULE_OF(c, aim, target). */
#define RULE_OF(c, group, name) FIELD(FIELD((c)->rules, rules, group), group##_rule, name)

/* For each band, from an attack's `height`, which may be null. The largest is 1, unless all are 0. */
void ric_aim_by_band(const compiler *c, const value *height, ric_fraction aim[RIC_HEIGHT_COUNT]);

/* For each band, from a technique's `guard`, which may be null. */
void ric_guard_by_band(const compiler *c, const value *guard, ric_fraction through[RIC_HEIGHT_COUNT]);

/* The cell of the access table for a part, or null with no angle. `side` is the part's, on a right-hander. */
const value *ric_access_cell(const compiler *c, part_facing faces, ric_side side, ric_angle angle);

#endif
