/* The parts of the world's rows that do not simply mirror a key. The key tables name these as their hooks. */
#ifndef PACK_WORLD_H
#define PACK_WORLD_H

#include "compiler.h"

/* Each gives the first test of a chain. A null value holds. */
uint32_t ric_chain_filter(compiler *c, const value *filter);
uint32_t ric_chain_condition(compiler *c, const value *condition);

/* Filters of one test. */
uint32_t ric_chain_enemies(compiler *c);
uint32_t ric_chain_equality(compiler *c, ric_test_op op, uint32_t wanted);

uint32_t ric_number_of_label(const value *label);

void ric_pack_filter(compiler *c, const value *written, void *column);
void ric_pack_condition(compiler *c, const value *written, void *column);
void ric_pack_role(compiler *c, const value *written, void *column);
void ric_pack_label(compiler *c, const value *written, void *column);
void ric_pack_square(compiler *c, const value *written, void *column);
void ric_pack_way(compiler *c, const value *written, void *column);
void ric_pack_period(compiler *c, const value *written, void *column);
void ric_pack_allies(compiler *c, const value *written, void *column);
void ric_pack_bare_effect(compiler *c, const value *written, void *row);

void ric_finish_effect(compiler *c, const value *written, void *row);
void ric_finish_trigger(compiler *c, const value *written, void *row);
void ric_finish_modifier(compiler *c, const value *written, void *row);
void ric_finish_use(compiler *c, const value *written, void *row);
void ric_finish_step(compiler *c, const value *written, void *row);
void ric_finish_area(compiler *c, const value *written, void *row);
void ric_finish_creature(compiler *c, const value *written, void *row);
void ric_finish_scene(compiler *c, const value *written, void *row);

/* Gives the generated header the sizes of a world, once the pack is complete. */
void ric_add_world_sizes(compiler *c);

#endif
