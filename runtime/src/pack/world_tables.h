/* The tables of scenes, and of the four languages that content is written in: filters, conditions, effects and
   modifiers.

   Filters and conditions nest in YAML, but the runtime may not recurse. So each becomes a chain of single tests, every
   one of which names the test to go on to when it holds and when it does not. A test only names earlier rows, so every
   chain ends. */
#ifndef RIC_PACK_WORLD_TABLES_H
#define RIC_PACK_WORLD_TABLES_H

#include "pack/formation_tables.h"
#include "pack/formula_tables.h"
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
    RIC_RELATION_NEUTRAL = 8,
    RIC_RELATION_ANY = 15
} ric_relation;

/* A label picks techniques: it is the id of one, or this plus a tag. */
#define RIC_LABEL_TAG 0x10000u

/* A test measures something, and holds if the measure is within low..high. A yes is 1, and a no is 0. */
#define ric_test_row_columns(X)                  \
    X(uint32_t, op, ONE_OF(RIC_TESTS))           \
    X(uint32_t, subject, OPERAND(RIC_TESTS, op)) \
    X(ric_number, low, AMOUNT)                   \
    X(ric_number, high, AMOUNT)                  \
    X(uint32_t, if_true, TEST)                   \
    X(uint32_t, if_false, TEST)
RIC_ROW(ric_test_row);

/* Whether all who fit the filter that begins with this test have some relation to the user, within some distance. */
static inline bool ric_opens_with_relation(const ric_test_row *first)
{
    return first->op == RIC_TEST_RELATION && first->if_false == RIC_FAILS;
}

/* That distance, squared, for any filter. */
static inline uint32_t ric_gap_of_filter(const ric_test_row *first)
{
    return ric_opens_with_relation(first) && (uint32_t)first->high < RIC_ANY_GAP ? (uint32_t)first->high : RIC_ANY_GAP;
}

/* For a test of a count, with constant bounds: how far to count, since more could not change the answer. */
static inline uint32_t ric_enough_for(const ric_test_row *test)
{
    int32_t bound = test->high < INT32_MAX ? test->high + 1 : test->low;

    return bound > 0 ? (uint32_t)bound : 0;
}

/* The `subject` of a test of a blow. The first few are known before it lands, and those from FORCE only after. */
typedef enum ric_blow_fact {
    RIC_BLOW_ATTACKER, /* these two are unit names */
    RIC_BLOW_TARGET,
    RIC_BLOW_DAMAGE_TYPE,
    RIC_BLOW_ARC,
    RIC_BLOW_ANGLE,
    RIC_BLOW_END,
    RIC_BLOW_SURFACE,
    RIC_BLOW_HOOKED,
    RIC_BLOW_FORCE,
    RIC_BLOW_ABSORBED,
    RIC_BLOW_DAMAGE,
    RIC_BLOW_HARM,
    RIC_BLOW_ORGAN_HARM,
    RIC_BLOW_FELLED
} ric_blow_fact;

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

#define ric_effect_row_columns(X)                                                  \
    X(uint32_t, op, ONE_OF(RIC_EFFECTS))                                           \
    X(uint32_t, id, OPERAND(RIC_EFFECTS, op))                                      \
    X(ric_number, amount, AMOUNT)                                                  \
    X(ric_number, count, AMOUNT) /* of stacks, of units summoned or of branches */ \
    X(uint32_t, damage_type, ID(DAMAGE_TYPE))                                      \
    X(uint32_t, who, WHO)                                                          \
    X(uint32_t, condition, TEST)                                                   \
                                                                                   \
    /* The anchor: the first of these that is given. */                            \
    X(uint32_t, anchor, WHO)                                                       \
    X(uint32_t, area, ID(AREA))                                                    \
    X(ric_square_row, at, NESTED)                                                  \
                                                                                   \
    X(ric_number, distance, AMOUNT)  /* from the anchor, at which a move ends */   \
    X(ric_number, lookahead, AMOUNT) /* of a move away */
RIC_ROW(ric_effect_row);

/* One of the lists that `one_of` chooses from. */
#define RIC_MAX_BRANCHES 256
#define RIC_MAX_BRANCH_DEPTH 4
#define RIC_MOST_BRANCH_WEIGHT 10000000

