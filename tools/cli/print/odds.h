/* The answer to `odds`, for people. */
#ifndef CLI_PRINT_ODDS_H
#define CLI_PRINT_ODDS_H

#include "analysis/odds/forecast.h"
#include "analysis/odds/query.h"
#include "cli/command.h"

/* In a column of its own. What can happen never prints as 0. */
void print_percent(double share);

void print_odds_table(const odds_query *query);

/* How the blow would end, and what the armor leaves open from each angle. */
void print_exchange(const odds_query *query);

/* Each blow of an order in a scene, and what becomes of each unit's health. */
void print_forecast(const scene_forecast *answer);

/* Each factor of a part's chance, and the line of content that it came from. */
void print_explanation(const odds_query *query, ric_id number);

#endif
