#include "analysis/solve/menu.h"
#include "analysis/solve/witness.h"

static bool has_cues_left(const dealer *dice)
{
    return dice->next_cue < dice->cues->count;
}

/* Returns null, or what is wrong. A script that has run out leaves the dealer lost. */
static const char *give_next_order(game_table *table, menu *dishes)
{
    dealer *dice = &table->dice;

    if (has_cues_left(dice) && dice->cues->items[dice->next_cue].unit == 0) {
        ric_settle_menu(table, dishes);
    }

    if (dice->is_lost || !has_cues_left(dice) || dice->cues->items[dice->next_cue].unit == 0) {
        dice->is_lost = true;
        return NULL;
    }

    const cue *given = &dice->cues->items[dice->next_cue++];

    if (!ric_unit_is_awaited(table->world, given->unit)) {
        return "it has an order for a unit that is not to act";
    }

    ric_error error = ric_unit_order(table->world, given->unit, &given->order);

    return error == RIC_OK ? NULL
                           : ric_arena_format(table->memory, "its order for %s is refused: %s",
                                              ric_unit_name(table->world, given->unit), ric_error_text(error));
}

static void tell_failure(const game_table *table)
{
    const ric_world *world = table->world;
    ric_event error = ric_error_event(&(ric_step){.beat = world->beat,
                                                  .error = (ric_error)world->error,
                                                  .trigger = world->blamed_trigger,
                                                  .technique = world->blamed_technique});

    table->audience->hear(table->audience->context, table->world, &error);
}

static const char *judge_ending(const game_table *table, const witness *proof, stop stopped)
{
    const ric_world *world = table->world;

    if (has_cues_left(&table->dice)) {
        return stopped == STOP_LOST ? "the scene asks for another order or roll than it has"
                                    : "it has orders or rolls left over";
    }

    if (proof->outcome == 0) {
        return stopped == STOP_ENDED ? "the scene has ended, and so did not lock up" : NULL;
    }

    return stopped == STOP_ENDED && world->outcome == proof->outcome && world->beat == proof->beat
               ? NULL
               : "the scene does not end as it says";
}

const char *ric_replay_witness(arena *memory, const ric_pack *pack, const witness *proof, const listener *audience)
{
    game_table table = {memory, pack, proof->scene, proof->player, .audience = audience};
    script cues = proof->cues;
    menu dishes = {0};
    const char *fault = NULL;

    ric_set_table(&table, DEALING_BY_SCRIPT);
    table.dice.cues = &cues;

    stop stopped = ric_open_scene(&table);

    while (fault == NULL && (stopped == STOP_ORDER || (stopped == STOP_PAUSE && table.world->beat < proof->beat))) {
        fault = stopped == STOP_ORDER ? give_next_order(&table, &dishes) : NULL;
        stopped = fault == NULL ? ric_play_on(&table) : stopped;
    }

    if (audience != NULL && stopped != STOP_ENDED && table.world->pack != NULL) {
        if (stopped == STOP_FAILED) {
            tell_failure(&table);
        }

        audience->end_beat(audience->context, table.world, table.world->beat);
    }

    fault = fault != NULL ? fault : judge_ending(&table, proof, stopped);
    return fault != NULL ? ric_arena_format(memory, "in beat %u, %s", (unsigned)table.world->beat, fault) : NULL;
}
