/* The creatures that units will really be, for the checks of what suits a creature. */
#ifndef CHECK_CAST_H
#define CHECK_CAST_H

#include "resolve/definition.h"

/* Every creature and variant, but for a creature that is only ever used with overrides, which may supply what it
   lacks. */
definition_list ric_list_cast(compiler *c);

/* A variant's keys may have been written anywhere, so this points to its unit. It accepts null and any creature. */
diagnostic *ric_note_variant(compiler *c, diagnostic *to, const definition *creature);

#endif
