/* What the key tables take at a cursor. */
#ifndef STUDIO_EXPECTATION_H
#define STUDIO_EXPECTATION_H

#include "compiler.h"
#include "cursor.h"

typedef ARRAY(const key *) key_list;

typedef struct expectation {
    bool takes_section;
    const kind *section;  /* that the cursor is in, or null */
    key_list names;       /* keys that could be written there */
    key_list later_names; /* keys that fit only once it is known which effect or condition this is */
    key_list scalars;     /* forms of which a value could be */
    key_list indexes;     /* likewise of a map's own keys */
    bool takes_tag;       /* the map's keys are parts, though its table cannot say so */
} expectation;

expectation expect_at(arena *memory, const compiler *c, const cursor *at);

#endif
