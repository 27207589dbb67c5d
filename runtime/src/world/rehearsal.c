/* The runs go through the forks as an odometer does: the last that has a lot left takes the next one, and those after
   it start over. Each run begins afresh from a copy of the state, so nothing has to be undone piece by piece. */
#include "world/rehearsal.h"

#include "hit/factor.h"
#include "pack/mem.h"
#include "world/blow.h"
#include "world/decide.h"
#include "world/job.h"
#include "world/snapshot.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/technique.h"
#include "world/unit.h"

#define RUNS_FOR_EACH_SAMPLE 8

static uint32_t sample_count(const ric_rehearsal *trial)
{
    return (trial->most_runs + RUNS_FOR_EACH_SAMPLE - 1) / RUNS_FOR_EACH_SAMPLE;
}

static uint32_t take_fork(ric_rehearsal *trial, const ric_lots *lots)
{
    ric_fork *fork = &trial->forks[trial->depth++];
    bool is_new = trial->run == 1 || trial->depth > trial->shared_depth + 1;
    uint32_t lot = 0;
    uint32_t count = 0;
    ric_lots_walk *walk = &trial->walk;

    fork->taken = is_new ? 0 : fork->taken;
    for (ric_start_lots(lots, walk); (is_new || count <= fork->taken) && ric_next_lot(walk); count++) {
        if (count == fork->taken) {
            lot = walk->lot;
            trial->weight = ric_multiply_divide(trial->weight, walk->weight, walk->total);
        }
    }

    fork->offered = is_new ? count : fork->offered;

    return lot;
}

static bool may_fork(const ric_rehearsal *trial)
{
    return !trial->sampling && !trial->previewing && trial->depth < RIC_MAX_FORKS;
}

static uint32_t choose_in_rehearsal(ric_guide *guide, const ric_lots *lots)
{
    ric_rehearsal *trial = (ric_rehearsal *)guide;
    if (may_fork(trial)) {
        return take_fork(trial, lots);
    }

    trial->overflowed = true;

    return ric_draw_lot(lots, &trial->rng);
}

static uint32_t answer_anew(ric_rehearsal *trial, const ric_lots *lots, uint64_t key)
{
    if (trial->conceding) {
        return trial->outer != NULL ? trial->outer->answer(trial->outer, lots, key) : ric_draw_answer(lots, key);
    }
    if (may_fork(trial)) {
        return take_fork(trial, lots);
    }

    trial->overflowed = true;

    /* A sample must not vary with the world's luck. But with no room to remember an answer, only the key can repeat it.
     */
    bool is_remembered = trial->answer_count < RIC_MAX_ANSWERS;

    return ric_draw_answer(lots, is_remembered ? ric_rng_next(&trial->rng) : key ^ (uint64_t)trial->run << 32);
}

static uint32_t answer_in_rehearsal(ric_guide *guide, const ric_lots *lots, uint64_t key)
{
    ric_rehearsal *trial = (ric_rehearsal *)guide;

    for (uint32_t i = 0; i < trial->answer_count; i++) {
        if (trial->keys[i] == key) {
            return trial->answers[i];
        }
    }

    uint32_t lot = answer_anew(trial, lots, key);
    if (trial->answer_count == RIC_MAX_ANSWERS) {
        trial->overflowed = true;
        return lot;
    }

    trial->keys[trial->answer_count] = key;
    trial->answers[trial->answer_count++] = lot;

    return lot;
}

/* Only some runs preview a blow, so a chance that a modifier first asks about there cannot be a fork. */
ric_error ric_preview_in_rehearsal(ric_rehearsal *trial, const ric_view *view, const ric_blow *blow,
                                   ric_preview *preview)
{
    trial->previewing = true;

    ric_error error = ric_preview_unit_blow(view, false, false, blow, preview);

    trial->previewing = false;

    return error;
}

static void *spare_state(const ric_world *world)
{
    return ric_region_of(world, RIC_REGION_SPARE);
}

const ric_unit_state *ric_unit_before(const ric_rehearsal *trial, ric_unit unit)
{
    const char *units = (const char *)spare_state(trial->world) + offsetof(ric_world, units) - RIC_STATE_OFFSET;

    return (const ric_unit_state *)(const void *)units + unit;
}

const ric_fighter *ric_fighter_before(const ric_rehearsal *trial, ric_unit unit)
{
    const ric_world *world = trial->world;
    size_t offset = (size_t)((const char *)ric_fighter_of(world, unit) - (const char *)world) - RIC_STATE_OFFSET;

    return (const void *)((const char *)spare_state(world) + offset);
}

/* Timers are only ever added by an order, so their count is all that needs keeping. */
ric_rehearsal *ric_open_rehearsal(ric_world *world)
{
    ric_rehearsal *trial = ric_region_of(world, RIC_REGION_REHEARSAL);
    bool lays_terrain = ric_needs_feature(world->pack, RIC_FEATURE_EFFECT_SET_TERRAIN);

    memset(trial, 0, sizeof *trial);
    trial->guide = (ric_guide){choose_in_rehearsal, answer_in_rehearsal};
    trial->world = world;
    trial->outer = world->guide;
    trial->state_size = world->layout.regions[lays_terrain ? RIC_REGION_TIMERS : RIC_REGION_TERRAIN] - RIC_STATE_OFFSET;
    trial->queue_end = world->queue_count > 0 ? world->queue_first + world->queue_count : world->queue_floor;

    memcpy(trial->passing, (char *)world + RIC_PASSING_OFFSET, sizeof trial->passing);
    memcpy(spare_state(world), (char *)world + RIC_STATE_OFFSET, trial->state_size);

    return trial;
}

