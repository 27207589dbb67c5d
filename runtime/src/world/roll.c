#include "world/roll.h"

#include "pack/mem.h"
#include "world/filter.h"
#include "world/watch.h"

/* Or the number of rolls, if the filter has none. */
static uint32_t place_of_roll(const ric_crowd *crowd, uint32_t filter)
{
    uint32_t place = 0;
    while (place < crowd->roll_count && crowd->rolls[place] != filter) {
        place++;
    }

    return place;
}

void ric_open_rolls(ric_world *world, const ric_trigger_row *trigger)
{
    ric_crowd *crowd = ric_crowd_of(world);

    if (trigger->most_counted > crowd->most_counted) {
        crowd->most_counted = (uint16_t)trigger->most_counted;
    }

    for (uint32_t i = 0; i < RIC_ROLLS_OF_A_TRIGGER && trigger->rolls[i] != 0; i++) {
        uint32_t place = place_of_roll(crowd, trigger->rolls[i]);

        if (place == RIC_MOST_ROLLS) {
            crowd->lacks_rolls = true;
        } else if (place == crowd->roll_count) {
            crowd->rolls[crowd->roll_count++] = trigger->rolls[i];
            ric_notice_anything(world);
        }
    }
}

static bool belongs_on_roll(const ric_world *world, uint32_t filter, ric_unit unit)
{
    const ric_test_row *first = &RIC_ROWS(world->pack, tests)[filter];
    ric_view view = ric_view_of(world, 0, 0, 0);

    return ric_fits(&view, ric_opens_with_relation(first) ? first->if_true : filter, unit);
}

/* Whoever counts a unit counts its teammates too, except perhaps itself. So with enough of those on the roll, no one
   can tell whether the unit is. */
static bool is_lost_among_teammates(const ric_world *world, const uint64_t *roll, ric_unit unit)
{
    ric_crowd *crowd = ric_crowd_of(world);
    const uint64_t *side = ric_set_of(crowd, RIC_SET_SIDES + ric_card_of(crowd, unit)->side);
    uint32_t count = 0;

    for (size_t word = 0; word < crowd->words && count <= crowd->most_counted; word++) {
        for (uint64_t left = roll[word] & side[word]; left != 0 && count <= crowd->most_counted;) {
            size_t other = word * RIC_WORD_BITS + ric_take_lowest_bit(&left);
            count += other != unit && world->units[other].team == world->units[unit].team;
        }
    }

    return count > crowd->most_counted;
}

void ric_enroll_unit(ric_world *world, ric_unit unit)
{
    ric_crowd *crowd = ric_crowd_of(world);

    for (uint32_t place = 0; place < crowd->roll_count; place++) {
        uint64_t *roll = ric_set_of(crowd, RIC_SET_ROLLS + place);
        bool belongs = belongs_on_roll(world, crowd->rolls[place], unit);

        if (belongs != ric_is_in_set(roll, unit)) {
            ric_put_in_set(roll, unit, belongs);
            crowd->has_new_rolls = crowd->has_new_rolls || !is_lost_among_teammates(world, roll, unit);
        }
    }
}

void ric_enroll_everyone(ric_world *world)
{
    ric_crowd *crowd = ric_crowd_of(world);

    for (uint32_t place = 0; place < crowd->roll_count; place++) {
        uint64_t *roll = ric_set_of(crowd, RIC_SET_ROLLS + place);

        memset(roll, 0, crowd->words * sizeof *roll);
        for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
            ric_put_in_set(roll, unit, belongs_on_roll(world, crowd->rolls[place], unit));
        }
    }
}

const uint64_t *ric_roll_of(const ric_world *world, uint32_t filter)
{
    ric_crowd *crowd = ric_crowd_of(world);
    uint32_t place = crowd->is_looking ? place_of_roll(crowd, filter) : crowd->roll_count;

    return place < crowd->roll_count ? ric_set_of(crowd, RIC_SET_ROLLS + place) : NULL;
}
