/* Orders definitions so that those of a base pack keep their ids, and new ones follow. With no base pack, these do
   nothing. Whether every id could be kept is for verify/kept_ids.c to say. */
#ifndef RESOLVE_KEPT_IDS_H
#define RESOLVE_KEPT_IDS_H

#include "resolve/definition.h"

/* For a kind that is sorted, and has no numbers yet. */
void ric_order_as_in_base(compiler *c, kind_definitions *of);

/* For an owned kind, once all its owners are finished. Each owner's ids stay one unbroken run. */
void ric_renumber_as_in_base(compiler *c, kind_definitions *of);

#endif
