/* What a player means by pointing at a square. */
#ifndef PLAY_AIMING_H
#define PLAY_AIMING_H

#include "ricasso/world.h"

/* Terrain to aim at is looked for this far each way, which is more than a screen shows. */
enum {
    TERRAIN_RADIUS = 40
};

bool ric_aims_at_terrain(const ric_pack *pack, ric_id technique);

/* An order at whoever stands there, or else at the square. It may yet be refused. */
ric_order ric_aim_at(ric_world *world, ric_unit unit, ric_id technique, ric_square square);

#endif
