/* Fighters for the exchange's tests, from content/core and rig.yaml. A name that the pack lacks fails the test. */
#ifndef RICASSO_TESTS_FIGHTERS_H
#define RICASSO_TESTS_FIGHTERS_H

#include "ricasso/fighter.h"
#include "support/suite.h"

typedef RIC_FIGHTER_MEMORY(RIC_MAX_PARTS) fighter_memory;

extern const ric_pack *rig;

/* A fixture that sets `rig`. */
void compile_rig(void);

ric_id named(ric_kind kind, const char *text);
ric_id technique(const char *text);
ric_id stance(const char *text);
ric_id part_of(const ric_fighter *fighter, const char *text);

/* `weapon` may be null. */
ric_fighter *make_fighter(fighter_memory *memory, const char *body, const char *weapon);

void wear(ric_fighter *fighter, const char *armor);

/* A blow that cannot miss and always rolls `damage`. */
ric_blow sure_blow(const char *damage_type, uint16_t damage, ric_angle angle);

/* Strikes until a blow lands on the part named, undoing each one that does not. */
ric_result strike_part(const ric_blow *blow, fighter_memory *defender, const char *part, ric_rng *rng);

#endif
