/* The time of a status counts from the end of the beat that gave it. Giving it again adds a stack if it has room for
   one, and renews its time as its definition says; all its stacks share that time. A permanent one stays permanent.

   A status that equipment grants lasts while it is granted, whatever becomes of its own time. */
#include "world/status.h"

#include "world/event.h"
#include "world/trigger.h"
#include "world/unit.h"

/* The latest beat that is not for ever. */
#define LATEST_BEAT (RIC_FOREVER - 1)

ric_held_status *ric_find_status(const ric_world *world, ric_unit unit, uint32_t status)
{
    ric_held_status *held = ric_statuses_of(world, unit);

    for (uint32_t i = 0; i < ric_status_count(&world->units[unit]); i++) {
        if (held[i].status == status) {
            return &held[i];
        }
    }

    return NULL;
}

ric_held_status *ric_put_status(ric_world *world, ric_unit unit, const ric_held_status *status)
{
    ric_unit_state *state = &world->units[unit];
    ric_held_status *held = ric_find_status(world, unit, status->status);

    if (held == NULL && state->status_count == world->layout.max_statuses) {
        ric_stop_world(world, RIC_ERROR_TOO_MANY_STATUSES, &world->progress.job);
        return NULL;
    }

    held = held != NULL ? held : &ric_statuses_of(world, unit)[state->status_count++];
    *held = *status;
    ric_refresh_unit(world, unit);

    return held;
}

static uint32_t renewed_last_beat(const ric_world *world, uint32_t renewal, uint32_t last_beat, uint32_t beats)
{
    uint32_t restarted = world->beat + beats;

    if (beats == 0 || last_beat == RIC_FOREVER) {
        return RIC_FOREVER;
    }
    if (renewal == RIC_RENEW_ADD && last_beat > world->beat) {
        return beats < LATEST_BEAT - last_beat ? last_beat + beats : LATEST_BEAT;
    }

    return renewal == RIC_RENEW_LONGEST && last_beat > restarted ? last_beat : restarted;
}

ric_held_status *ric_hold_status(ric_world *world, ric_unit unit, const ric_gift *gift)
{
    const ric_status_row *row = &RIC_ROWS(world->pack, statuses)[gift->status];
    const ric_held_status *before = ric_find_status(world, unit, gift->status);
    ric_held_status held = {.status = gift->status};
    uint32_t stacks = gift->stacks > 0 ? gift->stacks : 1;

    if (before != NULL) {
        held = *before;
        stacks += before->more_stacks + 1U;
    } else if (RIC_USES(world, CUE_TICK)) {
        held.first_beat = world->beat;
    }

    stacks = stacks < row->stacks ? stacks : row->stacks;
    held.more_stacks = (uint16_t)(stacks > 0 ? stacks - 1 : 0);
    held.source = gift->source != 0 ? gift->source : held.source;
    held.last_beat = renewed_last_beat(world, row->renew, held.last_beat, gift->beats != 0 ? gift->beats : row->beats);

    return ric_put_status(world, unit, &held);
}

void ric_hold_statuses(ric_world *world, ric_unit unit, ric_span statuses)
{
    for (uint32_t i = 0; RIC_HAS(STATUSES) && i < statuses.count; i++) {
        ric_hold_status(world, unit, &(ric_gift){.status = (ric_id)ric_list_of(world, statuses)[i]});
    }
}

void ric_restart_statuses(ric_world *world, ric_unit unit)
{
    ric_held_status *held = ric_statuses_of(world, unit);

    for (uint32_t i = 0; i < ric_status_count(&world->units[unit]); i++) {
        uint32_t beats = RIC_ROWS(world->pack, statuses)[held[i].status].beats;

        held[i].first_beat = RIC_USES(world, CUE_TICK) ? world->beat : 0;
        if (held[i].last_beat != 0) {
            held[i].last_beat = renewed_last_beat(world, RIC_RENEW_RESTART, held[i].last_beat, beats);
        }
    }

    ric_refresh_unit(world, unit);
}

void ric_announce_status(ric_world *world, ric_unit unit, const ric_held_status *held)
{
    ric_event *event = ric_emit(world, RIC_EVENT_STATUS, unit, held->status);
    uint32_t beats = held->last_beat - world->beat;

    event->other = held->source;
    event->stacks = (uint16_t)(held->more_stacks + 1);
    if (!ric_is_lasting(held)) {
        event->amount = beats < INT32_MAX ? (int32_t)beats : INT32_MAX;
    }
}

void ric_gain_status(ric_world *world, ric_unit unit, const ric_gift *gift)
{
    const ric_held_status *held = RIC_HAS(STATUSES) ? ric_hold_status(world, unit, gift) : NULL;

    if (held != NULL) {
        ric_announce_status(world, unit, held);
        ric_interrupt_if_helpless(world, unit);
    }
}

void ric_end_statuses(ric_world *world, ric_unit unit, ric_id status, uint32_t until)
{
    ric_unit_state *state = &world->units[unit];
    ric_held_status *held = ric_statuses_of(world, unit);
    uint16_t kept = 0;

    for (uint32_t i = 0; i < ric_status_count(state); i++) {
        bool is_over = held[i].last_beat < world->beat || held[i].last_beat == 0 || held[i].status == status ||
                       (RIC_ROWS(world->pack, statuses)[held[i].status].until & until) != 0;

        if (is_over && !held[i].granted) {
            ric_emit(world, RIC_EVENT_STATUS_END, unit, held[i].status);
            continue;
        }

        held[kept] = held[i];
        if (is_over) {
            held[kept].last_beat = 0;
            held[kept].more_stacks = 0;
        }
        kept++;
    }

    if (RIC_HAS(STATUSES)) {
        state->status_count = kept;
        ric_refresh_unit(world, unit);
    }
}

void ric_shed_stacks(ric_world *world, ric_unit unit, ric_id status, uint32_t stacks)
{
    ric_held_status *held = ric_find_status(world, unit, status);
    if (held == NULL || stacks == 0) {
        return;
    }

    if (stacks > held->more_stacks) {
        ric_end_statuses(world, unit, status, 0);
        return;
    }

    held->more_stacks = (uint16_t)(held->more_stacks - stacks);
    ric_emit(world, RIC_EVENT_STACKS, unit, status)->stacks = (uint16_t)(held->more_stacks + 1);
}
