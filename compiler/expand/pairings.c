#include "expand/pairings.h"

/* Every pairing can name a base that every technique extends, so the product has a limit. */
enum {
    MAX_MATCHES_IN_ALL = 4 * 1000 * 1000
};

/* Inheritance, turned to point from a base to what extends it. */
typedef struct family_tree {
    compiler *c;
    hash_map first_heir;
    hash_map next_heir;
    ARRAY(const definition *) unvisited;
    size_t visits;
} family_tree;

static void add_kind(family_tree *tree, const kind *of)
{
    arena *memory = tree->c->memory;

    FOR_EACH_IN (heir, &ric_definitions_of(tree->c, of)->all) {
        if (heir->base != NULL) {
            hash_slot *first = ric_map_slot(memory, &tree->first_heir, ADDRESS_KEY(heir->base));

            ric_map_slot(memory, &tree->next_heir, ADDRESS_KEY(heir))->constant = first->constant;
            first->constant = heir;
        }
    }
}

static void add_family(family_tree *tree, const value *named, match_list *matches)
{
    compiler *c = tree->c;

    PUSH(c->memory, &tree->unvisited, named->target);

    while (tree->unvisited.count > 0 && !c->refused) {
        const definition *one = tree->unvisited.items[--tree->unvisited.count];
        const definition *heir = ric_map_find(&tree->first_heir, ADDRESS_KEY(one)).constant;

        if (!one->abstract) {
            PUSH(c->memory, matches, one->number);
        }

        for (; heir != NULL; heir = ric_map_find(&tree->next_heir, ADDRESS_KEY(heir)).constant) {
            PUSH(c->memory, &tree->unvisited, heir);
        }

        if (++tree->visits > MAX_MATCHES_IN_ALL) {
            ric_refuse(c, ric_place_of(named), "pairings match more than 4 million grips and techniques in all");
        }
    }
}

/* Returns false if the list is written, and matches nothing. */
static bool expand_list(family_tree *tree, const definition *pairing, const key *listed, match_list *matches)
{
    compiler *c = tree->c;
    const value *list = ric_field_of(pairing->value, listed);

    FOR_EACH_ITEM (named, list) {
        add_family(tree, named, matches);
    }

    if (list != NULL && matches->count == 0 && !c->refused) {
        ric_warn(c, CODE_PAIRING_NEVER_APPLIES, pairing, ric_place_of(list),
                 "pairing '%s' never applies, because its '%s' matches nothing", pairing->id->text, listed->name);
        return false;
    }

    return true;
}

void ric_expand_pairings(compiler *c)
{
    family_tree tree = {.c = c};

    add_kind(&tree, &ric_grip_kind);
    add_kind(&tree, &ric_technique_kind);

    FOR_EACH_DEFINITION (pairing, c, &ric_pairing_kind) {
        pairing_matches *matches = NEW(c->memory, pairing_matches);
        bool can_apply = true;

        can_apply &= expand_list(&tree, pairing, KEY_OF(pairing, grip), &matches->grips);
        can_apply &= expand_list(&tree, pairing, KEY_OF(pairing, technique), &matches->techniques);
        can_apply &= expand_list(&tree, pairing, KEY_OF(pairing, footwork), &matches->footwork);

        /* An empty list would match anything. No technique has the id 0. */
        if (!can_apply) {
            matches->techniques.count = 0;
            PUSH(c->memory, &matches->techniques, 0);
        }

        pairing->expanded = matches;
    }
}
