/* A unit's life: coming, going, states and teams. */
#ifndef RIC_WORLD_UNIT_H
#define RIC_WORLD_UNIT_H

#include "world/state.h"

/* Makes a unit afresh and offstage, with no events. */
void ric_create_unit(ric_world *world, ric_unit unit, const ric_unit_desc *desc);

/* The same, from a variant of the description's creature. */
void ric_create_unit_in_form(ric_world *world, ric_unit unit, const ric_unit_desc *desc, uint32_t form);

static inline uint32_t ric_form_of_placement(const ric_placement_row *row)
{
    return row->variant != 0 ? row->variant : row->creature;
}

/* The row of `creatures` that a unit has, from its lasting members. */
uint32_t ric_form_of(const ric_world *world, const ric_unit_state *state);

/* Gives its fighter, which has its creature's body, all else that the creature has. */
void ric_equip_unit(ric_world *world, ric_unit unit);

/* The lowest number that no unit has, or 0 if the world is full. */
ric_unit ric_free_number(const ric_world *world);

/* Makes a unit that the world did not begin with, under such a number. */
void ric_admit_unit(ric_world *world, ric_unit unit, const ric_unit_desc *desc);

/* Makes a unit from one of the scene's placements. */
void ric_create_declared_unit(ric_world *world, ric_unit unit, const ric_placement_row *row);

/* Null if the scene places no unit of that name. */
const ric_placement_row *ric_find_placement(const ric_pack *pack, ric_id scene, ric_id name);

/* Rebuilds a unit's derived members. */
void ric_refresh_unit(ric_world *world, ric_unit unit);

void ric_set_known(ric_world *world, ric_unit unit, uint32_t technique, bool known);

/* Records the spawn of a unit that is on the map, and gives it a facing if it has none. */
void ric_announce_unit(ric_world *world, ric_unit unit, ric_unit summoner);

/* The rest record their events and raise their triggers. */

/* Brings a unit on at the free square nearest to its own, if there is one. */
void ric_enter_stage(ric_world *world, ric_unit unit, ric_unit summoner);
void ric_leave_stage(ric_world *world, ric_unit unit);

void ric_enter_state(ric_world *world, ric_unit unit, ric_id state, ric_unit source);
void ric_join_team(ric_world *world, ric_unit unit, ric_id team, ric_unit source);

void ric_interrupt_unit(ric_world *world, ric_unit unit);
void ric_interrupt_if_helpless(ric_world *world, ric_unit unit);

/* Catches up with a fighter that has gone down, or got up. */
void ric_notice_fall(ric_world *world, ric_unit unit, ric_unit source);

#endif
