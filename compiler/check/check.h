/* The check stage: mistakes that span definitions. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "resolve/definition.h"

/* Errors. These run even after others, so that one run finds them all: each skips what is `broken`. */

void ric_check_exchange_selectors(compiler *c); /* a selector that is too specific for where it is used */
void ric_check_creature_stances(compiler *c);
void ric_check_roles(compiler *c);
void ric_check_scenes(compiler *c);
void ric_check_formations(compiler *c);
void ric_check_tests(compiler *c); /* that each can fail, and that everything in it can match */

/* Warnings, of content that compiles but probably does not do what its author meant. These see no error. */

void ric_check_weights(compiler *c);
void ric_check_reach(compiler *c);
void ric_check_techniques(compiler *c);
void ric_check_armor(compiler *c);
void ric_check_stray_names(compiler *c);
void ric_check_technique_cycles(compiler *c);
void ric_check_trigger_cycles(compiler *c);
void ric_check_outcomes(compiler *c);
void ric_check_journeys(compiler *c);
void ric_check_awaited_states(compiler *c);
void ric_check_awaited_areas(compiler *c);
void ric_check_behaviors(compiler *c);
void ric_check_creatures(compiler *c);
void ric_check_attributes(compiler *c);
void ric_check_statuses(compiler *c);
void ric_check_modifiers(compiler *c);
void ric_check_misfits(compiler *c);
void ric_check_summons(compiler *c);
void ric_check_turns(compiler *c);
void ric_check_nulls(compiler *c);

#endif
