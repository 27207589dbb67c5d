/* A number of the content that is to be tried at several values: creatures.orc.health=20..40:5 */
#ifndef TUNE_KNOB_H
#define TUNE_KNOB_H

#include "compiler.h"

enum {
    USUAL_SWEEP_ROWS = 20,
    MOST_SWEEP_ROWS = 1000
};

/* Values are in millionths. A knob's *notches* are numbered from 0, at `low`. */
typedef struct knob {
    const char *option; /* that gave it, for diagnostics */
    const char *path;
    int64_t low;
    int64_t high;
    int64_t step; /* 0 until it is fitted, if none was given */
    bool is_percent;

    /* Once it is fitted. */
    bool has_today;
    int64_t today;
} knob;

/* Returns null, or a sentence that says what is wrong with the text. */
const char *ric_read_knob(arena *memory, const char *option, const char *text, knob *read);

/* Compiles the content with the knob at each end, to learn today's value and what steps suit the key. It aims at about
   so many notches. Returns null, or else the compilation that failed. */
compiler *ric_fit_knob(arena *memory, const compiler *model, knob *one, uint32_t notches);

uint64_t ric_notch_count(const knob *one);
int64_t ric_value_at(const knob *one, uint64_t notch);
const char *ric_spell_setting(arena *memory, const knob *one, int64_t millionths);

/* Runs a compiler that has the model's sources, and these knobs at these values. Its last assignments are theirs. */
compiler *ric_compile_turned(arena *memory, const compiler *model, const knob *knobs, const int64_t *values,
                             size_t count);

#endif
