/* The answer to a query as JSON. */
#ifndef ODDS_JSON_H
#define ODDS_JSON_H

#include "analysis/odds/query.h"

void ric_write_odds_json(buffer *out, const odds_query *query);

#endif
