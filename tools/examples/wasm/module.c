/* The C side of the module. Structs stay in here, so that JavaScript depends on no layout: it gets numbers, and the
   addresses of text. */
#include "game.h"

#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("game"), import_name(name)))

IMPORT("onHit") void on_hit(uint32_t beat, const char *technique, const char *part, uint32_t damage);
IMPORT("onOutcome") void on_outcome(const char *outcome);

/* There is no heap, and none is needed. */
static _Alignas(max_align_t) unsigned char block[GAME_WORLD_SIZE];
static ric_world *const world = (ric_world *)block;

static void tell(const ric_event *event)
{
    if (event->type == RIC_EVENT_STRIKE && event->result.end == RIC_END_HIT) {
        ric_id body = ric_unit_fighter(world, event->other)->body;

        on_hit(event->beat, ric_id_text(&game_pack, RIC_KIND_TECHNIQUE, event->id),
               ric_part(&game_pack, body, event->result.part).id_text, event->result.damage);
    } else if (event->type == RIC_EVENT_OUTCOME) {
        on_outcome(ric_id_text(&game_pack, RIC_KIND_OUTCOME, event->id));
    }
}

/* Returns why it could not start, or null. */
EXPORT("start") const char *start(uint64_t seed)
{
    ric_world_desc desc = {.scene = GAME_SCENE_BRIDGE, .seed = seed};
    ric_error error = ric_world_init(&game_pack, world, sizeof block, &desc);

    return error != RIC_OK ? ric_error_text(error) : NULL;
}

/* Returns whether there is more to come. A page would call it once a frame. */
EXPORT("step") bool step(void)
{
    ric_step taken = ric_world_step(world);

    for (uint32_t i = 0; i < taken.event_count; i++) {
        tell(&taken.events[i]);
    }

    return taken.status != RIC_STEP_ENDED && taken.status != RIC_STEP_FAILED;
}
