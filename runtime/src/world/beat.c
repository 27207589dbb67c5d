/* One beat, in order: (a) timers run down, and terrain acts; (b) each idle unit decides; (c) techniques in their last
   beat resolve; (d) the first outcome that holds ends the scene. The trigger queue is emptied as the scene
   opens, and again after (a) and every technique. Outcomes wait for the end of the beat, because "trapped" can be true
   for an instant before the rescuer spawns.

   In a scene with turns, (b) and (c) are a round, which turn.c plays.

   The faster unit goes first. Ties are drawn afresh each beat, since in a fixed order the first unit would win most
   mirror matches.

   A step is a loop over small pieces of work, each of which records a bounded number of events. It can stop between any
   two and take up there again, which is how a full buffer loses nothing. */
#include "world/beat.h"

#include "world/decide.h"
#include "world/grant.h"
#include "world/job.h"
#include "world/modifier.h"
#include "world/ranking.h"
#include "world/request.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/summon.h"
#include "world/trigger.h"
#include "world/turn.h"
#include "world/unit.h"
#include "world/watch.h"

static void enter_phase(ric_world *world, ric_phase phase)
{
    world->phase = (uint8_t)phase;
    world->cursor = 0;
    ric_notice_anything(world);
}

static void open_scene(ric_world *world)
{
    if (world->cursor == world->last_unit) {
        world->look = true;
        enter_phase(world, RIC_PHASE_OPENED);
        return;
    }

    ric_unit unit = (ric_unit)++world->cursor;
    if (ric_is_on_stage(world, unit)) {
        ric_announce_unit(world, unit, 0);
    }
}

static void run_timers_down(ric_world *world)
{
    for (uint32_t unit = world->cursor + 1; unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];

        if (state->presence == RIC_ON_STAGE &&
            (state->expiry < world->beat || state->fallen != ric_fighter_of(world, (ric_unit)unit)->down ||
             RIC_USES(world, GRANTS))) {
            ric_notice_equipment(world, (ric_unit)unit);
            ric_end_statuses(world, (ric_unit)unit, 0, 0);
            ric_notice_fall(world, (ric_unit)unit, 0);
            world->cursor = unit;
            return;
        }
    }

    /* Delayed effects are part of the timers, so conditions are not looked at before them. */
    if (RIC_HAS(DELAYS)) {
        ric_queue_due_timers(world);
    }

    world->look = world->queue_count == 0;
    ric_raise(world, RIC_CUE_BEAT, 0, 0, 0);
    enter_phase(world, world->terrain_acts ? RIC_PHASE_TERRAIN : RIC_PHASE_ASK);
}

/* The cursor counts through every terrain for each unit. */
static void let_terrain_act(ric_world *world)
{
    uint32_t terrain_count = world->pack->counts[RIC_KIND_TERRAIN];

    while (RIC_HAS(ACTIVE_TERRAIN) && world->cursor < terrain_count * world->last_unit) {
        ric_job job = {.kind = RIC_JOB_TERRAIN, .id = (ric_id)(world->cursor % terrain_count + 1)};
        ric_unit unit = (ric_unit)(world->cursor++ / terrain_count + 1);
        const ric_terrain_row *terrain = &RIC_ROWS(world->pack, terrain)[job.id];
        if (terrain->effects.count == 0) {
            continue;
        }

        ric_view view = ric_view_of(world, 0, unit, 0);
        job.order.target = unit;
        job.order.at_square = true;

        if (ric_fits(&view, terrain->who, unit) &&
            ric_find_terrain(world, job.id, terrain->within, ric_footprint_of(&world->units[unit]),
                             &job.order.square)) {
            ric_start_job(world, &job);
            return;
        }
    }

    enter_phase(world, RIC_PHASE_ASK);
}

static void shuffle_ties(ric_world *world, uint64_t *turns, uint32_t count)
{
    ric_dice dice = ric_dice_of(world);
    uint32_t first_tied = 0;

    for (uint32_t i = 1; i < count; i++) {
        if (turns[i] >> 48 != turns[first_tied] >> 48) {
            first_tied = i;
            continue;
        }

        uint32_t other = first_tied + ric_choose_below(&dice, i - first_tied + 1);
        uint64_t turn = turns[i];
        turns[i] = turns[other];
        turns[other] = turn;
    }
}

