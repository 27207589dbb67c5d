/* The save format, as two tables: the records, and the fields that they are made of. docs/saves.md has the bytes.

   Every number in these tables is a promise to the saves that players already have. A new record or field takes the
   next one, and none is changed or used again. A field that is zero is left out, so an old save reads as zero in every
   field that came after it: give a new field a meaning for which zero is right. */
#ifndef RIC_SAVE_FORMAT_H
#define RIC_SAVE_FORMAT_H

#include "ricasso/save.h"
#include "world/state.h"

#define RIC_SAVE_MAGIC 0x53434952U /* "RICS" */
#define RIC_SAVE_FORMAT 2U

/* The magic, the format and the length come before the records, and the checksum after them. */
#define RIC_SAVE_HEADER 12U
#define RIC_SAVE_TRAILER 4U

/* ---- What a record is read into, and written from ---- */

typedef struct ric_saved_world {
    uint64_t fingerprint;
    ric_rng rng;
    uint32_t beat;
    uint32_t luck;
    uint32_t arrivals;
    uint32_t max_jobs;
    uint32_t max_events;
    uint16_t max_units;
    uint16_t max_statuses;
    uint16_t width; /* 0 unless the map is the game's own */
    uint16_t height;
    ric_id scene;
    ric_id outcome;
    ric_id next_scene;
    ric_unit last_unit;
    ric_unit turn_unit;
    ric_id turn_team;
    uint8_t phase;
    bool ended;
} ric_saved_world;

typedef struct ric_saved_unit {
    ric_unit_state state;
    ric_unit number;
    bool is_guest;        /* the game added it, under a name that the scene has */
    bool has_scenes_team; /* a unit of the scene starts on its team */
} ric_saved_unit;

/* What is so of one definition, such as a counter's value. */
typedef struct ric_saved_fact {
    int32_t value;
    bool flag;
    ric_id id;
    uint64_t home;  /* of a counter: the stable id of a scene that declares it */
    uint32_t spent; /* of armor */
} ric_saved_fact;

typedef struct ric_saved_area {
    ric_id id;
    ric_rect squares;
    bool is_scenes; /* the scene has an area of this name */
} ric_saved_area;

typedef union ric_record {
    ric_saved_world world;
    ric_saved_unit unit;
    ric_fighter fighter;
    ric_saved_fact fact;
    ric_saved_area area;
    ric_held_status status;
    ric_job job;
    ric_blow_facts blow;
} ric_record;

/* Which member of the union a record uses. */
typedef enum ric_shape {
    RIC_SHAPE_world,
    RIC_SHAPE_unit,
    RIC_SHAPE_fighter,
    RIC_SHAPE_fact,
    RIC_SHAPE_area,
    RIC_SHAPE_status,
    RIC_SHAPE_job,
    RIC_SHAPE_blow
} ric_shape;

/* ---- Records ---- */

enum {
    RIC_OF_UNIT = 1,     /* it is about the last UNIT before it */
    RIC_JUDGED_LATER = 2 /* its subject may be gone with no harm done, which is for strays.c to say */
};

