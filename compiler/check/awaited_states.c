/* Warns of a trigger or an outcome that waits for a state which nothing brings about.

   A state comes about if a unit starts in it or falls into it, or if an effect sets it. The effects of a technique
   count only if something knows or uses that technique. */
#include "check/check.h"
#include "check/reading_list.h"
#include "check/waiting.h"

typedef struct state_check {
    compiler *c;
    hash_map possible; /* the states that come about */
    reading_list sources;
} state_check;

static bool note_possible_state(const value *one, void *context)
{
    state_check *check = context;

    if (IS_KEY(one, creature_definition, state) || IS_KEY(one, unit, state) || IS_KEY(one, world_rules, fallen_state) ||
        IS_KEY(one, set_state_effect, set_state)) {
        ric_map_slot(check->c->memory, &check->possible, ADDRESS_KEY(one->target))->number = 1;
    }

    ric_list_for_reading(check->c, &check->sources, ric_referred(one, &ric_technique_kind));
    return true;
}

static void find_possible_states(state_check *check)
{
    const kind *const kinds[] = {&ric_creature_kind, &ric_scene_kind, &ric_status_kind, &ric_terrain_kind};
    compiler *c = check->c;

    ric_walk_values(FIELD(c->rules, world_rules, fallen_state), note_possible_state, check);

    for (size_t i = 0; i < LENGTH_OF(kinds); i++) {
        FOR_EACH_WITH_VARIANTS (one, c, kinds[i]) {
            ric_walk_values(one->value, note_possible_state, check);
        }
    }

    for (const definition *technique; (technique = ric_next_to_read(&check->sources)) != NULL;) {
        ric_walk_values(technique->value, note_possible_state, check);
    }
}

static void check_awaited_state(void *context, const definition *waiter, const value *reference)
{
    const state_check *check = context;
    compiler *c = check->c;
    const definition *state = reference->target;
    bool has_cue = waiter->kind == &ric_trigger_kind && ric_cue_of(waiter->value) != NULL;

    if (ric_map_find(&check->possible, ADDRESS_KEY(state)).number == 0) {
        ric_warn(c, CODE_UNREACHABLE_STATE, waiter, ric_place_of(reference),
                 "this waits for state '%s', which no unit starts in and nothing that is used sets", state->id->text);
    } else if (integer_of(FIELD(state->value, state, removed)) && !has_cue) {
        diagnostic *warning = ric_warn(c, CODE_UNREACHABLE_STATE, waiter, ric_place_of(reference),
                                       "a unit in state '%s' is removed, so it fits no filter", state->id->text);

        ric_add_hint(c, warning, "wait for `none` of them to be left, or use 'on_state'");
    }
}

void ric_check_awaited_states(compiler *c)
{
    state_check check = {.c = c};

    find_possible_states(&check);

    FOR_EACH_DEFINITION (trigger, c, &ric_trigger_kind) {
        ric_visit_awaited(trigger, &ric_state_kind, check_awaited_state, &check);
    }

    FOR_EACH_DEFINITION (outcome, c, &ric_outcome_kind) {
        ric_visit_awaited(outcome, &ric_state_kind, check_awaited_state, &check);
    }

    ric_free_reading_list(c, &check.sources);
    ric_map_free(c->memory, &check.possible);
}
