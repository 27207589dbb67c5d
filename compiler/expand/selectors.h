/* Parts that are named with no body in mind, as by a called shot or a piece of armor. Such a selector means whatever
   it means in each body that has it. */
#ifndef EXPAND_SELECTORS_H
#define EXPAND_SELECTORS_H

#include "expand/anatomy.h"

/* Gives part tags their ids, indexes every body's selectors, and reports each KEY_PART that no body has. */
void ric_index_selectors(compiler *c);

/* The meanings of a selector, linked by `next`. Nearly always there is one. */
const selection *ric_meanings_of(const compiler *c, const symbol *name);

#endif