/* X(number, name, shape, the kind of its subject, traits, the job that it stands for) */
#define RIC_RECORDS(X)                                       \
    X(1, WORLD, world, NONE, 0, NONE)                        \
    X(2, COUNTER, fact, COUNTER, RIC_JUDGED_LATER, NONE)     \
    X(3, AREA, area, AREA, 0, NONE)                          \
    X(4, TERRAIN, fact, TERRAIN, 0, NONE)                    \
    X(5, RUN, area, NONE, 0, NONE)                           \
    X(6, TRIGGER, fact, TRIGGER, 0, NONE)                    \
    X(7, DISMISSED, fact, UNIT_NAME, RIC_JUDGED_LATER, NONE) \
    X(8, UNIT, unit, NONE, 0, NONE)                          \
    X(9, FIGHTER, fighter, NONE, RIC_OF_UNIT, NONE)          \
    X(10, ARMOR, fact, ARMOR, RIC_OF_UNIT, NONE)             \
    X(11, WOUND, fact, PART_TAG, RIC_OF_UNIT, NONE)          \
    X(12, ATTRIBUTE, fact, ATTRIBUTE, RIC_OF_UNIT, NONE)     \
    X(13, KNOWN, fact, TECHNIQUE, RIC_OF_UNIT, NONE)         \
    X(14, STATUS, status, STATUS, RIC_OF_UNIT, NONE)         \
    X(15, ORDER, job, NONE, RIC_OF_UNIT, NONE)               \
    X(16, ACTIVITY, job, NONE, RIC_OF_UNIT, NONE)            \
    X(17, TIMER, job, TRIGGER, 0, DELAYED)                   \
    X(18, USE, job, NONE, 0, USE)                            \
    X(19, ARRIVE, job, NONE, 0, ARRIVE)                      \
    X(20, DEPART, job, NONE, 0, DEPART)                      \
    X(21, SET_STATE, job, STATE, 0, SET_STATE)               \
    X(22, ADD_STATUS, job, STATUS, 0, ADD_STATUS)            \
    X(23, REMOVE_STATUS, job, STATUS, 0, REMOVE_STATUS)      \
    X(24, SET_TEAM, job, TEAM, 0, SET_TEAM)                  \
    X(25, PLACE, job, NONE, 0, PLACE)                        \
    X(26, TURN, job, NONE, 0, TURN)                          \
    X(27, INTERRUPT, job, NONE, 0, INTERRUPT)                \
    X(28, COOLDOWN, fact, TECHNIQUE, RIC_OF_UNIT, NONE)      \
    X(29, BLOW, blow, NONE, 0, NONE)                         \
    X(30, BLOW_ARMOR, fact, ARMOR, 0, NONE)

typedef enum ric_record_type {
    RIC_RECORD_NONE,
#define RIC_RECORD_NUMBER(number, name, shape, subject, traits, job) RIC_RECORD_##name = (number),
    RIC_RECORDS(RIC_RECORD_NUMBER)
#undef RIC_RECORD_NUMBER
    RIC_RECORD_END
} ric_record_type;

typedef struct ric_record_row {
    uint8_t shape;   /* a ric_shape */
    uint8_t subject; /* a ric_kind */
    uint8_t traits;
    uint8_t job; /* the ric_job_kind of a timer or a request */
} ric_record_row;

const ric_record_row *ric_record_row_of(uint32_t type);

/* ---- Fields ---- */

/* What a field holds. Below these, a form is the ric_kind of an id. */
typedef enum ric_form {
    RIC_FORM_SUBJECT = RIC_KIND_COUNT, /* an id of the kind that the record's row gives */
    RIC_FORM_UNIT,                     /* the number of a unit, or 0 */
    RIC_FORM_BITS,                     /* anything that fits the member */
    RIC_FORM_FLAG,
    RIC_FORM_AMOUNT, /* never negative, even in a signed member */
    RIC_FORM_COORDINATE,
    RIC_FORM_DIRECTION,
    RIC_FORM_PRESENCE,
    RIC_FORM_PHASE,
    RIC_FORM_SPEED,
    RIC_FORM_FRACTION,
    RIC_FORM_END
} ric_form;

