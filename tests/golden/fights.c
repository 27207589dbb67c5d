/* `fights SEEDS` prints a line for each scene of a pack: how many events its fights have, and a hash of them all. */
#include "golden.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    LAST_BEAT = 150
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

static void play(tally *sum, ric_world *world)
{
    for (;;) {
        ric_step step = ric_world_step(world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            add_event(sum, &step.events[i]);
        }

        if (step.status != RIC_STEP_MORE && (step.status != RIC_STEP_BEAT || step.beat == LAST_BEAT)) {
            return;
        }
    }
}

int main(int count, char **arguments)
{
    uint64_t seeds = count == 2 ? strtoull(arguments[1], NULL, 10) : 1;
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
            if (ric_world_init(&golden_pack, world, size, &desc) == RIC_OK) {
                play(&sum, world);
            }
        }

        printf("%-32s %9" PRIu64 " %016" PRIx64 "\n", ric_id_text(&golden_pack, RIC_KIND_SCENE, scene), sum.events,
               sum.hash);
        free(world);
    }

    return EXIT_SUCCESS;
}
