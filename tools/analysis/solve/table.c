#include "analysis/solve/table.h"

#include "world/beat.h"
#include "world/start.h"

/* Runs that have forked this much are merged before they go on. Otherwise two blows in a beat would multiply. */
#define WIDE 8
#define WORK_OF_A_DECISION 2

void ric_set_table(game_table *table, dealing way)
{
    size_t size = ric_world_size(table->pack, &(ric_world_desc){.scene = table->scene});

    table->asked = ric_find_interests(table->memory, table->pack, table->scene);
    table->world = (ric_world *)NEW_ARRAY(table->memory, uint64_t, (size + sizeof(ric_world)) / sizeof(uint64_t));
    ric_start_dealer(&table->dice, table->memory, way);
}

void ric_take_up_world(game_table *table)
{
    table->world->guide = &table->dice.guide;
    table->world->muted = table->audience == NULL;
}

void ric_renew_luck(game_table *table)
{
    table->world->rng = ric_rng_seed(table->dice.answers.count);
    table->world->luck = 0;
}

stop ric_open_scene(game_table *table)
{
    ric_world_desc desc = {.scene = table->scene};
    ric_layout layout;
    ric_error error = ric_plan_world(table->pack, &desc, &layout);

    table->dice.answers.count = 0;
    table->beats = 0;
    error = error == RIC_OK ? ric_set_stage(table->pack, table->world, &layout, &desc) : error;

    if (error == RIC_OK) {
        ric_take_up_world(table);
        ric_renew_luck(table);
        error = ric_place_units(table->world, &desc);
    }

    table->world->error = (uint8_t)error;
    return error == RIC_OK ? ric_play_on(table) : STOP_FAILED;
}

static bool is_idle(const ric_world *world)
{
    return world->progress.job.kind == RIC_JOB_NONE && world->queue_count == 0 && world->waiting_jobs == 0 &&
           !world->look && world->error == RIC_OK;
}

/* A world that has ever had active terrain goes through its phase, so one stops there only after some has acted. */
static bool should_pause(const game_table *table)
{
    const ric_world *world = table->world;

    if (world->phase == RIC_PHASE_OPENING || world->phase == RIC_PHASE_TIMERS ||
        (world->phase == RIC_PHASE_TERRAIN && world->cursor == 0)) {
        return false;
    }

    return table->dice.width >= WIDE || (world->phase == RIC_PHASE_NEW_BEAT && table->beats > 0);
}

/* Units come, go and change sides. */
static void hand_over_team(const game_table *table)
{
    for (ric_unit unit = 1; table->player != 0 && unit <= table->world->last_unit; unit++) {
        table->world->units[unit].controlled = table->world->units[unit].team == table->player;
    }
}

static void tell_events(const game_table *table, int status)
{
    ric_world *world = table->world;
    const ric_event *events = ric_region_of(world, RIC_REGION_EVENTS);

    for (uint32_t i = 0; i < world->event_count; i++) {
        table->audience->hear(table->audience->context, world, &events[i]);
    }

    world->event_count = 0;

    if (status == RIC_STEP_BEAT || status == RIC_STEP_ENDED) {
        table->audience->end_beat(table->audience->context, world, world->beat);
    }
}

static int play_piece(game_table *table)
{
    ric_world *world = table->world;
    uint32_t beat = world->beat;
    bool is_deciding = world->phase == RIC_PHASE_DECIDE || world->phase == RIC_PHASE_ROUND;
    ric_step step = {0};
    int status = ric_play_piece(world, &step);

    table->decider = status == RIC_STEP_ORDER ? step.unit : 0;
    table->beats += world->beat - beat;
    table->work += 1 + (is_deciding ? WORK_OF_A_DECISION * (uint64_t)world->last_unit : 0);

    if (world->beat != beat || status == RIC_STEP_BEAT) {
        table->dice.answers.count = 0;
        ric_renew_luck(table);
    }

    if (table->audience != NULL && !table->dice.is_lost) {
        tell_events(table, status);
    }

    return status;
}

stop ric_play_on(game_table *table)
{
    table->beats = 0;
    table->decider = 0;

    for (bool has_begun = false; !table->dice.is_lost; has_begun = true) {
        if (is_idle(table->world)) {
            hand_over_team(table);

            if (has_begun && should_pause(table)) {
                return STOP_PAUSE;
            }
        }

        int status = play_piece(table);

        if (table->dice.is_lost) {
            break;
        }
        if (status == RIC_STEP_ORDER) {
            return STOP_ORDER;
        }
        if (status == RIC_STEP_ENDED || status == RIC_STEP_FAILED) {
            return status == RIC_STEP_ENDED ? STOP_ENDED : STOP_FAILED;
        }
    }

    return STOP_LOST;
}
