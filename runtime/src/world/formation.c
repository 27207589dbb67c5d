/* A team's units are dealt to its zones in turn. Each unit works out the spot that it wants, from the zone's pattern
   and its creature's wishes, and takes the free spot of its zone that is nearest to that. So no unit is ever stacked or
   outside its zone, and a zone is only full when every spot is taken.

   Units with a role or a distance choose first, and those who keep away from the others last. */
#include "world/formation.h"

#include "world/stage.h"
#include "world/status.h"

/* A unit that keeps away from the others takes the loneliest of so many random spots. */
#define LONELY_DRAWS 16

#define HALF_CIRCLE 256

typedef struct ric_spot {
    int32_t rank;
    int32_t file;
} ric_spot;

/* One zone, while it fills. */
typedef struct ric_muster {
    ric_world *world;
    const ric_zone_row *zone;
    int32_t count;
    int32_t placed[RIC_PATTERN_RANDOM + 1]; /* by each pattern so far */
    int32_t flankers;
} ric_muster;

static int32_t draw_below(const ric_muster *muster, int32_t bound)
{
    ric_dice dice = ric_dice_of(muster->world);

    return (int32_t)ric_choose_below(&dice, (uint32_t)bound);
}

/* A point of a sine wave that swings across `spots`, by Bhaskara's formula. */
static int32_t spot_on_wave(int32_t angle, int32_t spots)
{
    int32_t arch = angle % HALF_CIRCLE * (HALF_CIRCLE - angle % HALF_CIRCLE);
    int32_t one = 5 * HALF_CIRCLE * HALF_CIRCLE - 4 * arch;
    int32_t sine = angle & HALF_CIRCLE ? -16 * arch : 16 * arch;

    return ((spots - 1) * (one + sine) + one) / (2 * one);
}

static ric_spot spot_in_pattern(const ric_muster *muster, uint32_t pattern)
{
    const ric_zone_row *zone = muster->zone;
    int32_t nth = muster->placed[pattern];
    ric_spot spot = {(zone->ranks - 1) / 2, (zone->files - 1) / 2};

    if (pattern == RIC_PATTERN_LINE) {
        /* From the middle outward, and then a rank behind. */
        int32_t along = nth % zone->files;
        spot.rank += nth / zone->files;
        spot.file += along % 2 != 0 ? (along + 1) / 2 : -along / 2;
    } else if (pattern == RIC_PATTERN_RING) {
        int32_t angle = 2 * HALF_CIRCLE * nth / muster->count;
        spot.rank = spot_on_wave(angle + 3 * HALF_CIRCLE / 2, zone->ranks);
        spot.file = spot_on_wave(angle, zone->files);
    } else if (pattern != RIC_PATTERN_CLUSTER) {
        spot.rank = draw_below(muster, zone->ranks);
        spot.file = draw_below(muster, zone->files);
    } else if (nth > 0) {
        spot.rank += draw_below(muster, 3) - 1;
        spot.file += draw_below(muster, 3) - 1;
    }

    return spot;
}

static ric_spot wanted_spot(const ric_muster *muster, const ric_spawn_row *wish)
{
    const ric_zone_row *zone = muster->zone;
    ric_spot spot = spot_in_pattern(muster, wish->pattern);

    if (wish->post == RIC_POST_FLANKER) {
        spot.file = muster->flankers % 2 * zone->files;
    } else if (wish->post != RIC_POST_INDEPENDENT) {
        spot.rank = wish->post == RIC_POST_LEADER ? 0 : zone->ranks;
    }
    if (wish->distance != 0) {
        spot.rank = (wish->distance - zone->lead + zone->spacing / 2) / zone->spacing;
    }

    spot.rank = ric_clamp_coordinate(spot.rank, 0, zone->ranks - 1);
    spot.file = ric_clamp_coordinate(spot.file, 0, zone->files - 1);

    return spot;
}

/* The squared distance from a spot to the nearest of the zone's team. */
static uint32_t loneliness_of(const ric_muster *muster, ric_spot spot)
{
    const ric_world *world = muster->world;
    ric_square square = ric_square_of_spot(muster->zone, spot.rank, spot.file);
    uint32_t least = UINT32_MAX;

    for (ric_unit other = 1; other <= world->last_unit; other++) {
        uint32_t gap = ric_distance_squared(square, world->units[other].at);
        if (gap < least && ric_is_on_stage(world, other) && world->units[other].team == muster->zone->team) {
            least = gap;
        }
    }

    return least;
}

static ric_spot loneliest_spot(const ric_muster *muster, const ric_spawn_row *wish)
{
    ric_spot best = wanted_spot(muster, wish);
    uint32_t most = 0;

    for (int draws = 0; wish->pattern == RIC_PATTERN_SPREAD && draws < LONELY_DRAWS; draws++) {
        ric_spot spot = wanted_spot(muster, wish);
        uint32_t loneliness = loneliness_of(muster, spot);
        if (loneliness > most) {
            most = loneliness;
            best = spot;
        }
    }

    return best;
}

