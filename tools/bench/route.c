/* Times ric_grid_route from corner to corner of generated maps, beside a plain breadth-first search and libtcod's
   searches. Each gives the whole route. The sides take turns, and each reports its best round.

   It fails if a route of ours is not the shortest. A rival's time counts only on maps where its route is as short, and
   takes no step that ours may not. */
#include "ricasso/grid.h"
#include "route/maps.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SEEDS 5
#define ROUNDS 7

static uint8_t squares[SQUARES];
static ric_square steps[SQUARES];
static const ric_grid grid = {.squares = squares, .width = SIDE, .height = SIDE, .solid = WALL};

/* libtcod's own map is its quickest, but lets a step through a seam. A callback can forbid that. */
static TCOD_Map *tcod_map;
static TCOD_path_t star_on_map;
static TCOD_path_t star_by_callback;
static TCOD_dijkstra_t dijkstra_on_map;
static TCOD_dijkstra_t dijkstra_by_callback;

static bool is_open_step(int x, int y, int to_x, int to_y)
{
    return squares[to_y * SIDE + to_x] == FLOOR && !(squares[y * SIDE + to_x] && squares[to_y * SIDE + x]);
}

static float cost_for_tcod(int x, int y, int to_x, int to_y, void *unused)
{
    (void)unused;

    return is_open_step(x, y, to_x, to_y) ? 1.0F : 0.0F;
}

static int route_by_ricasso(void)
{
    static uint32_t scratch[RIC_GRID_SCRATCH_WORDS(SIDE, SIDE)];
    ric_goal goal = {.area = {{SIDE - 1, SIDE - 1}, {SIDE - 1, SIDE - 1}}};

    return (int)ric_grid_route(&grid, scratch, (ric_square){0, 0}, &goal, steps, SQUARES);
}

/* It starts from the goal, so that the links lead the right way, and stops on reaching the mover. */
static int route_breadth_first(void)
{
    static const int ways[8][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    static int next[SQUARES];
    static int queue[SQUARES];
    int count = 1;

    memset(next, -1, sizeof next);
    queue[0] = SQUARES - 1;
    next[SQUARES - 1] = SQUARES - 1;

    for (int head = 0; head < count && next[0] < 0; head++) {
        int x = queue[head] % SIDE;
        int y = queue[head] / SIDE;

        for (int way = 0; way < 8; way++) {
            int to_x = x + ways[way][0];
            int to_y = y + ways[way][1];
            bool is_on_map = to_x >= 0 && to_x < SIDE && to_y >= 0 && to_y < SIDE;

            if (is_on_map && next[to_y * SIDE + to_x] < 0 && is_open_step(x, y, to_x, to_y)) {
                next[to_y * SIDE + to_x] = queue[head];
                queue[count++] = to_y * SIDE + to_x;
            }
        }
    }

    int length = 0;
    for (int at = 0; next[0] >= 0 && at != SQUARES - 1; at = next[at]) {
        steps[length++] = (ric_square){(int16_t)(next[at] % SIDE), (int16_t)(next[at] / SIDE)};
    }

    return length;
}

static int route_by_star(TCOD_path_t path)
{
    int length = 0;
    TCOD_path_compute(path, 0, 0, SIDE - 1, SIDE - 1);

    for (int x, y; TCOD_path_walk(path, &x, &y, false); length++) {
        steps[length] = (ric_square){(int16_t)x, (int16_t)y};
    }

    return length;
}

static int route_by_dijkstra(TCOD_dijkstra_t path)
{
    int length = 0;
    TCOD_dijkstra_compute(path, 0, 0);
    TCOD_dijkstra_path_set(path, SIDE - 1, SIDE - 1);

    for (int x, y; TCOD_dijkstra_path_walk(path, &x, &y); length++) {
        steps[length] = (ric_square){(int16_t)x, (int16_t)y};
    }

    return length;
}

static int route_by_star_on_map(void)
{
    return route_by_star(star_on_map);
}

static int route_by_star_callback(void)
{
    return route_by_star(star_by_callback);
}

static int route_by_dijkstra_on_map(void)
{
    return route_by_dijkstra(dijkstra_on_map);
}

static int route_by_dijkstra_callback(void)
{
    return route_by_dijkstra(dijkstra_by_callback);
}

/* Each writes `steps`, and returns how many. */
static const struct {
    const char *name;
    int (*route)(void);
} finders[] = {
    {"ric_grid_route", route_by_ricasso},
    {"breadth-first", route_breadth_first},
    {"libtcod A*, map", route_by_star_on_map},
    {"libtcod A*, callback", route_by_star_callback},
    {"libtcod Dijkstra, map", route_by_dijkstra_on_map},
    {"libtcod Dijkstra, callback", route_by_dijkstra_callback},
};

enum {
    OURS,
    BREADTH_FIRST,
    FINDERS = sizeof finders / sizeof *finders
};

/* One finder's results on all the maps of a kind. */
typedef struct tally {
    double milliseconds;
    int shortest;
    double least_ratio; /* of its time to ours, on the maps where its route was the shortest */
} tally;

static double milliseconds_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);

    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool is_whole_route(int length)
{
    ric_square at = {0, 0};

    for (int i = 0; i < length; at = steps[i++]) {
        if (ric_distance(at, steps[i]) != 1 || !is_open_step(at.x, at.y, steps[i].x, steps[i].y)) {
            return false;
        }
    }

    return at.x == SIDE - 1 && at.y == SIDE - 1;
}

