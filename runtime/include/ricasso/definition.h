/* What content says of a definition, for tooltips and menus. These are the numbers as written, before any modifier;
   world.h has those of a unit in play. An id that the pack lacks gives zeros. */
#ifndef RICASSO_DEFINITION_H
#define RICASSO_DEFINITION_H

#include "ricasso/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In place of a technique's range. */
#define RIC_RANGE_ANY (-1)
#define RIC_RANGE_REACH (-2) /* that of its weapon, or else of the one in hand */

typedef struct ric_technique_info {
    uint32_t beats;
    uint32_t fatigue;
    uint32_t cooldown; /* 0 if it is a formula */
    bool cooldown_varies;
    int32_t range;
    ric_aim aim;
    bool needs_sight;
    bool takes_all; /* it acts on everyone who fits */
    bool moves;     /* its user */
    bool strikes;
    bool guards;

    /* Of its attack. */
    ric_factor accuracy;
    ric_factor damage;
    ric_id weapon;      /* 0 for the one in hand */
    ric_id damage_type; /* 0 for the weapon's */
} ric_technique_info;

ric_technique_info ric_technique_describe(const ric_pack *pack, ric_id technique);

/* It returns how many costs there are, and writes the first `capacity`. One that is a formula has an amount of 0 here;
   ric_unit_costs works it out. */
uint32_t ric_technique_costs(const ric_pack *pack, ric_id technique, ric_cost *costs, uint32_t capacity);

/* ric_armor_protection gives what it stops, and a fighter's ric_worn how much of its durability is spent. */
typedef struct ric_armor_info {
    uint32_t layer;
    uint32_t durability; /* 0 if it never breaks */
    bool held;
} ric_armor_info;

ric_armor_info ric_armor_describe(const ric_pack *pack, ric_id armor);

typedef struct ric_weapon_info {
    ric_id damage_type;
    ric_id grip;
    uint16_t min_damage;
    uint16_t max_damage;
    uint32_t reach;
    bool hooked;
} ric_weapon_info;

ric_weapon_info ric_weapon_describe(const ric_pack *pack, ric_id weapon);

typedef struct ric_creature_info {
    ric_id team;
    ric_id state;
    ric_id behavior;
    ric_id body;
    ric_id stance; /* 0 for the body's default */
    ric_id weapon;
    int32_t health;
    int32_t fatigue;
    uint32_t rest;
    uint16_t speed;
    uint8_t size;
    uint8_t actions;
    bool left_handed;
} ric_creature_info;

ric_creature_info ric_creature_describe(const ric_pack *pack, ric_id creature);

/* The value that a creature starts with. */
int32_t ric_creature_attribute(const ric_pack *pack, ric_id creature, ric_id attribute);

typedef struct ric_status_definition {
    uint32_t beats;  /* 0 is permanent */
    uint16_t stacks; /* the most that it can have */
    bool can_act;
    bool until_strike;
    bool until_struck;
    ric_id behavior; /* that it imposes, or 0 */
} ric_status_definition;

ric_status_definition ric_status_describe(const ric_pack *pack, ric_id status);

typedef struct ric_terrain_info {
    bool solid;
    bool opaque;
    bool acts;       /* it has effects */
    uint32_t within; /* on the units that are this near */
    uint32_t cost;
    uint32_t avoid;
    int32_t elevation;
    ric_factor cover[RIC_HEIGHT_COUNT]; /* by ric_height */
} ric_terrain_info;

ric_terrain_info ric_terrain_describe(const ric_pack *pack, ric_id terrain);

/* Lists the ids of one kind that a definition has: a technique's tags or the terrains that it is aimed at, the statuses
   that a weapon or armor grants, or a creature's tags, techniques, statuses, armor or attributes. It returns the full
   length, and writes the first `capacity` entries.

       ric_definition_ids(&game_pack, RIC_KIND_CREATURE, GAME_CREATURE_ORC, RIC_KIND_TECHNIQUE, known, 16) */
uint32_t ric_definition_ids(const ric_pack *pack, ric_kind kind, ric_id id, ric_kind listed, ric_id *ids,
                            uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
