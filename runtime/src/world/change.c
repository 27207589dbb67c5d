/* All that a game can do to a world. Each call checks everything before it changes anything. */
#include "world/change.h"

#include "world/journey.h"
#include "world/stage.h"
#include "world/technique.h"
#include "world/trigger.h"
#include "world/unit.h"

bool ric_unit_exists(const ric_world *world, ric_unit unit)
{
    return unit <= world->last_unit && world->units[unit].creature != 0;
}

static bool is_id_or_none(const ric_world *world, ric_kind kind, ric_id id)
{
    return id <= world->pack->counts[kind];
}

bool ric_id_exists(const ric_world *world, ric_kind kind, ric_id id)
{
    return id != 0 && is_id_or_none(world, kind, id);
}

ric_error ric_check_at_rest(const ric_world *world)
{
    if (world->ended || world->error != RIC_OK) {
        return RIC_ERROR_ENDED;
    }

    return world->paused ? RIC_ERROR_BUSY : RIC_OK;
}

/* With RIC_KIND_NONE there is no id to check. */
static ric_error check_change(const ric_world *world, ric_kind kind, ric_id id)
{
    return kind == RIC_KIND_NONE || ric_id_exists(world, kind, id) ? ric_check_at_rest(world) : RIC_ERROR_BAD_ID;
}

static ric_error check_unit_change(const ric_world *world, ric_unit unit, ric_kind kind, ric_id id)
{
    return ric_unit_exists(world, unit) ? check_change(world, kind, id) : RIC_ERROR_BAD_UNIT;
}

static ric_error check_order_fields(const ric_world *world, const ric_order *order)
{
    if (order == NULL || order->facing > RIC_DIRECTION_NORTHWEST) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (!is_id_or_none(world, RIC_KIND_TECHNIQUE, order->technique) ||
        !is_id_or_none(world, RIC_KIND_AREA, order->area)) {
        return RIC_ERROR_BAD_ID;
    }
    if (order->target != 0 && !ric_unit_exists(world, order->target)) {
        return RIC_ERROR_BAD_UNIT;
    }

    return order->at_square && !ric_is_on_map(world, order->square) ? RIC_ERROR_BAD_SQUARE : RIC_OK;
}

ric_error ric_unit_check(ric_world *world, ric_unit unit, const ric_order *order)
{
    ric_error error = ric_unit_exists(world, unit) ? check_order_fields(world, order) : RIC_ERROR_BAD_UNIT;
    if (error != RIC_OK) {
        return error;
    }

    ric_order aimed = *order;

    return ric_check_order(world, unit, &aimed);
}

ric_error ric_unit_order(ric_world *world, ric_unit unit, const ric_order *order)
{
    ric_error error = ric_check_at_rest(world);
    if (error == RIC_OK) {
        error = ric_unit_check(world, unit, order);
    }

    if (error == RIC_OK) {
        world->units[unit].order = *order;
        world->units[unit].has_order = true;
    }

    return error;
}

/* Requests may only half fill the queue, so that the triggers which they raise have room. */
static ric_error file_request(ric_world *world, const ric_job *job)
{
    if (world->queue_count * 2 >= world->layout.max_jobs) {
        return RIC_ERROR_QUEUE_FULL;
    }

    ric_enqueue(world, job);

    return RIC_OK;
}

static ric_error request_for_unit(ric_world *world, ric_job_kind kind, ric_unit unit, ric_id id, uint16_t beats)
{
    ric_kind id_kind = kind == RIC_JOB_SET_STATE ? RIC_KIND_STATE : RIC_KIND_STATUS;
    ric_error error = check_unit_change(world, unit, kind == RIC_JOB_DEPART ? RIC_KIND_NONE : id_kind, id);
    if (error != RIC_OK) {
        return error;
    }

    /* A unit that the game has just added will be on stage by the time that this request comes up. */
    const ric_unit_state *state = &world->units[unit];
    if (kind != RIC_JOB_DEPART &&
        (state->presence == RIC_GONE || (state->presence == RIC_WAITING && state->declared))) {
        return RIC_ERROR_OFFSTAGE;
    }

    ric_job job = {.beats = beats, .kind = (uint16_t)kind, .id = id, .user = unit};

    return file_request(world, &job);
}

