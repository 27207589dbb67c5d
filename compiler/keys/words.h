/* How content, tests and JSON spell constants. Each word stands beside what it means, so order matters only to the
   messages that list them. A list ends with a row whose text is null. */
#ifndef KEYS_WORDS_H
#define KEYS_WORDS_H

#include <stdint.h>

typedef struct word_row {
    const char *text;
    uint32_t meaning;
} word_row;

/* The word that has this meaning, or "". */
const char *ric_word(const word_row *words, uint32_t meaning);

extern const word_row ric_angle_words[];
extern const word_row ric_arc_words[];
extern const word_row ric_compass_words[];
extern const word_row ric_end_words[];
extern const word_row ric_error_words[];      /* first "ok", which is no reason for anything */
extern const word_row ric_event_type_words[]; /* first "none", which no test can name; last, those of event_facts.h */
extern const word_row ric_facing_words[];
extern const word_row ric_harm_words[];
extern const word_row ric_height_words[];
extern const word_row ric_limb_words[];
extern const word_row ric_part_state_words[];
extern const word_row ric_result_words[]; /* a ric_end, or VERDICT_RESULT plus a ric_verdict */
extern const word_row ric_role_words[];
extern const word_row ric_side_words[];
extern const word_row ric_stat_words[];
extern const word_row ric_surface_words[];
extern const word_row ric_verdict_words[];
extern const word_row ric_warning_words[]; /* a diagnostic_code */

enum {
    VERDICT_RESULT = 0x100
};

typedef enum part_facing {
    FACING_ANY,
    FACING_FRONT,
    FACING_BACK,
    FACING_OUTER,
    FACING_INNER,
    FACING_COUNT
} part_facing;

typedef enum lead_side {
    LEAD_MAIN_SIDE,
    LEAD_OFF_SIDE,
    LEAD_RIGHT,
    LEAD_LEFT
} lead_side;

// clang-format off

/* Rows that mean `base` plus a ric_direction. */
#define COMPASS_WORDS(base)                                                                   \
    {"north", (base) + RIC_DIRECTION_NORTH}, {"northeast", (base) + RIC_DIRECTION_NORTHEAST}, \
    {"east", (base) + RIC_DIRECTION_EAST},   {"southeast", (base) + RIC_DIRECTION_SOUTHEAST}, \
    {"south", (base) + RIC_DIRECTION_SOUTH}, {"southwest", (base) + RIC_DIRECTION_SOUTHWEST}, \
    {"west", (base) + RIC_DIRECTION_WEST},   {"northwest", (base) + RIC_DIRECTION_NORTHWEST}

/* The forms of a condition. There are more than the runtime has tests, since several come down to the same ones. */
#define CONDITIONS(X) \
    X(any) \
    X(none) \
    X(every) \
    X(count) \
    X(counter) \
    X(beat) \
    X(chance) \
    X(user) \
    X(target) \
    X(source) \
    X(hit) \
    X(blocked) \
    X(using) \
    X(value) \
    X(blow) \
    X(and) \
    X(or) \
    X(not)

// clang-format on

#define CONDITION_NAME(word) CONDITION_##word,
typedef enum condition_form {
    CONDITIONS(CONDITION_NAME)
} condition_form;

#endif
