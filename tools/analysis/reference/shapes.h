/* The key tables form a graph with cycles: a filter holds filters. This names each record, and each table of tagged
   forms, so that the schema and the manual can describe it once and refer to it elsewhere. */
#ifndef REFERENCE_SHAPES_H
#define REFERENCE_SHAPES_H

#include "base/hash_map.h"
#include "keys/key.h"

#include <stdbool.h>

typedef struct key_shape {
    key first_use;    /* a KEY_RECORD, or KEY_FORMS that are KEY_TAGGED */
    const char *noun; /* "a filter" */
    const char *name; /* "filter", which no other has */
    unsigned uses;
} key_shape;

typedef struct shape_list {
    arena *memory;
    ARRAY(key_shape *) all; /* in the order that the kinds first reach them */
    hash_map by_table;
} shape_list;

const shape_list *ric_find_shapes(arena *memory);

/* Null for a key that is neither a record nor tagged forms. */
const key_shape *ric_shape_of(const shape_list *shapes, const key *any);

/* What a section holds for each id, or what a section of settings is. */
key ric_section_item(const kind *of);

#endif