ric_error ric_world_remove_unit(ric_world *world, ric_unit unit)
{
    return request_for_unit(world, RIC_JOB_DEPART, unit, 0, 0);
}

ric_error ric_unit_set_state(ric_world *world, ric_unit unit, ric_id state)
{
    return request_for_unit(world, RIC_JOB_SET_STATE, unit, state, 0);
}

ric_error ric_unit_add_status(ric_world *world, ric_unit unit, ric_id status, uint16_t beats)
{
    return request_for_unit(world, RIC_JOB_ADD_STATUS, unit, status, beats);
}

ric_error ric_unit_remove_status(ric_world *world, ric_unit unit, ric_id status)
{
    return request_for_unit(world, RIC_JOB_REMOVE_STATUS, unit, status, 0);
}

ric_error ric_world_use(ric_world *world, ric_unit user, const ric_order *order)
{
    ric_error error = check_order_fields(world, order);
    if (error == RIC_OK) {
        error = check_change(world, RIC_KIND_TECHNIQUE, order->technique);
    }
    if (error != RIC_OK) {
        return error;
    }
    if (user != 0 ? !ric_unit_exists(world, user) : order->target == 0 && !order->at_square) {
        return RIC_ERROR_BAD_UNIT;
    }

    ric_job job = {.kind = RIC_JOB_USE, .user = user, .order = *order};

    return file_request(world, &job);
}

ric_error ric_check_new_unit(const ric_world *world, const ric_unit_desc *desc)
{
    if (desc == NULL || desc->facing > RIC_DIRECTION_NORTHWEST || ric_world_find_unit(world, desc->name) != 0) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (!ric_id_exists(world, RIC_KIND_CREATURE, desc->creature) ||
        !is_id_or_none(world, RIC_KIND_UNIT_NAME, desc->name) || !is_id_or_none(world, RIC_KIND_TEAM, desc->team) ||
        !is_id_or_none(world, RIC_KIND_STATE, desc->state) ||
        !is_id_or_none(world, RIC_KIND_BEHAVIOR, desc->behavior)) {
        return RIC_ERROR_BAD_ID;
    }

    const ric_creature_row *creature = &RIC_ROWS(world->pack, creatures)[desc->creature];
    const ric_world *previous = desc->previous;
    uint32_t statuses = creature->statuses.count;
    bool is_lost = RIC_ROWS(world->pack, states)[desc->state != 0 ? desc->state : creature->state].removed;

    if (previous != NULL) {
        if (previous->pack != world->pack || !ric_unit_exists(previous, desc->forerunner)) {
            return RIC_ERROR_BAD_UNIT;
        }

        statuses += previous->units[desc->forerunner].status_count;
        is_lost = ric_was_lost(previous, desc->forerunner);
    }

    if (is_lost) {
        return RIC_ERROR_OFFSTAGE;
    }

    uint32_t room = world->layout.max_statuses;

    return statuses > room && world->pack->counts[RIC_KIND_STATUS] > room ? RIC_ERROR_TOO_MANY_STATUSES
                                                                          : ric_check_at_rest(world);
}

ric_error ric_world_add_unit(ric_world *world, const ric_unit_desc *desc, ric_unit *unit)
{
    ric_error error = ric_check_new_unit(world, desc);
    if (error != RIC_OK) {
        return error;
    }

    ric_square square = desc->at;
    if (!ric_is_on_map(world, square) || !ric_find_room(world, &square)) {
        return RIC_ERROR_BAD_SQUARE;
    }

    ric_job arrival = {.kind = RIC_JOB_ARRIVE, .user = 1};
    while (ric_unit_exists(world, arrival.user)) {
        arrival.user++;
    }
    if (arrival.user > world->layout.max_units) {
        return RIC_ERROR_NO_ROOM;
    }

    bool started = world->phase != RIC_PHASE_OPENING;
    if (started && file_request(world, &arrival) != RIC_OK) {
        return RIC_ERROR_QUEUE_FULL;
    }

    world->last_unit = arrival.user > world->last_unit ? arrival.user : world->last_unit;
    ric_create_unit(world, arrival.user, desc);
    if (!started) {
        ric_put_unit(world, arrival.user, square);
    }
    if (unit != NULL) {
        *unit = arrival.user;
    }

    return RIC_OK;
}

