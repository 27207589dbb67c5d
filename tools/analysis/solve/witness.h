/* The orders and rolls that lead to something, as proof that it can happen. docs/solving.md has the text's format. */
#ifndef SOLVE_WITNESS_H
#define SOLVE_WITNESS_H

#include "analysis/play/story.h"
#include "analysis/solve/script.h"

typedef struct witness {
    ric_id scene;
    ric_id player;
    ric_id outcome; /* or 0 for a lock-up */
    uint32_t beat;  /* of the outcome, or by which the scene has locked up */
    script cues;
} witness;

void ric_write_witness(buffer *out, const ric_pack *pack, const witness *proof);

/* Returns null, or a sentence that says what is wrong, and where. The text is terminated. */
const char *ric_read_witness(arena *memory, const ric_pack *pack, const char *text, witness *proof);

/* Plays it on a world that is told nothing else. Returns null, or a sentence that says where it does not fit. */
const char *ric_replay_witness(arena *memory, const ric_pack *pack, const witness *proof, const listener *audience);

#endif
