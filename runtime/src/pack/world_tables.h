/* The tables of scenes, and of the four languages that content is written in: filters, conditions, effects and
   modifiers.

   Filters and conditions nest in YAML, but the runtime may not recurse. So each becomes a chain of single tests, every
   one of which names the test to go on to when it holds and when it does not. A test only names earlier rows, so every
   chain ends. */
#ifndef RIC_PACK_WORLD_TABLES_H
#define RIC_PACK_WORLD_TABLES_H

#include "pack/formation_tables.h"
#include "pack/rows.h"
#include "pack/vocabulary.h"
#include "ricasso/world.h"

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
#define ric_test_row_columns(X)                  \
    X(uint32_t, op, ONE_OF(RIC_TESTS))           \
    X(uint32_t, subject, OPERAND(RIC_TESTS, op)) \
    X(int32_t, low, NUMBER)                      \
    X(int32_t, high, NUMBER)                     \
    X(uint32_t, if_true, TEST)                   \
    X(uint32_t, if_false, TEST)
RIC_ROW(ric_test_row);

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

#define ric_square_row_columns(X) \
    X(uint32_t, given, FLAG)      \
    X(uint32_t, x, NUMBER)        \
    X(uint32_t, y, NUMBER)
RIC_ROW(ric_square_row);

#define ric_effect_row_columns(X)                                              \
    X(uint32_t, op, ONE_OF(RIC_EFFECTS))                                       \
    X(uint32_t, id, OPERAND(RIC_EFFECTS, op))                                  \
    X(int32_t, amount, NUMBER)                                                 \
    X(uint32_t, who, WHO)                                                      \
    X(uint32_t, condition, TEST)                                               \
                                                                               \
    /* The anchor: the first of these that is given. */                        \
    X(uint32_t, anchor, WHO)                                                   \
    X(uint32_t, area, ID(AREA))                                                \
    X(ric_square_row, at, NESTED)                                              \
                                                                               \
    X(uint32_t, distance, NUMBER)  /* from the anchor, at which a move ends */ \
    X(uint32_t, lookahead, NUMBER) /* of a move away */
RIC_ROW(ric_effect_row);

/* `set` and `add` are in millionths of the stat. */
#define RIC_NOT_SET INT32_MIN

#define ric_modifier_row_columns(X)      \
    X(uint32_t, stat, ONE_OF(RIC_STATS)) \
    X(int32_t, set, NUMBER)              \
    X(int32_t, add, NUMBER)              \
    X(ric_factor, times, NUMBER)         \
    X(uint32_t, condition, TEST)         \
    X(uint32_t, aura, WHO) /* 0, or RIC_ROLE_FILTER plus a filter */
RIC_ROW(ric_modifier_row);

#define RIC_HIT_DEALT 0u

#define ric_trigger_row_columns(X)                                  \
    X(uint32_t, cue, ONE_OF(RIC_CUES))                              \
    X(ric_span, subjects, OPERANDS(RIC_CUES, cue))                  \
    X(uint32_t, who, WHO) /* 0, or RIC_ROLE_FILTER plus a filter */ \
    X(uint32_t, when, TEST)                                         \
    X(uint32_t, repeatable, FLAG)                                   \
    X(uint32_t, halts, FLAG)                                        \
    X(uint32_t, after, NUMBER)                                      \
    X(ric_span, effects, ROWS(effects))
RIC_ROW(ric_trigger_row);

#define ric_outcome_row_columns(X)                    \
    X(uint32_t, when, TEST)                           \
    X(uint32_t, verdict, BELOW(RIC_VERDICT_DRAW + 1)) \
    X(uint32_t, next_scene, ID(SCENE))
RIC_ROW(ric_outcome_row);

#define ric_state_row_columns(X) \
    X(uint32_t, can_act, FLAG)   \
    X(uint32_t, removed, FLAG)   \
    X(uint32_t, behavior, ID(BEHAVIOR))
RIC_ROW(ric_state_row);

enum {
    RIC_UNTIL_STRIKE = 1,
    RIC_UNTIL_STRUCK = 2
};

