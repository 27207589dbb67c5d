/* Works out which grips and techniques each pairing matches: those that it names, and all that extend them. */
#ifndef EXPAND_PAIRINGS_H
#define EXPAND_PAIRINGS_H

#include "resolve/definition.h"

/* Ids in the pack. An empty list matches anything. */
typedef ARRAY(uint32_t) match_list;

/* A pairing's `expanded`. */
typedef struct pairing_matches {
    match_list grips;
    match_list techniques;
    match_list footwork;
} pairing_matches;

void ric_expand_pairings(compiler *c);

#endif
