#include "route/maps.h"

#include <string.h>

#define ROOM_PITCH 16
#define CLEAR_CORNER 4

static int random_below(uint64_t *state, int limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;

    return (int)((*state >> 33) % (uint64_t)limit);
}

void make_open_ground(uint8_t *squares, uint64_t seed)
{
    (void)seed;
    memset(squares, FLOOR, SQUARES);
}

void make_rooms(uint8_t *squares, uint64_t seed)
{
    memset(squares, FLOOR, SQUARES);

    for (int wall = ROOM_PITCH - 1; wall < SIDE; wall += ROOM_PITCH) {
        for (int along = 0; along < SIDE; along++) {
            squares[wall * SIDE + along] = WALL;
            squares[along * SIDE + wall] = WALL;
        }

        for (int room = 0; room < SIDE; room += ROOM_PITCH) {
            squares[wall * SIDE + room + random_below(&seed, ROOM_PITCH - 1)] = FLOOR;
            squares[(room + random_below(&seed, ROOM_PITCH - 1)) * SIDE + wall] = FLOOR;
        }
    }
}

void make_rubble(uint8_t *squares, uint64_t seed)
{
    for (int i = 0; i < SQUARES; i++) {
        squares[i] = random_below(&seed, 4) == 0 ? WALL : FLOOR;
    }

    /* Or either end might be walled in. */
    for (int y = 0; y < CLEAR_CORNER; y++) {
        for (int x = 0; x < CLEAR_CORNER; x++) {
            squares[y * SIDE + x] = FLOOR;
            squares[SQUARES - 1 - (y * SIDE + x)] = FLOOR;
        }
    }
}

/* Lists the offsets to the walls around a cell that have an undug cell behind them. */
static int list_undug(const uint8_t *squares, int cell, int *offsets)
{
    static const int ways[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int count = 0;

    for (int way = 0; way < 4; way++) {
        int x = cell % SIDE + 2 * ways[way][0];
        int y = cell / SIDE + 2 * ways[way][1];
        if (x >= 0 && x < SIDE && y >= 0 && y < SIDE && squares[y * SIDE + x] == WALL) {
            offsets[count++] = ways[way][1] * SIDE + ways[way][0];
        }
    }

    return count;
}

void make_maze(uint8_t *squares, uint64_t seed)
{
    static int path[SQUARES];
    int depth = 1;

    memset(squares, WALL, SQUARES);
    squares[0] = FLOOR;
    path[0] = 0;

    while (depth > 0) {
        int offsets[4];
        int cell = path[depth - 1];
        int count = list_undug(squares, cell, offsets);
        if (count == 0) {
            depth--;
            continue;
        }

        int offset = offsets[random_below(&seed, count)];
        squares[cell + offset] = FLOOR;
        squares[cell + 2 * offset] = FLOOR;
        path[depth++] = cell + 2 * offset;
    }
}
