/* The index knows one range for each interest, the longest, so those whose interest has no range are kept apart. */
#include "world/interest.h"

/* The longest range of each interest of one unit, or NO_INTEREST. */
#define NO_INTEREST (-1)

static void widen_interest(int32_t *ranges, ric_interest interest, uint32_t range)
{
    ranges[interest] = (int32_t)range > ranges[interest] ? (int32_t)range : ranges[interest];
}

static void take_in_auras(const ric_world *world, ric_span span, int32_t *ranges)
{
    const ric_modifier_row *modifiers = &RIC_ROWS(world->pack, modifiers)[span.first];

    for (uint32_t i = 0; i < span.count; i++) {
        if (modifiers[i].aura != 0) {
            uint32_t gap = ric_gap_of_filter(&RIC_ROWS(world->pack, tests)[modifiers[i].aura - RIC_ROLE_FILTER]);
            widen_interest(ranges, RIC_INTEREST_AURA, ric_range_of_gap(gap));
        }
    }
}

static void take_in_triggers(const ric_world *world, ric_span span, ric_latches latches, int32_t *ranges)
{
    const ric_trigger_row *triggers = &RIC_ROWS(world->pack, triggers)[span.first];

    for (uint32_t i = 0; i < span.count; i++, latches >>= 2) {
        uint32_t cue = triggers[i].cue;

        if (!(latches & RIC_LATCH_SPENT) && cue != RIC_CUE_BEAT && cue != RIC_CUE_TICK) {
            widen_interest(ranges, cue == RIC_CUE_WHEN ? RIC_INTEREST_WHEN : RIC_INTEREST_NEWS, triggers[i].range);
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
    int32_t ranges[RIC_INTEREST_COUNT] = {NO_INTEREST, NO_INTEREST, NO_INTEREST};

    take_in_auras(world, creature->modifiers, ranges);
    take_in_triggers(world, creature->triggers, state->latches, ranges);

    for (uint32_t i = 0; i < ric_status_count(state); i++) {
        const ric_status_row *status = &RIC_ROWS(world->pack, statuses)[held[i].status];

        take_in_auras(world, status->modifiers, ranges);
        take_in_triggers(world, status->triggers, held[i].latches, ranges);
    }

    for (uint32_t interest = 0; interest < RIC_INTEREST_COUNT; interest++) {
        index_interest(ric_crowd_of(world), unit, interest, ranges[interest]);
    }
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