#define ric_branch_row_columns(X)                                    \
    X(ric_number, weight, AMOUNT) /* a constant is in thousandths */ \
    X(ric_span, effects, ROWS(effects))
RIC_ROW(ric_branch_row);

/* Constants are in millionths of the stat, and `set` may be RIC_NOT_SET. */
#define ric_modifier_row_columns(X)      \
    X(uint32_t, stat, ONE_OF(RIC_STATS)) \
    X(ric_number, set, AMOUNT)           \
    X(ric_number, add, AMOUNT)           \
    X(ric_number, times, AMOUNT)         \
    X(uint32_t, condition, TEST)         \
    X(uint32_t, aura, WHO) /* 0, or RIC_ROLE_FILTER plus a filter */
RIC_ROW(ric_modifier_row);

#define RIC_HIT_DEALT 0u
#define RIC_ROLLS_OF_A_TRIGGER 3

#define ric_trigger_row_columns(X)                                                                      \
    X(uint32_t, cue, ONE_OF(RIC_CUES))                                                                  \
    X(ric_span, subjects, OPERANDS(RIC_CUES, cue))                                                      \
    X(uint32_t, who, WHO) /* 0, or RIC_ROLE_FILTER plus a filter */                                     \
    X(uint32_t, when, TEST)                                                                             \
    X(uint32_t, repeatable, FLAG)                                                                       \
    X(uint32_t, halts, FLAG)                                                                            \
    X(uint32_t, after, NUMBER)                                                                          \
    X(ric_span, effects, ROWS(effects))                                                                 \
                                                                                                        \
    /* How far from its carrier a unit can matter to it, other than through its rolls. */               \
    X(uint32_t, range, BELOW(RIC_ANY_RANGE + 1))                                                        \
    X(uint32_t, rolls[RIC_ROLLS_OF_A_TRIGGER], TEST)    /* filters, and then zeros; see world/roll.h */ \
    X(uint32_t, most_counted, BELOW(RIC_MAX_UNITS + 1)) /* more on a roll than this change nothing */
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

/* What giving a status again does to its time. */
typedef enum ric_renewal {
    RIC_RENEW_RESTART,
    RIC_RENEW_LONGEST,
    RIC_RENEW_ADD
} ric_renewal;

#define RIC_MAX_STACKS 1000

#define ric_status_row_columns(X)                                            \
    X(uint32_t, beats, NUMBER) /* 0 is permanent */                          \
    X(uint32_t, until, NUMBER)                                               \
    X(uint32_t, can_act, FLAG)                                               \
    X(uint32_t, behavior, ID(BEHAVIOR))                                      \
    X(ric_span, prevents, LABELS)                                            \
    X(ric_span, modifiers, ROWS(modifiers))                                  \
    X(ric_span, triggers, ROWS(triggers))                                    \
    X(uint32_t, stacks, BELOW(RIC_MAX_STACKS + 1)) /* the most; 0 is as 1 */ \
    X(uint32_t, renew, BELOW(RIC_RENEW_ADD + 1))
RIC_ROW(ric_status_row);

#define ric_terrain_row_columns(X)                                                 \
    X(ric_text, glyph, TEXT)                                                       \
    X(uint32_t, solid, FLAG)                                                       \
                                                                                   \
    /* Each beat, these effects act on each unit that fits and is this near. */    \
    X(uint32_t, who, TEST)                                                         \
    X(uint32_t, within, NUMBER)                                                    \
    X(ric_span, effects, ROWS(effects))                                            \
                                                                                   \
    X(uint32_t, opaque, FLAG)                                                      \
    X(uint32_t, cost, BELOW(UINT8_MAX + 1)) /* 0 is as 1 */                        \
    X(uint32_t, avoid, BELOW(UINT8_MAX + 1))                                       \
    X(ric_factor, cover[RIC_HEIGHT_COUNT], BELOW(RIC_ONE + 1)) /* by ric_height */ \
    X(int32_t, elevation, NUMBER)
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
    RIC_USE_ASKS_TARGET = 1 << 9,    /* its requirement does, and so is asked about each candidate */
    RIC_USE_SPARES_FALLEN = 1 << 10, /* it passes over units that are down */
    RIC_USE_IGNORES_ARCS = 1 << 11,
    RIC_USE_INTERCEPTS = 1 << 12 /* its blow stops at the first unit in the way */
};

