/* Looks for techniques that `use` each other, or one that uses itself, with nothing to end the chain. Chain lightning
   is written that way on purpose, so a link counts only if it is sure: see ric_surely_used(). */
#include "check/changes.h"
#include "check/check.h"

typedef struct link {
    const definition *technique;
    visit_state state;
    uint32_t next_effect;
    struct link *before; /* on the path */
} link;

static void warn_of_cycle(compiler *c, const link *first, const link *last, const value *effect)
{
    const char *name = first->technique->id->text;
    const value *leaving = FIELD(first->technique->value, use, effects)->items[first->next_effect - 1];
    place at = ric_place_of(ric_head_of(leaving));
    diagnostic *warning;

    if (first == last) {
        warning = ric_warn(c, CODE_TECHNIQUE_CYCLE, first->technique, at, "'%s' keeps using itself", name);
    } else {
        warning = ric_warn(c, CODE_TECHNIQUE_CYCLE, first->technique, at, "'%s' and '%s' keep using each other", name,
                           last->technique->id->text);
        ric_add_note(c, warning, ric_place_of(ric_head_of(effect)), "'%s' leads back to '%s'",
                     last->technique->id->text, name);
    }

    ric_add_hint(c, warning, "give the 'use' an 'if' that ends the chain");
}

/* Depth first, with the path kept in the links, since it may be as long as there are techniques. */
static void search_from(compiler *c, link *links, link *at)
{
    while (at != NULL && at->state != FINISHED) {
        const value *effects = FIELD(at->technique->value, use, effects);

        at->state = ON_PATH;

        if (at->next_effect == count_of(effects)) {
            at->state = FINISHED;
            at = at->before;
            continue;
        }

        const value *effect = effects->items[at->next_effect++];
        const definition *used = ric_surely_used(effect);
        link *to = used != NULL ? &links[used->number] : NULL;

        if (to != NULL && to->state == ON_PATH) {
            warn_of_cycle(c, to, at, effect);
        } else if (to != NULL && to->state == UNVISITED) {
            to->before = at;
            at = to;
        }
    }
}

void ric_check_technique_cycles(compiler *c)
{
    link *links = NEW_ARRAY(c->memory, link, ric_definitions_of(c, &ric_technique_kind)->concrete.count + 1);

    FOR_EACH_DEFINITION (one, c, &ric_technique_kind) {
        links[one->number].technique = one;
        links[one->number].state = ric_is_allowed(c, CODE_TECHNIQUE_CYCLE, one) ? FINISHED : UNVISITED;
    }

    FOR_EACH_DEFINITION (one, c, &ric_technique_kind) {
        search_from(c, links, &links[one->number]);
    }
}
