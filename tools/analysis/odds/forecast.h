/* The odds of an order in a scene as it starts. Unlike a posed blow, it has all that the world adds: modifiers,
   formulas, arcs, cover, and the technique's other effects. */
#ifndef ODDS_FORECAST_H
#define ODDS_FORECAST_H

#include "compiler.h"
#include "ricasso/forecast.h"

/* In the content's own words. Only the target may be null. */
typedef struct forecast_question {
    const char *scene;
    const char *unit;
    const char *technique;
    const char *target;
} forecast_question;

typedef struct scene_forecast {
    const ric_world *world;
    ric_unit unit;
    ric_order order;
    ric_forecast odds;
} scene_forecast;

/* Returns null, or a sentence that says why the question has no answer. */
const char *ric_ask_forecast(compiler *c, const forecast_question *asked, scene_forecast *answer);

/* A unit as tests name it, or "summoned" for one that only the order would bring. */
const char *ric_forecast_unit(const scene_forecast *answer, ric_unit unit);

#endif
