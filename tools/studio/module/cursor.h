/* Where a cursor is in the YAML. Only the text before it is read, so what is half typed does no harm. */
#ifndef STUDIO_CURSOR_H
#define STUDIO_CURSOR_H

#include "base/arena.h"

/* A map or a list that is open at the cursor. */
typedef struct enclosure {
    bool is_list;
    bool awaits_value;        /* of the last of its keys */
    ARRAY(const char *) keys; /* so far */
} enclosure;

typedef struct cursor {
    ARRAY(enclosure) path; /* from the outside in */
    bool may_be_key;       /* of the last of those */
    bool is_within_scalar; /* it comes after other words, as in a formula */
} cursor;

/* Returns false in a comment, or after a mistake of syntax. */
bool find_cursor(arena *memory, const char *before, cursor *found);

#endif
