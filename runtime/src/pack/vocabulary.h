/* The sets of things that content can say, each listed once. A list gives the set's enum, its words in YAML, the names
   of its handlers and its features, so an entry that lacks a handler does not compile. Order means nothing.

   The last column says what an entry's operand holds: the `id` of an effect, the `subject` of a test or the `subjects`
   of a trigger. It is a kind of id, such as STATUS, or one of these:

       NONE       nothing                     ROLE      a ric_role, but no filter
       NUMBER     any number                  FILTER    the first test of a filter
       WAY        a ric_way                   LABEL     a technique, or RIC_LABEL_TAG plus a tag
       TEXT       a ric_text of the world     SELECTOR  a row of `selectors`
       FORMULA    the first of its rows       BRANCH    the first of some rows of `branches` */
#ifndef RIC_PACK_VOCABULARY_H
#define RIC_PACK_VOCABULARY_H

/* X(NAME, word, operand). These act on each of some units. */
#define RIC_UNIT_EFFECTS(X)                                                                \
    X(STRIKE, strike, NONE)                                                                \
    X(MOVE, move, WAY)         /* `amount` is the most squares */                          \
    X(TELEPORT, teleport, WAY) /* likewise, with 0 for any distance */                     \
    X(TURN, turn, WAY)                                                                     \
    X(SWAP, swap, NONE)                                                                    \
    X(SET_STATE, set_state, STATE)                                                         \
    X(ADD_STATUS, add_status, STATUS) /* for `amount` beats, or with 0 the status's own */ \
    X(REMOVE_STATUS, remove_status, STATUS)                                                \
    X(ADD_HEALTH, add_health, NONE)                                                        \
    X(HEAL_WOUNDS, heal_wounds, NONE)                                                      \
    X(ADD_FATIGUE, add_fatigue, NONE)                                                      \
    X(ADD_ATTRIBUTE, add_attribute, ATTRIBUTE)                                             \
    X(SET_TEAM, set_team, TEAM)                                                            \
    X(INTERRUPT, interrupt, NONE)                                                          \
    X(USE, use, TECHNIQUE)                                                                 \
    X(REMOVE, remove, NONE)                                                                \
    X(SET_ATTRIBUTE, set_attribute, ATTRIBUTE)                                             \
    X(WIELD, wield, WEAPON)                                                                \
    X(DISARM, disarm, NONE)                                                                \
    X(WEAR, wear, ARMOR)                                                                   \
    X(TAKE_OFF, take_off, ARMOR)                                                           \
    X(SET_STANCE, set_stance, STANCE)                                                      \
    X(WOUND, wound, SELECTOR)                                                              \
    X(BECOME, become, CREATURE)

/* These act once, on the scene. With a `who`, they happen only if there is such a unit. */
#define RIC_SCENE_EFFECTS(X)             \
    X(SPAWN, spawn, UNIT_NAME)           \
    X(SET_TERRAIN, set_terrain, TERRAIN) \
    X(ADD_COUNTER, add_counter, COUNTER) \
    X(SET_COUNTER, set_counter, COUNTER) \
    X(SAY, say, TEXT)                    \
    X(SIGNAL, signal, SIGNAL)            \
    X(NEXT_SCENE, next_scene, SCENE)     \
    X(SUMMON, summon, CREATURE)          \
    X(ONE_OF, one_of, BRANCH) /* and `count` says how many */

#define RIC_EFFECTS(X) RIC_UNIT_EFFECTS(X) RIC_SCENE_EFFECTS(X)

/* X(NAME, word, operand). What a filter can measure about a candidate. */
#define RIC_FILTER_TESTS(X)                                                                                \
    X(DISTANCE, within, ROLE)     /* squared, from that role */                                            \
    X(RELATION, relation, NUMBER) /* likewise from the user, or -1 unless it has one of those relations */ \
    X(STATE, state, NONE)                                                                                  \
    X(TEAM, team, NONE)                                                                                    \
    X(NAME, unit, NONE)                                                                                    \
    X(LINEAGE, creature, NONE)                                                                             \
    X(TAG, tag, TAG)                                                                                       \
    X(STATUS, status, STATUS)                                                                              \
    X(IN, in, AREA)                                                                                        \
    X(NEAR, near, TERRAIN)    /* 0 if it is within `high` of some, and otherwise -1 */                     \
    X(ARC, arc, ROLE)         /* the role's arc, in which the candidate stands */                          \
    X(EXPOSES, exposes, ROLE) /* the candidate's arc, in which the role stands */                          \
    X(SIGHT, in_sight, ROLE)                                                                               \
    X(CAN_ACT, can_act, NONE)                                                                              \
    X(PERFORMING, performing, LABEL)                                                                       \
    X(LAST_USED, last_used, LABEL)                                                                         \
    X(WEAPON, weapon, NONE)                                                                                \
    X(REACH, reach, NONE)                                                                                  \
    X(HEALTH, health, NONE)   /* as a ric_factor of the most it can have */                                \
    X(FATIGUE, fatigue, NONE) /* likewise */                                                               \
    X(ATTRIBUTE, attributes, ATTRIBUTE)                                                                    \
    X(DOWN, down, NONE)                                                                                    \
    X(STANCE, stance, NONE)                                                                                \
    X(WEARS, wears, ARMOR)                                                                                 \
    X(PART_STATE, parts, SELECTOR) /* of any such part that is within the bounds */                        \
    X(WOUND, wounds, SELECTOR)     /* likewise */

