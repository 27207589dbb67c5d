#include "analysis/solve/branches.h"

/* It may look for a route. */
#define WORK_OF_A_CHECK 8

void ric_start_branches(branches *self, uint32_t state)
{
    game_table *table = self->states->table;

    self->by = BY_OPENING;
    self->has_begun = false;
    self->given = (cue){0};
    self->dish = 0;
    self->next_order = 0;

    if (state == BEFORE_THE_START) {
        return;
    }

    ric_load_state(self->states, state);
    self->by = BY_PLAYING_ON;

    if (table->decider != 0) {
        ric_forget_ways(&table->dice);
        ric_start_way(&table->dice);
        ric_settle_menu(table, &self->dishes);
        self->by = table->dice.depth > 0 ? BY_SETTLING : BY_ORDERS;
    }
}

/* The world is as it was loaded. */
static bool find_next_order(branches *self)
{
    game_table *table = self->states->table;

    for (; self->dish < self->dishes.count; self->dish++, self->next_order = 0) {
        const dish *one = &self->dishes.items[self->dish];

        while (self->next_order < ric_orders_in(one)) {
            self->given = ric_order_in(table, one, self->next_order++);
            table->work += WORK_OF_A_CHECK;

            if (ric_unit_check(table->world, self->given.unit, &self->given.order) == RIC_OK) {
                return true;
            }
        }
    }

    return false;
}

static stop play_branch(branches *self)
{
    game_table *table = self->states->table;
    ric_unit_state *state = &table->world->units[self->given.unit];

    switch (self->by) {
    case BY_OPENING:
        return ric_open_scene(table);
    case BY_SETTLING:
        ric_settle_menu(table, &self->dishes);
        table->beats = 0;
        return STOP_ORDER;
    case BY_ORDERS:
        state->order = self->given.order;
        state->has_order = true;
        break;
    case BY_PLAYING_ON:
        break;
    }

    return ric_play_on(table);
}

bool ric_next_branch(branches *self)
{
    dealer *dice = &self->states->table->dice;

    self->is_new_choice = !self->has_begun || !ric_turn_to_next_way(dice);

    if (self->is_new_choice && self->has_begun && self->by != BY_ORDERS) {
        return false;
    }

    if (self->by == BY_SETTLING || (self->has_begun && self->by != BY_OPENING)) {
        ric_reload_state(self->states);
    }

    if (self->is_new_choice && self->by == BY_ORDERS && !find_next_order(self)) {
        return false;
    }

    if (self->is_new_choice) {
        ric_forget_ways(dice);
    }

    self->has_begun = true;
    self->states->table->work += self->states->table->world->last_unit;
    ric_start_way(dice);
    self->stopped = play_branch(self);
    return true;
}
