/* The index knows one range for each interest, the longest, so those whose interest has no range are kept apart. */
#include "world/interest.h"

#include "world/filter.h"
#include "world/roll.h"

#define NO_INTEREST (-1)

/* Those of one unit. */
typedef struct interests {
    int32_t ranges[RIC_INTEREST_COUNT]; /* the longest of each, or NO_INTEREST */
    bool has_rolls;
} interests;

static void widen_interest(interests *found, ric_interest interest, uint32_t range)
{
    if ((int32_t)range > found->ranges[interest]) {
        found->ranges[interest] = (int32_t)range;
    }
}

static void take_in_auras(const ric_world *world, ric_span span, interests *found)
{
    const ric_modifier_row *modifiers = &RIC_ROWS(world->pack, modifiers)[span.first];

    for (uint32_t i = 0; i < span.count; i++) {
        if (modifiers[i].aura != 0) {
            uint32_t gap = ric_gap_of_filter(&RIC_ROWS(world->pack, tests)[modifiers[i].aura - RIC_ROLE_FILTER]);
            widen_interest(found, RIC_INTEREST_AURA, ric_range_of_gap(gap));
        }
    }
}

/* Whether the tests of the beat with which a `when` opens already settle it, as they do for one about the start. */
static bool is_settled_by_beat(const ric_world *world, uint32_t when)
{
    while (!ric_is_end_of_chain(when)) {
        const ric_test_row *test = &RIC_ROWS(world->pack, tests)[when];
        if (test->op != RIC_TEST_BEAT || ric_is_formula(test->low) || ric_is_formula(test->high)) {
            return false;
        }

        when = ric_test_after(test, (int32_t)world->beat);
    }

    return true;
}

static void take_in_triggers(ric_world *world, ric_span span, ric_latches latches, interests *found)
{
    const ric_trigger_row *trigger = &RIC_ROWS(world->pack, triggers)[span.first];

    for (; span.count > 0; span.count--, trigger++, latches >>= 2) {
        if ((latches & RIC_LATCH_SPENT) || trigger->cue == RIC_CUE_BEAT || trigger->cue == RIC_CUE_TICK) {
            continue;
        }

        if (trigger->cue == RIC_CUE_WHEN && is_settled_by_beat(world, trigger->when)) {
            widen_interest(found, RIC_INTEREST_WHEN, 0);
            continue;
        }

        widen_interest(found, trigger->cue == RIC_CUE_WHEN ? RIC_INTEREST_WHEN : RIC_INTEREST_NEWS, trigger->range);
        if (trigger->rolls[0] != 0) {
            found->has_rolls = true;
            ric_open_rolls(world, trigger);
        }
    }
}

static void index_interest(ric_crowd *crowd, ric_unit unit, uint32_t interest, int32_t range)
{
    bool is_far = range >= (int32_t)RIC_ANY_RANGE;

    ric_put_in_set(ric_set_of(crowd, RIC_SET_FAR + interest), unit, is_far);
    ric_put_in_set(ric_set_of(crowd, RIC_SET_NEAR + interest), unit, !is_far && range != NO_INTEREST);
    if (!is_far && range > crowd->ranges[interest]) {
        crowd->ranges[interest] = (uint16_t)range;
    }
}

void ric_index_interests(ric_world *world, ric_unit unit)
{
    const ric_unit_state *state = &world->units[unit];
    const ric_creature_row *creature = ric_creature_row_of(world, unit);
    const ric_held_status *held = ric_statuses_of(world, unit);
    interests found = {{NO_INTEREST, NO_INTEREST, NO_INTEREST}, false};

    take_in_auras(world, creature->modifiers, &found);
    take_in_triggers(world, creature->triggers, state->latches, &found);

    for (uint32_t i = 0; i < ric_status_count(state); i++) {
        const ric_status_row *status = &RIC_ROWS(world->pack, statuses)[held[i].status];

        take_in_auras(world, status->modifiers, &found);
        take_in_triggers(world, status->triggers, held[i].latches, &found);
    }

    for (uint32_t interest = 0; interest < RIC_INTEREST_COUNT; interest++) {
        index_interest(ric_crowd_of(world), unit, interest, found.ranges[interest]);
    }

    ric_put_in_set(ric_set_of(ric_crowd_of(world), RIC_SET_COUNTING), unit, found.has_rolls);
}

ric_unit ric_next_interested_in_crowd(const ric_world *world, ric_interest interest, ric_unit subject, ric_unit after)
{
    ric_crowd *crowd = ric_crowd_of(world);
    const uint64_t *everywhere = ric_set_of(crowd, RIC_SET_FAR + interest);
    uint64_t wanted = 0U - (ric_bit_of(after) << 1);
    ric_scan scan;

    ric_start_scan(world, ric_footprint_of(&world->units[subject]), crowd->ranges[interest], &scan);
    scan.among = ric_set_of(crowd, RIC_SET_NEAR + interest);

    for (size_t word = after / RIC_WORD_BITS; word < scan.word_count; word++, wanted = UINT64_MAX) {
        uint64_t found = (ric_word_of_scan(&scan, word) | everywhere[word]) & wanted;
        if (found != 0) {
            return (ric_unit)(word * RIC_WORD_BITS + ric_take_lowest_bit(&found));
        }
    }

    return 0;
}
