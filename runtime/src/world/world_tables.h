/* The tables of scenes, and of the four languages that content is written in: filters, conditions, effects and
   modifiers.

   Filters and conditions nest in YAML, but the runtime may not recurse. So each becomes a chain of single tests, every
   one of which names the test to go on to when it holds and when it does not. A test only names earlier rows, so every
   chain ends. */
#ifndef RIC_WORLD_TABLES_H
#define RIC_WORLD_TABLES_H

#include "pack/rows.h"
#include "pack/vocabulary.h"
#include "world/formation_tables.h"

/* The two ends of a chain. An absent filter or condition is 0, and so holds. */
#define RIC_HOLDS 0u
#define RIC_FAILS UINT32_MAX

/* A creature's or a status's triggers each take two bits of one word. */
#define RIC_MAX_CARRIED_TRIGGERS 16

/* No two squares of the largest map are this far apart. */
#define RIC_ANY_RANGE 2000u
#define RIC_WEAPON_RANGE (RIC_ANY_RANGE + 1)

/* The largest squared distance that rounds down to `range` or less. */
static inline uint32_t ric_gap_of_range(uint32_t range)
{
    return range * (range + 2);
}

#define RIC_ANY_GAP (RIC_ANY_RANGE * (RIC_ANY_RANGE + 2))

/* The side of the map of a scene that draws none. */
#define RIC_ARENA_SIDE 51

/* Whom content means. RIC_ROLE_FILTER + n means those who fit filter n. */
typedef enum ric_role {
    RIC_ROLE_NONE,
    RIC_ROLE_USER,
    RIC_ROLE_TARGET,
    RIC_ROLE_SOURCE,
    RIC_ROLE_FILTER
} ric_role;

/* Bits, so that a test can allow several. */
typedef enum ric_relation {
    RIC_RELATION_SELF = 1,
    RIC_RELATION_ALLY = 2,
    RIC_RELATION_ENEMY = 4,
    RIC_RELATION_ANY = 7
} ric_relation;

/* A label picks techniques: it is the id of one, or this plus a tag. */
#define RIC_LABEL_TAG 0x10000u

/* A test measures something, and holds if the measure is within low..high. A yes is 1, and a no is 0. */
typedef struct ric_test_row {
    uint32_t op;
    uint32_t subject;
    int32_t low;
    int32_t high;
    uint32_t if_true;
    uint32_t if_false;
} ric_test_row;

/* Where a move or a turn leads, from its anchor. RIC_WAY_COMPASS plus a ric_direction needs no anchor. */
typedef enum ric_way {
    RIC_WAY_TOWARD,
    RIC_WAY_AWAY,
    RIC_WAY_AROUND,
    RIC_WAY_FRONT,
    RIC_WAY_FLANK,
    RIC_WAY_BEHIND,
    RIC_WAY_ALIKE, /* to face as the anchor does */
    RIC_WAY_ANGLE, /* the technique's `angle_change` */
    RIC_WAY_RANDOM,
    RIC_WAY_COMPASS = RIC_WAY_RANDOM
} ric_way;

typedef struct ric_square_row {
    uint32_t given;
    uint32_t x;
    uint32_t y;
} ric_square_row;

typedef struct ric_effect_row {
    uint32_t op;
    uint32_t id;
    int32_t amount;
    uint32_t who; /* a ric_role */
    uint32_t condition;

    /* The anchor: the first of these that is given. */
    uint32_t anchor; /* a ric_role */
    uint32_t area;
    ric_square_row at;

    uint32_t distance;  /* from the anchor, at which a move ends */
    uint32_t lookahead; /* of a move away */
} ric_effect_row;

/* `set` and `add` are in millionths of the stat. */
#define RIC_NOT_SET INT32_MIN

typedef struct ric_modifier_row {
    uint32_t stat;
    int32_t set;
    int32_t add;
    ric_factor times;
    uint32_t condition;
    uint32_t aura; /* 0, or RIC_ROLE_FILTER plus a filter */
} ric_modifier_row;

#define RIC_HIT_DEALT 0u

typedef struct ric_trigger_row {
    uint32_t cue;
    ric_span subjects;
    uint32_t who; /* 0, or RIC_ROLE_FILTER plus a filter */
    uint32_t when;
    uint32_t repeatable;
    uint32_t halts;
    uint32_t after;
    ric_span effects;
} ric_trigger_row;

typedef struct ric_outcome_row {
    uint32_t when;
    uint32_t verdict;
    uint32_t next_scene;
} ric_outcome_row;

typedef struct ric_state_row {
    uint32_t can_act;
    uint32_t removed;
    uint32_t behavior;
} ric_state_row;

enum {
    RIC_UNTIL_STRIKE = 1,
    RIC_UNTIL_STRUCK = 2
};

typedef struct ric_status_row {
    uint32_t beats; /* 0 is permanent */
    uint32_t until;
    uint32_t can_act;
    uint32_t behavior;
    ric_span prevents; /* labels */
    ric_span modifiers;
    ric_span triggers;
} ric_status_row;

typedef struct ric_terrain_row {
    ric_text glyph;
    uint32_t solid;

    /* Each beat, these effects act on each unit that fits and is this near. */
    uint32_t who;
    uint32_t within;
    ric_span effects;
} ric_terrain_row;

