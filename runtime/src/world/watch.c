/* A carried trigger is due when a unit within its range has stirred, a scene's when a counter has crossed one of its
   thresholds, and either when it has rolls and any roll has changed. One with no range is due at every look. */
#include "world/watch.h"

#include "pack/mem.h"
#include "world/interest.h"
#include "world/roll.h"

void ric_notice_in_crowd(ric_world *world, ric_unit unit)
{
    ric_crowd *crowd = ric_crowd_of(world);
    ric_card *card = ric_card_of(crowd, unit);
    if (unit == 0) {
        return;
    }

    if (!card->has_stirred) {
        card->has_stirred = true;
        card->stirred_at = card->at;
        card->next_stirred = crowd->first_stirred;
        crowd->first_stirred = unit;
    }

    ric_index_unit(world, unit);
}

void ric_notice_refreshed(ric_world *world, ric_unit unit)
{
    ric_notice_in_crowd(world, unit);
    ric_index_interests(world, unit);
}

/* The first of the sorted thresholds that is past this value of a counter. */
static uint32_t threshold_after(const ric_value_row *thresholds, uint32_t count, uint32_t counter, int32_t value)
{
    uint32_t first = 0;

    while (first < count) {
        uint32_t middle = first + (count - first) / 2;
        const ric_value_row *row = &thresholds[middle];

        if (row->id < counter || (row->id == counter && row->value <= value)) {
            first = middle + 1;
        } else {
            count = middle;
        }
    }

    return first;
}

void ric_notice_counter(ric_world *world, uint32_t counter, int32_t before, int32_t after)
{
    const ric_scene_row *scene = ric_scene_of(world);
    const ric_value_row *thresholds = &RIC_ROWS(world->pack, values)[scene->thresholds.first];
    const uint32_t *triggers = ric_list_of(world, scene->threshold_triggers);
    uint32_t count = scene->thresholds.count;
    int32_t highest = before < after ? after : before;

    for (uint32_t i = threshold_after(thresholds, count, counter, before < after ? before : after);
         i < count && thresholds[i].id == counter && thresholds[i].value <= highest; i++) {
        uint32_t index = triggers[i] - scene->triggers.first;

        /* A pack file may name any trigger here. */
        if (index < scene->triggers.count) {
            ric_put_in_set(ric_region_of(world, RIC_REGION_DUE), index, true);
        }
    }
}

static void wake_those_around(ric_world *world, ric_square at)
{
    ric_crowd *crowd = ric_crowd_of(world);
    uint64_t *due = ric_set_of(crowd, RIC_SET_DUE);
    ric_rect squares = {at, {(int16_t)(at.x + crowd->extent), (int16_t)(at.y + crowd->extent)}};
    ric_scan scan;

    ric_start_scan(world, squares, crowd->ranges[RIC_INTEREST_WHEN], &scan);
    scan.among = ric_set_of(crowd, RIC_SET_NEAR + RIC_INTEREST_WHEN);

    for (size_t word = 0; word < scan.word_count; word++) {
        due[word] |= ric_word_of_scan(&scan, word);
    }
}

static void wake_for_unit(ric_world *world, ric_unit unit, const ric_card *card)
{
    ric_crowd *crowd = ric_crowd_of(world);

    ric_put_in_set(ric_set_of(crowd, RIC_SET_DUE), unit, true);
    if (crowd->ranges[RIC_INTEREST_WHEN] == 0) {
        return;
    }

    wake_those_around(world, card->at);
    if (!ric_same_square(card->at, card->stirred_at)) {
        wake_those_around(world, card->stirred_at);
    }
}

static void add_to_due(ric_crowd *crowd, uint32_t set)
{
    uint64_t *due = ric_set_of(crowd, RIC_SET_DUE);
    const uint64_t *more = ric_set_of(crowd, set);

    for (size_t word = 0, count = crowd->words; word < count; word++) {
        due[word] |= more[word];
    }
}

static void wake_for_all_stirred(ric_world *world)
{
    ric_crowd *crowd = ric_crowd_of(world);

    while (crowd->first_stirred != 0) {
        ric_unit unit = crowd->first_stirred;
        ric_card *card = ric_card_of(crowd, unit);

        if (world->knows_what_is_due) {
            wake_for_unit(world, unit, card);
            ric_enroll_unit(world, unit);
        }

        card->has_stirred = false;
        crowd->first_stirred = card->next_stirred;
    }
}

static void wake_whole_crowd(ric_world *world)
{
    ric_span triggers = ric_scene_of(world)->triggers;

    for (uint32_t i = 0; i < triggers.count; i++) {
        ric_open_rolls(world, &RIC_ROWS(world->pack, triggers)[triggers.first + i]);
    }

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        if (world->units[unit].cues & 1U << RIC_CUE_WHEN) {
            ric_index_interests(world, unit);
            ric_put_in_set(ric_set_of(ric_crowd_of(world), RIC_SET_DUE), unit, true);
        }
    }

    ric_enroll_everyone(world);
}

static void wake_whole_scene(ric_world *world)
{
    uint64_t *due = ric_region_of(world, RIC_REGION_DUE);
    uint32_t count = ric_scene_of(world)->triggers.count;

    memset(due, UINT8_MAX, count / RIC_WORD_BITS * sizeof *due);
    due[count / RIC_WORD_BITS] = ric_bit_of(count) - 1;
}

static void begin_look_in_crowd(ric_world *world)
{
    ric_crowd *crowd = ric_crowd_of(world);

    memcpy(ric_set_of(crowd, RIC_SET_DUE), ric_set_of(crowd, RIC_SET_FAR + RIC_INTEREST_WHEN),
           crowd->words * sizeof(uint64_t));
    wake_for_all_stirred(world);
    if (!world->knows_what_is_due) {
        wake_whole_crowd(world);
    }

    if (crowd->roll_count > 0 && (crowd->has_new_rolls || crowd->lacks_rolls)) {
        add_to_due(crowd, RIC_SET_COUNTING);
        wake_whole_scene(world);
    }

    crowd->has_new_rolls = false;
    crowd->is_looking = true;
}

void ric_begin_look(ric_world *world)
{
    if (ric_is_crowded(world)) {
        begin_look_in_crowd(world);
    }
    if (!world->knows_what_is_due) {
        wake_whole_scene(world);
    }

    world->knows_what_is_due = true;
}

void ric_end_look(ric_world *world)
{
    if (ric_is_crowded(world)) {
        ric_crowd_of(world)->is_looking = false;
    }
}
