/* The runtime's chances, as people and JSON give them. */
#ifndef ANALYSIS_CHANCE_H
#define ANALYSIS_CHANCE_H

#include "base/json.h"
#include "ricasso/base.h"

static inline double ric_probability(ric_chance chance)
{
    return (double)chance / RIC_CERTAIN;
}

/* With enough digits to give back the very chance. */
static inline void ric_json_chance(json_writer *json, const char *name, ric_chance chance)
{
    ric_json_format(json, name, "%.17g", ric_probability(chance));
}

#endif