/* Lists the units that decide or resolve in this beat. A turn is a speed, then the unit's salt, then the unit. Ties are
   shuffled from the order of their salts, so that the order in which the scene lists them does not matter. */
static void draw_turns(ric_world *world)
{
    uint64_t *turns = ric_region_of(world, RIC_REGION_TURNS);
    bool in_turns = ric_is_played_in_turns(world);
    uint32_t count = 0;

    for (uint32_t number = 1; number <= world->last_unit; number++) {
        const ric_unit_state *state = &world->units[number];
        ric_unit unit = (ric_unit)number;
        bool has_turn =
            in_turns ? state->presence == RIC_ON_STAGE : state->due_beat == world->beat || ric_is_ready(world, state);
        if (!has_turn) {
            continue;
        }

        uint64_t speed = state->speed;
        if (ric_has_modifiers(world, unit, RIC_STAT_BIT(SPEED))) {
            ric_view view = ric_view_of(world, unit, 0, 0);
            speed = ric_modified_whole(&view, RIC_STAT_SPEED, state->speed);
        }

        turns[count++] = speed << 48 | (uint64_t)state->salt << 16 | unit;
    }

    ric_sort_ranks(turns, count);
    shuffle_ties(world, turns, count);
    world->turn_count = count;
}

static int ask_for_orders(ric_world *world, ric_step *step)
{
    ric_order aimed;

    if (ric_is_played_in_turns(world)) {
        draw_turns(world);
        ric_open_round(world, ric_region_of(world, RIC_REGION_TURNS), world->turn_count);
        enter_phase(world, RIC_PHASE_ROUND);
        return RIC_GO_ON;
    }

    for (uint32_t unit = 1; unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];
        if (state->controlled && ric_is_ready(world, state) && !ric_keep_order(world, (ric_unit)unit, &aimed)) {
            step->unit = (ric_unit)unit;
            return RIC_STEP_ORDER;
        }
    }

    draw_turns(world);
    enter_phase(world, RIC_PHASE_DECIDE);

    return RIC_GO_ON;
}

static ric_unit take_turn(ric_world *world)
{
    const uint64_t *turns = ric_region_of(world, RIC_REGION_TURNS);

    return (ric_unit)turns[world->cursor++];
}

static void let_units_decide(ric_world *world)
{
    while (world->cursor < world->turn_count) {
        ric_unit unit = take_turn(world);
        if (ric_is_ready(world, &world->units[unit])) {
            ric_decide(world, unit, true);
        }
        if (ric_is_full(world)) {
            return;
        }
    }

    enter_phase(world, RIC_PHASE_RESOLVE);
}

static void check_outcomes(ric_world *world)
{
    ric_span outcomes = ric_scene_of(world)->outcomes;
    ric_view view = ric_view_of(world, 0, 0, 0);

    for (uint32_t id = outcomes.first; id < outcomes.first + outcomes.count && world->outcome == 0; id++) {
        const ric_outcome_row *outcome = &RIC_ROWS(world->pack, outcomes)[id];
        if (!ric_holds(&view, outcome->when)) {
            continue;
        }

        world->outcome = (ric_id)id;
        ric_emit(world, RIC_EVENT_OUTCOME, 0, id)->amount = (int32_t)outcome->verdict;

        /* A defeat ends the journey, whatever an effect had asked for. */
        if (outcome->next_scene != 0 || outcome->verdict == RIC_VERDICT_DEFEAT) {
            world->next_scene = (ric_id)outcome->next_scene;
        }
    }

    if (world->next_scene != 0) {
        ric_emit(world, RIC_EVENT_NEXT_SCENE, 0, world->next_scene);
    }

    world->ended = world->outcome != 0 || world->next_scene != 0;
}

static int end_beat(ric_world *world)
{
    check_outcomes(world);
    enter_phase(world, RIC_PHASE_NEW_BEAT);

    return world->ended ? RIC_STEP_ENDED : RIC_STEP_BEAT;
}

