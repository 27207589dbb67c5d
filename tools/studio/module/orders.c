/* What would come of an order, where a run waits for one. */
#include "analysis/play/aiming.h"
#include "forecast.h"
#include "run.h"

/* Plays up to the next order, and reads the one that the player has in mind. */
static const char *consider_order(studio_call *call, ric_world **world, ric_unit *unit, ric_order *order)
{
    playback played = {.memory = call->memory};
    run planned = {0};
    const char *fault = plan_run(call, &planned);

    if (fault != NULL) {
        return fault;
    }

    ric_play_scene(&played, &planned.plan, &(listener){0});

    if (!played.is_paused) {
        return "no one is waiting for an order";
    }

    ric_error error = read_order(call->memory, played.world, request_text(call, "order"), unit, order);

    *world = played.world;
    return error == RIC_OK ? NULL : ric_error_text(error);
}

static void write_squares(json_writer *json, const char *name, const ric_square *squares, uint32_t count)
{
    ric_json_array(json, name);

    for (uint32_t i = 0; i < count; i++) {
        write_square(json, NULL, squares[i]);
    }

    ric_json_end_array(json);
}

static void write_fit_terrain(studio_call *call, ric_world *world, ric_unit unit, ric_id technique)
{
    ric_square from = ric_unit_describe(world, unit).at;

    for (int y = from.y - TERRAIN_RADIUS; y <= from.y + TERRAIN_RADIUS; y++) {
        for (int x = from.x - TERRAIN_RADIUS; x <= from.x + TERRAIN_RADIUS; x++) {
            ric_order order = {.technique = technique, .square = {(int16_t)x, (int16_t)y}, .at_square = true};

            if (ric_unit_check(world, unit, &order) == RIC_OK) {
                write_square(&call->json, NULL, order.square);
            }
        }
    }
}

static void write_fit_units(studio_call *call, ric_world *world, ric_unit unit, ric_id technique)
{
    uint32_t room = ric_world_describe(world).last_unit;
    ric_unit *units = NEW_ARRAY(call->memory, ric_unit, room);
    uint32_t count = ric_unit_targets(world, unit, technique, units, room);

    for (uint32_t i = 0; i < count; i++) {
        write_square(&call->json, NULL, ric_unit_describe(world, units[i]).at);
    }
}

/* At whom the order's technique could be aimed, and where it could take its user. */
STUDIO_CALL(aims)
{
    ric_world *world = NULL;
    ric_unit unit = 0;
    ric_order order;
    const char *fault = consider_order(call, &world, &unit, &order);

    if (fault != NULL) {
        return fault;
    }

    uint32_t count = ric_unit_destinations(world, unit, order.technique, NULL, 0);
    ric_square *destinations = NEW_ARRAY(call->memory, ric_square, count + 1);
    bool is_at_terrain = ric_aims_at_terrain(&call->c->pack, order.technique);

    ric_unit_destinations(world, unit, order.technique, destinations, count);
    ric_json_object(&call->json, NULL);
    write_squares(&call->json, "destinations", destinations, count);
    ric_json_array(&call->json, "targets");
    (is_at_terrain ? write_fit_terrain : write_fit_units)(call, world, unit, order.technique);
    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
    return NULL;
}

static void write_route(studio_call *call, ric_world *world, ric_unit unit, const ric_order *order)
{
    uint32_t count = ric_unit_route(world, unit, order, NULL, 0);
    ric_square *route = NEW_ARRAY(call->memory, ric_square, count + 1);

    ric_unit_route(world, unit, order, route, count);
    write_squares(&call->json, "route", route, count);
}

/* An order that points at a square is for whoever stands there. The answer has it as it should be given. */
STUDIO_CALL(forecast)
{
    scene_forecast *found = NEW(call->memory, scene_forecast);
    ric_world *world = NULL;
    ric_order pointed;
    const char *fault = consider_order(call, &world, &found->unit, &pointed);

    if (fault != NULL) {
        return fault;
    }

    found->world = world;
    found->order = pointed.at_square ? ric_aim_at(world, found->unit, pointed.technique, pointed.square) : pointed;
    found->order.facing = pointed.facing;

    ric_error error = ric_unit_forecast_order(world, found->unit, &found->order, 0, &found->odds);

    if (error != RIC_OK) {
        return ric_error_text(error);
    }

    ric_json_object(&call->json, NULL);
    ric_json_text(&call->json, "order", spell_order(call->memory, world, found->unit, &found->order));
    write_forecast(call, found);
    write_route(call, world, found->unit, &found->order);
    ric_json_end_object(&call->json);
    return NULL;
}
