/* What a world answers is what it then does, in invented content. Each question is asked as the world waits for an
   order, and each order is then played from a snapshot, with new dice. */
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"
#include "world/invent.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SQUARES (INVENTED_WIDTH * INVENTED_HEIGHT)
#define MOST_UNITS (INVENTED_UNITS + 8) /* with those that are summoned */
#define MOST_ORDERS (SQUARES + MOST_UNITS + 2)
#define MOST_EVENTS 999
#define PLAYS 600
#define MOST_ROUNDS 3000

/* A forecast that samples takes an eighth of its effort. */
#define EFFORT 4096
#define SAMPLES (EFFORT / 8.0)

/* Check's own assertions write to a file each time that they hold, which is too slow for these loops. */
#define REQUIRE(at, holds) ((holds) ? (void)0 : fail_at(at, #holds, __LINE__))

/* A world that waits for a unit's order, and what happened when it was last given one. */
typedef struct moment {
    int seed;
    uint64_t dice;
    ric_world *world;
    ric_unit unit;
    ric_order order;
    size_t length;
    char snapshot[1 << 15];
    uint32_t event_count;
    ric_event events[MOST_EVENTS];
} moment;

static void fail_at(const moment *at, const char *claim, int line)
{
    const ric_order *order = &at->order;

    (void)fprintf(stderr, "%s\n", invented_text());
    for (ric_unit unit = 1; unit <= INVENTED_UNITS; unit++) {
        ric_unit_info about = ric_unit_describe(at->world, unit);
        (void)fprintf(stderr, "# u%d is at %d, %d\n", unit - 1, about.at.x, about.at.y);
    }

    ck_abort_msg("line %d: %s\nrecipe %d: u%d uses %s on u%d, area %d, square (%d) %d, %d", line, claim, at->seed,
                 at->unit - 1, ric_id_text(ric_world_describe(at->world).pack, RIC_KIND_TECHNIQUE, order->technique),
                 order->target - 1, order->area, order->at_square, order->square.x, order->square.y);
}

static void go_back(moment *at)
{
    REQUIRE(at, ric_world_restore(at->world, at->snapshot, at->length) == RIC_OK);
}

/* `judge` returns how many telling comparisons it made, so that a test cannot pass by making none. */
static void judge_moments(int (*judge)(moment *), const char *without, int recipes, int least_telling)
{
    static moment at;
    int telling = 0;

    for (at.seed = first_recipe(); at.seed <= last_recipe(recipes); at.seed++) {
        at.dice = (uint64_t)at.seed;
        at.world = invent_world((recipe){.seed = at.seed, .without = without});
        at.unit = play_up_to_order(at.world, &at.dice);

        if (at.unit != 0) {
            REQUIRE(&at, ric_world_snapshot(at.world, at.snapshot, sizeof at.snapshot, &at.length) == RIC_OK);
            telling += judge(&at);
        }

        free(at.world);
        free_compiled_content();
    }

    ck_assert_int_ge(telling, least_telling);
}

static void step_and_record(moment *at)
{
    ric_step step = ric_world_step(at->world);

    REQUIRE(at, step.error == RIC_OK && at->event_count + step.event_count <= MOST_EVENTS);
    memcpy(at->events + at->event_count, step.events, step.event_count * sizeof *step.events);
    at->event_count += step.event_count;
}

/* Plays the order to the end of the beat in which it resolves, and leaves the world there. */
static ric_error play_order(moment *at)
{
    go_back(at);
    at->event_count = 0;
    ric_world_reseed(at->world, (uint64_t)random_between(&at->dice, 0, INT32_MAX));

    ric_error error = ric_unit_order(at->world, at->unit, &at->order);
    if (error == RIC_OK) {
        do {
            step_and_record(at);
        } while (ric_unit_describe(at->world, at->unit).technique != 0);
    }

    return error;
}

static const ric_event *first_event(const moment *at, ric_event_type type)
{
    for (uint32_t i = 0; i < at->event_count; i++) {
        if (at->events[i].type == type) {
            return &at->events[i];
        }
    }

    return NULL;
}

