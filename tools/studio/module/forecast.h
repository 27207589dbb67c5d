/* A forecast, as `odds --scene` gives it, with the names and the parts that the page adds. */
#ifndef STUDIO_FORECAST_H
#define STUDIO_FORECAST_H

#include "analysis/odds/forecast.h"
#include "call.h"

/* Adds members to the object being written. */
void write_forecast(studio_call *call, const scene_forecast *found);

void write_unit_name(studio_call *call, const char *name, const ric_world *world, ric_unit unit);
void write_square(json_writer *json, const char *name, ric_square square);

#endif