/* Looks in a box that doubles, so that the cost follows the crowd and not the zone. */
static bool find_free_spot(const ric_muster *muster, ric_unit unit, ric_spot wanted, ric_square *found)
{
    const ric_zone_row *zone = muster->zone;
    ric_grid grid = ric_grid_for(muster->world, unit);

    for (int32_t reach = 1; reach < 2 * (zone->ranks + zone->files); reach *= 2) {
        int32_t least = reach * reach + 1;
        int32_t last_rank = ric_clamp_coordinate(wanted.rank + reach, 0, zone->ranks - 1);
        int32_t last_file = ric_clamp_coordinate(wanted.file + reach, 0, zone->files - 1);

        for (int32_t rank = wanted.rank > reach ? wanted.rank - reach : 0; rank <= last_rank; rank++) {
            for (int32_t file = wanted.file > reach ? wanted.file - reach : 0; file <= last_file; file++) {
                int32_t gap = (rank - wanted.rank) * (rank - wanted.rank) + (file - wanted.file) * (file - wanted.file);
                ric_square square = ric_square_of_spot(zone, rank, file);
                if (gap < least && ric_grid_is_free(&grid, square)) {
                    least = gap;
                    *found = square;
                }
            }
        }

        if (least <= reach * reach) {
            return true;
        }
    }

    return false;
}

/* Nobody gets a wish in a random zone. */
static ric_spawn_row wish_of(const ric_muster *muster, ric_unit unit)
{
    const ric_world *world = muster->world;
    ric_spawn_row wish = ric_creature_row_of(world, muster->zone->pattern != RIC_PATTERN_RANDOM ? unit : 0)->spawn;

    wish.pattern = wish.pattern != RIC_PATTERN_NONE ? wish.pattern : muster->zone->pattern;

    return wish;
}

static int round_of_wish(const ric_spawn_row *wish)
{
    if (wish->post != RIC_POST_INDEPENDENT || wish->distance != 0) {
        return 0;
    }

    return wish->pattern != RIC_PATTERN_SPREAD ? 1 : 2;
}

/* The middle may lie between spots, so this goes by the opposite square instead. */
static ric_direction outward_from(const ric_zone_row *zone, ric_square square)
{
    ric_square opposite = ric_square_of_spot(zone, zone->ranks - 1, zone->files - 1);
    opposite.x = (int16_t)(opposite.x + zone->x - square.x);
    opposite.y = (int16_t)(opposite.y + zone->y - square.y);

    return ric_direction_to(opposite, square);
}

static bool take_spot(ric_muster *muster, ric_unit unit, const ric_spawn_row *wish)
{
    const ric_zone_row *zone = muster->zone;
    ric_unit_state *state = &muster->world->units[unit];
    ric_square square = {0, 0};
    if (!find_free_spot(muster, unit, loneliest_spot(muster, wish), &square)) {
        return false;
    }

    muster->placed[wish->pattern]++;
    muster->flankers += wish->post == RIC_POST_FLANKER;
    ric_put_unit(muster->world, unit, square);
    ric_hold_statuses(muster->world, unit, zone->statuses);

    if (state->facing == RIC_DIRECTION_NONE) {
        state->facing = (uint8_t)(zone->facing == RIC_FACING_OUTWARD ? outward_from(zone, square) : zone->facing);
    }

    return true;
}

static bool fill_zone(ric_muster *muster, const ric_unit *members)
{
    for (int round = 0; round < 3; round++) {
        for (int32_t i = 0; i < muster->count; i++) {
            ric_spawn_row wish = wish_of(muster, members[i]);
            if (round_of_wish(&wish) == round && !take_spot(muster, members[i], &wish)) {
                return false;
            }
        }
    }

    return true;
}

ric_error ric_form_up(ric_world *world, uint32_t formation, const ric_unit *units, uint32_t count)
{
    ric_span zones = RIC_ROWS(world->pack, formations)[formation].zones;
    const ric_zone_row *zone = &RIC_ROWS(world->pack, zones)[zones.first];
    ric_unit *members = ric_region_of(world, RIC_REGION_CHOSEN);
    uint32_t placed = 0;

    for (; zones.count > 0; zones.count--, zone++) {
        ric_muster muster = {.world = world, .zone = zone};
        uint32_t dealt = 0;

        for (uint32_t i = 0; i < count; i++) {
            if (world->units[units[i]].team == zone->team && dealt++ % zone->shares == zone->share) {
                members[muster.count++] = units[i];
            }
        }

        if (!fill_zone(&muster, members)) {
            return RIC_ERROR_ZONE_FULL;
        }

        placed += (uint32_t)muster.count;
    }

    return placed == count ? (ric_error)world->error : RIC_ERROR_NO_ZONE;
}
