/* Warns of bodies, stances and attacks that compile, but probably do not do what their author meant. */
#ifndef CHECK_HIT_CHECKS_H
#define CHECK_HIT_CHECKS_H

#include "compiler.h"

void ric_check_hit_design(compiler *c);

/* Its parts: what the weights say, and what can reach them. */
void ric_check_weights(compiler *c);
void ric_check_reach(compiler *c);

#endif
