#include "analysis/odds/forecast.h"

#include "analysis/names.h"
#include "analysis/play/playback.h"
#include "keys/keys.h"

/* Far more ways than a game can wait for, so that the answer is seldom a sample. */
#define EFFORT (UINT32_C(1) << 18)

static const char *find_unit(compiler *c, const ric_world *world, const char *name, ric_unit *unit)
{
    if (name == NULL) {
        return NULL;
    }

    *unit = ric_world_find_unit(world, ric_find(&c->pack, RIC_KIND_UNIT_NAME, name));

    if (*unit != 0) {
        return NULL;
    }

    guess wanted = ric_guess_start(name);

    for (ric_unit other = 1; other <= ric_world_describe(world).last_unit; other++) {
        if (ric_unit_describe(world, other).name != 0) {
            ric_guess_offer(&wanted, ric_unit_id_text(world, other));
        }
    }

    return ric_arena_format(c->memory, "the scene has no unit '%s'%s", name, ric_did_you_mean(c->memory, &wanted));
}

const char *ric_ask_forecast(compiler *c, const forecast_question *asked, scene_forecast *answer)
{
    const definition *scene = NULL;
    const definition *technique = NULL;
    const char *fault = ric_find_named(c, asked->scene, &ric_scene_kind, &scene);

    fault = fault != NULL ? fault : ric_find_named(c, asked->technique, &ric_technique_kind, &technique);

    if (fault != NULL) {
        return fault;
    }

    playback played = {.memory = c->memory};
    play_plan start = {.pack = &c->pack, .scene = ric_id_of(scene), .seed = DEFAULT_SEED};

    if (!ric_play_scene(&played, &start, &(listener){0})) {
        return ric_arena_format(c->memory, "the scene stops as it starts: %s",
                                ric_error_text((ric_error)played.error.reason));
    }

    answer->world = played.world;
    answer->order.technique = ric_id_of(technique);
    fault = find_unit(c, played.world, asked->unit, &answer->unit);
    fault = fault != NULL ? fault : find_unit(c, played.world, asked->target, &answer->order.target);

    if (fault != NULL) {
        return fault;
    }

    ric_error error = ric_unit_forecast_order(played.world, answer->unit, &answer->order, EFFORT, &answer->odds);

    return error == RIC_OK ? NULL
                           : ric_arena_format(c->memory, "%s cannot use '%s': %s", asked->unit, asked->technique,
                                              ric_error_text(error));
}

const char *ric_forecast_unit(const scene_forecast *answer, ric_unit unit)
{
    return ric_unit_describe(answer->world, unit).creature != 0 ? ric_unit_id_text(answer->world, unit) : "summoned";
}
