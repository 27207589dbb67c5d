/* A breadth-first search from the goal that first copies the whole map into the form that suits it best. That pays only
   when most of the map is to be searched anyway, and then it is several times as quick as a flood.

   The copy is two planes of bytes, in the memory of the flood's marks. Each has a border that is never entered, so no
   step need ask where the map ends; one column serves as the border of both sides. */
#include "grid/far_route.h"

#include "pack/mem.h"

/* A square of the `notes` plane is a wall, or 0, or has the number of its ring. Neighbors are at most one ring apart,
   so three numbers in rotation are enough. They are even, which leaves the wall's bit to walls. */
enum {
    WALL_NOTE = 1,
    FIRST_RING = 2,
    RING_STEP = 2
};

typedef struct map_copy {
    uint8_t *fresh; /* 1 for a square that can be entered and has not been listed */
    uint8_t *notes;
    ptrdiff_t row;
    size_t plane_size;
} map_copy;

static uint32_t place_in_copy(const map_copy *copy, ric_square square)
{
    return (uint32_t)((square.y + 1) * copy->row + square.x + 1);
}

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Turns each of eight bytes into 1 if it has any of the bits, and otherwise 0. */
static uint64_t bytes_with(uint64_t bytes, uint8_t bits)
{
    bytes &= bits * EACH_BYTE;

    return (bytes | ((bytes & 0x7F * EACH_BYTE) + 0x7F * EACH_BYTE)) >> 7 & EACH_BYTE;
}

/* Eight squares at a time. The last eight of a row may overlap those before. */
static void copy_map(map_copy copy, ric_grid grid)
{
    const int32_t last_eight = grid.width - 8;

    for (ric_square start = {0, 0}; start.y < grid.height; start.y++) {
        const uint8_t *squares = &grid.squares[ric_square_index(&grid, start)];
        uint32_t place = place_in_copy(&copy, start);

        for (int32_t next = 0; next < grid.width; next += 8) {
            uint32_t x = (uint32_t)(next < last_eight ? next : last_eight);
            uint64_t bytes;
            memcpy(&bytes, &squares[x], sizeof bytes);

            uint64_t fresh = bytes_with(bytes, grid.solid | grid.taken) ^ EACH_BYTE;
            uint64_t walls = bytes_with(bytes, grid.solid);
            memcpy(&copy.fresh[place + x], &fresh, sizeof fresh);
            memcpy(&copy.notes[place + x], &walls, sizeof walls);
        }
    }
}

/* Whether a neighbor is fresh is too random for a processor to predict, so this has no branch: it always writes, and
   only the counting depends on the answer. The list has a word to spare for that. */
static inline uint32_t *list_if_fresh(uint32_t *end, uint8_t *fresh, size_t place)
{
    size_t is_fresh = fresh[place];

    fresh[place] = 0;
    *end = (uint32_t)place;

    return end + is_fresh;
}

/* `sides` is the notes of the two squares that the step passes between, and-ed together. */
static inline uint32_t *list_unless_squeezed(uint32_t *end, uint8_t *fresh, size_t place, uint32_t sides)
{
    return (fresh[place] & sides) != 0 ? end : list_if_fresh(end, fresh, place);
}

/* Numbers the squares of a ring, and lists the next after them. Returns where that one ends. */
static uint32_t *spread_over_copy(map_copy copy, uint32_t *ring, uint32_t *ring_end, uint8_t number)
{
    uint32_t *end = ring_end;

    for (; ring < ring_end; ring++) {
        size_t place = *ring;
        size_t north = place - (size_t)copy.row;
        size_t south = place + (size_t)copy.row;
        copy.notes[place] = number;

        end = list_if_fresh(end, copy.fresh, north);
        end = list_if_fresh(end, copy.fresh, south);
        end = list_if_fresh(end, copy.fresh, place - 1);
        end = list_if_fresh(end, copy.fresh, place + 1);

        end = list_unless_squeezed(end, copy.fresh, north - 1, copy.notes[north] & copy.notes[place - 1]);
        end = list_unless_squeezed(end, copy.fresh, north + 1, copy.notes[north] & copy.notes[place + 1]);
        end = list_unless_squeezed(end, copy.fresh, south - 1, copy.notes[south] & copy.notes[place - 1]);
        end = list_unless_squeezed(end, copy.fresh, south + 1, copy.notes[south] & copy.notes[place + 1]);
    }

    return end;
}

