/* What a report is to show: whatever its options name, or else everything, and then what it had no room for. */
#ifndef CLI_REPORT_SCOPE_H
#define CLI_REPORT_SCOPE_H

#include "cli/command.h"
#include "cli/json_writer.h"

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
    bool is_named; /* by its option */
    definition_list wanted;
    definition_list left_out;
    bool *is_left_out; /* by id */
} report_topic;

typedef struct report_scope {
    compiler *c;
    report_topic topics[TOPIC_COUNT];
    const definition *weapon; /* the attacker's, or null */
    uint64_t seed;
    uint64_t beats;
} report_scope;

/* Reads the options, once the content has compiled. Returns false after printing what was wrong. */
bool read_report_scope(const invocation *call, report_scope *scope);

void leave_out(report_scope *scope, topic_index which, definition *one);

/* Leaves out all but the first `most` that are wanted. */
void narrow_topic(report_scope *scope, topic_index which, size_t most);

/* Its id and its display name, as members of the object being written. */
void write_identity(json_writer *json, compiler *c, const definition *one);

/* Says what was left out, and how to ask for it: on the page, and on standard error. */
void write_omissions(json_writer *json, const report_scope *scope);
void print_omissions(const report_scope *scope);

#endif
