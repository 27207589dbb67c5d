#include "read/node.h"

#include <string.h>

const node *ric_find_pair(const node *map, const char *name)
{
    for (uint32_t i = 0; map->shape == NODE_MAP && i < map->count; i++) {
        if (strcmp(MAP_KEY(map, i)->text->text, name) == 0) {
            return MAP_KEY(map, i);
        }
    }

    return NULL;
}

/* What aliases share is excused where it is first written, if it needs to be, and so is walked only once. */
void ric_excuse_ids(const node *unread)
{
    if (unread->shape == NODE_SCALAR) {
        unread->text->is_excused = true;
    }

    size_t count = unread->shape == NODE_MAP ? 2 * (size_t)unread->count : unread->count;

    for (size_t i = 0; unread->shape >= NODE_LIST && !unread->shared && i < count; i++) {
        ric_excuse_ids(&unread->items[i]);
    }
}
