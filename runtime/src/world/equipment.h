/* The effects that do to a fighter what fighter.h lets a game do. */
#ifndef RIC_WORLD_EQUIPMENT_H
#define RIC_WORLD_EQUIPMENT_H

#include "world/anchor.h"

/* A weapon of 0 disarms. */
void ric_change_weapon(ric_world *world, const ric_deed *deed, ric_id weapon);

void ric_put_armor_on(ric_world *world, const ric_deed *deed);
void ric_take_armor_off(ric_world *world, const ric_deed *deed);
void ric_take_stance(ric_world *world, const ric_deed *deed);
void ric_wound_unit(ric_world *world, const ric_deed *deed);

#endif
