/* Replays of a scene, a test or a witness; and what a player can do where one of them waits for an order. */
#include "analysis/judge/plan.h"
#include "analysis/play/aiming.h"
#include "analysis/report/recorder.h"
#include "forecast.h"
#include "player.h"

enum {
    REPLAY_BYTES = 4000000
};

typedef struct run {
    play_plan plan;
    player hand;
} run;

/* A row of a sweep is other content than the text's. */
static const char *apply_assignment(studio_call *call)
{
    const char *assignment = request_text(call, "set");

    if (assignment == NULL) {
        return NULL;
    }

    call->c = ric_compiler_like(call->memory, call->c);
    ric_add_assignment(call->c, "--set", assignment);
    ric_run_stages(call->c);
    return first_error(call->c);
}

static const char *choose_subject(studio_call *call, play_plan *plan)
{
    bool is_test = request_text(call, "test") != NULL;
    const definition *subject = NULL;
    const char *fault = is_test ? request_definition(call, "test", &ric_test_kind, &subject)
                                : request_definition(call, "scene", &ric_scene_kind, &subject);

    if (fault == NULL && is_test) {
        *plan = ric_plan_of_test(call->c, subject);
    } else if (fault == NULL) {
        *plan = (play_plan){.pack = &call->c->pack,
                            .scene = (ric_id)subject->number,
                            .seed = DEFAULT_SEED,
                            .beats = DEFAULT_BEATS,
                            .journey = !request_flag(call, "one-scene")};
    }

    return fault;
}

static const char *plan_run(studio_call *call, run *planned)
{
    const definition *team = NULL;
    const char *fault = apply_assignment(call);

    fault = fault != NULL ? fault : choose_subject(call, &planned->plan);

    uint64_t beats = planned->plan.beats;

    fault = fault != NULL ? fault : request_number(call, "seed", 0, UINT64_MAX, &planned->plan.seed);
    fault = fault != NULL ? fault : request_number(call, "beats", 0, MAX_BEATS, &beats);
    planned->plan.beats = (uint32_t)beats;

    if (fault != NULL || request_text(call, "player") == NULL) {
        return fault;
    }

    fault = request_definition(call, "player", &ric_team_kind, &team);

    if (fault == NULL) {
        planned->hand = (player){call->memory, (ric_id)team->number, .orders = request_list(call, "orders")};
        planned->plan.steer = steer_by_orders;
        planned->plan.steering = &planned->hand;
    }

    return fault;
}

static void write_option(studio_call *call, const ric_option *one)
{
    const definition_list *techniques = &ric_definitions_of(call->c, &ric_technique_kind)->concrete;

    ric_json_object(&call->json, NULL);
    ric_write_identity(&call->json, call->c, techniques->items[one->technique - 1]);
    ric_json_bool(&call->json, "isAimed", one->aim != RIC_AIM_NOTHING);
    ric_json_text(&call->json, "refusal", one->refusal != RIC_OK ? ric_error_text(one->refusal) : NULL);
    ric_json_unsigned(&call->json, "beats", one->beats);
    ric_json_unsigned(&call->json, "fatigue", one->fatigue);
    ric_json_end_object(&call->json);
}

static void write_actor(studio_call *call, ric_world *world, ric_unit unit)
{
    uint32_t count = ric_unit_options(world, unit, NULL, 0);
    ric_option *options = NEW_ARRAY(call->memory, ric_option, count + 1);

    ric_unit_options(world, unit, options, count);
    ric_json_object(&call->json, NULL);
    ric_json_text(&call->json, "id", spell_unit(call->memory, world, unit));
    ric_json_unsigned(&call->json, "number", unit);
    write_unit_name(call, "name", world, unit);
    ric_json_array(&call->json, "options");

    for (uint32_t i = 0; i < count; i++) {
        write_option(call, &options[i]);
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
}

/* The one whom the world asked for comes first. */
static void write_prompt(studio_call *call, ric_world *world, const player *hand)
{
    ric_json_unsigned(&call->json, "given", hand->given);
    ric_json_text(&call->json, "refusal", hand->refusal);
    ric_json_array(&call->json, "actors");

    if (hand->asked != 0) {
        write_actor(call, world, hand->asked);
    }

    for (ric_unit unit = 1; hand->asked != 0 && unit <= ric_world_describe(world).last_unit; unit++) {
        if (unit != hand->asked && ric_unit_is_awaited(world, unit)) {
            write_actor(call, world, unit);
        }
    }

    ric_json_end_array(&call->json);
}

static const char *record_witness(studio_call *call, recorder *tape, const char *text)
{
    witness proof = {0};
    const char *fault = ric_read_witness(call->memory, &call->c->pack, text, &proof);

    fault = fault != NULL ? fault : ric_record_witness(tape, &proof, REPLAY_BYTES);
    return fault != NULL ? ric_arena_format(call->memory, "the witness does not fit this content: %s", fault) : NULL;
}

STUDIO_CALL(replay)
{
    const char *witness_text = request_text(call, "witness");
    run planned = {0};
    recorder tape;
    const char *fault = plan_run(call, &planned);

    if (fault != NULL) {
        return fault;
    }

    ric_json_object(&call->json, NULL);
    ric_start_recorder(&tape, call->c, &call->json);

    if (witness_text != NULL) {
        fault = record_witness(call, &tape, witness_text);
    } else {
        ric_record_journey(&tape, &planned.plan, REPLAY_BYTES);
    }

    ric_write_glossary(&tape);
    write_prompt(call, tape.played.world, &planned.hand);
    ric_json_end_object(&call->json);
    return fault;
}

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
