/* YAML as it was written: a tree in which every node knows its place. Aliases and `<<` are already followed. */
#ifndef READ_NODE_H
#define READ_NODE_H

#include "base/symbol.h"
#include "context/source.h"

typedef enum node_shape {
    NODE_BROKEN, /* a mistake that has been reported */
    NODE_NULL,
    NODE_SCALAR,
    NODE_LIST,
    NODE_MAP
} node_shape;

typedef struct node {
    place at;
    union {
        symbol *text;       /* of a scalar or a null */
        struct node *items; /* a map has each key, then its value; keys are distinct scalars */
    };
    union {
        uint32_t count;     /* of a list's items, or a map's pairs */
        uint32_t last_line; /* of a scalar */
    };
    uint8_t shape;      /* a node_shape */
    bool quoted : 1;    /* or written in any other way that keeps it text */
    bool is_block : 1;  /* written after `|` or `>` */
    bool is_joined : 1; /* written on several lines, which YAML has made into one */
    bool shared;        /* through an alias, other nodes may have the same items */
} node;

#define MAP_KEY(map, index) (&(map)->items[2 * (size_t)(index)])
#define MAP_VALUE(map, index) (&(map)->items[2 * (size_t)(index) + 1])

static inline bool is_plain_scalar(const node *any)
{
    return any->shape == NODE_SCALAR && !any->quoted;
}

/* Whether nothing at all is written, not even `null`. */
static inline bool is_omitted(const node *any)
{
    return any->shape == NODE_NULL && any->text->length == 0;
}

/* A map's key by its text, which its value follows; null if it has none such, or is no map. */
const node *ric_find_pair(const node *map, const char *name);

/* For a node that goes unread because of an error: it may have defined the ids in it, so their uses are no mistakes. */
void ric_excuse_ids(const node *unread);

#endif