/* A bit for each step to a square of this ring, in the order of ric_step_order. */
static uint32_t steps_to_ring(const uint8_t *note, ptrdiff_t row, uint8_t number)
{
    uint32_t north = note[-row];
    uint32_t east = note[1];
    uint32_t south = note[row];
    uint32_t west = note[-1];

    uint32_t steps =
        (uint32_t)((north == number) | (east == number) << 1 | (south == number) << 2 | (west == number) << 3);
    steps |= (uint32_t)((note[1 - row] == number) << 4 | (note[1 + row] == number) << 5);
    steps |= (uint32_t)((note[row - 1] == number) << 6 | (note[-row - 1] == number) << 7);

    uint32_t seams = (north & east & WALL_NOTE) << 4 | (south & east & WALL_NOTE) << 5;
    seams |= (south & west & WALL_NOTE) << 6 | (north & west & WALL_NOTE) << 7;

    return steps & ~seams;
}

/* The direction of the lowest bit. The multiplier has each pattern of three bits in it once, so the top three bits of
   the product tell which bit it was. */
static ric_direction first_of_steps(uint32_t steps)
{
    static const uint8_t bit_numbers[8] = {0, 1, 6, 2, 7, 5, 4, 3};

    return (ric_direction)ric_step_order[bit_numbers[(steps & (0U - steps)) * 0x1DU >> 5 & 7]];
}

static ric_direction best_of_steps(const ric_course *course, ric_square from, uint32_t steps)
{
    ric_direction best = first_of_steps(steps);
    if ((steps & (steps - 1)) == 0) {
        return best;
    }

    for (uint32_t nearest = UINT32_MAX; steps != 0; steps &= steps - 1) {
        uint32_t distance = ric_gap_to_aim(course, ric_stepped(from, first_of_steps(steps)));
        if (distance < nearest) {
            nearest = distance;
            best = first_of_steps(steps);
        }
    }

    return best;
}

static uint8_t number_of_ring(uint32_t ring)
{
    return (uint8_t)(FIRST_RING + ring % 3 * RING_STEP);
}

static void lay_trail(const map_copy *copy, const ric_flood *flood, const ric_course *course, uint32_t length)
{
    ric_square at = flood->mover;

    for (uint32_t taken = 0; taken < length; taken++) {
        const uint8_t *note = &copy->notes[place_in_copy(copy, at)];
        ric_direction step =
            best_of_steps(course, at, steps_to_ring(note, copy->row, number_of_ring(length - taken - 1)));

        flood->trail[taken] = (uint8_t)step;
        at = ric_stepped(at, step);
    }
}

bool ric_find_far_route(ric_flood *flood, const ric_course *course)
{
    const ric_grid *grid = flood->grid;
    uint32_t *ring = flood->listed;
    uint32_t *ring_end = ring + flood->count;
    ric_flood_clear(flood);

    map_copy copy = {.fresh = (uint8_t *)flood->marks, .row = grid->width + 1};
    copy.plane_size = (size_t)copy.row * (grid->height + 2U) + 1;
    copy.notes = copy.fresh + copy.plane_size;
    copy_map(copy, *grid);

    for (uint32_t i = 0; &ring[i] < ring_end; i++) {
        ring[i] = place_in_copy(&copy, ric_flood_square(flood, i));
        copy.fresh[ring[i]] = 0;
    }

    uint8_t *is_unreached = &copy.fresh[place_in_copy(&copy, flood->mover)];
    uint32_t length = 0;

    for (*is_unreached = 1; *is_unreached && ring < ring_end; length++) {
        uint32_t *next_end = spread_over_copy(copy, ring, ring_end, number_of_ring(length));
        ring = ring_end;
        ring_end = next_end;
    }

    bool found = !*is_unreached;
    if (found) {
        lay_trail(&copy, flood, course, length);
    }

    memset(copy.fresh, 0, 2 * copy.plane_size);

    return found;
}
