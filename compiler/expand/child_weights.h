/* Child-weight tables, by which a part shares its weight with its direct children.

       hand: {hand: 80%, finger: 15%, thumb: 5%} */
#ifndef EXPAND_CHILD_WEIGHTS_H
#define EXPAND_CHILD_WEIGHTS_H

#include "expand/anatomy.h"

/* Checks that each table's shares total 1. */
void ric_check_share_totals(compiler *c);

/* Gives a body's plans their tables and shares. False if the tables do not fit it. */
bool ric_attach_child_weights(compiler *c, const definition *body, anatomy *shape);

#endif
