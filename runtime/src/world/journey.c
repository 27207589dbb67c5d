/* A unit can take over from one of the last scene: its state, its wounds, its kit, its attributes, what it has learned,
   its permanent statuses, the triggers that it has spent and a team that it has gone over to. One that ended in a
   `removed` state, or went down with no state to fall into, does not come along.

   If the next scene makes it another creature, it has that one's techniques, speed and passives as well, and of the
   old one's only what play has changed. */
#include "world/journey.h"

#include "hit/fighter_state.h"
#include "pack/mem.h"
#include "world/attribute.h"
#include "world/shape.h"
#include "world/status.h"
#include "world/unit.h"

/* A unit, and the one that it takes over from. */
typedef struct succession {
    ric_world *world;
    const ric_world *previous;
    ric_unit unit;
    ric_unit forerunner;
    ric_unit_state *state;
    const ric_unit_state *before;
    const ric_creature_row *old_creature;
} succession;

bool ric_was_lost(const ric_world *previous, ric_unit unit)
{
    const ric_unit_state *state = &previous->units[unit];

    return state->presence == RIC_GONE &&
           (ric_fighter_of(previous, unit)->down || RIC_ROWS(previous->pack, states)[state->state].removed);
}

bool ric_has_history(const ric_world *previous, ric_unit unit)
{
    return previous->units[unit].presence != RIC_WAITING || previous->units[unit].veteran;
}

/* Wounds mean nothing on another body, but the share of health that is left does. */
static void take_over_fighter(const succession *heir)
{
    const ric_fighter *old = ric_fighter_of(heir->previous, heir->forerunner);
    ric_fighter *fighter = ric_fighter_of(heir->world, heir->unit);

    if (!RIC_HAS(BODIES) || fighter->body == old->body) {
        memcpy(fighter, old, heir->world->layout.attributes);
    } else if (old->down) {
        fighter->max_health = fighter->max_health > 0 ? fighter->max_health : 1;
        ric_set_health(fighter, 0);
    } else {
        ric_keep_share_of_health(fighter, old->health, old->max_health);
    }

    ric_interrupt_technique(fighter);
}

static void take_over_attributes(const succession *heir)
{
    const ric_pack *pack = heir->world->pack;
    const int32_t *old = ric_attributes_of(heir->previous, heir->forerunner);

    for (uint32_t id = 1; id <= pack->counts[RIC_KIND_ATTRIBUTE]; id++) {
        if (old[id] != 0 || ric_find_value(pack, heir->old_creature->attributes, id) != NULL) {
            ric_attributes_of(heir->world, heir->unit)[id] = old[id];
        }
    }
}

/* A passive that the unit was born with and has since lost does not grow back. What its new creature's
   equipment granted goes too, since it brings its own. */
static void drop_lost_passives(const succession *heir)
{
    ric_held_status *held = ric_statuses_of(heir->world, heir->unit);
    uint16_t kept = 0;

    for (uint32_t i = 0; i < heir->state->status_count; i++) {
        bool was_lost = held[i].last_beat == RIC_FOREVER &&
                        ric_list_has(heir->world, heir->old_creature->statuses, held[i].status) &&
                        ric_find_status(heir->previous, heir->forerunner, held[i].status) == NULL;

        held[i].granted = false;
        if (!was_lost && held[i].last_beat != 0) {
            held[kept++] = held[i];
        }
    }

    heir->state->status_count = kept;
}

static void take_over_passives(const succession *heir)
{
    const ric_held_status *held = ric_statuses_of(heir->previous, heir->forerunner);

    drop_lost_passives(heir);

    for (uint32_t i = 0; i < heir->before->status_count; i++) {
        ric_held_status passive = held[i];

        passive.source = 0;
        passive.first_beat = 0;
        passive.last_beat = passive.last_beat == RIC_FOREVER ? RIC_FOREVER : 0;
        if (ric_is_lasting(&passive)) {
            ric_put_status(heir->world, heir->unit, &passive);
        }
    }
}

/* A team that the last scene's placement gave was for that scene alone. */
static bool has_changed_sides(const succession *heir)
{
    const ric_unit_state *before = heir->before;
    const ric_placement_row *row =
        before->declared ? ric_find_placement(heir->previous->pack, heir->previous->scene, before->name) : NULL;

    return before->team != (row != NULL && row->team != 0 ? row->team : heir->old_creature->team);
}

void ric_take_over(ric_world *world, ric_unit unit, const ric_world *previous, ric_unit forerunner, bool keeps_team)
{
    ric_unit_state *state = &world->units[unit];
    const ric_unit_state *before = &previous->units[forerunner];
    succession heir = {world, previous, unit, forerunner, state, before, ric_creature_row_of(previous, forerunner)};

    state->veteran = true;
    state->state = before->state;
    state->key = before->key;
    state->controlled = before->controlled;
    state->speed = before->speed != heir.old_creature->speed ? before->speed : state->speed;
    state->team = !keeps_team && has_changed_sides(&heir) ? before->team : state->team;

    take_over_fighter(&heir);
    take_over_attributes(&heir);
    ric_rebound_attributes(world, unit, false);
    ric_carry_learning(world, unit, heir.old_creature, ric_known_of(previous, forerunner));
    state->latches = ric_carry_latches(world->pack, heir.old_creature->triggers, before->latches,
                                       ric_creature_row_of(world, unit)->triggers);
    if (RIC_HAS(STATUSES)) {
        take_over_passives(&heir);
    }

    state->fallen = before->fallen && ric_fighter_of(world, unit)->down;
    if (ric_was_lost(previous, forerunner)) {
        state->presence = RIC_GONE;
    }

    ric_refresh_unit(world, unit);
}
