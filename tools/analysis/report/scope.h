/* What a report is to show: whatever it was asked for by name, or else everything, and then what it had no room for. */
#ifndef REPORT_SCOPE_H
#define REPORT_SCOPE_H

#include "base/json.h"
#include "compiler.h"

/* Replays take what the odds leave of the page. The scripts come after both, and keep it under 5 MB. */
enum {
    ODDS_BYTES = 3200000,
    PAGE_BYTES = 4750000
};

typedef enum topic_index {
    TOPIC_BODY,
    TOPIC_STANCE,
    TOPIC_ATTACK,
    TOPIC_DEFENSE,
    TOPIC_GRIP,
    TOPIC_ARMOR,
    TOPIC_SCENE,
    TOPIC_COUNT
} topic_index;

typedef struct report_topic {
    const char *const *names; /* of what was asked for, and then null; or just null */
    bool is_named;
    definition_list wanted;
    definition_list left_out;
    bool *is_left_out; /* by id */
} report_topic;

typedef struct report_scope {
    compiler *c;
    report_topic topics[TOPIC_COUNT];
    const definition *weapon; /* the attacker's, or null */
    const char *inputs;       /* what follows `ricasso odds` in a command that reads this content, or null */
    uint64_t seed;
    uint64_t beats;
} report_scope;

/* The word for a topic, which is also its option. */
const char *ric_topic_word(topic_index which);

/* Completes a scope that has its compiler, its seed, its beats and any names. Returns null, or a sentence that says
   what was wrong. */
const char *ric_choose_scope(report_scope *scope, const char *weapon);

void ric_leave_out(report_scope *scope, topic_index which, definition *one);

/* Leaves out all but the first `most` that are wanted. */
void ric_narrow_topic(report_scope *scope, topic_index which, size_t most);

/* Its id and its display name, as members of the object being written. */
void ric_write_identity(json_writer *json, compiler *c, const definition *one);

/* What was left out of a topic, and how to ask for it; or null. */
const char *ric_describe_omission(const report_scope *scope, topic_index which);

#endif
