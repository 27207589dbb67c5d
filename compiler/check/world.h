/* Mistakes in the world's definitions. */
#ifndef CHECK_WORLD_H
#define CHECK_WORLD_H

#include "compiler.h"
#include "ricasso/world.h"

/* Within one record; the key tables name these as their hooks. */
void ric_check_bounds(compiler *c, const value *written);
void ric_check_filter(compiler *c, const value *written);
void ric_check_effect(compiler *c, const value *written);
void ric_check_trigger(compiler *c, const value *written);
void ric_check_modifier(compiler *c, const value *written);
void ric_check_target(compiler *c, const value *written);
void ric_check_step(compiler *c, const value *written);
void ric_check_carrier(compiler *c, const value *written);
void ric_check_creature(compiler *c, const value *written);
void ric_check_terrain(compiler *c, const value *written);
void ric_check_area(compiler *c, const value *written);
void ric_check_scene_keys(compiler *c, const value *written);

/* Errors that span definitions. */
void ric_check_creature_stances(compiler *c);
void ric_check_roles(compiler *c);
void ric_check_scenes(compiler *c);
void ric_check_formations(compiler *c);

/* Warnings. */
void ric_check_trigger_cycles(compiler *c);
void ric_check_awaited_states(compiler *c);
void ric_check_exits(compiler *c);
void ric_check_behaviors(compiler *c);
void ric_check_creatures(compiler *c);

/* A field of one of a scene's units, or else of its creature; or null. */
const value *ric_unit_field(const value *unit, const char *name);

/* The squares of a scene's area, or of an effect's `at`. Returns false for an area that the game supplies. */
bool ric_squares_of_area(const value *area, ric_rect *squares);
ric_square ric_square_of(const value *at);

#endif
