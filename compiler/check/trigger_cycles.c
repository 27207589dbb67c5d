/* Looks for repeatable triggers that can set each other off with no time passing.

   One trigger leads to another when it makes a change that the other listens for (check/changes.h). Going through
   those changes, rather than from trigger to trigger, keeps a search linear. There is one search among all the
   triggers that creatures and statuses carry, and one for each scene, among its own and those that it may meet.

   A `when` must turn false to fire again, so it counts only if something in the search can turn it false, and it is
   left alone if it leads only to itself, which is how a counter is reset. */
#include "check/changes.h"
#include "check/check.h"

/* Past this many effects and changes, the rest go unchecked. */
#define MOST_STEPS (4U * 1000 * 1000)

typedef struct link {
    const definition *trigger; /* null if it cannot be in a loop, or its loop has been reported */
    trigger_changes changes;

    /* In the search at hand. */
    uint32_t search;
    visit_state state;
    size_t next_change;
    size_t next_listener;
    struct link *before; /* on the path */
} link;

typedef ARRAY(link *) link_list;

typedef struct audience {
    link_list listeners;
    size_t finished; /* so many at the front need no second look */
} audience;

typedef struct cycle_check {
    compiler *c;
    link *links; /* by the trigger's number */
    size_t steps;

    uint32_t search;
    link_list company;
    hash_map audiences; /* by each change that the company makes */
} cycle_check;

static void add_to_company(cycle_check *check, link *one)
{
    if (one->trigger != NULL && one->search != check->search) {
        *one = (link){one->trigger, one->changes, .search = check->search};
        PUSH(check->c->memory, &check->company, one);
        check->steps += one->changes.made.count + one->changes.firing.count + one->changes.arming.count;
    }
}

/* An owner's triggers have consecutive numbers. */
static void add_triggers_of(cycle_check *check, const definition *owner)
{
    const value *triggers = ric_triggers_of(owner->value);

    if (count_of(triggers) == 0) {
        return;
    }

    uint32_t first = ric_find_owned(check->c, owner, &ric_trigger_kind, label_of(triggers->items[0]))->number;

    for (uint32_t i = 0; i < triggers->count; i++) {
        add_to_company(check, &check->links[first + i]);
    }
}

static bool can_fire_again(const cycle_check *check, const link *one)
{
    for (size_t i = 0; i < one->changes.arming.count; i++) {
        if (ric_map_find(&check->audiences, one->changes.arming.items[i]).pointer != NULL) {
            return true;
        }
    }

    return ric_cue_of(one->trigger->value) != NULL;
}

static void open_audiences(cycle_check *check, const change_list *made)
{
    for (size_t i = 0; i < made->count; i++) {
        hash_slot *slot = ric_map_slot(check->c->memory, &check->audiences, made->items[i]);

        if (slot->pointer == NULL) {
            slot->pointer = NEW(check->c->memory, audience);
        }
    }
}

static void join_audiences(const cycle_check *check, link *listener)
{
    for (size_t i = 0; i < listener->changes.firing.count; i++) {
        audience *heard = ric_map_find(&check->audiences, listener->changes.firing.items[i]).pointer;

        if (heard != NULL) {
            PUSH(check->c->memory, &heard->listeners, listener);
        }
    }
}