static int play_round(ric_world *world, ric_step *step)
{
    ric_notice_anything(world);

    switch (RIC_HAS(TURNS) ? ric_play_round(world, step) : RIC_ROUND_IS_OVER) {
    case RIC_ROUND_GOES_ON:
        return RIC_GO_ON;
    case RIC_ROUND_HAS_NEW_TURN:
        return RIC_STEP_TURN;
    case RIC_ROUND_NEEDS_ORDER:
        return RIC_STEP_ORDER;
    case RIC_ROUND_IS_OVER:
        break;
    }

    return end_beat(world);
}

static int resolve_techniques(ric_world *world)
{
    while (world->cursor < world->turn_count) {
        ric_unit unit = take_turn(world);
        const ric_unit_state *state = &world->units[unit];

        if (state->activity.technique != 0 && state->due_beat == world->beat) {
            ric_start_resolving(world, unit);
            return RIC_GO_ON;
        }
    }

    return end_beat(world);
}

static int advance_phase(ric_world *world, ric_step *step)
{
    switch ((ric_phase)world->phase) {
    case RIC_PHASE_OPENED:
        enter_phase(world, RIC_PHASE_NEW_BEAT);
        return RIC_STEP_BEAT;
    case RIC_PHASE_NEW_BEAT:
        world->beat++;
        world->luck = ric_draw_luck(&world->rng);
        if (RIC_USES(world, EFFECT_SUMMON)) {
            ric_dismiss_summoned(world);
        }
        enter_phase(world, RIC_PHASE_TIMERS);
        break;
    case RIC_PHASE_TERRAIN:
        let_terrain_act(world);
        break;
    case RIC_PHASE_ASK:
        return ask_for_orders(world, step);
    case RIC_PHASE_ROUND:
        return play_round(world, step);
    case RIC_PHASE_DECIDE:
        let_units_decide(world);
        break;
    case RIC_PHASE_RESOLVE:
        return resolve_techniques(world);
    case RIC_PHASE_OPENING:
    case RIC_PHASE_TIMERS:
        /* These go ahead of the queue. */
        break;
    }

    return RIC_GO_ON;
}

int ric_play_piece(ric_world *world, ric_step *step)
{
    if (world->error != RIC_OK) {
        return RIC_STEP_FAILED;
    }
    if (ric_is_full(world)) {
        return RIC_STEP_MORE;
    }

    if (world->progress.job.kind != RIC_JOB_NONE) {
        ric_continue_job(world);
    } else if (world->phase == RIC_PHASE_OPENING) {
        open_scene(world);
    } else if (world->phase == RIC_PHASE_TIMERS) {
        run_timers_down(world);
    } else if (!ric_take_next_job(world)) {
        return world->settling ? RIC_STEP_SETTLED : advance_phase(world, step);
    }

    return RIC_GO_ON;
}

ric_step ric_world_step(ric_world *world)
{
    ric_step step = {.events = ric_region_of(world, RIC_REGION_EVENTS)};
    int status = world->ended ? RIC_STEP_ENDED : RIC_GO_ON;

    world->event_count = 0;
    if (world->has_keepsakes && !world->paused) {
        ric_forget_keepsakes(world);
    }
    if (!world->paused || world->has_lent_fighter) {
        ric_notice_anything(world);
    }
    if (!world->paused) {
        world->settling = world->queue_count > 0 && world->phase != RIC_PHASE_OPENING;
    }

    while (status == RIC_GO_ON) {
        status = ric_play_piece(world, &step);
    }

    world->paused = status == RIC_STEP_MORE;
    step.status = (ric_step_status)status;
    step.beat = world->beat;
    step.event_count = world->event_count;
    step.outcome = world->outcome;
    step.verdict = (ric_verdict)RIC_ROWS(world->pack, outcomes)[world->outcome].verdict;
    step.next_scene = world->ended ? world->next_scene : 0;
    step.error = (ric_error)world->error;
    step.trigger = world->blamed_trigger;
    step.technique = world->blamed_technique;

    return step;
}
