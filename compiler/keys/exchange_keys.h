/* The kinds that an exchange adds. */
#ifndef KEYS_EXCHANGE_KEYS_H
#define KEYS_EXCHANGE_KEYS_H

#include "keys/layers.h"

extern const kind damage_type_kind;
extern const kind weapon_kind;
extern const kind armor_kind;
extern const kind pairing_kind;

/* In the order of ric_surface. */
extern const char *const surface_words[];

/* Small enough that the costs of every pairing in a pack add up within 32 bits. */
#define FATIGUE_COST RANGE(0, 10000)

#endif