/* What a technique does in the world. */
#define ric_use_row_columns(X)                                                         \
    X(uint32_t, beats, NUMBER)                                                         \
    X(uint32_t, flags, NUMBER)                                                         \
    X(uint32_t, requirement, TEST)                                                     \
    X(uint32_t, who, TEST)                                                             \
    X(uint32_t, range, NUMBER)                                                         \
    X(ric_span, tags, IDS(TAG))                                                        \
    X(ric_span, effects, ROWS(effects))                                                \
    X(uint32_t, move, OFFSET(effects)) /* which of its effects first moves its user */ \
    X(ric_span, modifiers, ROWS(modifiers))                                            \
    X(ric_span, costs, ROWS(costs))                                                    \
    X(ric_number, cooldown, AMOUNT)                                                    \
    X(uint32_t, cooldown_slot, NUMBER)  /* from 1, among those that have one */        \
    X(ric_span, terrains, IDS(TERRAIN)) /* if there are any, it is aimed at a square of one of them */
RIC_ROW(ric_use_row);

#define ric_behavior_row_columns(X) X(ric_span, steps, ROWS(behavior_steps))
RIC_ROW(ric_behavior_row);

/* How a step comes by its technique. */
typedef enum ric_step_form {
    RIC_STEP_FORM_PLAIN, /* it is given one */
    RIC_STEP_FORM_BEST,  /* of its choices, the one that does the most damage */
    RIC_STEP_FORM_GUARD  /* the one that lets the least through */
} ric_step_form;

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
    X(int32_t, fatigue, NUMBER)                                                                         \
                                                                                                        \
    X(uint32_t, form, BELOW(RIC_STEP_FORM_GUARD + 1))                                                   \
    X(ric_span, choices, IDS(TECHNIQUE))                                                                \
    X(ric_number, prefer, AMOUNT) /* a constant prefers no one */
RIC_ROW(ric_behavior_step_row);

#define ric_value_row_columns(X) \
    X(uint32_t, id, NUMBER)      \
    X(int32_t, value, NUMBER)
RIC_ROW(ric_value_row);

#define RIC_MAX_COSTS 8

/* What a technique costs of one attribute. */
#define ric_cost_row_columns(X)           \
    X(uint32_t, attribute, ID(ATTRIBUTE)) \
    X(ric_number, amount, AMOUNT)
RIC_ROW(ric_cost_row);

/* Either bound may be RIC_NOT_SET. */
#define ric_attribute_row_columns(X) \
    X(ric_number, min, AMOUNT)       \
    X(ric_number, max, AMOUNT)
RIC_ROW(ric_attribute_row);

#define ric_team_row_columns(X) X(uint32_t, neutral, FLAG)
RIC_ROW(ric_team_row);

/* The statuses that a weapon or a piece of armor gives to its bearer. */
#define ric_grant_row_columns(X) X(ric_span, statuses, IDS(STATUS))
RIC_ROW(ric_grant_row);

#define RIC_MAX_SIZE 8
#define RIC_MAX_ACTIONS 16

