/* What the armor of a query leaves open. These need a query that has a wearer. */
#ifndef ODDS_GAPS_H
#define ODDS_GAPS_H

#include "analysis/odds/query.h"

/* A part that the attack can reach and no armor covers, or all the copies of a tag if none of them is covered. */
typedef struct opening {
    const char *name;
    uint64_t chance;
} opening;

typedef struct opening_list {
    opening items[RIC_MAX_PARTS];
    size_t count;
} opening_list;

/* How the blow would end, from another angle. */
ric_preview ric_preview_from(const odds_query *query, ric_angle angle);

/* The chance of each part that is open from the angle, without a hook; 0 for the rest. */
void ric_find_open_parts(const odds_query *query, ric_angle angle, ric_chance chances[RIC_MAX_PARTS + 1]);

/* The same by name, the likeliest first. */
void ric_list_openings(const odds_query *query, ric_angle angle, opening_list *list);

/* A bit for each of the wearer's pieces that a blow on this part meets, unless it hooks. */
uint32_t ric_pieces_in_the_way(const ric_pack *pack, const ric_fighter *wearer, ric_id part, ric_angle angle);

#endif