void ric_close_rehearsal(ric_rehearsal *trial)
{
    ric_world *world = trial->world;

    ric_adopt_state(world, spare_state(world), trial->state_size);
    memcpy((char *)world + RIC_PASSING_OFFSET, trial->passing, sizeof trial->passing);
}

void ric_start_runs(ric_rehearsal *trial, ric_unit unit, const ric_order *order, uint32_t most_runs)
{
    trial->unit = unit;
    trial->order = *order;
    trial->most_runs = most_runs;
    trial->run = 0;
    trial->sampling = false;
    trial->overflowed = false;
}

/* Statuses that will have run out by then are no part of what the order does. */
static void skip_to_beat(ric_world *world, uint32_t beat)
{
    world->beat = beat;

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        if (ric_is_on_stage(world, unit) && world->units[unit].expiry < beat) {
            ric_end_statuses(world, unit, 0, 0);
        }
    }
}

static void reset_world(ric_rehearsal *trial)
{
    ric_world *world = trial->world;

    ric_adopt_state(world, spare_state(world), trial->state_size);
    ric_mute_events(world);
    world->guide = &trial->guide;

    /* The game's requests stay where they are, below its floor. */
    world->queue_first = trial->queue_end;
    world->queue_floor = trial->queue_end;

    /* Units that have no facing get one as the scene opens. */
    for (ric_unit unit = 1; world->phase == RIC_PHASE_OPENING && unit <= world->last_unit; unit++) {
        if (ric_is_on_stage(world, unit)) {
            ric_announce_unit(world, unit, 0);
        }
    }

    skip_to_beat(world, ric_beat_of_next_choice(world, trial->unit));
    world->phase = RIC_PHASE_DECIDE;
}

static bool begin_rehearsed_order(ric_rehearsal *trial)
{
    ric_world *world = trial->world;
    ric_unit_state *state = &world->units[trial->unit];

    ric_interrupt_unit(world, trial->unit);
    state->order = trial->order;
    state->has_order = true;

    trial->conceding = true;
    ric_follow_order(world, trial->unit);
    trial->conceding = false;

    return state->activity.technique != 0;
}

static bool has_moves_left(const ric_world *world)
{
    ric_span left = world->progress.effects;
    const ric_effect_row *effect = &RIC_ROWS(world->pack, effects)[left.first];

    while (left.count > 0 && !ric_may_travel(effect)) {
        left.count--;
        effect++;
    }

    return left.count > 0 || world->progress.depth > 0 || world->waiting_jobs > 0;
}

static void play_run(ric_rehearsal *trial)
{
    ric_world *world = trial->world;

    trial->weight = trial->sampling ? RIC_WHOLE_WEIGHT / sample_count(trial) : RIC_WHOLE_WEIGHT;
    trial->depth = 0;
    trial->answer_count = 0;
    trial->cut_short = false;

    reset_world(trial);
    if (!begin_rehearsed_order(trial)) {
        return;
    }

    skip_to_beat(world, world->units[trial->unit].due_beat);
    world->onlooker = trial->onlooker;
    ric_start_resolving(world, trial->unit);

    while (world->error == RIC_OK && !trial->cut_short && (!trial->only_moves || has_moves_left(world))) {
        if (world->progress.job.kind != RIC_JOB_NONE) {
            ric_continue_job(world);
        } else if (!ric_take_next_job(world)) {
            break;
        }
    }
}

/* Returns false if the last run was the last path. */
static bool turn_odometer(ric_rehearsal *trial)
{
    for (uint32_t depth = trial->depth; depth > 0; depth--) {
        ric_fork *fork = &trial->forks[depth - 1];

        if (++fork->taken < fork->offered) {
            trial->shared_depth = depth - 1;
            return true;
        }
    }

    return false;
}

/* If every path forked as much as the last, there would be this many. It is a guess, so it is given some slack. */
static bool seems_too_wide(const ric_rehearsal *trial)
{
    uint64_t paths = 1;
    uint64_t too_many = (uint64_t)trial->most_runs * RUNS_FOR_EACH_SAMPLE;

    for (uint32_t i = 0; i < trial->depth && paths <= too_many; i++) {
        paths *= trial->forks[i].offered;
    }

    return paths > too_many;
}

bool ric_next_run(ric_rehearsal *trial)
{
    if (trial->sampling && trial->run == sample_count(trial)) {
        return false;
    }

    if (!trial->sampling && trial->run > 0) {
        bool has_more = turn_odometer(trial);
        if (!has_more && !trial->overflowed) {
            return false;
        }

        if (trial->overflowed || trial->run == trial->most_runs || seems_too_wide(trial)) {
            trial->sampling = true;
            trial->rng = ric_rng_seed(0);
            trial->run = 0;
        }
    }

    trial->run++;
    play_run(trial);

    return true;
}