ric_error ric_world_set_area(ric_world *world, ric_id area, ric_rect squares)
{
    if (!ric_is_on_map(world, squares.from) || !ric_is_on_map(world, squares.to) || squares.from.x > squares.to.x ||
        squares.from.y > squares.to.y) {
        return RIC_ERROR_BAD_SQUARE;
    }

    ric_error error = check_change(world, RIC_KIND_AREA, area);
    if (error == RIC_OK) {
        ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);
        areas[area].squares = squares;
        areas[area].defined = true;
    }

    return error;
}

ric_error ric_world_set_counter(ric_world *world, ric_id counter, int32_t value)
{
    ric_error error =
        value != RIC_UNSET_COUNTER ? check_change(world, RIC_KIND_COUNTER, counter) : RIC_ERROR_BAD_ARGUMENT;
    if (error == RIC_OK) {
        int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);
        counters[counter] = value;
    }

    return error;
}

ric_error ric_world_set_terrain(ric_world *world, ric_square square, ric_id terrain)
{
    ric_error error = check_change(world, terrain != 0 ? RIC_KIND_TERRAIN : RIC_KIND_NONE, terrain);
    if (error != RIC_OK) {
        return error;
    }
    if (!ric_is_on_map(world, square) ||
        (RIC_ROWS(world->pack, terrain)[terrain].solid && (*ric_bits_of(world, square) & RIC_SQUARE_TAKEN))) {
        return RIC_ERROR_BAD_SQUARE;
    }

    ric_put_terrain(world, square, terrain);

    return RIC_OK;
}

ric_error ric_unit_set_controlled(ric_world *world, ric_unit unit, bool controlled)
{
    ric_error error = check_unit_change(world, unit, RIC_KIND_NONE, 0);
    if (error == RIC_OK) {
        world->units[unit].controlled = controlled;
    }

    return error;
}

ric_error ric_unit_set_key(ric_world *world, ric_unit unit, uint64_t key)
{
    ric_error error = check_unit_change(world, unit, RIC_KIND_NONE, 0);
    if (error == RIC_OK) {
        world->units[unit].key = key;
    }

    return error;
}

ric_error ric_unit_set_speed(ric_world *world, ric_unit unit, uint16_t speed)
{
    ric_error error =
        speed <= RIC_MAX_SPEED ? check_unit_change(world, unit, RIC_KIND_NONE, 0) : RIC_ERROR_BAD_ARGUMENT;
    if (error == RIC_OK) {
        world->units[unit].speed = speed;
    }

    return error;
}

ric_error ric_unit_set_attribute(ric_world *world, ric_unit unit, ric_id attribute, int32_t value)
{
    ric_error error = check_unit_change(world, unit, RIC_KIND_ATTRIBUTE, attribute);
    if (error == RIC_OK) {
        ric_attributes_of(world, unit)[attribute] = value;
    }

    return error;
}

ric_error ric_unit_set_known(ric_world *world, ric_unit unit, ric_id technique, bool known)
{
    ric_error error = check_unit_change(world, unit, RIC_KIND_TECHNIQUE, technique);
    if (error == RIC_OK) {
        ric_set_known(world, unit, technique, known);
    }

    return error;
}

ric_fighter *ric_unit_fighter(ric_world *world, ric_unit unit)
{
    return ric_unit_exists(world, unit) ? ric_fighter_of(world, unit) : NULL;
}
