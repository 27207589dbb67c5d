/* What an option such as --set gives: a path into the content, and a value to put there.

       creatures.orc.health=30
       techniques.bite.effects[2].add_health=-user.level * 2
       scenes.ford.legend."."=water
       weapons.club.damage={min: 2, max: 5}

   The two are read apart, so nothing in a value can reach outside its path. */
#ifndef READ_ASSIGNMENT_H
#define READ_ASSIGNMENT_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

typedef struct assignment {
    source_file *option;
    ARRAY(node) steps; /* each a scalar: a kind, an id, and then keys or the numbers of items */
    node written;

    /* The resolve stage adds the rest. */
    size_t first_key;           /* the first step that is inside the definition */
    size_t merging_steps;       /* so many lead through maps that a patch merges with, */
    const node *replacement;    /* and this is what a patch would have to say after them */
    const struct value *before; /* what the path led to, or its default; or null */
    const struct value *after;
} assignment;

/* Adds it to c->assignments, unless it is not well formed. */
void ric_read_assignment(compiler *c, source_file *option);

/* The size of the path that the text starts with: up to its first `=` outside quotes, or else all of it. */
size_t ric_path_size(const char *text);

#endif
