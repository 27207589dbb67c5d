/* The program of docs/bindings.md, in C. Each language's must print what this does. */
#include "game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void insist(ric_error error)
{
    if (error != RIC_OK) {
        fprintf(stderr, "%s\n", ric_error_text(error));
        exit(1);
    }
}

static void order_hero(ric_world *world, ric_unit hero)
{
    ric_order order = {.technique = GAME_TECHNIQUE_THRUST, .target = ric_world_find_unit(world, GAME_UNIT_NAME_CHIEF)};

    if (ric_unit_check(world, hero, &order) != RIC_OK) {
        order.technique = GAME_TECHNIQUE_CLOSE_IN;
    }

    if (ric_unit_check(world, hero, &order) != RIC_OK) {
        order = (ric_order){0};
    }

    insist(ric_unit_order(world, hero, &order));
}

static void save_and_load(ric_world *world)
{
    static unsigned char bytes[1 << 16];
    ric_save save = {.bytes = bytes};

    insist(ric_world_save(world, bytes, sizeof bytes, &save.length));
    insist(ric_world_load(&game_pack, world, GAME_WORLD_SIZE, &save, NULL));
}

int main(void)
{
    ric_world_desc desc = {.scene = GAME_SCENE_BRIDGE, .seed = 7};
    ric_world *world = malloc(GAME_WORLD_SIZE);
    ric_step step;

    insist(ric_world_init(&game_pack, world, GAME_WORLD_SIZE, &desc));
    insist(ric_unit_set_controlled(world, ric_world_find_unit(world, GAME_UNIT_NAME_HERO), true));

    do {
        step = ric_world_step(world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            const ric_event *event = &step.events[i];

            if (event->type == RIC_EVENT_STRIKE && event->result.end == RIC_END_HIT) {
                printf("%s hits the %s\n", ric_unit_name(world, event->unit),
                       ric_part(&game_pack, event->body, event->result.part).name);
            }
        }

        if (step.status == RIC_STEP_ORDER) {
            order_hero(world, step.unit);
        } else if (step.status == RIC_STEP_BEAT && step.beat == 5) {
            save_and_load(world);
        }
    } while (step.status != RIC_STEP_ENDED);

    printf("%s %016" PRIx64 "\n", ric_name(&game_pack, RIC_KIND_OUTCOME, step.outcome), ric_world_hash(world));
    free(world);
    return 0;
}