/* What a condition can measure about the scene. */
#define RIC_CONDITION_TESTS(X)                                                                        \
    X(COUNT, count, FILTER)                                                                           \
    X(USER, user, FILTER)                                                                             \
    X(TARGET, target, FILTER)                                                                         \
    X(SOURCE, source, FILTER)                                                                         \
    X(COUNTER, counter, COUNTER)                                                                      \
    X(BEAT, beat, NONE)                                                                               \
    X(CHANCE, chance, NUMBER) /* the operand is a salt, which keeps it apart from any other chance */ \
    X(STRIKE, hit, NONE)      /* the ric_end of the last strike */                                    \
    X(USING, using, LABEL)                                                                            \
    X(VALUE, value, FORMULA) /* its sign */                                                           \
    X(BLOW, blow, NUMBER)    /* a ric_blow_fact */                                                    \
    X(BLOW_TECHNIQUE, blow_technique, LABEL)                                                          \
    X(BLOW_PART, blow_part, SELECTOR)                                                                 \
    X(BLOW_UNDER, blow_under, SELECTOR)                                                               \
    X(BLOW_ORGAN, blow_organ, SELECTOR)                                                               \
    X(BLOW_ARMOR, blow_armor, ARMOR) /* with 0, whether it hit and met none */

#define RIC_TESTS(X) RIC_FILTER_TESTS(X) RIC_CONDITION_TESTS(X)

/* X(NAME, word, sum). The numbers that a modifier can change. An attacker's stat and the defender's that answers it are
   gathered into one sum of a blow; a stat that is no part of a blow is ALONE. */
#define RIC_STATS(X)                                            \
    X(DAMAGE_DEALT, damage_dealt, DAMAGE)                       \
    X(DAMAGE_TAKEN, damage_taken, DAMAGE)                       \
    X(ACCURACY, accuracy, ACCURACY)                             \
    X(ACCURACY_AGAINST, accuracy_against, ACCURACY)             \
    X(ARC_DAMAGE_DEALT, arc_damage_dealt, ARC_DAMAGE)           \
    X(ARC_DAMAGE_TAKEN, arc_damage_taken, ARC_DAMAGE)           \
    X(ARC_ACCURACY, arc_accuracy, ARC_ACCURACY)                 \
    X(ARC_ACCURACY_AGAINST, arc_accuracy_against, ARC_ACCURACY) \
    X(PROTECTION, protection, PROTECTION)                       \
    X(PIERCING, piercing, PROTECTION)                           \
    X(SPEED, speed, ALONE)                                      \
    X(BEATS, beats, ALONE)                                      \
    X(MOVE_BEATS, move_beats, ALONE)                            \
    X(MOVE_SQUARES, move_squares, ALONE)                        \
    X(RANGE, range, ALONE)                                      \
    X(REST, rest, ALONE)

/* X(NAME, word, operand). What a trigger can wait for. */
#define RIC_CUES(X)                                                                    \
    X(WHEN, when, NONE)                                                                \
    X(ENTER, on_enter, AREA)                                                           \
    X(EXIT, on_exit, AREA)                                                             \
    X(STATE, on_state, STATE)                                                          \
    X(TECHNIQUE, on_technique, LABEL)                                                  \
    X(HIT, on_hit, NUMBER)   /* the ric_end of a blow at the unit, or RIC_HIT_DEALT */ \
    X(BEAT, on_beat, NUMBER) /* every so many beats */                                 \
    X(TICK, on_tick, NUMBER) /* likewise, from when its status was given */            \
    X(STEP, on_step, NONE)                                                             \
    X(APPROACH, on_approach, NUMBER) /* a distance, or RIC_WEAPON_RANGE */             \
    X(DEPART, on_depart, NUMBER)

#define RIC_EFFECT_NAME(name, word, operand) RIC_EFFECT_##name,
typedef enum ric_effect_op {
    RIC_EFFECTS(RIC_EFFECT_NAME)
} ric_effect_op;

#define RIC_TEST_NAME_OF(name, word, operand) RIC_TEST_##name,
typedef enum ric_test_op {
    RIC_TESTS(RIC_TEST_NAME_OF)
} ric_test_op;

#define RIC_STAT_NAME(name, word, sum) RIC_STAT_##name,
typedef enum ric_stat {
    RIC_STATS(RIC_STAT_NAME)
} ric_stat;

#define RIC_CUE_NAME(name, word, operand) RIC_CUE_##name,
typedef enum ric_cue {
    RIC_CUES(RIC_CUE_NAME)
} ric_cue;

/* The counts are apart from the enums, so that a switch with no default can name every member. */
#define RIC_PLUS_ONE(name, word, operand) +1
enum {
    RIC_EFFECT_TOTAL = 0 RIC_EFFECTS(RIC_PLUS_ONE),
    RIC_TEST_TOTAL = 0 RIC_TESTS(RIC_PLUS_ONE),
    RIC_STAT_TOTAL = 0 RIC_STATS(RIC_PLUS_ONE),
    RIC_CUE_TOTAL = 0 RIC_CUES(RIC_PLUS_ONE)
};

#endif
