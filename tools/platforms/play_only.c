/* A game that plays a scene to its end, for footprint.py to link and weigh. It is never run. */
#include "content.h"

ric_id play_only(ric_world *world, size_t size, uint64_t seed, void (*show)(const ric_event *event, const char *text));

ric_id play_only(ric_world *world, size_t size, uint64_t seed, void (*show)(const ric_event *event, const char *text))
{
    ric_world_desc desc = {.scene = 1, .seed = seed};
    ric_step step;

    if (size < ric_world_size(&content_pack, &desc) || ric_world_init(&content_pack, world, size, &desc) != RIC_OK) {
        return 0;
    }

    do {
        step = ric_world_step(world);
        for (uint32_t i = 0; i < step.event_count; i++) {
            show(&step.events[i], ric_event_text(&content_pack, &step.events[i]));
        }
    } while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED);

    return step.outcome;
}
