/* `fights SEEDS` prints a line for each scene of a pack: how many events its fights have, and a hash of them all.
   With `random` after that, most units are given random orders, which tries the techniques that no behavior uses. */
#include "golden.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    LAST_BEAT = 150,
    MOST_OPTIONS = 64
};

typedef struct tally {
    uint64_t hash;
    uint64_t events;
} tally;

#define ADD_NUMBERS(sum, ...) \
    ((sum)->hash = XXH64((const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}), (sum)->hash))

/* By value, so that the layout of an event stays out of the hash. */
static void add_event(tally *sum, const ric_event *event)
{
    const ric_result *result = &event->result;
    const char *text = ric_event_text(&golden_pack, event);

    ADD_NUMBERS(sum, event->beat, event->type, event->facing, event->reason, event->unit, event->other, event->id,
                event->at.x, event->at.y, event->from.x, event->from.y, event->amount);

    if (event->type == RIC_EVENT_STRIKE) {
        ADD_NUMBERS(sum, event->arc, event->angle, result->end, result->surface, result->harm, result->organ_harm,
                    result->hooked, result->felled, result->part, result->organ, result->force, result->damage);
    }

    for (int i = 0; i < result->layer_count; i++) {
        ADD_NUMBERS(sum, result->layers[i].armor, result->layers[i].cover, result->layers[i].absorbed);
    }

    sum->hash = XXH64(text, strlen(text), sum->hash);
    sum->events++;
}

/* Any technique that it knows, at anyone or anywhere. If that is refused, it waits. */
static void give_random_order(ric_world *world, ric_unit unit, ric_rng *luck)
{
    ric_grid grid = ric_world_describe(world).grid;
    ric_option options[MOST_OPTIONS] = {{0}};
    uint32_t count = (uint32_t)ric_unit_options(world, unit, options, MOST_OPTIONS);
    ric_option chosen = options[ric_rng_below(luck, count < MOST_OPTIONS ? count + 1 : MOST_OPTIONS)];
    ric_order order = {.technique = chosen.technique, .at_square = chosen.aim == RIC_AIM_ANYWHERE};

    order.square.x = (int16_t)ric_rng_below(luck, (uint32_t)grid.width);
    order.square.y = (int16_t)ric_rng_below(luck, (uint32_t)grid.height);

    if (ric_unit_order(world, unit, &order) != RIC_OK) {
        ric_unit_order(world, unit, &(ric_order){0});
    }
}

/* Without `luck`, every unit is left to its behavior. */
static void play(tally *sum, ric_world *world, ric_rng *luck)
{
    for (ric_unit unit = 1; luck != NULL && unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_set_controlled(world, unit, ric_rng_below(luck, 4) > 0);
    }

    for (;;) {
        ric_step step = ric_world_step(world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            add_event(sum, &step.events[i]);
        }

        bool goes_on = step.status == RIC_STEP_MORE || step.status == RIC_STEP_TURN ||
                       step.status == RIC_STEP_SETTLED || (step.status == RIC_STEP_BEAT && step.beat < LAST_BEAT);

        if (step.status == RIC_STEP_ORDER && luck != NULL) {
            give_random_order(world, step.unit, luck);
        } else if (!goes_on) {
            return;
        }
    }
}

int main(int count, char **arguments)
{
    uint64_t seeds = count > 1 ? strtoull(arguments[1], NULL, 10) : 1;
    bool is_random = count > 2 && strcmp(arguments[2], "random") == 0;
    ric_world_desc empty = {0};

    if (ric_world_init(&golden_pack, NULL, 0, &empty) == RIC_ERROR_MISSING_FEATURE) {
        printf("missing %s\n", ric_missing_feature(&golden_pack));
        return EXIT_FAILURE;
    }

    for (ric_id scene = 1; scene <= ric_count(&golden_pack, RIC_KIND_SCENE); scene++) {
        ric_world_desc desc = {.scene = scene};
        size_t size = ric_world_size(&golden_pack, &desc);
        ric_world *world = malloc(size);
        tally sum = {0};

        for (desc.seed = 1; desc.seed <= seeds; desc.seed++) {
            ric_rng luck = ric_rng_seed(desc.seed);

            if (ric_world_init(&golden_pack, world, size, &desc) == RIC_OK) {
                play(&sum, world, is_random ? &luck : NULL);
            }
        }

        printf("%-32s %9" PRIu64 " %016" PRIx64 "\n", ric_id_text(&golden_pack, RIC_KIND_SCENE, scene), sum.events,
               sum.hash);
        free(world);
    }

    return EXIT_SUCCESS;
}
