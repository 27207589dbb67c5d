/* What `diff` finds between two compilations of a game's content. */
#ifndef DIFF_DIFF_H
#define DIFF_DIFF_H

#include "compiler.h"

/* Whatever exists in both versions is a pair, indexed by these. */
enum {
    OLDER,
    NEWER
};

/* One key that differs. A side that lacks it is null. */
typedef struct edit {
    const char *path; /* "exposures.head.weight" */
    const char *spelled[2];
} edit;

typedef ARRAY(edit) edit_list;

typedef struct finding {
    const char *noun; /* "stance" */
    const char *id;
    const char *old_id; /* of what was renamed */
    bool breaks_saves;  /* of what was removed */
    edit_list edits;    /* of what was changed */
} finding;

typedef ARRAY(finding) finding_list;

/* One question to the runtime. The definitions are the newer version's, and only the first two are always there. */
typedef struct situation {
    const definition *stance;
    const definition *body;
    const definition *attack;
    const definition *defense;
    const definition *grip;
    ric_angle angle;
    bool left_handed;
} situation;

typedef struct moved_chance {
    const char *part; /* null for the chance of a block */
    ric_chance chance[2];
} moved_chance;

typedef struct movement {
    situation asked;
    ric_chance size;
    ARRAY(moved_chance) chances; /* those that moved, the largest move first */
} movement;

/* The odds that one stance, technique or grip moved. */
typedef struct odds_finding {
    const definition *subject;
    movement plain;   /* in its simplest situation; empty if nothing moved there */
    movement largest; /* of all the situations tried */
    size_t order;     /* in which it was found, for breaking ties */
} odds_finding;

/* One way for a scene to end. */
typedef struct outcome_finding {
    const definition *scene;
    const char *ending;
    uint32_t runs[2];
    uint32_t only[2]; /* the seeds that end so in just that version */
    double change;    /* of its rate, and the 95% interval of that */
    double low;
    double high;
    bool has_moved; /* by more than chance would */
} outcome_finding;

typedef struct comparison {
    arena *memory;
    compiler *versions[2];
    hash_map counterparts; /* from a definition in either version to the one in the other */
    hash_map part_maps;    /* from an old body to its ric_new_parts() */
    ric_chance threshold;  /* the least move that counts */

    finding_list added;
    finding_list renamed;
    finding_list changed;
    finding_list removed;
    size_t breaking_count;

    ARRAY(odds_finding) odds; /* the largest move first */
    uint64_t situation_count;
    bool same_pack;
    bool sampled; /* so much changed that only some situations were tried */

    uint32_t seeds; /* that each scene is played for */
    ARRAY(outcome_finding) outcomes;
    size_t moved_count;
} comparison;

/* Fills in a comparison that has been given its memory, its versions, its threshold and its seeds. */
void ric_compare(comparison *found);

/* Matches definitions and parts as a save would, and lists those that differ. It comes before the rest. */
void ric_compare_definitions(comparison *found);

/* Part of that: the names that a scene or a creature no longer has, though the content does. */
void ric_compare_scopes(comparison *found);
void ric_add_removal(comparison *found, finding removal);

/* Null if the other version has none. */
const definition *ric_counterpart(const comparison *found, const definition *one);

/* By part of an old body: what it is in the body's counterpart, or 0. */
const ric_id *ric_new_parts(const comparison *found, const definition *old_body);

/* The keys in which two records differ. */
edit_list ric_compare_values(const comparison *found, const value *before, const value *after);

void ric_compare_odds(comparison *found);
void ric_compare_outcomes(comparison *found);

bool ric_has_differences(const comparison *found);

/* One object, with nothing left out. */
void ric_write_comparison_json(buffer *out, const comparison *found);

#endif
