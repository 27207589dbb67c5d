/* Where a name belongs. The names of counters, units, areas, teams and attributes are shared by the whole pack, so one
   that a scene has renamed may still be found, because another scene keeps it. Loading it would then quietly reset the
   counter, or double the unit. So a save also notes that a name belonged to its scene or its creature, and needs it to
   belong there still. `diff` asks the same questions. */
#ifndef RIC_SAVE_SCOPE_H
#define RIC_SAVE_SCOPE_H

#include "pack/tables.h"

/* The row that gives a counter or an attribute its first value, or null. */
const ric_value_row *ric_counter_of_scene(const ric_pack *pack, ric_id scene, ric_id counter);
const ric_value_row *ric_attribute_of_creature(const ric_pack *pack, uint32_t creature, ric_id attribute);

/* A counter that has a definition of its own is at home in any scene. Scene 0 lists those. */
bool ric_is_home_of_counter(const ric_pack *pack, ric_id scene, ric_id counter);

bool ric_scene_has_area(const ric_pack *pack, ric_id scene, ric_id area);

/* Among its units or its guests. */
bool ric_scene_has_name(const ric_pack *pack, ric_id scene, ric_id name);

ric_id ric_team_of_placement(const ric_pack *pack, const ric_placement_row *row);

/* Whether one of its units starts on the team. */
bool ric_scene_has_team(const ric_pack *pack, ric_id scene, ric_id team);

/* A save never names some kinds, such as formations: they are reached only through definitions. It names a damage
   type only in a blow that a delayed trigger will read. */
bool ric_saves_hold(const ric_pack *pack, ric_kind kind);

#endif
