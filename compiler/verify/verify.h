/* The verify stage: checks that ask the runtime about the finished pack. */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include "resolve/definition.h"

/* The units, areas, parts and lines that tests name. */
void ric_verify_tests(compiler *c);

/* Warns of units that start with more statuses than they have room for. */
void ric_verify_statuses(compiler *c);

/* Every id of c->base_pack, if there is one, means the same in the new pack. */
void ric_verify_kept_ids(compiler *c);

#endif
