/* The squares that an order would take its user through. The order is rehearsed twice: once to learn how many there can
   be, and again up to a run that has so many. */
#include "world/change.h"
#include "world/onlooker.h"
#include "world/rehearsal.h"

#define MOST_RUNS 256U

typedef struct tracker {
    ric_onlooker onlooker;
    ric_unit unit;
    ric_square *squares;
    uint32_t capacity;
    uint32_t count; /* in this run */
} tracker;

static void track_arrival(ric_onlooker *onlooker, ric_unit unit, ric_square at)
{
    tracker *track = (tracker *)onlooker;

    if (unit == track->unit && track->count++ < track->capacity) {
        track->squares[track->count - 1] = at;
    }
}

/* Gives the most squares of any run, stopping at the first that has `enough`. */
static uint32_t track_runs(ric_rehearsal *trial, tracker *track, const ric_order *order, uint32_t enough)
{
    uint32_t most = 0;

    ric_start_runs(trial, track->unit, order, MOST_RUNS);

    for (track->count = 0; most < enough && ric_next_run(trial); track->count = 0) {
        most = track->count > most ? track->count : most;
    }

    return most;
}

uint32_t ric_unit_route(ric_world *world, ric_unit unit, const ric_order *order, ric_square *squares, uint32_t capacity)
{
    if (ric_check_at_rest(world) != RIC_OK || ric_unit_check(world, unit, order) != RIC_OK) {
        return 0;
    }

    tracker track = {.onlooker = {.see_arrival = track_arrival}, .unit = unit, .squares = squares};
    ric_rehearsal *trial = ric_open_rehearsal(world);

    trial->onlooker = &track.onlooker;
    trial->only_moves = true;

    uint32_t length = track_runs(trial, &track, order, UINT32_MAX);

    track.capacity = capacity;
    track_runs(trial, &track, order, capacity > 0 ? length : 0);
    ric_close_rehearsal(trial);

    return length;
}