/* X(tag, shape, member, form). Fields are written in the order of their tags. */
#define RIC_FIELDS(X)                                \
    X(1, world, fingerprint, RIC_FORM_BITS)          \
    X(2, world, scene, RIC_KIND_SCENE)               \
    X(3, world, beat, RIC_FORM_AMOUNT)               \
    X(4, world, phase, RIC_FORM_PHASE)               \
    X(5, world, rng.state[0], RIC_FORM_BITS)         \
    X(6, world, rng.state[1], RIC_FORM_BITS)         \
    X(7, world, rng.state[2], RIC_FORM_BITS)         \
    X(8, world, rng.state[3], RIC_FORM_BITS)         \
    X(9, world, luck, RIC_FORM_BITS)                 \
    X(10, world, ended, RIC_FORM_FLAG)               \
    X(11, world, outcome, RIC_KIND_OUTCOME)          \
    X(12, world, next_scene, RIC_KIND_SCENE)         \
    X(13, world, last_unit, RIC_FORM_BITS)           \
    X(14, world, max_units, RIC_FORM_BITS)           \
    X(15, world, max_statuses, RIC_FORM_BITS)        \
    X(16, world, max_jobs, RIC_FORM_BITS)            \
    X(17, world, max_events, RIC_FORM_BITS)          \
    X(18, world, width, RIC_FORM_BITS)               \
    X(19, world, height, RIC_FORM_BITS)              \
    X(20, fact, value, RIC_FORM_BITS)                \
    X(21, fact, flag, RIC_FORM_FLAG)                 \
    X(22, fact, id, RIC_FORM_SUBJECT)                \
    X(23, area, id, RIC_FORM_SUBJECT)                \
    X(24, area, squares.from.x, RIC_FORM_COORDINATE) \
    X(25, area, squares.from.y, RIC_FORM_COORDINATE) \
    X(26, area, squares.to.x, RIC_FORM_COORDINATE)   \
    X(27, area, squares.to.y, RIC_FORM_COORDINATE)   \
    X(28, unit, number, RIC_FORM_UNIT)               \
    X(29, unit, state.creature, RIC_KIND_CREATURE)   \
    X(30, unit, state.name, RIC_KIND_UNIT_NAME)      \
    X(31, unit, state.key, RIC_FORM_BITS)            \
    X(32, unit, state.team, RIC_KIND_TEAM)           \
    X(33, unit, state.state, RIC_KIND_STATE)         \
    X(34, unit, state.behavior, RIC_KIND_BEHAVIOR)   \
    X(35, unit, state.presence, RIC_FORM_PRESENCE)   \
    X(36, unit, state.at.x, RIC_FORM_COORDINATE)     \
    X(37, unit, state.at.y, RIC_FORM_COORDINATE)     \
    X(38, unit, state.facing, RIC_FORM_DIRECTION)    \
    X(39, unit, state.speed, RIC_FORM_SPEED)         \
    X(40, unit, state.declared, RIC_FORM_FLAG)       \
    X(41, unit, state.controlled, RIC_FORM_FLAG)     \
    X(42, unit, state.fallen, RIC_FORM_FLAG)         \
    X(43, unit, state.last_used, RIC_KIND_TECHNIQUE) \
    X(44, unit, state.due_beat, RIC_FORM_BITS)       \
    X(45, unit, state.ready_beat, RIC_FORM_BITS)     \
    X(46, unit, state.carry, RIC_FORM_FRACTION)      \
    X(47, fighter, body, RIC_KIND_BODY)              \
    X(48, fighter, stance, RIC_KIND_STANCE)          \
    X(49, fighter, left_handed, RIC_FORM_FLAG)       \
    X(50, fighter, max_health, RIC_FORM_AMOUNT)      \
    X(51, fighter, health, RIC_FORM_AMOUNT)          \
    X(52, fighter, max_fatigue, RIC_FORM_AMOUNT)     \
    X(53, fighter, fatigue, RIC_FORM_AMOUNT)         \
    X(54, fighter, down, RIC_FORM_FLAG)              \
    X(55, fighter, weapon, RIC_KIND_WEAPON)          \
    X(56, fighter, grip, RIC_KIND_GRIP)              \
    X(57, fighter, performing, RIC_FORM_FLAG)        \
    X(58, fighter, technique, RIC_KIND_TECHNIQUE)    \
    X(59, fighter, footwork, RIC_KIND_TECHNIQUE)     \
    X(60, fighter, prior_stance, RIC_KIND_STANCE)    \
    X(61, fighter, paired_accuracy, RIC_FORM_BITS)   \
    X(62, fighter, paired_damage, RIC_FORM_BITS)     \
    X(63, status, status, RIC_FORM_SUBJECT)          \
    X(64, status, source, RIC_FORM_UNIT)             \
    X(65, status, last_beat, RIC_FORM_BITS)          \
    X(66, job, id, RIC_FORM_SUBJECT)                 \
    X(67, job, beats, RIC_FORM_BITS)                 \
    X(68, job, user, RIC_FORM_UNIT)                  \
    X(69, job, source, RIC_FORM_UNIT)                \
    X(70, job, order.technique, RIC_KIND_TECHNIQUE)  \
    X(71, job, order.target, RIC_FORM_UNIT)          \
    X(72, job, order.area, RIC_KIND_AREA)            \
    X(73, job, order.at_square, RIC_FORM_FLAG)       \
    X(74, job, order.square.x, RIC_FORM_COORDINATE)  \
    X(75, job, order.square.y, RIC_FORM_COORDINATE)  \
    X(76, job, order.facing, RIC_FORM_DIRECTION)     \
    X(77, unit, state.picked_by, RIC_FORM_BITS)      \
    X(78, unit, state.serial, RIC_FORM_BITS)         \
    X(79, unit, state.veteran, RIC_FORM_FLAG)        \
    X(80, world, arrivals, RIC_FORM_BITS)            \
    X(81, job, giver, RIC_FORM_UNIT)                 \
    X(82, fact, home, RIC_FORM_BITS)                 \
    X(83, area, is_scenes, RIC_FORM_FLAG)            \
    X(84, unit, is_guest, RIC_FORM_FLAG)             \
    X(85, unit, has_scenes_team, RIC_FORM_FLAG)      \
    X(86, unit, state.summoned, RIC_FORM_FLAG)       \
    X(87, fact, spent, RIC_FORM_AMOUNT)              \
    X(88, status, first_beat, RIC_FORM_BITS)         \
    X(89, status, more_stacks, RIC_FORM_BITS)        \
    X(90, status, granted, RIC_FORM_FLAG)            \
    X(91, job, stacks, RIC_FORM_BITS)                \
    X(92, blow, body, RIC_KIND_BODY)                 \
    X(93, blow, part, RIC_KIND_PART_TAG)             \
    X(94, blow, organ, RIC_KIND_PART_TAG)            \
    X(95, blow, attacker, RIC_KIND_UNIT_NAME)        \
    X(96, blow, target, RIC_KIND_UNIT_NAME)          \
    X(97, blow, technique, RIC_KIND_TECHNIQUE)       \
    X(98, blow, damage_type, RIC_KIND_DAMAGE_TYPE)   \
    X(99, blow, force, RIC_FORM_AMOUNT)              \
    X(100, blow, damage, RIC_FORM_AMOUNT)            \
    X(101, blow, arc, RIC_FORM_BITS)                 \
    X(102, blow, angle, RIC_FORM_BITS)               \
    X(103, blow, end, RIC_FORM_BITS)                 \
    X(104, blow, surface, RIC_FORM_BITS)             \
    X(105, blow, harm, RIC_FORM_BITS)                \
    X(106, blow, organ_harm, RIC_FORM_BITS)          \
    X(107, blow, hooked, RIC_FORM_FLAG)              \
    X(108, blow, felled, RIC_FORM_FLAG)              \
    X(109, world, turn_unit, RIC_FORM_BITS)          \
    X(110, world, turn_team, RIC_KIND_TEAM)          \
    X(111, unit, state.place, RIC_FORM_BITS)         \
    X(112, unit, state.actions, RIC_FORM_BITS)

