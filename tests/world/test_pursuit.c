#include "support/chance.h"
#include "world/pursuit.h"
#include "world/stage.h"
#include "world/trace.h"

#include <stdlib.h>

#define MOST_SIDE 41
#define CHASER 1

/* Anything from open ground to a maze of long walls with gaps. */
static void lay_walls(ric_id *terrain, ric_id wall, int side, uint64_t *random)
{
    int rubble_percent = random_between(random, 0, 2) * 15;
    for (int i = 0; i < side * side; i++) {
        terrain[i] = random_between(random, 0, 99) < rubble_percent ? wall : 0;
    }

    for (int walls = random_between(random, 0, side); walls > 0; walls--) {
        int at = random_between(random, 0, side * side - 1);
        int stride = random_between(random, 0, 1) ? 1 : side;

        for (int left = random_between(random, 2, side / 2); left > 0 && at < side * side; left--, at += stride) {
            terrain[at] = wall;
        }
    }
}

/* The chaser is the first unit, and has several enemies. */
static ric_world *random_chase(const ric_pack *pack, uint64_t *random, bool has_walls)
{
    static ric_id terrain[MOST_SIDE * MOST_SIDE];
    int side = random_between(random, 9, MOST_SIDE);
    int units = random_between(random, 3, 7);
    lay_walls(terrain, has_walls ? id_of(pack, RIC_KIND_TERRAIN, "wall") : 0, side, random);

    /* A wall in the corner is in no one's way, but keeps the search from knowing that. */
    terrain[0] = id_of(pack, RIC_KIND_TERRAIN, "wall");

    ric_world_desc desc = {.width = (uint16_t)side, .height = (uint16_t)side, .terrain = terrain, .extra_units = 7};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);
    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);

    for (int i = 0; i < units; i++) {
        ric_unit unit;
        ric_unit_desc one = {.creature = id_of(pack, RIC_KIND_CREATURE, i == 0 ? "walker" : "foe")};
        one.at =
            (ric_square){(int16_t)random_between(random, 0, side - 1), (int16_t)random_between(random, 0, side - 1)};
        ck_assert_int_eq(ric_world_add_unit(world, &one, &unit), RIC_OK);
    }

    play_to(world, 1, "");

    return world;
}

static ric_unit pick_quarry(const ric_world *world, ric_unit (*find)(const ric_view *, const ric_search *))
{
    ric_view view = ric_view_of(world, CHASER, 0, 0);
    ric_search search;
    ric_search_for(&view, RIC_HOLDS, &search);
    search.relations = RIC_RELATION_ENEMY;

    return find(&view, &search);
}

/* The steps to a unit's side, were there no units: 0 if the chaser is there or cannot get there. */
static uint32_t route_to(const ric_world *world, ric_unit quarry, ric_square *steps)
{
    ric_grid grid = ric_grid_of(world);
    ric_goal goal = {{world->units[quarry].at, world->units[quarry].at}, .within = 1, .in_sight = true};
    grid.taken = 0;

    return ric_grid_route(&grid, ric_region_of(world, RIC_REGION_SCRATCH), world->units[CHASER].at, &goal, steps,
                          MOST_SIDE * MOST_SIDE);
}

static bool is_beside(const ric_world *world, ric_unit quarry)
{
    ric_grid grid = ric_grid_of(world);
    ric_square from = world->units[CHASER].at;

    return ric_distance(from, world->units[quarry].at) == 1 && ric_grid_can_see(&grid, from, world->units[quarry].at);
}

/* The rule, with a search for each enemy, and the route breaking ties. Gives 0 if none can be reached. */
static ric_unit plain_quarry(const ric_world *world)
{
    static ric_square steps[MOST_SIDE * MOST_SIDE];
    ric_square from = world->units[CHASER].at;
    ric_unit best = 0;
    int least = INT32_MAX;

    for (ric_unit unit = CHASER + 1; unit <= world->last_unit; unit++) {
        ric_square at = world->units[unit].at;
        int route = (int)route_to(world, unit, steps);
        int open_route = (abs(at.x - from.x) > abs(at.y - from.y) ? abs(at.x - from.x) : abs(at.y - from.y)) - 1;
        int length = (int)ric_distance(from, at) + route - open_route;
        int measure = length * MOST_SIDE * MOST_SIDE + (route > open_route ? route + 1 : length);

        if ((route > 0 || is_beside(world, unit)) && measure < least) {
            least = measure;
            best = unit;
        }
    }

    return best;
}

START_TEST(on_open_ground_the_nearest_is_as_the_crow_flies)
{
    const ric_pack *pack = stage_pack("");
    uint64_t random = 1;

    for (int round = 0; round < 500; round++) {
        ric_world *world = random_chase(pack, &random, false);
        ck_assert_uint_eq(pick_quarry(world, ric_find_nearest_by_route), pick_quarry(world, ric_find_nearest));
        free(world);
    }
}
END_TEST

START_TEST(a_chaser_that_chooses_afresh_at_each_step_always_arrives)
{
    static ric_square steps[MOST_SIDE * MOST_SIDE];
    const ric_pack *pack = stage_pack("");
    uint64_t random = 2;
    int arrivals = 0;

    for (int round = 0; round < 1000; round++) {
        ric_world *world = random_chase(pack, &random, true);
        ric_unit quarry = pick_quarry(world, ric_find_nearest_by_route);

        if (plain_quarry(world) == 0) {
            ck_assert_uint_eq(quarry, pick_quarry(world, ric_find_nearest));
        } else {
            for (int taken = 0; !is_beside(world, quarry); taken++) {
                ck_assert_msg(quarry == plain_quarry(world) && taken < MOST_SIDE * MOST_SIDE, "round %d", round);
                ck_assert_uint_gt(route_to(world, quarry, steps), 0);

                ric_put_unit(world, CHASER, steps[0]);
                quarry = pick_quarry(world, ric_find_nearest_by_route);
            }
            arrivals++;
        }

        free(world);
    }

    ck_assert_int_gt(arrivals, 500);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, on_open_ground_the_nearest_is_as_the_crow_flies);
    tcase_add_test(tests, a_chaser_that_chooses_afresh_at_each_step_always_arrives);
}
