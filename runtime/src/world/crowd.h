/* An index of where units stand, so that one in a crowd can find its neighbors without looking at everyone.

   The map is cut into bands of columns, and of rows. Each band has the set of the units that stand in it or past it, so
   those in any box are a few sets combined, 64 units at a time. They come out in the order of their numbers, as they do
   with no index, and so a fight is the same either way.

   The index only narrows a search. What it gives may include units that are too far or off the stage. */
#ifndef RIC_WORLD_CROWD_H
#define RIC_WORLD_CROWD_H

#include "world/bit_set.h"
#include "world/footprint.h"

/* In a world with room for fewer, looking at everyone is as quick. */
#define RIC_LEAST_CROWD 64U

/* A world keeps this much for each unit, crowd or not, so that its size grows evenly. */
#define RIC_CROWD_BYTES_FOR_A_UNIT 104U

#define RIC_BANDS 128U
#define RIC_SORTED_SIDES 16U
#define RIC_MOST_ROLLS 32U

/* Why a unit may care about what others do. */
typedef enum ric_interest {
    RIC_INTEREST_AURA,
    RIC_INTEREST_NEWS, /* it has a trigger that waits for a unit to do or suffer something */
    RIC_INTEREST_WHEN,
    RIC_INTEREST_COUNT
} ric_interest;

/* The first of each run of sets. */
enum {
    RIC_SET_ON_STAGE, /* which is also the first band of columns */
    RIC_SET_COLUMNS = RIC_SET_ON_STAGE,
    RIC_SET_ROWS = RIC_SET_COLUMNS + RIC_BANDS + 1,
    RIC_SET_SIDES = RIC_SET_ROWS + RIC_BANDS + 1,        /* the last is for the sides that found no place */
    RIC_SET_NEAR = RIC_SET_SIDES + RIC_SORTED_SIDES + 1, /* by interest: those whose interest has a range */
    RIC_SET_FAR = RIC_SET_NEAR + RIC_INTEREST_COUNT,     /* and those whose interest has none */
    RIC_SET_ROLLS = RIC_SET_FAR + RIC_INTEREST_COUNT,
    RIC_SET_COUNTING = RIC_SET_ROLLS + RIC_MOST_ROLLS, /* those with a `when` that has rolls */
    RIC_SET_DUE,
    RIC_SET_COUNT
};

/* What the index holds about a unit. */
typedef struct ric_card {
    ric_square at;
    ric_square stirred_at;  /* where it was at the last look, if it `has_stirred` */
    ric_unit next_stirred;  /* in a list of those */
    ric_unit nearest_enemy; /* when it last looked, which is a good first guess */
    ric_id team;
    uint8_t columns; /* how many of those sets it is in: none, if it is off the stage */
    uint8_t rows;
    uint8_t side; /* its place among the `sides` */
    bool has_stirred;
} ric_card;

/* It is followed by the sets, and then by a card for each unit. All zeros is the index of an empty stage. */
typedef struct ric_crowd {
    uint32_t rolls[RIC_MOST_ROLLS]; /* their filters */
    ric_id sides[RIC_SORTED_SIDES];
    uint16_t ranges[RIC_INTEREST_COUNT]; /* the longest that any unit has had */
    uint16_t most_counted;               /* by any trigger, on any roll */
    uint16_t words;                      /* of a set */
    ric_unit first_stirred;
    uint8_t side_count;
    uint8_t band_shift;
    uint8_t extent; /* the most that any unit has had */
    uint8_t roll_count;
    bool lacks_rolls;   /* there was no room for one, so any look may find it changed */
    bool has_new_rolls; /* since the last look, one has changed enough to matter, or a unit has changed its team */
    bool is_looking;
    uint64_t sets[];
} ric_crowd;

/* The units in a box that are, or are not, in one more set. */
typedef struct ric_scan {
    const uint64_t *west; /* the bands at the box's edges, or just past them */
    const uint64_t *east;
    const uint64_t *north;
    const uint64_t *south;
    const uint64_t *among;
    uint64_t inversion; /* all ones for those who are not among them */
    uint64_t left;      /* of the word that it has reached */
    size_t word;
    size_t word_count;
} ric_scan;

static inline bool ric_is_crowded(const ric_world *world)
{
    return RIC_FAVORS_SPEED && world->is_crowded;
}

static inline ric_crowd *ric_crowd_of(const ric_world *world)
{
    return ric_region_of(world, RIC_REGION_CROWD);
}

static inline uint64_t *ric_set_of(ric_crowd *crowd, uint32_t set)
{
    return &crowd->sets[(size_t)set * crowd->words];
}

static inline ric_card *ric_card_of(ric_crowd *crowd, ric_unit unit)
{
    return (ric_card *)(void *)ric_set_of(crowd, RIC_SET_COUNT) + unit;
}

/* For a world that is still empty. It does nothing if the world is too small for a crowd. */
void ric_start_crowd(ric_world *world);

/* Catches up with the unit's square, size, side and presence. */
void ric_index_unit(ric_world *world, ric_unit unit);

/* The longest distance along an axis that this squared distance allows. */
uint32_t ric_range_of_gap(uint32_t gap);

/* Starts on everyone who may be within a range of some squares. */
void ric_start_scan(const ric_world *world, ric_rect squares, uint32_t range, ric_scan *scan);

/* Leaves out some of those who have none of these relations to a user. */
void ric_scan_relations(const ric_world *world, ric_unit user, uint32_t relations, ric_scan *scan);

static inline uint64_t ric_word_of_scan(const ric_scan *scan, size_t word)
{
    return (scan->west[word] ^ scan->east[word]) & (scan->north[word] ^ scan->south[word]) &
           (scan->among[word] ^ scan->inversion);
}

/* Makes the scan go on after this unit. Every scan begins so, once it has been set up. */
static inline void ric_scan_after(ric_scan *scan, size_t unit)
{
    scan->word = unit / RIC_WORD_BITS;
    scan->left = ric_word_of_scan(scan, scan->word) & (0U - (ric_bit_of(unit) << 1));
}

/* Or 0, after which it must not be asked again. */
static inline ric_unit ric_next_in_scan(ric_scan *scan)
{
    while (scan->left == 0) {
        if (++scan->word >= scan->word_count) {
            return 0;
        }

        scan->left = ric_word_of_scan(scan, scan->word);
    }

    return (ric_unit)(scan->word * RIC_WORD_BITS + ric_take_lowest_bit(&scan->left));
}

/* Or 0 after the last. */
static inline ric_unit ric_unit_after(const ric_world *world, ric_unit unit)
{
    return unit < world->last_unit ? (ric_unit)(unit + 1) : 0;
}

ric_unit ric_next_in_crowd(const ric_world *world, ric_rect squares, uint32_t range, ric_unit after);

/* The next unit after this one that may be within a range of some squares, in any world; or 0. */
static inline ric_unit ric_next_around(const ric_world *world, ric_rect squares, uint32_t range, ric_unit after)
{
    return ric_is_crowded(world) ? ric_next_in_crowd(world, squares, range, after) : ric_unit_after(world, after);
}

#endif