enum {
#define RIC_FIELD_TAG(tag, shape, member, form) RIC_TAG_##tag = (tag),
    RIC_FIELDS(RIC_FIELD_TAG)
#undef RIC_FIELD_TAG
    RIC_TAG_END
};

typedef struct ric_field {
    uint8_t shape; /* a ric_shape */
    uint8_t offset;
    uint8_t size;
    uint8_t form; /* a ric_form */
} ric_field;

const ric_field *ric_field_numbered(uint32_t tag);

/* The kind of id that a field holds in a record of this type. For a number it is RIC_KIND_COUNT or more. */
ric_kind ric_kind_in_field(const ric_field *field, uint32_t type);

/* Whether a number is in its field's range. */
bool ric_fits_field(const ric_field *field, uint64_t number);

/* ---- What saving and loading share ---- */

/* CRC-32, as zip and PNG use it. */
uint32_t ric_save_checksum(const uint8_t *bytes, size_t length);

/* Those who keep a latch for each of their triggers are the scene, with a `unit` of 0; a unit's creature, with a
   `holder` of 0; and the unit's statuses, from 1. */
ric_latches *ric_latches_of(const ric_world *world, ric_unit unit, uint32_t holder, ric_span *triggers);

/* The behavior that content gives a unit. */
ric_id ric_given_behavior(const ric_world *world, const ric_unit_state *state);

#endif