#define ric_status_row_columns(X)                   \
    X(uint32_t, beats, NUMBER) /* 0 is permanent */ \
    X(uint32_t, until, NUMBER)                      \
    X(uint32_t, can_act, FLAG)                      \
    X(uint32_t, behavior, ID(BEHAVIOR))             \
    X(ric_span, prevents, LABELS)                   \
    X(ric_span, modifiers, ROWS(modifiers))         \
    X(ric_span, triggers, ROWS(triggers))
RIC_ROW(ric_status_row);

#define ric_terrain_row_columns(X)                                              \
    X(ric_text, glyph, TEXT)                                                    \
    X(uint32_t, solid, FLAG)                                                    \
                                                                                \
    /* Each beat, these effects act on each unit that fits and is this near. */ \
    X(uint32_t, who, TEST)                                                      \
    X(uint32_t, within, NUMBER)                                                 \
    X(ric_span, effects, ROWS(effects))
RIC_ROW(ric_terrain_row);

enum {
    RIC_USE_TARGETS = 1 << 0, /* it has a `target` */
    RIC_USE_ALL = 1 << 1,
    RIC_USE_SIGHT = 1 << 2,
    RIC_USE_SQUARE = 1 << 3,  /* its range is to a place, not to a unit that fits */
    RIC_USE_OTHERS = 1 << 4,  /* its user is never its target */
    RIC_USE_MOVES = 1 << 5,   /* it moves its user, so speed sets its pace */
    RIC_USE_TRAVELS = 1 << 6, /* that move comes before any strike, so it is usable only if it can be made */
    RIC_USE_AIMED = 1 << 7,   /* an effect needs to be told where */
    RIC_USE_STRIKES = 1 << 8,
    RIC_USE_ASKS_TARGET = 1 << 9,   /* its requirement does, and so is asked about each candidate */
    RIC_USE_SPARES_FALLEN = 1 << 10 /* it passes over units that are down */
};

/* What a technique does in the world. */
#define ric_use_row_columns(X)          \
    X(uint32_t, beats, NUMBER)          \
    X(uint32_t, flags, NUMBER)          \
    X(uint32_t, requirement, TEST)      \
    X(uint32_t, who, TEST)              \
    X(uint32_t, range, NUMBER)          \
    X(ric_span, tags, IDS(TAG))         \
    X(ric_span, effects, ROWS(effects)) \
    X(uint32_t, move, OFFSET(effects)) /* which of its effects first moves its user */
RIC_ROW(ric_use_row);

#define ric_behavior_row_columns(X) X(ric_span, steps, ROWS(behavior_steps))
RIC_ROW(ric_behavior_row);

#define ric_behavior_step_row_columns(X)                                                                \
    X(uint32_t, technique, ID(TECHNIQUE)) /* 0 waits */                                                 \
    X(uint32_t, target, WHO)              /* 0, or RIC_ROLE_FILTER plus a filter */                     \
    X(uint32_t, area, ID(AREA))                                                                         \
    X(uint32_t, condition, TEST)                                                                        \
                                                                                                        \
    /* An `if` that speaks of the target, and so is asked about each candidate. */                      \
    X(uint32_t, target_condition, TEST)                                                                 \
                                                                                                        \
    /* What the step plainly needs, so that most can be passed over unread. */                          \
    X(uint32_t, enemy_gap, NUMBER) /* an enemy within this squared distance, or with UINT32_MAX none */ \
    X(uint32_t, in_reach, FLAG)    /* an enemy in reach of the weapon in hand */                        \
    X(int32_t, fatigue, NUMBER)
RIC_ROW(ric_behavior_step_row);

#define ric_value_row_columns(X) \
    X(uint32_t, id, NUMBER)      \
    X(int32_t, value, NUMBER)
RIC_ROW(ric_value_row);

