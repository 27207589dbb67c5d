/* What `odds` was asked, and what the runtime answered. */
#ifndef CLI_ODDS_QUERY_H
#define CLI_ODDS_QUERY_H

#include "cli/command.h"

typedef struct odds_query {
    compiler *c;

    /* Only the first two are sure to be there. */
    const definition *stance;
    const definition *body;
    const definition *attack_technique;
    const definition *defense;
    const definition *footwork;
    const definition *grip;

    ric_attack attack;
    ric_defender defender;
    uint32_t missing[RIC_PART_SET_WORDS(RIC_MAX_PARTS)];
    uint32_t explained[RIC_PART_SET_WORDS(RIC_MAX_PARTS)];

    ric_id part_count;
    ric_odds odds;
    ric_chance chances[RIC_MAX_PARTS + 1];

    /* From --sample. */
    uint64_t draws;
    uint64_t landed;
    uint64_t blocked;
    uint64_t counts[RIC_MAX_PARTS + 1];
} odds_query;

/* Reads the options, once the content has compiled. Returns false after printing what was wrong. */
bool read_odds_query(const invocation *call, odds_query *query);

double probability(ric_chance chance);

void print_odds_table(const odds_query *query);
void print_odds_json(const odds_query *query);

/* Each factor of a part's chance, and the line of content that it came from. */
void explain_part(const odds_query *query, ric_id number);

/* The same, as the fields of a JSON object. */
void explain_part_as_json(const odds_query *query, ric_id number);

#endif
