/* A unit can take over from one of the last scene: its state, its wounds, its kit and its permanent statuses. One that
   ended in a `removed` state, or went down with no state to fall into, does not come along. */
#include "world/journey.h"

#include "pack/mem.h"
#include "world/unit.h"

bool ric_was_lost(const ric_world *previous, ric_unit unit)
{
    const ric_unit_state *state = &previous->units[unit];

    return state->presence == RIC_GONE &&
           (ric_fighter_of(previous, unit)->down || RIC_ROWS(previous->pack, states)[state->state].removed);
}

/* What belongs to one creature, such as its techniques, is not forced on another that has taken the name. */
void ric_take_over(ric_world *world, ric_unit unit, const ric_world *previous, ric_unit forerunner)
{
    ric_unit_state *state = &world->units[unit];
    const ric_unit_state *before = &previous->units[forerunner];
    const ric_held_status *held = ric_statuses_of(previous, forerunner);
    ric_fighter *fighter = ric_fighter_of(world, unit);

    state->state = before->state;
    state->key = before->key;
    state->controlled = before->controlled;
    if (state->creature == before->creature) {
        state->speed = before->speed;
        state->latches = before->latches;
        memcpy(fighter, ric_fighter_of(previous, forerunner), world->layout.statuses);
    } else if (fighter->body == ric_fighter_of(previous, forerunner)->body) {
        memcpy(fighter, ric_fighter_of(previous, forerunner), world->layout.attributes);
    }

    for (uint32_t i = 0; i < ric_status_count(before); i++) {
        ric_held_status passive = {held[i].status, 0, RIC_FOREVER, held[i].latches};
        if (held[i].last_beat == RIC_FOREVER) {
            ric_hold_status(world, unit, &passive);
        }
    }

    ric_interrupt_technique(fighter);
    state->fallen = fighter->down;
    if (ric_was_lost(previous, forerunner)) {
        state->presence = RIC_GONE;
    }

    ric_refresh_unit(world, unit);
}