/* Every aim: none, each unit, the area, and each square. */
static ric_order nth_order(const moment *at, ric_id technique, int n)
{
    ric_order order = {.technique = technique};

    if (n <= MOST_UNITS) {
        order.target = (ric_unit)n;
    } else if (n == MOST_ORDERS - 1) {
        order.area = ric_find(ric_world_describe(at->world).pack, RIC_KIND_AREA, "pit");
    } else {
        int square = n - MOST_UNITS - 1;

        order.at_square = true;
        order.square = (ric_square){(int16_t)(square % INVENTED_WIDTH), (int16_t)(square / INVENTED_WIDTH)};
    }

    return order;
}

static ric_id technique_count(const moment *at)
{
    return ric_count(ric_world_describe(at->world).pack, RIC_KIND_TECHNIQUE);
}

/* ---- Checks, options and targets ---- */

static bool is_listed_target(moment *at)
{
    ric_unit targets[SQUARES];
    uint32_t count = ric_unit_targets(at->world, at->unit, at->order.technique, targets, SQUARES);

    while (count > 0 && targets[count - 1] != at->order.target) {
        count--;
    }

    return count > 0;
}

/* Returns whether the order was taken. */
static bool judge_order(moment *at, const ric_option *option)
{
    go_back(at);

    ric_error refusal = ric_unit_check(at->world, at->unit, &at->order);
    int32_t fatigue = ric_unit_read_fighter(at->world, at->unit)->fatigue;

    if (at->order.target != 0 && option->aim != RIC_AIM_NOTHING) {
        REQUIRE(at, is_listed_target(at) == (refusal == RIC_OK));
    }

    REQUIRE(at, play_order(at) == refusal);
    if (refusal != RIC_OK) {
        return false;
    }

    const ric_event *begin = first_event(at, RIC_EVENT_BEGIN);
    REQUIRE(at, begin != NULL && begin->id == option->technique && (uint32_t)begin->amount == option->beats);
    REQUIRE(at, fatigue - ric_unit_read_fighter(at->world, at->unit)->fatigue == (int32_t)option->fatigue);
    REQUIRE(at, option->beats > 1 || first_event(at, RIC_EVENT_TECHNIQUE) != NULL);

    return true;
}

static int judge_options(moment *at)
{
    ric_option options[16];
    uint32_t count = ric_unit_options(at->world, at->unit, options, COUNT_OF(options));
    int taken = 0;

    for (const ric_option *option = options; option < options + count; option++) {
        int taken_before = taken;

        for (int n = 0; n < MOST_ORDERS; n++) {
            at->order = nth_order(at, option->technique, n);
            taken += judge_order(at, option);
        }

        REQUIRE(at, option->refusal == RIC_OK || taken == taken_before);
        REQUIRE(at, option->refusal != RIC_OK || option->aim == RIC_AIM_ANYWHERE || taken > taken_before);
    }

    return taken;
}

START_TEST(checks_options_and_targets_agree_with_ordering)
{
    judge_moments(judge_options, "@", 60, 2000);
}
END_TEST

static int judge_uses(moment *at)
{
    int resolved = 0;

    for (int i = 0; i < 100; i++) {
        ric_unit user = (ric_unit)random_between(&at->dice, 0, INVENTED_UNITS);

        go_back(at);
        at->event_count = 0;
        at->order = invent_order(at->world, &at->dice, true);

        ric_error foreseen = ric_world_check_use(at->world, user, &at->order);
        ric_error refusal = ric_world_use(at->world, user, &at->order);
        if (refusal == RIC_OK) {
            step_and_record(at);
            REQUIRE(at, at->events[0].type == (foreseen == RIC_OK ? RIC_EVENT_TECHNIQUE : RIC_EVENT_FAIL));
            refusal = (ric_error)at->events[0].reason;
        }

        REQUIRE(at, refusal == foreseen);
        resolved += refusal == RIC_OK;
    }

    return resolved;
}

