#include "world/crowd.h"

/* The smallest crowd is the tightest fit, since it needs a second word for its last unit. */
typedef char crowd_fits_its_region[sizeof(ric_crowd) + RIC_SET_COUNT * sizeof(uint64_t) * 2 <=
                                           (RIC_LEAST_CROWD + 1) * (RIC_CROWD_BYTES_FOR_A_UNIT - sizeof(ric_card))
                                       ? 1
                                       : -1];

void ric_start_crowd(ric_world *world)
{
    const ric_layout *layout = &world->layout;
    ric_crowd *crowd = ric_crowd_of(world);
    uint32_t last = (layout->width > layout->height ? layout->width : layout->height) - 1U;

    world->is_crowded = layout->max_units >= RIC_LEAST_CROWD;
    if (!world->is_crowded) {
        return;
    }

    crowd->words = (uint16_t)ric_words_up_to(layout->max_units);
    while (last >> crowd->band_shift >= RIC_BANDS) {
        crowd->band_shift++;
    }
}

/* Of a column or a row. One that is off the map goes with the nearest band. */
static uint32_t band_of(const ric_crowd *crowd, int32_t line)
{
    uint32_t band = line > 0 ? (uint32_t)line >> crowd->band_shift : 0;

    return band < RIC_BANDS ? band : RIC_BANDS - 1;
}

/* A unit is in the first so many of a run of sets. */
static void move_through_bands(ric_crowd *crowd, uint32_t first_set, ric_unit unit, uint8_t *count, uint32_t wanted)
{
    while (*count < wanted) {
        ric_put_in_set(ric_set_of(crowd, first_set + (*count)++), unit, true);
    }
    while (*count > wanted) {
        ric_put_in_set(ric_set_of(crowd, first_set + --*count), unit, false);
    }
}

static uint8_t place_of_side(ric_crowd *crowd, ric_id side)
{
    uint8_t place = 0;
    while (place < crowd->side_count && crowd->sides[place] != side) {
        place++;
    }

    if (place == crowd->side_count && place < RIC_SORTED_SIDES) {
        crowd->sides[crowd->side_count++] = side;
    }

    return place;
}

void ric_index_unit(ric_world *world, ric_unit unit)
{
    const ric_unit_state *state = &world->units[unit];
    ric_crowd *crowd = ric_crowd_of(world);
    ric_card *card = ric_card_of(crowd, unit);
    bool on_stage = state->presence == RIC_ON_STAGE;

    crowd->has_new_rolls |= card->team != state->team;
    card->team = state->team;
    card->at = state->at;
    crowd->extent = state->extent > crowd->extent ? state->extent : crowd->extent;
    move_through_bands(crowd, RIC_SET_COLUMNS, unit, &card->columns, on_stage ? band_of(crowd, state->at.x) + 1 : 0);
    move_through_bands(crowd, RIC_SET_ROWS, unit, &card->rows, on_stage ? band_of(crowd, state->at.y) + 1 : 0);

    ric_put_in_set(ric_set_of(crowd, RIC_SET_SIDES + card->side), unit, false);
    card->side = place_of_side(crowd, state->side);
    ric_put_in_set(ric_set_of(crowd, RIC_SET_SIDES + card->side), unit, true);
}

uint32_t ric_range_of_gap(uint32_t gap)
{
    if (gap >= RIC_ANY_GAP) {
        return RIC_ANY_RANGE;
    }

    /* Newton's method falls to the rounded-down root from any guess above it. */
    uint32_t root = gap / 16 + 4;
    while ((uint64_t)root * root > gap) {
        root = (root + gap / root) / 2;
    }

    return root;
}

/* A large unit is indexed by its northwest square, so the box reaches farther that way. */
void ric_start_scan(const ric_world *world, ric_rect squares, uint32_t range, ric_scan *scan)
{
    ric_crowd *crowd = ric_crowd_of(world);
    int32_t before = (int32_t)range + crowd->extent;

    scan->west = ric_set_of(crowd, RIC_SET_COLUMNS + band_of(crowd, squares.from.x - before));
    scan->east = ric_set_of(crowd, RIC_SET_COLUMNS + band_of(crowd, squares.to.x + (int32_t)range) + 1);
    scan->north = ric_set_of(crowd, RIC_SET_ROWS + band_of(crowd, squares.from.y - before));
    scan->south = ric_set_of(crowd, RIC_SET_ROWS + band_of(crowd, squares.to.y + (int32_t)range) + 1);
    scan->among = ric_set_of(crowd, RIC_SET_ON_STAGE);
    scan->inversion = 0;
    scan->word_count = ric_words_up_to(world->last_unit);
}

/* A neutral may be on any side, and a trap has none. */
void ric_scan_relations(const ric_world *world, ric_unit user, uint32_t relations, ric_scan *scan)
{
    ric_crowd *crowd = ric_crowd_of(world);
    uint32_t side = ric_card_of(crowd, user)->side;
    bool takes_own_side = (relations & ~(uint32_t)RIC_RELATION_ENEMY) != 0;
    bool takes_others = (relations & (RIC_RELATION_ENEMY | RIC_RELATION_NEUTRAL)) != 0;

    if (user != 0 && side < RIC_SORTED_SIDES && takes_own_side != takes_others) {
        scan->among = ric_set_of(crowd, RIC_SET_SIDES + side);
        scan->inversion = takes_others ? UINT64_MAX : 0;
    }
}

ric_unit ric_next_in_crowd(const ric_world *world, ric_rect squares, uint32_t range, ric_unit after)
{
    ric_scan scan;

    ric_start_scan(world, squares, range, &scan);
    ric_scan_after(&scan, after);

    return ric_next_in_scan(&scan);
}
