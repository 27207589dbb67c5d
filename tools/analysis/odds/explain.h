/* Where a part's chance comes from. */
#ifndef ODDS_EXPLAIN_H
#define ODDS_EXPLAIN_H

#include "analysis/odds/query.h"
#include "expand/body.h"
#include "hit/context.h"

enum {
    FACTOR_WEIGHT,
    FACTOR_LIMB,
    FACTOR_ACCESS,
    FACTOR_FAVOR,
    FACTOR_AIM,
    FACTOR_GUARD,
    FACTOR_COUNT
};

typedef struct cause {
    const char *what;
    const value *written;
} cause;

typedef struct factor {
    double figure;
    ARRAY(cause) causes;
} factor;

typedef struct explanation {
    const odds_query *query;
    const anatomy *shape;
    const body_part *subject;
    ric_id number;
    ric_context context;
    const ric_group_row *group; /* null if the stance gives the part no weight */
    factor factors[FACTOR_COUNT];
    int factor_count; /* that there are to show: with no weight, the rest do not matter */
} explanation;

extern const char *const ric_factor_names[FACTOR_COUNT];

void ric_explain_part(explanation *story, const odds_query *query, ric_id number);

#endif
