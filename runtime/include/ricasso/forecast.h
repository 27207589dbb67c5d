/* What an order would do, for a game to show before its player commits to it.

       ric_forecast forecast;

       if (ric_unit_forecast_order(world, hero, &order, 0, &forecast) == RIC_OK && forecast.blow_count > 0) {
           show_percent(forecast.blows[0].odds.hit * 100.0 / RIC_CERTAIN);
       }

   A forecast is made by the code that plays, for each way that the dice can fall. It takes in all the order's effects
   and the triggers that they set off, such as a counterattack. It supposes that no one else acts first. It draws no
   random number, tells nothing of the rolls to come, and leaves the world and the last step's events as they were. */
#ifndef RICASSO_FORECAST_H
#define RICASSO_FORECAST_H

#include "ricasso/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most blows, and the most units, that one forecast lists. */
#define RIC_FORECAST_ROOM 32

typedef struct ric_blow_forecast {
    ric_unit attacker;
    ric_unit target;
    ric_id technique; /* 0 for a trigger's bare `strike` */
    ric_chance dealt; /* that it is dealt at all: the first blow may fell the target, or throw it out of reach */
    ric_preview odds; /* given that it is */

    /* If chance decides these too, they are one way that it can go. */
    uint8_t arc; /* a ric_arc */
    ric_blow blow;
} ric_blow_forecast;

/* A unit whose health may change or that may go down, by any cause. It may be the user. */
typedef struct ric_unit_forecast {
    ric_unit unit;
    ric_chance felled;
    int64_t health;    /* the mean change, in millionths of a point; a loss is negative */
    int32_t most_lost; /* in whole points */
} ric_unit_forecast;

typedef struct ric_forecast {
    bool exact;     /* every way was followed; if not, these figures come from a sample */
    bool cut_short; /* there were more blows or units than fit */

    /* Where the user is likeliest to end, and the chance that it does. */
    ric_square at;
    uint8_t facing; /* a ric_direction */
    ric_chance ends_there;

    uint32_t blow_count;
    uint32_t unit_count;
    ric_blow_forecast blows[RIC_FORECAST_ROOM];
    ric_unit_forecast units[RIC_FORECAST_ROOM];
} ric_forecast;

/* Refuses an order as ric_unit_order would. `effort` is the most ways to follow, and 0 means 16,384, which is enough
   for one blow at a humanoid; in a world of over 32 KB of state it means fewer. If there are more ways, an eighth of
   that many are sampled, always the same ones. 2,048 samples put a chance within about 2 points. */
ric_error ric_unit_forecast_order(ric_world *world, ric_unit unit, const ric_order *order, uint32_t effort,
                                  ric_forecast *forecast);

#ifdef __cplusplus
}
#endif

#endif
