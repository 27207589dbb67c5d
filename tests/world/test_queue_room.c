/* The compiler sizes the queue for all that one job can set off, through any techniques that it has someone use. */
#include "world/trace.h"

#include <stdio.h>

enum {
    CROWD = 30
};

#define ALL "who: {team: red}"
#define FOUR(effect) effect ", " effect ", " effect ", " effect

/* Each has the technique `start` and the creature `fan`, and counts to `total`. */
static const struct {
    const char *yaml;
    int32_t total;
} floods[] = {
    /* Each technique uses the next four times. */
    {"techniques: {start: {effects: [" FOUR("{use: b, who: user}") "]}, b: {effects: [" FOUR(
         "{use: c, who: user}") "]},"
                                "c: {effects: [" FOUR("{use: d, who: user}") "]}, d: {effects: [" FOUR(
                                    "{use: e, who: user}") "]},"
                                                           "e: {effects: [" FOUR(
                                                               "{use: f, who: user}") "]}, f: {effects: [{add_counter: "
                                                                                      "n}]}}\n"
                                                                                      "creatures: {fan: {team: red}}\n",
     4 * 4 * 4 * 4 * 4},

    /* Everyone has everyone cheer. */
    {"techniques: {start: {effects: [{use: rally, " ALL "}]}, rally: {effects: [{use: cheer, " ALL "}]},"
     "cheer: {effects: [{add_counter: n}]}}\n"
     "creatures: {fan: {team: red}}\n",
     CROWD *CROWD},

    /* Everyone nods, and everyone sees each of them do it. */
    {"techniques: {start: {effects: [{use: nod, " ALL "}]}, nod: {effects: [{set_state: stunned, who: user}]}}\n"
     "creatures: {fan: {team: red, triggers: {see: {on_state: stunned, " ALL ", repeatable: true,"
     "effects: [{add_counter: n}]}}}}\n",
     CROWD *CROWD},
};

START_TEST(a_flood_of_uses_runs_to_its_end)
{
    char yaml[4096];
    size_t length = (size_t)snprintf(yaml, sizeof yaml,
                                     "%sscenes: {s: {size: [%d, 1], counters: {n: 0},"
                                     "triggers: {go: {on_beat: 1, effects: [{use: start, who: {unit: u0}}]}}, units: {",
                                     floods[_i].yaml, CROWD);

    for (int unit = 0; unit < CROWD; unit++) {
        length += (size_t)snprintf(yaml + length, sizeof yaml - length, "u%d: {creature: fan, at: [%d, 0]}%s", unit,
                                   unit, unit + 1 < CROWD ? ", " : "}}}");
    }

    ric_world *world = start_scene(yaml);

    play_to(world, 2, "");
    ck_assert_int_eq(last_step().error, RIC_OK);
    ck_assert_int_eq(ric_world_counter(world, id_in(world, RIC_KIND_COUNTER, "n")), floods[_i].total);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_flood_of_uses_runs_to_its_end, 0, COUNT_OF(floods));
}