START_TEST(a_use_fails_just_when_its_check_says)
{
    judge_moments(judge_uses, "@", 40, 500);
}
END_TEST

/* ---- Destinations ---- */

/* Where the technique's own effects left its user, or -1 if that is no other square. What they set off is no
   part of it. */
static int end_of_technique(const moment *at, ric_square start)
{
    const ric_event *event = first_event(at, RIC_EVENT_TECHNIQUE);
    ric_square end = start;

    while (event != NULL && ++event < at->events + at->event_count && event->type != RIC_EVENT_TRIGGER &&
           event->type != RIC_EVENT_TECHNIQUE) {
        end = event->unit == at->unit ? event->at : end;
    }

    return end.x == start.x && end.y == start.y ? -1 : end.y * INVENTED_WIDTH + end.x;
}

static int judge_destinations_of(moment *at, ric_id technique)
{
    ric_square squares[SQUARES];
    bool is_listed[SQUARES] = {false};
    bool is_reached[SQUARES] = {false};

    go_back(at);

    ric_square start = ric_unit_describe(at->world, at->unit).at;
    uint32_t count = ric_unit_destinations(at->world, at->unit, technique, squares, SQUARES);
    uint32_t reached = 0;

    for (uint32_t i = 0; i < count; i++) {
        is_listed[squares[i].y * INVENTED_WIDTH + squares[i].x] = true;
    }

    /* Chance may have a say, so every order is played until each listed square has come up. */
    for (int round = 0; round < 3 || (reached < count && round < MOST_ROUNDS); round++) {
        for (int n = 0; n < MOST_ORDERS; n++) {
            at->order = nth_order(at, technique, n);

            int end = play_order(at) == RIC_OK ? end_of_technique(at, start) : -1;
            if (end >= 0 && !is_reached[end]) {
                REQUIRE(at, is_listed[end]);
                is_reached[end] = true;
                reached++;
            }
        }
    }

    go_back(at);
    REQUIRE(at, reached == count);

    return (int)count;
}

static int judge_destinations(moment *at)
{
    int listed = 0;

    for (ric_id technique = 1; technique <= technique_count(at); technique++) {
        /* A shove that its user may also turn on itself is not a way to travel, and has no destinations. */
        if (ric_technique_describe(ric_world_describe(at->world).pack, technique).moves) {
            listed += judge_destinations_of(at, technique);
        }
    }

    return listed;
}

START_TEST(destinations_are_exactly_where_orders_end)
{
    judge_moments(judge_destinations, "@!", 60, 300);
}
END_TEST

/* ---- Forecasts ---- */

typedef struct blow_tally {
    int dealt;
    int ends[RIC_END_MISSED + 1];
    int wounds;
    double damage;
    double most_damage;
} blow_tally;

typedef struct unit_tally {
    int felled;
    double health;
    int32_t most_lost;
    int32_t widest;
} unit_tally;

typedef struct tally {
    int ends_there;
    blow_tally blows[RIC_FORECAST_ROOM];
    unit_tally units[INVENTED_UNITS + 1];
} tally;

/* Within five standard deviations, and two draws for chances so small that they are far from normal. An exact forecast
   of never or always has to be just that. */
static bool is_frequency(ric_chance chance, int times, int tries, bool is_exact)
{
    double p = (double)chance / RIC_CERTAIN;
    if (is_exact && (chance == 0 || chance == RIC_CERTAIN)) {
        return times == (chance == 0 ? 0 : tries);
    }

    double sampled = is_exact ? 0 : (double)tries * PLAYS / SAMPLES;

    return fabs(times - p * tries) <= 5 * sqrt(p * (1 - p) * (tries + sampled)) + (is_exact ? 2 : 8);
}

/* No amount within 0..widest has a standard deviation above half of that. */
static bool is_mean(double millionths, double sum, int tries, double widest, bool is_exact)
{
    return tries == 0 || fabs(millionths / RIC_ONE - sum / tries) <= (is_exact ? 2.5 : 4) * (widest + 1) / sqrt(tries);
}