/* The next trigger that this one leads to and that is not finished, or null. */
static link *next_link(const cycle_check *check, link *from)
{
    for (; from->next_change < from->changes.made.count; from->next_change++, from->next_listener = 0) {
        audience *heard = ric_map_find(&check->audiences, from->changes.made.items[from->next_change]).pointer;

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

/* `last` may be `first`. A trigger of another owner is named with its owner. */
static void warn_of_cycle(compiler *c, const definition *first, const definition *last)
{
    const char *name = label_of(first->value)->text;
    const char *other = last->owner == first->owner ? label_of(last->value)->text : last->id->text;
    place at = ric_place_of(first->value);
    diagnostic *warning;

    if (first == last) {
        warning = ric_warn(c, CODE_TRIGGER_CYCLE, first, at, "trigger '%s' keeps using what sets it off", name);
        ric_add_hint(c, warning, "drop 'repeatable', delay it with 'after', or give it a 'when'");
        return;
    }

    warning = ric_warn(c, CODE_TRIGGER_CYCLE, first, at, "triggers '%s' and '%s' can keep setting each other off", name,
                       other);
    ric_add_hint(c, warning, "drop 'repeatable' from one, or delay it with 'after'");
    ric_add_note(c, warning, ric_place_of(last->value), "'%s' leads back to '%s'", other, name);
}

/* Takes a loop off the path, and out of every search to come. Returns the link before it. */
static link *retire_cycle(link *first, link *last)
{
    for (link *one = last; one != first->before; one = one->before) {
        one->state = FINISHED;
        one->trigger = NULL;
    }

    return first->before;
}

static void search_from(const cycle_check *check, link *at)
{
    while (at != NULL && at->state != FINISHED) {
        at->state = ON_PATH;

        link *to = next_link(check, at);

        if (to == NULL) {
            at->state = FINISHED;
            at = at->before;
        } else if (to->state == ON_PATH) {
            warn_of_cycle(check->c, to->trigger, at->trigger);
            at = retire_cycle(to, at);
        } else {
            to->before = at;
            at = to;
        }
    }
}

/* Leaves the company empty, for the next search. */
static void search_company(cycle_check *check)
{
    link **company = check->company.items;
    size_t count = check->company.count;

    for (size_t i = 0; i < count; i++) {
        open_audiences(check, &company[i]->changes.made);
    }

    for (size_t i = 0; i < count; i++) {
        if (can_fire_again(check, company[i])) {
            join_audiences(check, company[i]);
        }
    }

    for (size_t i = 0; i < count; i++) {
        search_from(check, company[i]);
    }

    ric_map_free(check->c->memory, &check->audiences);
    check->audiences = (hash_map){0};
    check->company.count = 0;
    check->search++;
}

static void search_scene(cycle_check *check, const definition *scene, const link_list *of_statuses)
{
    add_triggers_of(check, scene);

    if (check->company.count == 0) {
        return;
    }

    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        add_triggers_of(check, FIELD(unit, unit, creature)->target);
    }

    for (size_t i = 0; i < of_statuses->count; i++) {
        add_to_company(check, of_statuses->items[i]);
    }

    check->steps += of_statuses->count;
    search_company(check);
}

static void make_link(cycle_check *check, const definition *trigger)
{
    compiler *c = check->c;

    if (!integer_of(FIELD(trigger->value, trigger, repeatable)) ||
        integer_of(FIELD(trigger->value, trigger, after)) > 0 || ric_is_allowed(c, CODE_TRIGGER_CYCLE, trigger) ||
        check->steps > MOST_STEPS) {
        return;
    }

    trigger_changes changes = ric_changes_of(c, trigger, &check->steps);

    if (changes.repeats_itself) {
        warn_of_cycle(c, trigger, trigger);
    } else if (changes.firing.count > 0 && changes.made.count > 0) {
        check->links[trigger->number] = (link){.trigger = trigger, .changes = changes};
    }
}

void ric_check_trigger_cycles(compiler *c)
{
    size_t count = ric_definitions_of(c, &ric_trigger_kind)->concrete.count;
    cycle_check check = {.c = c, .links = NEW_ARRAY(c->memory, link, count + 1), .search = 1};
    link_list of_statuses = {0};

    FOR_EACH_DEFINITION (trigger, c, &ric_trigger_kind) {
        link *one = &check.links[trigger->number];

        make_link(&check, trigger);

        if (trigger->owner->kind != &ric_scene_kind) {
            add_to_company(&check, one);
        }

        if (trigger->owner->kind == &ric_status_kind && one->trigger != NULL) {
            PUSH(c->memory, &of_statuses, one);
        }
    }

    search_company(&check);

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        if (check.steps <= MOST_STEPS) {
            search_scene(&check, scene, &of_statuses);
        }
    }
}
