/* Plays the scene in content/ambush.yaml, and tells of each blow. The build makes game.h from content/. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_BEATS 1000

static const char *name_of(const ric_world *world, ric_unit unit)
{
    return ric_name(&game_pack, RIC_KIND_CREATURE, ric_unit_describe(world, unit).creature);
}

static void tell(const ric_world *world, const ric_event *event)
{
    if (event->type == RIC_EVENT_STRIKE && event->result.end == RIC_END_HIT) {
        ric_id body = ric_unit_read_fighter(world, event->other)->body;

        printf("The %s hits the %s's %s for %lu.\n", name_of(world, event->unit), name_of(world, event->other),
               ric_part(&game_pack, body, event->result.part).name, (unsigned long)event->result.damage);
    } else if (event->type == RIC_EVENT_OUTCOME) {
        puts(event->amount == RIC_VERDICT_VICTORY ? "Victory!" : "The heroes do not win.");
    }
}

static ric_error play(ric_world *world)
{
    ric_step step;

    do {
        step = ric_world_step(world);
        for (uint32_t i = 0; i < step.event_count; i++) {
            tell(world, &step.events[i]);
        }
    } while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED && step.beat < MOST_BEATS);

    return step.error;
}

int main(void)
{
    ric_world_desc desc = {.scene = GAME_SCENE_AMBUSH, .seed = 42};
    size_t size = ric_world_size(&game_pack, &desc);
    ric_world *world = malloc(size);

    ric_error error = ric_world_init(&game_pack, world, size, &desc);
    if (error == RIC_OK) {
        error = play(world);
    }

    free(world);
    if (error != RIC_OK) {
        (void)fprintf(stderr, "The scene could not be played: %s\n", ric_error_text(error));
        return EXIT_FAILURE;
    }

    return EXIT_SUCCESS;
}
