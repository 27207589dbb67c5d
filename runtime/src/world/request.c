#include "world/request.h"

#include "pack/mem.h"
#include "world/move.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/trigger.h"
#include "world/unit.h"

static void forget_in(ric_unit *reference, ric_unit unit)
{
    if (*reference == unit) {
        *reference = 0;
    }
}

static void forget_in_job(ric_job *job, ric_unit unit)
{
    /* A use with no user would be a trap's. */
    if (job->kind == RIC_JOB_USE && job->user == unit) {
        job->kind = RIC_JOB_NONE;
    }

    forget_in(&job->user, unit);
    forget_in(&job->source, unit);
    forget_in(&job->giver, unit);
    forget_in(&job->order.target, unit);
}

/* The game has yet to read the unit's last events, so until the next step it can still ask who that was. */
static void leave_keepsake(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];

    ric_note_on(world, unit)->keepsake = (ric_keepsake){state->key, state->creature, state->name};
    world->has_keepsakes = true;
    state->presence = RIC_GONE;
    state->creature = 0;
    state->name = 0;
    state->key = 0;
    state->status_count = 0;
    state->has_order = false;
    state->due_beat = 0;
}

/* Nothing may go on naming the unit, or it would name whoever gets the number next. */
void ric_retire_number(ric_world *world, ric_unit unit)
{
    leave_keepsake(world, unit);

    for (uint32_t i = 0; i < world->timer_count; i++) {
        forget_in_job(ric_timer_at(world, i), unit);
    }
    for (uint32_t i = 0; i < world->queue_count; i++) {
        forget_in_job(ric_queued_job(world, i), unit);
    }

    for (ric_unit other = 1; other <= world->last_unit; other++) {
        world->units[other].has_order &= world->units[other].order.target != unit;
        forget_in(&world->units[other].activity.target, unit);
        for (uint32_t i = 0; i < ric_status_count(&world->units[other]); i++) {
            forget_in(&ric_statuses_of(world, other)[i].source, unit);
        }
    }
}

void ric_forget_keepsakes(ric_world *world)
{
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        ric_note_on(world, unit)->keepsake.creature = 0;
        if (world->units[unit].creature == 0) {
            memset(&world->units[unit], 0, sizeof world->units[unit]);
        }
    }

    world->has_keepsakes = false;
}

static void place_unit(ric_world *world, ric_unit unit, ric_square square)
{
    ric_square from = world->units[unit].at;

    ric_mark_squares_of(world, unit, false);
    ric_find_room(world, ric_creature_row_of(world, unit)->size, &square);
    ric_mark_squares_of(world, unit, true);

    if (!ric_same_square(from, square)) {
        ric_teleport_unit(world, unit, square);
    }
}

static void change_unit(ric_world *world, const ric_job *job)
{
    ric_unit unit = job->user;

    if (job->kind == RIC_JOB_SET_STATE) {
        ric_enter_state(world, unit, job->id, 0);
    } else if (job->kind == RIC_JOB_ADD_STATUS) {
        ric_gain_status(world, unit, &(ric_gift){.status = job->id, .beats = job->beats});
    } else if (job->kind == RIC_JOB_REMOVE_STATUS) {
        ric_end_statuses(world, unit, job->id, 0);
    } else if (job->kind == RIC_JOB_SET_TEAM) {
        ric_join_team(world, unit, job->id, 0);
    } else if (job->kind == RIC_JOB_INTERRUPT) {
        ric_interrupt_unit(world, unit);
    } else if (job->kind == RIC_JOB_TURN) {
        ric_face_unit(world, unit, (ric_direction)job->order.facing);
    } else if (job->kind == RIC_JOB_PLACE && ric_is_on_stage(world, unit)) {
        place_unit(world, unit, job->order.square);
    }
}

void ric_grant_request(ric_world *world, const ric_job *job)
{
    ric_unit unit = job->user;
    bool on_stage = ric_is_on_stage(world, unit);
    if (unit == 0) {
        return;
    }

    if (job->kind == RIC_JOB_DEPART) {
        ric_leave_stage(world, unit);
        ric_retire_number(world, unit);
    } else if (job->kind == RIC_JOB_ARRIVE && !on_stage) {
        ric_enter_stage(world, unit, 0);
    } else if (on_stage || world->ended) {
        change_unit(world, job);
    }
}
