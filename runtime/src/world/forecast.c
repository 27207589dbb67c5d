/* A forecast adds up the runs of a rehearsal, each by its weight. What becomes of the units is read off the world after
   each run. The odds of a blow are worked out whole as it is about to be dealt, so they are exact even in a sample,
   unless an earlier roll changes them. */
#include "ricasso/forecast.h"

#include "hit/factor.h"
#include "pack/mem.h"
#include "world/blow.h"
#include "world/change.h"
#include "world/rehearsal.h"
#include "world/strike.h"

#define DEFAULT_EFFORT 16384U

/* Every run copies the state, so in a large world there are fewer by default. */
#define MOST_BYTES_COPIED (UINT64_C(1) << 29)

#define MAX_ENDS 8

/* Where the user may end. */
typedef struct ending {
    ric_square at;
    uint8_t facing;
    ric_chance chance;
} ending;

typedef struct forecaster {
    ric_onlooker onlooker;
    ric_rehearsal *trial;
    ric_forecast *forecast;
    uint32_t seen_in_run[RIC_FORECAST_ROOM]; /* by blow: the last run that dealt it */
    ending ends[MAX_ENDS];
    bool was_sampling;
} forecaster;

/* Its part of an amount. What can happen at all never comes to 0. */
static int64_t weighed(const ric_rehearsal *trial, int64_t amount)
{
    int64_t share = ric_multiply_divide(amount, trial->weight, RIC_WHOLE_WEIGHT);

    return share == 0 && amount > 0 ? 1 : share;
}

static void add_chance(const ric_rehearsal *trial, ric_chance *sum, ric_chance chance)
{
    int64_t total = *sum + weighed(trial, chance);

    *sum = total < RIC_CERTAIN ? (ric_chance)total : RIC_CERTAIN;
}

static void start_over_if_sampling(forecaster *seer)
{
    if (seer->trial->sampling != seer->was_sampling) {
        seer->was_sampling = true;
        memset(seer->forecast, 0, sizeof *seer->forecast);
        memset(seer->seen_in_run, 0, sizeof seer->seen_in_run);
        memset(seer->ends, 0, sizeof seer->ends);
    }
}

/* A run's second blow between the same two units is matched with the other runs' second. */
static ric_blow_forecast *entry_of_blow(forecaster *seer, const ric_view *view, const ric_blow *blow)
{
    ric_forecast *forecast = seer->forecast;
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    ric_unit target = view->roles[RIC_ROLE_TARGET];
    uint32_t i = 0;

    for (; i < forecast->blow_count; i++) {
        const ric_blow_forecast *entry = &forecast->blows[i];
        if (seer->seen_in_run[i] != seer->trial->run && entry->attacker == attacker && entry->target == target &&
            entry->technique == view->technique) {
            break;
        }
    }

    if (i == RIC_FORECAST_ROOM) {
        forecast->cut_short = true;
        return NULL;
    }
    if (i == forecast->blow_count) {
        ric_blow_forecast *added = &forecast->blows[forecast->blow_count++];

        added->attacker = attacker;
        added->target = target;
        added->technique = view->technique;
        added->arc = (uint8_t)ric_arc_of_blow(view);
        added->blow = *blow;
    }

    seer->seen_in_run[i] = seer->trial->run;

    return &forecast->blows[i];
}

static void count_blow(ric_onlooker *onlooker, const ric_view *view, const ric_blow *blow)
{
    forecaster *seer = (forecaster *)onlooker;
    const ric_rehearsal *trial = seer->trial;

    start_over_if_sampling(seer);

    ric_blow_forecast *entry = entry_of_blow(seer, view, blow);
    ric_preview odds;
    if (entry == NULL || !ric_is_untrodden(trial) ||
        ric_preview_in_rehearsal(seer->trial, view, blow, &odds) != RIC_OK) {
        return;
    }

    add_chance(trial, &entry->dealt, RIC_CERTAIN);
    add_chance(trial, &entry->odds.missed, odds.missed);
    add_chance(trial, &entry->odds.blocked, odds.blocked);
    add_chance(trial, &entry->odds.no_target, odds.no_target);
    add_chance(trial, &entry->odds.hit, odds.hit);
    add_chance(trial, &entry->odds.gap, (ric_chance)ric_multiply_divide(odds.gap, odds.hit, RIC_CERTAIN));
    add_chance(trial, &entry->odds.wounds, odds.wounds);
    add_chance(trial, &entry->odds.disables, odds.disables);
    entry->odds.damage += (uint64_t)weighed(trial, (int64_t)odds.damage);
}

static ric_unit_forecast *entry_of_unit(ric_forecast *forecast, ric_unit unit)
{
    uint32_t i = 0;
    while (i < forecast->unit_count && forecast->units[i].unit != unit) {
        i++;
    }

    if (i == RIC_FORECAST_ROOM) {
        forecast->cut_short = true;
        return NULL;
    }
    if (i == forecast->unit_count) {
        forecast->units[forecast->unit_count++].unit = unit;
    }

    return &forecast->units[i];
}

