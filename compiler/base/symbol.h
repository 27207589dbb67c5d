/* Each distinct piece of text is stored once, so that equal text has equal addresses. */
#ifndef BASE_SYMBOL_H
#define BASE_SYMBOL_H

#include "base/hash_map.h"

#include <stdbool.h>

typedef struct symbol {
    struct symbol *same_hash;
    struct definition *definitions; /* those with this id, one for each kind */
    uint32_t mark;                  /* scratch for one short loop, which sets it back to 0 */
    uint32_t length;
    bool is_id;      /* [a-z][a-z0-9_]* */
    bool is_excused; /* something that could not be read may define it */
    char text[];
} symbol;

typedef struct symbol_table {
    hash_map by_hash;
} symbol_table;

symbol *ric_intern(arena *memory, symbol_table *symbols, const char *text, size_t length);

#endif
