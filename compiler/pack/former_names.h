/* The `was` of scenes' units and areas. */
#ifndef PACK_FORMER_NAMES_H
#define PACK_FORMER_NAMES_H

#include "resolve/definition.h"

/* Adds them to the index of stable ids. */
void ric_pack_former_names(compiler *c);

#endif
