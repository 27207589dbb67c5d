#ifndef CHECK_READING_LIST_H
#define CHECK_READING_LIST_H

#include "resolve/definition.h"

/* Some definitions, each once, which grows while it is read: reading one may bring in others. */
typedef struct reading_list {
    ARRAY(const definition *) pending;
    size_t next;
    hash_map listed;
} reading_list;

/* Does nothing for null, or for a definition that has been listed before. */
void ric_list_for_reading(compiler *c, reading_list *list, const definition *one);

/* Null when all have been read. */
const definition *ric_next_to_read(reading_list *list);

void ric_free_reading_list(compiler *c, reading_list *list);

#endif