static void tally_blows(const moment *at, const ric_forecast *forecast, tally *seen)
{
    bool is_matched[RIC_FORECAST_ROOM] = {false};

    for (const ric_event *event = at->events; event < at->events + at->event_count; event++) {
        uint32_t i = 0;
        if (event->type != RIC_EVENT_STRIKE) {
            continue;
        }

        while (i < forecast->blow_count &&
               (is_matched[i] || forecast->blows[i].attacker != event->unit ||
                forecast->blows[i].target != event->other || forecast->blows[i].technique != event->id)) {
            i++;
        }

        REQUIRE(at, i < forecast->blow_count || !forecast->exact);
        is_matched[i] = true;
        seen->blows[i].dealt++;
        seen->blows[i].ends[event->result.end]++;
        seen->blows[i].wounds += event->result.damage > 0;
        seen->blows[i].damage += event->result.damage;
        seen->blows[i].most_damage = fmax(seen->blows[i].most_damage, event->result.damage);
    }
}

static void tally_plays(moment *at, const ric_forecast *forecast, tally *seen)
{
    ric_fighter before[INVENTED_UNITS + 1];

    for (ric_unit unit = 1; unit <= INVENTED_UNITS; unit++) {
        before[unit] = *ric_unit_read_fighter(at->world, unit);
    }

    for (int play = 0; play < PLAYS; play++) {
        REQUIRE(at, play_order(at) == RIC_OK);
        tally_blows(at, forecast, seen);

        ric_unit_info user = ric_unit_describe(at->world, at->unit);
        seen->ends_there +=
            user.at.x == forecast->at.x && user.at.y == forecast->at.y && user.facing == forecast->facing;

        for (ric_unit unit = 1; unit <= INVENTED_UNITS; unit++) {
            const ric_fighter *after = ric_unit_read_fighter(at->world, unit);
            int32_t change = after->health - before[unit].health;
            unit_tally *sums = &seen->units[unit];

            sums->felled += after->down && !before[unit].down;
            sums->health += change;
            sums->most_lost = -change > sums->most_lost ? -change : sums->most_lost;
            sums->widest = abs(change) > sums->widest ? abs(change) : sums->widest;
        }
    }

    go_back(at);
}

static void compare_blow(const moment *at, const ric_blow_forecast *blow, const blow_tally *seen, bool exact)
{
    REQUIRE(at, is_frequency(blow->dealt, seen->dealt, PLAYS, exact));
    REQUIRE(at, is_frequency(blow->odds.hit, seen->ends[RIC_END_HIT], seen->dealt, exact));
    REQUIRE(at, is_frequency(blow->odds.missed, seen->ends[RIC_END_MISSED], seen->dealt, exact));
    REQUIRE(at, is_frequency(blow->odds.blocked, seen->ends[RIC_END_BLOCKED], seen->dealt, exact));
    REQUIRE(at, is_frequency(blow->odds.wounds, seen->wounds, seen->dealt, exact));
    REQUIRE(at, seen->dealt < 30 ||
                    is_mean((double)blow->odds.damage, seen->damage, seen->dealt, seen->most_damage, exact));
}

static void compare_unit(const moment *at, const ric_forecast *forecast, ric_unit unit, const unit_tally *seen)
{
    ric_unit_forecast told = {0};

    for (uint32_t i = 0; i < forecast->unit_count; i++) {
        told = forecast->units[i].unit == unit ? forecast->units[i] : told;
    }

    REQUIRE(at, is_frequency(told.felled, seen->felled, PLAYS, forecast->exact));
    REQUIRE(at, is_mean((double)told.health, seen->health, PLAYS, seen->widest, forecast->exact));
    REQUIRE(at, seen->most_lost <= told.most_lost || !forecast->exact);
}

