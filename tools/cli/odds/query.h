/* What `odds` was asked, and what the runtime answered. */
#ifndef CLI_ODDS_QUERY_H
#define CLI_ODDS_QUERY_H

#include "cli/command.h"
#include "ricasso/fighter.h"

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

    /* From --weapon and --armor. Without either, `wearer` is null. */
    ric_fighter *wearer;
    ric_id weapon;
    ric_blow blow;

    /* From --sample. */
    uint64_t draws;
    uint64_t landed;
    uint64_t blocked;
    uint64_t counts[RIC_MAX_PARTS + 1];
} odds_query;

/* Reads the options, once the content has compiled. Returns false after printing what was wrong. */
bool read_odds_query(const invocation *call, odds_query *query);

/* Reads --weapon and --armor, after the rest. */
bool read_equipment(const invocation *call, odds_query *query);

double probability(ric_chance chance);

/* In a column of its own. What can happen never prints as 0. */
void print_percent(double share);

void print_odds_table(const odds_query *query);
void print_odds_json(const odds_query *query);

/* How the blow would end, and what the armor leaves open from each angle. */
void print_exchange(const odds_query *query);

/* The same, as further fields of a JSON object. */
void print_exchange_as_json(const odds_query *query);

/* Each factor of a part's chance, and the line of content that it came from. */
void explain_part(const odds_query *query, ric_id number);

/* The same, as the fields of a JSON object. */
void explain_part_as_json(const odds_query *query, ric_id number);

#endif
