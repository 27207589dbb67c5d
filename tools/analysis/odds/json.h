/* The answer to a query as JSON. */
#ifndef ODDS_JSON_H
#define ODDS_JSON_H

#include "analysis/odds/forecast.h"
#include "analysis/odds/query.h"

void ric_write_odds_json(buffer *out, const odds_query *query);
void ric_write_forecast_json(buffer *out, const scene_forecast *answer);

#endif