enum {
    RIC_USE_TARGETS = 1 << 0, /* it has a `target` */
    RIC_USE_ALL = 1 << 1,
    RIC_USE_SIGHT = 1 << 2,
    RIC_USE_SQUARE = 1 << 3,  /* its range is to a place, not to a unit that fits */
    RIC_USE_OTHERS = 1 << 4,  /* its user is never its target */
    RIC_USE_MOVES = 1 << 5,   /* it moves its user, so speed sets its pace */
    RIC_USE_TRAVELS = 1 << 6, /* that move comes before any strike, so it is usable only if it can be made */
    RIC_USE_AIMED = 1 << 7,   /* an effect needs to be told where */
    RIC_USE_STRIKES = 1 << 8
};

/* What a technique does in the world. */
typedef struct ric_use_row {
    uint32_t beats;
    uint32_t flags;
    uint32_t requirement;
    uint32_t who;
    uint32_t range;
    ric_span tags;
    ric_span effects;
    uint32_t move; /* which of its effects first moves its user */
} ric_use_row;

typedef struct ric_behavior_row {
    ric_span steps;
} ric_behavior_row;

typedef struct ric_behavior_step_row {
    uint32_t technique; /* 0 waits */
    uint32_t target;    /* 0, or RIC_ROLE_FILTER plus a filter */
    uint32_t area;
    uint32_t condition;
    uint32_t target_condition; /* an `if` that speaks of the target, and so is asked about each candidate */

    /* What the step plainly needs, so that most can be passed over unread. */
    uint32_t enemy_gap; /* an enemy within this squared distance, or with UINT32_MAX none */
    uint32_t in_reach;  /* an enemy in reach of the weapon in hand */
    int32_t fatigue;
} ric_behavior_step_row;

typedef struct ric_value_row {
    uint32_t id;
    int32_t value;
} ric_value_row;

typedef struct ric_creature_row {
    ric_text glyph;
    uint32_t lineage; /* numbered so that all who extend one creature make an unbroken range */
    uint32_t team;
    uint32_t state;
    uint32_t behavior;
    uint32_t speed;
    uint32_t rest; /* fatigue regained in an idle beat */
    uint32_t body;
    uint32_t stance;
    uint32_t left_handed;
    uint32_t health;
    uint32_t fatigue;
    uint32_t weapon;
    ric_span armor;
    ric_span techniques;
    ric_span statuses;
    ric_span tags;
    ric_span attributes;
    ric_span triggers;
    ric_spawn_row spawn;
} ric_creature_row;

/* One of a scene's units. A team, state or behavior of 0 is the creature's. */
typedef struct ric_placement_row {
    uint32_t name;
    uint32_t creature;
    ric_square_row at; /* if it is not given, the middle of its zone */
    uint32_t facing;
    uint32_t offstage;
    uint32_t fresh; /* it takes nothing over from the last scene */
    uint32_t team;
    uint32_t state;
    uint32_t behavior;
    ric_span statuses;
} ric_placement_row;

typedef struct ric_area_row {
    uint32_t area;
    ric_square_row from;
    ric_square_row to;
} ric_area_row;

/* A map is stored as runs of one terrain, from the northwest. */
typedef struct ric_run_row {
    uint16_t terrain;
    uint16_t length;
} ric_run_row;

typedef struct ric_scene_row {
    uint32_t width;
    uint32_t height;
    ric_span runs;
    ric_span areas;
    ric_span counters;
    ric_span allies; /* each a team, and the first team of its alliance */
    uint32_t formation;
    ric_span placements;
    ric_span triggers; /* triggers and outcomes are runs of ids, which index their tables */
    ric_span outcomes;
} ric_scene_row;

typedef struct ric_arc_row {
    ric_factor damage;
    ric_factor accuracy;
} ric_arc_row;

typedef struct ric_world_rules_row {
    ric_arc_row arcs[RIC_ARC_BACKSTAB + 1];
    uint32_t fallen_state; /* with 0, a unit that goes down is removed */
} ric_world_rules_row;

/* Spans of ids, tags and labels lie in `lists`, and spans of ric_value_row in `values`. */
#define RIC_WORLD_TABLES(X)                            \
    X(world_rules, ric_world_rules_row, uint32_t)      \
    X(lists, uint32_t, uint32_t)                       \
    X(values, ric_value_row, uint32_t)                 \
    X(tests, ric_test_row, uint32_t)                   \
    X(effects, ric_effect_row, uint32_t)               \
    X(modifiers, ric_modifier_row, uint32_t)           \
    X(triggers, ric_trigger_row, uint32_t)             \
    X(outcomes, ric_outcome_row, uint32_t)             \
    X(states, ric_state_row, uint32_t)                 \
    X(statuses, ric_status_row, uint32_t)              \
    X(terrain, ric_terrain_row, uint32_t)              \
    X(uses, ric_use_row, uint32_t)                     \
    X(behaviors, ric_behavior_row, uint32_t)           \
    X(behavior_steps, ric_behavior_step_row, uint32_t) \
    X(creatures, ric_creature_row, uint32_t)           \
    X(placements, ric_placement_row, uint32_t)         \
    X(areas, ric_area_row, uint32_t)                   \
    X(runs, ric_run_row, uint16_t)                     \
    RIC_FORMATION_TABLES(X)                            \
    X(scenes, ric_scene_row, uint32_t)

#endif
