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
    int width = random_between(random, 1, 14);
    int height = random_between(random, 1, 14);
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

void free_map(test_map *map)
{
    uint32_t marks = 0;
    for (int i = 0; i < map->grid.width * map->grid.height; i++) {
        marks |= map->scratch[i];
    }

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
