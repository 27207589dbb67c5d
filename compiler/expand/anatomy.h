/* A body's parts, once `paired` and `count` have made their copies. */
#ifndef EXPAND_ANATOMY_H
#define EXPAND_ANATOMY_H

#include "hit/weight.h"
#include "resolve/definition.h"

/* Whether a part that faces this way needs a side, for outward and inward to mean anything. */
static inline bool is_side_on(part_facing faces)
{
    return faces == FACING_OUTER || faces == FACING_INNER;
}

/* One entry of `parts`, from which all the copies with its tag are made. */
typedef struct part_plan {
    const value *written;
    symbol *tag;
    struct part_plan *parent;
    struct part_plan *first_child;
    struct part_plan *next_sibling;

    part_facing faces;
    ric_limb limb;
    ric_side lone_side;
    bool paired;
    uint32_t count;                /* 0 if it is not numbered */
    const struct part_plan *sided; /* itself or the ancestor that gives it a side; or null */
    bool is_organ;                 /* it or an ancestor is `inside` */

    uint32_t size; /* of one copy, with its descendants */
    uint32_t copy_count;
    uint16_t *copies;

    /* From the body's child weights. */
    const value *table;   /* its own, or null */
    ric_scale kept_share; /* what it keeps when it expands */
    ric_scale share;      /* what each copy gets when its parent expands */
} part_plan;

typedef struct body_part {
    symbol *id;
    const part_plan *plan;
    uint16_t parent;
    uint16_t last; /* its last descendant, or itself */
    uint16_t twin; /* the other of its pair, or itself */
    ric_side side;
} body_part;

/* What a selector such as `finger`, `left_finger` or `left_finger_2` picks out. */
typedef struct selection {
    const symbol *name;
    const part_plan *plan;
    ric_side side;                /* or none, for both */
    uint16_t part;                /* or 0, for every copy */
    const struct selection *next; /* in c->selectors: what the name means in another body */
} selection;

typedef struct anatomy {
    part_plan *plans; /* as written */
    uint32_t plan_count;
    part_plan *root;
    body_part *parts; /* from 1 */
    uint32_t part_count;
    ARRAY(selection) selections;
    hash_map selection_by_name; /* an index, plus 1 */
} anatomy;

/* Checks the tree that `parts` describes, and sizes it. Null after an error. */
anatomy *ric_plan_anatomy(compiler *c, const definition *body);

/* Makes the parts and their selectors. False after an error. */
bool ric_grow_parts(compiler *c, anatomy *shape);

/* How many copies of a plan each copy of its parent has. */
uint32_t ric_copies_per_parent(const part_plan *plan);

const selection *ric_find_selection(const anatomy *shape, const symbol *name);
bool ric_selection_has(const selection *selected, const anatomy *shape, uint32_t number);

/* 0 for a tag, 1 for a side's copies, and 2 for one part. */
int ric_specificity(const selection *selected);

/* "body 'humanoid' has no part 'hnad'", with a guess. */
diagnostic *ric_report_unknown_part(compiler *c, const definition *body, const anatomy *shape, const node *name);

#endif
