/* Looks for repeatable triggers of one owner that can set each other off with no time passing.

   One trigger leads to another when an effect of the first changes a state, a status, a counter, an area or a technique
   that the second listens for. Going through those things, rather than from trigger to trigger, keeps the search
   linear. A trigger that leads only to itself is left alone: `when` must turn false to fire again, which is how a
   counter is reset. */
#include "check/check.h"
#include "expand/effects.h"

typedef enum visit {
    UNVISITED,
    ON_PATH,
    FINISHED
} visit;

typedef struct link {
    const value *trigger;
    ARRAY(const definition *) changes;
    visit state;
    size_t next_change;
    size_t next_listener;
    struct link *before; /* on the path */
} link;

typedef struct audience {
    ARRAY(link *) listeners;
    size_t finished; /* so many at the front need no second look */
} audience;

typedef struct graph {
    arena *memory;
    hash_map audiences; /* by what they listen for */
    link *adding;
} graph;

static bool note_listening(const value *one, void *context)
{
    graph *links = context;
    const definition *heard = one->form->type == KEY_ID ? ric_labeled(one) : NULL;
    if (one->form->type == KEY_REFERENCE) {
        heard = one->target;
    }

    if (heard != NULL) {
        hash_slot *slot = ric_map_slot(links->memory, &links->audiences, ADDRESS_KEY(heard));
        slot->pointer = slot->pointer != NULL ? slot->pointer : NEW(links->memory, audience);
        PUSH(links->memory, &((audience *)slot->pointer)->listeners, links->adding);
    }

    return true;
}

static void note_changes(arena *memory, link *from, const value *effect)
{
    if (effect->form->type != KEY_RECORD) {
        return;
    }

    const value *head = ric_head_of(effect);
    const value *changed = head->form->type == KEY_REFERENCE ? head : FORM_FIELD(effect, aim, area);
    if (changed != NULL && ric_op_of(effect) != RIC_EFFECT_TURN) {
        PUSH(memory, &from->changes, changed->target);
    }
}

/* The next trigger that this one leads to and that is not finished, or null. */
static link *next_link(const graph *links, link *from)
{
    for (; from->next_change < from->changes.count; from->next_change++, from->next_listener = 0) {
        audience *heard = ric_map_find(&links->audiences, ADDRESS_KEY(from->changes.items[from->next_change])).pointer;
        if (heard == NULL) {
            continue;
        }

        while (heard->finished < heard->listeners.count && heard->listeners.items[heard->finished]->state == FINISHED) {
            heard->finished++;
        }

        from->next_listener = from->next_listener > heard->finished ? from->next_listener : heard->finished;
        while (from->next_listener < heard->listeners.count) {
            link *to = heard->listeners.items[from->next_listener++];
            if (to != from && to->state != FINISHED) {
                return to;
            }
        }
    }

    return NULL;
}

static void warn_of_cycle(compiler *c, const definition *owner, const link *first, const link *last)
{
    const symbol *name = label_of(first->trigger);
    if (ric_allows(last->trigger, CODE_TRIGGER_CYCLE)) {
        return;
    }

    diagnostic *warning =
        ric_warn(c, CODE_TRIGGER_CYCLE, ric_find_owned(c, owner, &ric_trigger_kind, name), ric_place_of(first->trigger),
                 "triggers '%s' and '%s' can keep setting each other off", name->text, label_of(last->trigger)->text);
    ric_add_hint(c, warning, "drop 'repeatable' from one, or delay it with 'after'");
    ric_add_note(c, warning, ric_place_of(last->trigger), "'%s' leads back to '%s'", label_of(last->trigger)->text,
                 name->text);
}

static bool find_cycle_from(compiler *c, const definition *owner, const graph *links, link *at)
{
    while (at != NULL && at->state != FINISHED) {
        at->state = ON_PATH;
        link *to = next_link(links, at);

        if (to == NULL) {
            at->state = FINISHED;
            at = at->before;
        } else if (to->state == ON_PATH) {
            warn_of_cycle(c, owner, to, at);
            return true;
        } else {
            to->before = at;
            at = to;
        }
    }

    return false;
}

static void check_cycles_of(compiler *c, const definition *owner)
{
    const value *triggers = ric_triggers_of(owner->value);
    if (count_of(triggers) < 2) {
        return;
    }

    graph links = {.memory = c->memory};
    link *all = NEW_ARRAY(c->memory, link, count_of(triggers));
    size_t count = 0;

    FOR_EACH_ITEM (trigger, triggers) {
        if (!integer_of(FIELD(trigger, trigger, repeatable)) || integer_of(FIELD(trigger, trigger, after)) > 0) {
            continue;
        }

        links.adding = &all[count++];
        links.adding->trigger = trigger;
        ric_walk_values(ric_cue_of(trigger) != NULL ? ric_cue_of(trigger) : FIELD(trigger, trigger, when),
                        note_listening, &links);
        FOR_EACH_ITEM (effect, FIELD(trigger, trigger, effects)) {
            note_changes(c->memory, links.adding, effect);
        }
    }

    for (size_t i = 0; i < count; i++) {
        if (find_cycle_from(c, owner, &links, &all[i])) {
            break;
        }
    }

    ric_map_free(c->memory, &links.audiences);
}

void ric_check_trigger_cycles(compiler *c)
{
    const kind *const owners[] = {&ric_scene_kind, &ric_creature_kind, &ric_status_kind};

    for (size_t i = 0; i < LENGTH_OF(owners); i++) {
        FOR_EACH_DEFINITION (owner, c, owners[i]) {
            check_cycles_of(c, owner);
        }
    }
}
