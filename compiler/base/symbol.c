#include "base/symbol.h"

#include <string.h>

static bool spells_id(const char *text, size_t length)
{
    size_t valid = 0;

    while ((text[valid] >= 'a' && text[valid] <= 'z') ||
           (valid > 0 && (text[valid] == '_' || (text[valid] >= '0' && text[valid] <= '9')))) {
        valid++;
    }

    return valid > 0 && valid == length;
}

symbol *ric_intern(arena *memory, symbol_table *symbols, const char *text, size_t length)
{
    hash_slot *slot = ric_map_slot(memory, &symbols->by_hash, ric_hash_bytes(text, length, 0));

    for (symbol *known = slot->pointer; known != NULL; known = known->same_hash) {
        if (known->length == length && memcmp(known->text, text, length) == 0) {
            return known;
        }
    }

    symbol *added = ric_arena_take(memory, 1, sizeof *added + length + 1);

    memcpy(added->text, text, length);
    added->length = (uint32_t)length;
    added->is_id = spells_id(added->text, length);
    added->same_hash = slot->pointer;
    slot->pointer = added;
    return added;
}