/* After the rows of the ids come the *variants*: creatures as one of a scene's units has changed them. */
#define ric_creature_row_columns(X)                                                  \
    X(ric_text, glyph, TEXT)                                                         \
                                                                                     \
    /* Numbered so that all who extend one creature make an unbroken range. */       \
    X(uint32_t, lineage, NUMBER)                                                     \
    X(uint32_t, team, ID(TEAM))                                                      \
    X(uint32_t, state, ID(STATE))                                                    \
    X(uint32_t, behavior, ID(BEHAVIOR))                                              \
    X(uint32_t, speed, NUMBER)                                                       \
    X(uint32_t, rest, NUMBER) /* fatigue regained in an idle beat */                 \
    X(uint32_t, body, ID(BODY))                                                      \
    X(uint32_t, stance, ID(STANCE))                                                  \
    X(uint32_t, left_handed, FLAG)                                                   \
    X(uint32_t, health, NUMBER)                                                      \
    X(uint32_t, fatigue, NUMBER)                                                     \
    X(uint32_t, weapon, ID(WEAPON))                                                  \
    X(ric_span, armor, IDS(ARMOR))                                                   \
    X(ric_span, techniques, IDS(TECHNIQUE))                                          \
    X(ric_span, statuses, IDS(STATUS))                                               \
    X(ric_span, tags, IDS(TAG))                                                      \
    X(ric_span, attributes, VALUES(ATTRIBUTE))                                       \
    X(ric_span, triggers, ROWS(triggers))                                            \
    X(ric_spawn_row, spawn, NESTED)                                                  \
    X(ric_span, modifiers, ROWS(modifiers))                                          \
    X(uint32_t, size, BELOW(RIC_MAX_SIZE + 1)) /* in this and the next, 0 is as 1 */ \
    X(uint32_t, actions, BELOW(RIC_MAX_ACTIONS + 1))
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
    X(ric_span, statuses, IDS(STATUS))                                             \
    X(uint32_t, variant, ROW(creatures)) /* or 0 for the creature as it is */      \
    X(uint32_t, details, ROW(details))   /* its own name and data, or 0 */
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

/* The places that a world keeps for summoned units, unless its scene says otherwise. */
#define RIC_DEFAULT_SPARE_UNITS 16

/* How many triggers and uses can come to wait at once. */
#define ric_queue_row_columns(X)       \
    X(uint32_t, fixed, NUMBER)         \
    X(uint32_t, for_each_unit, NUMBER) \
    X(uint32_t, for_each_pair, NUMBER) /* of units */
RIC_ROW(ric_queue_row);

/* So many of the game's own units can all listen to each other, before it has to make more room. */
#define RIC_CROWD 64u

#define ric_scene_row_columns(X)                                                                             \
    X(uint32_t, width, NUMBER)                                                                               \
    X(uint32_t, height, NUMBER)                                                                              \
    X(ric_span, runs, ROWS(runs))                                                                            \
    X(ric_span, areas, ROWS(areas))                                                                          \
    X(ric_span, counters, VALUES(COUNTER))                                                                   \
    X(ric_span, allies, VALUES(TEAM)) /* each a team, and the first team of its alliance */                  \
    X(uint32_t, formation, ID(FORMATION))                                                                    \
    X(ric_span, placements, ROWS(placements))                                                                \
    X(ric_span, guests, IDS(UNIT_NAME))                                                                      \
                                                                                                             \
    /* Triggers and outcomes are runs of ids, which index their tables. */                                   \
    X(ric_span, triggers, ROWS(triggers))                                                                    \
    X(ric_span, outcomes, ROWS(outcomes))                                                                    \
                                                                                                             \
    X(ric_queue_row, queue, NESTED)                    /* for its own triggers */                            \
    X(uint32_t, spare_units, BELOW(RIC_MAX_UNITS + 1)) /* if the pack can summon */                          \
    X(uint32_t, turns, BELOW(RIC_TURNS_TEAMS + 1))                                                           \
    X(ric_span, turn_order, IDS(TEAM))                                                                       \
                                                                                                             \
    /* The values of counters, in order, on reaching which a `when` may change; and whose `when` each is. */ \
    X(ric_span, thresholds, VALUES(COUNTER))                                                                 \
    X(ric_span, threshold_triggers, IDS(TRIGGER))
RIC_ROW(ric_scene_row);

#define ric_arc_row_columns(X)    \
    X(ric_factor, damage, NUMBER) \
    X(ric_factor, accuracy, NUMBER)
RIC_ROW(ric_arc_row);

#define ric_world_rules_row_columns(X)                                                           \
    X(ric_arc_row, arcs[RIC_ARC_BACKSTAB + 1], NESTED)                                           \
    X(ric_queue_row, queue, NESTED)      /* for techniques, and the triggers that units carry */ \
    X(uint32_t, cooldown_slots, NUMBER)  /* how many techniques have a cooldown */               \
    X(uint32_t, fallen_state, ID(STATE)) /* with 0, a unit that goes down is removed */
RIC_ROW(ric_world_rules_row);

#endif
