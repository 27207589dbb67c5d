#include "analysis/solve/whim.h"

#include "world/decide.h"
#include "world/snapshot.h"

#include <string.h>

enum {
    MOST_TRIES = 12,
    NEARBY = 4
};

static uint32_t any_below(whims *self, size_t bound)
{
    return ric_rng_below(&self->table->dice.rng, (uint32_t)bound);
}

/* It lets the unit decide, and then takes that back. Deciding moves no one, so the state is all that has to be. */
static cue ask_behavior(whims *self)
{
    game_table *table = self->table;
    ric_world *world = table->world;
    char *start = (char *)world + RIC_PASSING_OFFSET;
    size_t size = RIC_STATE_OFFSET - RIC_PASSING_OFFSET + ric_state_size(world);

    if (self->spare == NULL) {
        self->spare = NEW_ARRAY(table->memory, char, world->layout.regions[RIC_REGION_SQUARES]);
    }

    memcpy(self->spare, start, size);
    world->guide = NULL;
    world->luck = ric_rng_next(&table->dice.rng);
    world->units[table->decider].controlled = false;
    ric_decide(world, table->decider, false);

    ric_order begun = world->units[table->decider].activity;

    memcpy(start, self->spare, size);
    return (cue){.unit = table->decider, .order = begun.technique != 0 ? begun : (ric_order){0}};
}

static int16_t any_near(whims *self, int middle, int side)
{
    int chosen = middle - NEARBY + (int)any_below(self, 2 * NEARBY + 1);

    return (int16_t)(chosen < 0 || chosen >= side ? middle : chosen);
}

/* Most aims are far squares, so units, areas and near squares each get a share of their own. */
static cue pick_from_menu(whims *self)
{
    const game_table *table = self->table;
    const ric_world *world = table->world;
    const dish *one = &self->dishes.items[any_below(self, self->dishes.count)];
    ric_square at = world->units[one->unit].at;
    uint32_t share = any_below(self, 3);
    uint32_t aim = any_below(self, one->aim_count);

    if (share == 0) {
        aim %= 1U + world->last_unit + table->pack->counts[RIC_KIND_AREA];
    } else if (share == 1) {
        at.x = any_near(self, at.x, world->layout.width);
        at.y = any_near(self, at.y, world->layout.height);
        aim = ric_order_at_square(table, one, at);
    }

    uint32_t facing = any_below(self, 4) == 0 ? any_below(self, one->facing_count) : 0;

    return ric_order_in(table, one, facing * one->aim_count + aim);
}

/* A refused order may have called on chance. A replay never tries it, so those rolls are taken back. */
static bool try_order(whims *self, cue given)
{
    game_table *table = self->table;
    dealer *dice = &table->dice;
    size_t cue_count = dice->cues->count;
    size_t answers_size = dice->answers.count * sizeof(answer);
    double chance = dice->chance;

    self->answers.count = 0;
    memcpy(RESERVE(table->memory, &self->answers, dice->answers.count + 1), RESERVE(table->memory, &dice->answers, 1),
           answers_size);
    PUSH(table->memory, dice->cues, given);

    if (ric_unit_is_awaited(table->world, given.unit) &&
        ric_unit_order(table->world, given.unit, &given.order) == RIC_OK) {
        self->last = given;
        return true;
    }

    dice->cues->count = cue_count;
    dice->answers.count = answers_size / sizeof(answer);
    dice->chance = chance;
    memcpy(dice->answers.items, self->answers.items, answers_size);
    return false;
}

/* The menu is only a source of ideas, so the dealer need not hear its questions. */
static void write_menu_unasked(whims *self)
{
    ric_world *world = self->table->world;

    world->guide = NULL;
    world->luck = ric_rng_next(&self->table->dice.rng);
    ric_write_menu(self->table, &self->dishes);
    world->luck = 0;
    ric_take_up_world(self->table);
}

void ric_give_some_order(whims *self)
{
    bool has_behavior = self->table->world->units[self->table->decider].conduct != 0;

    if (has_behavior && any_below(self, 4) < self->obedience && try_order(self, ask_behavior(self))) {
        return;
    }

    /* To get anywhere, one must keep going the same way. */
    if (self->last.order.technique != 0 && any_below(self, 2) == 0 && try_order(self, self->last)) {
        return;
    }

    write_menu_unasked(self);

    for (int i = 0; i < MOST_TRIES; i++) {
        if (try_order(self, pick_from_menu(self))) {
            return;
        }
    }

    try_order(self, (cue){.unit = self->table->decider});
}
