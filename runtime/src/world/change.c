/* All that a game can do to a world. Each call checks everything before it changes anything. */
#include "world/change.h"

#include "world/attribute.h"
#include "world/journey.h"
#include "world/request.h"
#include "world/resolve.h"
#include "world/stage.h"
#include "world/start.h"
#include "world/status.h"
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
    if (ric_is_over(world)) {
        return RIC_ERROR_ENDED;
    }

    return world->paused ? RIC_ERROR_BUSY : RIC_OK;
}

/* With RIC_KIND_NONE there is no id to check. A world that has ended can still be changed, for the next to inherit. */
static ric_error check_change(const ric_world *world, ric_kind kind, ric_id id)
{
    if (kind != RIC_KIND_NONE && !ric_id_exists(world, kind, id)) {
        return RIC_ERROR_BAD_ID;
    }

    return world->ended ? RIC_OK : ric_check_at_rest(world);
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
    if (ric_is_over(world)) {
        return RIC_ERROR_ENDED;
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
static bool has_room_for_request(const ric_world *world)
{
    return world->queue_count * 2 < world->layout.max_jobs;
}

static ric_error file_request(ric_world *world, const ric_job *job)
{
    if (!has_room_for_request(world)) {
        return RIC_ERROR_QUEUE_FULL;
    }

    ric_enqueue(world, job, NULL);

    return RIC_OK;
}

static void grant_silently(ric_world *world, const ric_job *job)
{
    uint32_t event_count = world->event_count;

    ric_mute_events(world);
    world->deaf = true;
    ric_grant_request(world, job);
    world->deaf = false;
    world->muted = false;
    world->event_count = event_count;
}

/* `id_kind` is that of the job's `id`. */
static ric_error request_for_unit(ric_world *world, ric_job job, ric_kind id_kind)
{
    ric_error error = check_unit_change(world, job.user, id_kind, job.id);
    if (error != RIC_OK) {
        return error;
    }

    const ric_unit_state *state = &world->units[job.user];
    if (world->ended) {
        if (job.kind == RIC_JOB_ADD_STATUS && ric_find_status(world, job.user, job.id) == NULL &&
            state->status_count == world->layout.max_statuses) {
            return RIC_ERROR_TOO_MANY_STATUSES;
        }

        grant_silently(world, &job);
        return RIC_OK;
    }

    /* A unit that the game has just added will be on stage by the time that this request comes up. */
    if (job.kind != RIC_JOB_DEPART &&
        (state->presence == RIC_GONE || (state->presence == RIC_WAITING && state->declared))) {
        return RIC_ERROR_OFFSTAGE;
    }

    if (world->phase == RIC_PHASE_OPENING && (job.kind == RIC_JOB_PLACE || job.kind == RIC_JOB_TURN)) {
        grant_silently(world, &job);
        return RIC_OK;
    }

    return file_request(world, &job);
}

ric_error ric_world_remove_unit(ric_world *world, ric_unit unit)
{
    return request_for_unit(world, (ric_job){.kind = RIC_JOB_DEPART, .user = unit}, RIC_KIND_NONE);
}

ric_error ric_unit_set_state(ric_world *world, ric_unit unit, ric_id state)
{
    return request_for_unit(world, (ric_job){.kind = RIC_JOB_SET_STATE, .user = unit, .id = state}, RIC_KIND_STATE);
}

ric_error ric_unit_add_status(ric_world *world, ric_unit unit, ric_id status, uint16_t beats)
{
    ric_job job = {.kind = RIC_JOB_ADD_STATUS, .user = unit, .id = status, .beats = beats};

    return request_for_unit(world, job, RIC_KIND_STATUS);
}

ric_error ric_unit_remove_status(ric_world *world, ric_unit unit, ric_id status)
{
    ric_job job = {.kind = RIC_JOB_REMOVE_STATUS, .user = unit, .id = status};

    return request_for_unit(world, job, RIC_KIND_STATUS);
}

ric_error ric_unit_set_team(ric_world *world, ric_unit unit, ric_id team)
{
    return request_for_unit(world, (ric_job){.kind = RIC_JOB_SET_TEAM, .user = unit, .id = team}, RIC_KIND_TEAM);
}

ric_error ric_unit_place(ric_world *world, ric_unit unit, ric_square square)
{
    ric_job job = {.kind = RIC_JOB_PLACE, .user = unit, .order = {.square = square, .at_square = true}};

    return ric_is_on_map(world, square) ? request_for_unit(world, job, RIC_KIND_NONE) : RIC_ERROR_BAD_SQUARE;
}

ric_error ric_unit_turn(ric_world *world, ric_unit unit, ric_direction facing)
{
    ric_job job = {.kind = RIC_JOB_TURN, .user = unit, .order.facing = (uint8_t)facing};
    bool is_direction = facing >= RIC_DIRECTION_NORTH && facing <= RIC_DIRECTION_NORTHWEST;

    return is_direction ? request_for_unit(world, job, RIC_KIND_NONE) : RIC_ERROR_BAD_ARGUMENT;
}

/* An order that is given after this one is to stand, so the old one goes at once. */
ric_error ric_unit_interrupt(ric_world *world, ric_unit unit)
{
    ric_error error = request_for_unit(world, (ric_job){.kind = RIC_JOB_INTERRUPT, .user = unit}, RIC_KIND_NONE);
    if (error == RIC_OK) {
        world->units[unit].has_order = false;
    }

    return error;
}

static ric_error check_use_fields(const ric_world *world, ric_unit user, const ric_order *order)
{
    ric_error error = check_order_fields(world, order);
    if (error == RIC_OK) {
        error = order->technique != 0 ? ric_check_at_rest(world) : RIC_ERROR_BAD_ID;
    }
    if (error != RIC_OK) {
        return error;
    }

    return (user != 0 ? ric_unit_exists(world, user) : order->target != 0 || order->at_square) ? RIC_OK
                                                                                               : RIC_ERROR_BAD_UNIT;
}

ric_error ric_world_use(ric_world *world, ric_unit user, const ric_order *order)
{
    ric_error error = check_use_fields(world, user, order);

    return error != RIC_OK ? error
                           : file_request(world, &(ric_job){.kind = RIC_JOB_USE, .user = user, .order = *order});
}

ric_error ric_world_check_use(ric_world *world, ric_unit user, const ric_order *order)
{
    ric_error error = check_use_fields(world, user, order);
    if (error != RIC_OK || !has_room_for_request(world)) {
        return error != RIC_OK ? error : RIC_ERROR_QUEUE_FULL;
    }

    ric_job job = {.kind = RIC_JOB_USE, .user = user, .order = *order};
    uint32_t target_count;

    return ric_check_resolution(world, &job, NULL, &target_count);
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

/* The numbers that are kept for summons are not the game's to take. */
static bool has_room_for_game(const ric_world *world)
{
    uint32_t count = world->layout.summoned_units;

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        count += world->units[unit].creature != 0 && !world->units[unit].summoned;
    }

    return count < world->layout.max_units;
}

ric_error ric_world_add_unit(ric_world *world, const ric_unit_desc *desc, ric_unit *unit)
{
    ric_error error = ric_check_new_unit(world, desc);
    if (error != RIC_OK) {
        return error;
    }

    ric_square square = desc->at;
    uint32_t size = RIC_ROWS(world->pack, creatures)[desc->creature].size;
    if (!ric_is_on_map(world, square) || !ric_find_room(world, size, &square)) {
        return RIC_ERROR_BAD_SQUARE;
    }

    ric_job arrival = {.kind = RIC_JOB_ARRIVE, .user = ric_free_number(world)};
    if (arrival.user == 0 || !has_room_for_game(world)) {
        return RIC_ERROR_NO_ROOM;
    }

    bool started = world->phase != RIC_PHASE_OPENING;
    if (started && file_request(world, &arrival) != RIC_OK) {
        return RIC_ERROR_QUEUE_FULL;
    }

    ric_admit_unit(world, arrival.user, desc);
    if (!started) {
        ric_put_unit(world, arrival.user, square);
    }
    if (unit != NULL) {
        *unit = arrival.user;
    }

    return RIC_OK;
}

ric_error ric_world_reseed(ric_world *world, uint64_t seed)
{
    ric_error error = check_change(world, RIC_KIND_NONE, 0);
    if (error == RIC_OK) {
        ric_seed_world(world, seed);
    }

    return error;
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
        ric_put_attribute(world, unit, attribute, value);
        ric_rebound_attributes(world, unit, false);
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
    world->has_lent_fighter = true;

    return (ric_fighter *)ric_unit_read_fighter(world, unit);
}
