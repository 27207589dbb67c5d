#include "check/reading_list.h"

void ric_list_for_reading(compiler *c, reading_list *list, const definition *one)
{
    if (one != NULL && ric_map_slot(c->memory, &list->listed, ADDRESS_KEY(one))->number++ == 0) {
        PUSH(c->memory, &list->pending, one);
    }
}

const definition *ric_next_to_read(reading_list *list)
{
    return list->next < list->pending.count ? list->pending.items[list->next++] : NULL;
}

void ric_free_reading_list(compiler *c, reading_list *list)
{
    ric_arena_resize(c->memory, list->pending.items, 0);
    ric_map_free(c->memory, &list->listed);
}