static void count_unit(forecaster *seer, ric_unit unit)
{
    const ric_rehearsal *trial = seer->trial;
    const ric_fighter *before = ric_fighter_before(trial, unit);
    const ric_fighter *after = ric_fighter_of(trial->world, unit);
    int32_t change = after->health - before->health;
    bool fell = after->down && !before->down;
    if (ric_unit_before(trial, unit)->presence != RIC_ON_STAGE || (change == 0 && !fell)) {
        return;
    }

    ric_unit_forecast *entry = entry_of_unit(seer->forecast, unit);
    if (entry != NULL) {
        add_chance(trial, &entry->felled, fell ? RIC_CERTAIN : 0);
        entry->health += weighed(trial, (int64_t)change * RIC_ONE);
        entry->most_lost = -change > entry->most_lost ? -change : entry->most_lost;
    }
}

static void count_ending(forecaster *seer)
{
    const ric_unit_state *user = &seer->trial->world->units[seer->trial->unit];

    for (ending *end = seer->ends; end < seer->ends + MAX_ENDS; end++) {
        if (end->chance == 0 || (ric_same_square(end->at, user->at) && end->facing == user->facing)) {
            end->at = user->at;
            end->facing = user->facing;
            add_chance(seer->trial, &end->chance, RIC_CERTAIN);
            return;
        }
    }
}

static ric_chance given(ric_chance both, ric_chance condition)
{
    return both < condition ? (ric_chance)ric_multiply_divide(both, RIC_CERTAIN, condition)
                            : (both > 0 ? RIC_CERTAIN : 0);
}

/* So far each chance is that the blow is dealt and then goes that way. */
static void take_blow_as_dealt(ric_blow_forecast *entry)
{
    ric_preview *odds = &entry->odds;
    ric_chance *ends[] = {&odds->hit, &odds->missed, &odds->blocked, &odds->no_target};
    ric_chance *largest = ends[0];
    uint32_t total = 0;

    odds->gap = given(odds->gap, odds->hit);
    odds->wounds = given(odds->wounds, entry->dealt);
    odds->disables = given(odds->disables, entry->dealt);
    odds->damage = (uint64_t)ric_multiply_divide((int64_t)odds->damage, RIC_CERTAIN, entry->dealt);

    for (size_t i = 0; i < sizeof ends / sizeof ends[0]; i++) {
        *ends[i] = given(*ends[i], entry->dealt);
        total += *ends[i];
        largest = *ends[i] > *largest ? ends[i] : largest;
    }

    /* The four add up, whatever was rounded. */
    *largest += RIC_CERTAIN - total;
}

static void sum_up(forecaster *seer)
{
    ric_forecast *forecast = seer->forecast;
    const ending *likeliest = seer->ends;

    for (const ending *end = seer->ends; end < seer->ends + MAX_ENDS; end++) {
        likeliest = end->chance > likeliest->chance ? end : likeliest;
    }

    forecast->exact = !seer->trial->sampling;
    forecast->at = likeliest->at;
    forecast->facing = likeliest->facing;
    forecast->ends_there = seer->ends[1].chance == 0 ? RIC_CERTAIN : likeliest->chance;

    for (uint32_t i = 0; i < forecast->blow_count; i++) {
        take_blow_as_dealt(&forecast->blows[i]);
    }
}

static uint32_t default_effort(const ric_rehearsal *trial)
{
    uint64_t affordable = MOST_BYTES_COPIED / trial->state_size;

    return affordable < DEFAULT_EFFORT ? (uint32_t)affordable : DEFAULT_EFFORT;
}

ric_error ric_unit_forecast_order(ric_world *world, ric_unit unit, const ric_order *order, uint32_t effort,
                                  ric_forecast *forecast)
{
    ric_error error = forecast != NULL ? ric_check_at_rest(world) : RIC_ERROR_BAD_ARGUMENT;
    if (error == RIC_OK) {
        error = ric_unit_check(world, unit, order);
    }
    if (error != RIC_OK) {
        return error;
    }

    ric_rehearsal *trial = ric_open_rehearsal(world);
    forecaster seer = {.onlooker = {.see_blow = count_blow}, .trial = trial, .forecast = forecast};

    memset(forecast, 0, sizeof *forecast);
    trial->onlooker = &seer.onlooker;

    for (ric_start_runs(trial, unit, order, effort != 0 ? effort : default_effort(trial)); ric_next_run(trial);) {
        start_over_if_sampling(&seer);
        count_ending(&seer);
        for (ric_unit other = 1; other <= world->last_unit; other++) {
            count_unit(&seer, other);
        }
    }

    ric_close_rehearsal(trial);
    sum_up(&seer);

    return RIC_OK;
}