static int judge_forecasts(moment *at)
{
    int blows = 0;

    for (int tries = 0, made = 0; tries < 30 && made < 3; tries++) {
        ric_forecast forecast;
        tally seen = {0};

        at->order = invent_order(at->world, &at->dice, true);

        ric_error refusal = ric_unit_forecast_order(at->world, at->unit, &at->order, EFFORT, &forecast);
        REQUIRE(at, refusal == ric_unit_check(at->world, at->unit, &at->order));
        if (refusal != RIC_OK) {
            continue;
        }

        tally_plays(at, &forecast, &seen);
        REQUIRE(at, is_frequency(forecast.ends_there, seen.ends_there, PLAYS, forecast.exact));

        for (uint32_t i = 0; i < forecast.blow_count; i++) {
            compare_blow(at, &forecast.blows[i], &seen.blows[i], forecast.exact);
        }
        for (ric_unit unit = 1; unit <= INVENTED_UNITS; unit++) {
            compare_unit(at, &forecast, unit, &seen.units[unit]);
        }

        blows += (int)forecast.blow_count;
        made++;
    }

    return blows;
}

START_TEST(forecasts_match_the_frequencies_of_play)
{
    judge_moments(judge_forecasts, "@", 90, 60);
}
END_TEST

/* ---- Planned blows ---- */

static const ric_event *first_blow_at_target(const moment *at)
{
    for (const ric_event *event = at->events; event < at->events + at->event_count; event++) {
        if (event->type == RIC_EVENT_STRIKE && event->unit == at->unit && event->other == at->order.target &&
            event->id == at->order.technique) {
            return event;
        }
    }

    return NULL;
}

/* One planned blow cannot stand for several, so this leaves out orders in which chance shapes the blow. */
static bool has_one_blow(moment *at)
{
    const char *definition = strstr(invented_text(), "  t0:");
    const char *id = ric_id_text(ric_world_describe(at->world).pack, RIC_KIND_TECHNIQUE, at->order.technique);
    char line[256] = "";

    definition = strstr(definition, id);
    (void)sscanf(definition != NULL ? definition : "", "%255[^\n]", line);

    return strstr(line, "chance") == NULL && strstr(line, "random") == NULL &&
           strstr(invented_text(), "times: 2, if: {chance") == NULL;
}

static bool judge_planned_blow(moment *at)
{
    const ric_pack *pack = ric_world_describe(at->world).pack;
    ric_blow blow;
    ric_preview odds;
    int dealt = 0;
    int hits = 0;
    double damage = 0;
    double most_damage = 0;

    go_back(at);
    if (ric_unit_check(at->world, at->unit, &at->order) != RIC_OK || !has_one_blow(at) ||
        ric_unit_plan_blow(at->world, at->unit, at->order.technique, at->order.target, &blow) != RIC_OK) {
        return false;
    }

    REQUIRE(at, ric_preview_blow(pack, &blow, ric_unit_read_fighter(at->world, at->order.target), &odds) == RIC_OK);
    for (const ric_event *event; dealt < PLAYS && play_order(at) == RIC_OK && (event = first_blow_at_target(at));) {
        REQUIRE(at, event->angle == blow.attack.angle);
        dealt++;
        hits += event->result.end == RIC_END_HIT;
        damage += event->result.damage;
        most_damage = fmax(most_damage, event->result.damage);
    }

    REQUIRE(at, is_frequency(odds.hit, hits, dealt, true));
    REQUIRE(at, is_mean((double)odds.damage, damage, dealt, most_damage, true));

    return dealt > 0;
}

static int judge_planned_blows(moment *at)
{
    int judged = 0;

    for (ric_id technique = 1; technique <= technique_count(at); technique++) {
        at->order = nth_order(at, technique, random_between(&at->dice, 1, INVENTED_UNITS));
        judged += judge_planned_blow(at);
    }

    return judged;
}

START_TEST(a_planned_blow_is_the_one_that_is_dealt)
{
    judge_moments(judge_planned_blows, "@", 80, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, checks_options_and_targets_agree_with_ordering);
    tcase_add_test(tests, a_use_fails_just_when_its_check_says);
    tcase_add_test(tests, destinations_are_exactly_where_orders_end);
    tcase_add_test(tests, forecasts_match_the_frequencies_of_play);
    tcase_add_test(tests, a_planned_blow_is_the_one_that_is_dealt);
}
