/* The kinds that an exchange adds. */
#ifndef KEYS_EXCHANGE_KEYS_H
#define KEYS_EXCHANGE_KEYS_H

#include "keys/layers.h"

extern const kind ric_damage_type_kind;
extern const kind ric_weapon_kind;
extern const kind ric_armor_kind;
extern const kind ric_pairing_kind;

/* In the order of ric_surface. */
extern const char *const ric_surface_words[];

/* Small enough that the costs of every pairing in a pack add up within 32 bits. */
#define FATIGUE_COST RANGE(0, 10000)

#endif
