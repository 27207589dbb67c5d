#include "menu.h"

#include "company.h"

#include <stdio.h>

#define MOST_OPTIONS 8

static double percent(ric_chance chance)
{
    return 100.0 * chance / RIC_CERTAIN;
}

static ric_unit_forecast fate_of(const ric_forecast *forecast, ric_unit unit)
{
    for (uint32_t i = 0; i < forecast->unit_count; i++) {
        if (forecast->units[i].unit == unit) {
            return forecast->units[i];
        }
    }

    return (ric_unit_forecast){0};
}

/* Prints what the order would do, and returns how good that is. */
static double tell_forecast(ric_world *world, ric_unit unit, const ric_order *order)
{
    ric_forecast forecast;
    require(ric_unit_forecast_order(world, unit, order, 0, &forecast));

    ric_unit_forecast fate = fate_of(&forecast, order->target);
    double harm = (double)-fate.health / RIC_ONE;

    printf("%s, %s: ends at %d, %d", ric_name(&game_pack, RIC_KIND_TECHNIQUE, order->technique),
           name_of(world, order->target), forecast.at.x, forecast.at.y);
    for (uint32_t i = 0; i < forecast.blow_count; i++) {
        printf("; %.0f%% to hit", percent(forecast.blows[i].odds.hit));
    }
    if (harm > 0) {
        printf("; %.1f damage on average, %d at most; %.0f%% to fell", harm, (int)fate.most_lost, percent(fate.felled));
    }
    printf("\n");

    return harm > 0 ? harm : -(double)ric_distance(forecast.at, ric_unit_describe(world, order->target).at);
}

menu offer_orders(ric_world *world, ric_unit unit)
{
    ric_option options[MOST_OPTIONS];
    uint32_t option_count = ric_unit_options(world, unit, options, MOST_OPTIONS);
    menu offered = {.count = 1};
    double best_worth = 0;

    printf("  0  wait\n");

    for (uint32_t i = 0; i < option_count && i < MOST_OPTIONS; i++) {
        ric_unit targets[CHARACTER_COUNT];
        uint32_t target_count = ric_unit_targets(world, unit, options[i].technique, targets, CHARACTER_COUNT);

        for (uint32_t j = 0; j < target_count && offered.count < MOST_CHOICES; j++) {
            ric_order order = {.technique = options[i].technique, .target = targets[j]};

            printf("%3d  ", offered.count);

            double worth = tell_forecast(world, unit, &order);
            if (offered.best == 0 || worth > best_worth) {
                offered.best = offered.count;
                best_worth = worth;
            }

            offered.orders[offered.count++] = order;
        }

        if (options[i].refusal != RIC_OK) {
            printf("  -  %s: %s\n", ric_name(&game_pack, RIC_KIND_TECHNIQUE, options[i].technique),
                   ric_error_text(options[i].refusal));
        }
    }

    return offered;
}