static void race_on_map(tally *tallies)
{
    double best[FINDERS];
    bool is_shortest[FINDERS];
    int shortest = route_breadth_first();

    for (int i = 0; i < SQUARES; i++) {
        TCOD_map_set_properties(tcod_map, i % SIDE, i / SIDE, true, squares[i] == FLOOR);
    }

    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < FINDERS; i++) {
            double start = milliseconds_now();
            int length = finders[i].route();
            double time = milliseconds_now() - start;

            best[i] = round == 0 || time < best[i] ? time : best[i];
            is_shortest[i] = length == shortest && is_whole_route(length);
        }
    }

    for (int i = 0; i < FINDERS; i++) {
        tally *one = &tallies[i];
        double ratio = best[i] / best[OURS];
        one->milliseconds += best[i] / SEEDS;

        if (is_shortest[i] && (one->shortest++ == 0 || ratio < one->least_ratio)) {
            one->least_ratio = ratio;
        }
    }
}

/* Returns whether all our routes were the shortest. */
static bool race_on_kind(const char *kind, void (*make)(uint8_t *, uint64_t))
{
    tally tallies[FINDERS] = {{0}};

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        make(squares, seed);
        race_on_map(tallies);
    }

    printf("%-28s %9s %9s  %s\n", kind, "mean ms", "shortest", "times ours, at least");
    for (int i = 0; i < FINDERS; i++) {
        printf("  %-26s %9.3f %4d of %d", finders[i].name, tallies[i].milliseconds, tallies[i].shortest, SEEDS);
        if (i != OURS && tallies[i].shortest > 0) {
            printf("  %.2f%s", tallies[i].least_ratio, tallies[i].least_ratio < 1 ? "  MISSED" : "");
        }
        printf("\n");
    }

    return tallies[OURS].shortest == SEEDS;
}

int main(void)
{
    tcod_map = TCOD_map_new(SIDE, SIDE);
    star_on_map = TCOD_path_new_using_map(tcod_map, 1.0F);
    star_by_callback = TCOD_path_new_using_function(SIDE, SIDE, cost_for_tcod, NULL, 1.0F);
    dijkstra_on_map = TCOD_dijkstra_new(tcod_map, 1.0F);
    dijkstra_by_callback = TCOD_dijkstra_new_using_function(SIDE, SIDE, cost_for_tcod, NULL, 1.0F);

    bool is_right = race_on_kind("open", make_open_ground);
    is_right &= race_on_kind("rooms", make_rooms);
    is_right &= race_on_kind("rubble", make_rubble);
    is_right &= race_on_kind("maze", make_maze);

    TCOD_dijkstra_delete(dijkstra_by_callback);
    TCOD_dijkstra_delete(dijkstra_on_map);
    TCOD_path_delete(star_by_callback);
    TCOD_path_delete(star_on_map);
    TCOD_map_delete(tcod_map);

    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
