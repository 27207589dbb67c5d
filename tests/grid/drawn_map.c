#include "grid/drawn_map.h"

#include "support/chance.h"
#include "support/suite.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

test_map open_map(int width, int height)
{
    test_map map = {.squares = calloc((size_t)width, (size_t)height)};
    map.scratch = calloc(RIC_GRID_SCRATCH_WORDS(width, height), sizeof(uint32_t));
    map.grid = (ric_grid){map.squares, (uint16_t)width, (uint16_t)height, .solid = WALL, .taken = UNIT};

    return map;
}

uint8_t *square_at(const test_map *map, int x, int y)
{
    return &map->squares[y * map->grid.width + x];
}

test_map drawn_map(const char *rows)
{
    int width = (int)strcspn(rows, "\n");
    test_map map = open_map(width, (int)strlen(rows) / (width + 1));

    for (int i = 0; rows[i]; i++) {
        ric_square square = {(int16_t)(i % (width + 1)), (int16_t)(i / (width + 1))};
        if (rows[i] == '#') {
            *square_at(&map, square.x, square.y) = WALL;
        } else if (rows[i] == '@' || isalpha((unsigned char)rows[i])) {
            *square_at(&map, square.x, square.y) = UNIT;
        }

        map.mover = rows[i] == '@' ? square : map.mover;
        map.target = rows[i] == 'T' ? square : map.target;
    }

    return map;
}

ric_square random_square(const test_map *map, uint64_t *random)
{
    int x = random_between(random, 0, map->grid.width - 1);
    int y = random_between(random, 0, map->grid.height - 1);

    return (ric_square){(int16_t)x, (int16_t)y};
}

test_map random_map(uint64_t *random)
{
    return random_map_between(random, 1, 14);
}

test_map random_map_between(uint64_t *random, int least, int most)
{
    int width = random_between(random, least, most);
    int height = random_between(random, least, most);
    int wall_percent = random_between(random, 0, 45);
    int unit_percent = random_between(random, 0, 30);
    test_map map = open_map(width, height);

    for (int i = 0; i < width * height; i++) {
        int roll = random_between(random, 0, 99);
        if (roll < wall_percent + unit_percent) {
            map.squares[i] = roll < wall_percent ? WALL : UNIT;
        }

        map.squares[i] |= roll % 2 ? GAME_BIT : 0;
    }

    map.mover = random_square(&map, random);
    map.target = random_square(&map, random);
    *square_at(&map, map.mover.x, map.mover.y) = UNIT;

    return map;
}

/* Null, or else a byte for each square of which a third are up to `most`. */
static uint8_t *random_layer(const test_map *map, uint64_t *random)
{
    static const int mosts[] = {0, 2, 4, 255};
    int most = mosts[random_between(random, 0, COUNT_OF(mosts) - 1)];
    uint8_t *layer = most > 0 ? calloc(map->grid.width, map->grid.height) : NULL;

    for (int i = 0; layer != NULL && i < map->grid.width * map->grid.height; i++) {
        layer[i] = (uint8_t)(random_between(random, 0, 2) == 0 ? random_between(random, 0, most) : 0);
    }

    return layer;
}

void add_random_ground(test_map *map, uint64_t *random)
{
    ric_grid *grid = &map->grid;
    int size = random_between(random, 0, 3);
    size = size <= grid->width && size <= grid->height ? size : 0;

    grid->costs = map->costs = random_layer(map, random);
    grid->avoid = map->avoid = random_layer(map, random);
    grid->opaque = random_between(random, 0, 1) ? SMOKE : 0;
    grid->size = (uint8_t)size;

    for (int i = 0; i < grid->width * grid->height; i++) {
        bool is_cleared = size > 1 && random_between(random, 1, size * size) > 1;
        map->squares[i] = (is_cleared ? 0 : map->squares[i]) | (random_between(random, 0, 4) == 0 ? SMOKE : 0);
    }

    if (size > 1) {
        map->mover.x = (int16_t)random_between(random, 0, grid->width - size);
        map->mover.y = (int16_t)random_between(random, 0, grid->height - size);
        for (int i = 0; i < size * size; i++) {
            *square_at(map, map->mover.x + i % size, map->mover.y + i / size) = UNIT;
        }
    }
}

void free_map(test_map *map)
{
    uint32_t marks = 0;
    for (int i = 0; i < map->grid.width * map->grid.height; i++) {
        marks |= map->scratch[i];
    }

    free(map->costs);
    free(map->avoid);
    free(map->squares);
    free(map->scratch);
    ck_assert_uint_eq(marks, 0);
}

void relax_steps(const ric_grid *grid, int *steps)
{
    for (bool changed = true; changed;) {
        changed = false;

        for (int i = 0; i < grid->width * grid->height; i++) {
            ric_square from = {(int16_t)(i % grid->width), (int16_t)(i / grid->width)};
            for (ric_direction way = RIC_DIRECTION_NORTH; way <= RIC_DIRECTION_NORTHWEST; way++) {
                ric_square to = ric_neighbor(from, way);
                if (ric_grid_can_step(grid, from, way) && steps[i] + 1 < steps[to.y * grid->width + to.x]) {
                    steps[to.y * grid->width + to.x] = steps[i] + 1;
                    changed = true;
                }
            }
        }
    }
}
