/* Everything that has an id: what sections define, what definitions own, and bare names. */
#ifndef RESOLVE_DEFINITION_H
#define RESOLVE_DEFINITION_H

#include "base/prefetch.h"
#include "diagnostics/diagnostics.h"
#include "resolve/value.h"

typedef struct definition definition;

/* A definition's own text, one patch of it, or an assignment to it. */
typedef struct draft {
    const node *label;
    const node *written;
    struct assignment *assigned; /* in place of `written` */
    const value *loaded;
    struct draft *next;
} draft;

struct definition {
    const kind *kind;
    symbol *id; /* "owner/id" for an owned kind */
    place at;
    definition *same_id; /* of another kind */
    draft *drafts;

    const value *value;      /* with everything inherited and patched; null for a bare name */
    definition *base;        /* what it extends */
    const definition *owner; /* for an owned kind, or a variant's scene */
    const value *placement;  /* for a variant, the unit that changes its `base`; otherwise null */
    uint32_t number;         /* its id in the pack; 0 if it is abstract */
    bool abstract;
    bool broken;   /* an error has been reported in it, or in what it extends */
    bool orphaned; /* what it extends is unknown, so it may lack anything */
    bool declared; /* for a KIND_DECLARED name */
    uint8_t visit; /* how far inheritance has got with it */

    /* It and all that extend it have the `family_size` consecutive ranks from its own. */
    uint32_t rank;
    uint32_t family_size;

    void *expanded; /* whatever its layer's `expand` worked out */
};

typedef ARRAY(definition *) definition_list;

typedef struct kind_definitions {
    const kind *kind;
    definition_list all;      /* abstract ones too: sorted by id, or by owner and then as written */
    definition_list concrete; /* items[i]->number is i + 1 */
    definition_list lineage;  /* of a defined kind: all again, each after the one that it extends */

    /* The concrete ones and then, for creatures, their variants: each is a creature as a scene's unit has changed it.
       A variant's `number` is its row, and no id. */
    definition_list with_variants;
} kind_definitions;

kind_definitions *ric_definitions_of(compiler *c, const kind *of);

/* The kind whose section has this name, or null. */
const kind *ric_find_section(const compiler *c, const char *name);

definition *ric_find_definition(const symbol *id, const kind *of);

/* Null, after one error, if the kind is full. */
definition *ric_add_definition(compiler *c, const kind *of, symbol *id, place at);

/* The definition that an entry of a map with `owns` has become for this owner. */
const definition *ric_find_owned(compiler *c, const definition *owner, const kind *of, const symbol *id);

/* What a reference names. That is its target, unless a unit has made a variant of that. */
const definition *ric_named_by(const value *reference);

/* Whether `derived` is `base`, or extends it at any remove. Both are of one kind. */
bool ric_extends(const definition *derived, const definition *base);

/* "there is no stance 'uprihgt'", with a guess; nothing if a file that could not be read may define it. */
diagnostic *ric_report_unknown_id(compiler *c, const kind *of, const node *written);

/* Whether a definition, its owner or `rules` allows a warning. */
bool ric_is_allowed(const compiler *c, diagnostic_code code, const definition *about);

/* A warning about a definition, once for a place, unless it is allowed. */
diagnostic *ric_warn(compiler *c, diagnostic_code code, const definition *about, place at, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Offers every id of the kind. */
void ric_guess_definition(compiler *c, const kind *of, guess *wanted);

/* Returns `*next`. A definition is fetched well ahead, and what it points to once it has arrived. */
static inline definition *take_and_look_ahead(definition *const *next, definition *const *end)
{
    if (end - next > ROUNDS_AHEAD) {
        const definition *arrived = next[ROUNDS_AHEAD / 2];

        PREFETCH(&next[ROUNDS_AHEAD]->id);
        PREFETCH(&next[ROUNDS_AHEAD]->number);
        PREFETCH(arrived->id);
        PREFETCH(arrived->expanded);

        if (arrived->value != NULL) {
            PREFETCH(arrived->value);
            PREFETCH(arrived->value + 1);
        }
    }

    return *next;
}

/* Loops over the definitions of a kind that are not abstract, in the order of their ids in the pack. */
#define FOR_EACH_DEFINITION(one, c, of) FOR_EACH_IN (one, &ric_definitions_of(c, of)->concrete)

#define FOR_EACH_WITH_VARIANTS(one, c, of) FOR_EACH_IN (one, &ric_definitions_of(c, of)->with_variants)

#define FOR_EACH_IN(one, list)                                                                         \
    for (definition **one##_next = (list)->items,                                                      \
                    **one##_end = one##_next != NULL ? one##_next + (list)->count : NULL, *one = NULL; \
         one##_next != one##_end && (one = take_and_look_ahead(one##_next, one##_end)) != NULL; one##_next++)

#endif