#define ric_creature_row_columns(X)                                            \
    X(ric_text, glyph, TEXT)                                                   \
                                                                               \
    /* Numbered so that all who extend one creature make an unbroken range. */ \
    X(uint32_t, lineage, NUMBER)                                               \
    X(uint32_t, team, ID(TEAM))                                                \
    X(uint32_t, state, ID(STATE))                                              \
    X(uint32_t, behavior, ID(BEHAVIOR))                                        \
    X(uint32_t, speed, NUMBER)                                                 \
    X(uint32_t, rest, NUMBER) /* fatigue regained in an idle beat */           \
    X(uint32_t, body, ID(BODY))                                                \
    X(uint32_t, stance, ID(STANCE))                                            \
    X(uint32_t, left_handed, FLAG)                                             \
    X(uint32_t, health, NUMBER)                                                \
    X(uint32_t, fatigue, NUMBER)                                               \
    X(uint32_t, weapon, ID(WEAPON))                                            \
    X(ric_span, armor, IDS(ARMOR))                                             \
    X(ric_span, techniques, IDS(TECHNIQUE))                                    \
    X(ric_span, statuses, IDS(STATUS))                                         \
    X(ric_span, tags, IDS(TAG))                                                \
    X(ric_span, attributes, VALUES(ATTRIBUTE))                                 \
    X(ric_span, triggers, ROWS(triggers))                                      \
    X(ric_spawn_row, spawn, NESTED)
RIC_ROW(ric_creature_row);

/* One of a scene's units. A team, state or behavior of 0 is the creature's. */
#define ric_placement_row_columns(X)                                               \
    X(uint32_t, name, ID(UNIT_NAME))                                               \
    X(uint32_t, creature, ID(CREATURE))                                            \
    X(ric_square_row, at, NESTED) /* if it is not given, the middle of its zone */ \
    X(uint32_t, facing, BELOW(RIC_DIRECTION_NORTHWEST + 1))                        \
    X(uint32_t, offstage, FLAG)                                                    \
    X(uint32_t, fresh, FLAG) /* it takes nothing over from the last scene */       \
    X(uint32_t, team, ID(TEAM))                                                    \
    X(uint32_t, state, ID(STATE))                                                  \
    X(uint32_t, behavior, ID(BEHAVIOR))                                            \
    X(ric_span, statuses, IDS(STATUS))
RIC_ROW(ric_placement_row);

#define ric_area_row_columns(X)     \
    X(uint32_t, area, ID(AREA))     \
    X(ric_square_row, from, NESTED) \
    X(ric_square_row, to, NESTED)
RIC_ROW(ric_area_row);

/* A map is stored as runs of one terrain, from the northwest. */
#define ric_run_row_columns(X)        \
    X(uint16_t, terrain, ID(TERRAIN)) \
    X(uint16_t, length, NUMBER)
RIC_ROW(ric_run_row);

/* How many triggers and uses can come to wait at once. */
#define ric_queue_row_columns(X)       \
    X(uint32_t, fixed, NUMBER)         \
    X(uint32_t, for_each_unit, NUMBER) \
    X(uint32_t, for_each_pair, NUMBER) /* of units */
RIC_ROW(ric_queue_row);

/* So many of the game's own units can all listen to each other, before it has to make more room. */
#define RIC_CROWD 64u

#define ric_scene_row_columns(X)                                                            \
    X(uint32_t, width, NUMBER)                                                              \
    X(uint32_t, height, NUMBER)                                                             \
    X(ric_span, runs, ROWS(runs))                                                           \
    X(ric_span, areas, ROWS(areas))                                                         \
    X(ric_span, counters, VALUES(COUNTER))                                                  \
    X(ric_span, allies, VALUES(TEAM)) /* each a team, and the first team of its alliance */ \
    X(uint32_t, formation, ID(FORMATION))                                                   \
    X(ric_span, placements, ROWS(placements))                                               \
    X(ric_span, guests, IDS(UNIT_NAME))                                                     \
                                                                                            \
    /* Triggers and outcomes are runs of ids, which index their tables. */                  \
    X(ric_span, triggers, ROWS(triggers))                                                   \
    X(ric_span, outcomes, ROWS(outcomes))                                                   \
                                                                                            \
    X(ric_queue_row, queue, NESTED) /* for its own triggers */
RIC_ROW(ric_scene_row);

#define ric_arc_row_columns(X)    \
    X(ric_factor, damage, NUMBER) \
    X(ric_factor, accuracy, NUMBER)
RIC_ROW(ric_arc_row);

#define ric_world_rules_row_columns(X)                                                           \
    X(ric_arc_row, arcs[RIC_ARC_BACKSTAB + 1], NESTED)                                           \
    X(ric_queue_row, queue, NESTED)      /* for techniques, and the triggers that units carry */ \
    X(uint32_t, fallen_state, ID(STATE)) /* with 0, a unit that goes down is removed */
RIC_ROW(ric_world_rules_row);

#endif
