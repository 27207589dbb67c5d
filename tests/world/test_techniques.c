/* Choosing techniques and targets, the time that they take, and the ways of moving. */
#include "world/trace.h"

/* Unit `me` knows technique `t`, and tries it whenever it is idle. */
#define USING(technique, more)                                         \
    "techniques: {t: " technique "}\nbehaviors: {try: {steps: [t]}}\n" \
    "creatures: {doer: {extends: walker, techniques: {add: [t]}, behavior: try" more "}}\n"
#define AT_ENEMY "target: {who: {relation: enemy}}"
#define DUEL                                                                                                        \
    "scenes: {s: {size: [12, 7], units: {me: {creature: doer, at: [2, 3]}, a: {creature: foe, at: [6, 3], facing: " \
    "west}}}}"
#define STRIDE "{beats: 2, effects: [{move: east}]}"

static const story stories[] = {
    /* The nearest wins, and of those at the same rounded distance, the first listed. */
    {USING("{" AT_ENEMY "}",
           "") "scenes: {s: {units: {far: {creature: foe, at: [3, 0]}, first: {creature: foe, at: [2, 2]},"
               "second: {creature: foe, at: [2, 0]}, me: {creature: doer, at: [0, 0]}}}}",
     1, "technique", "1 technique me t first"},

    /* Allied teams are not enemies. */
    {USING("{" AT_ENEMY "}", "") "scenes: {s: {allies: [[red, blue]], units: {a: {creature: foe, at: [3, 0]}, me: "
                                 "{creature: doer, at: [0, 0]}}}}",
     1, "technique", ""},

    /* A step is not passed over for want of an enemy in range, when a modifier brings one in. */
    {"statuses: {long: {modifiers: [{stat: range, add: 3}]}}\n" USING("{target: {who: {relation: enemy}, range: 1}}",
                                                                      ", statuses: [long]") DUEL,
     1, "technique", "1 technique me t a"},

    /* Nor for want of any enemy, when its `if` can hold without one. */
    {"techniques: {t: {}}\n"
     "behaviors: {try: {steps: [{use: t, if: {or: [{any: {relation: enemy, within: 1}}, {beat: 2}]}}]}}\n"
     "creatures: {doer: {extends: post, techniques: [t], behavior: try}}\n" DUEL,
     2, "technique", "2 technique me t"},

    /* If its pick has gone, it picks again among those that fit the step. */
    {"techniques: {t: {beats: 3, target: {who: {relation: enemy}, range: 4}}}\n"
     "behaviors: {try: {steps: [{use: t, target: {state: alert}}]}}\n"
     "creatures: {doer: {extends: post, techniques: [t], behavior: try}}\n"
     "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}, a: {creature: foe, at: [1, 0]},"
     "b: {creature: foe, state: feared, at: [2, 0]}, c: {creature: foe, at: [3, 0]}},"
     "triggers: {go: {when: {beat: 2}, effects: [{remove: a}]}}}}",
     3, "fail technique", "3 technique me t c"},

    /* A halt holds for the technique's later moves too. */
    {USING("{effects: [{move: east, squares: 3}, {move: south}]}",
           "") "scenes: {s: {areas: {pit: {from: [2, 0]}}, units: {me: {creature: doer, at: [0, 0]}},"
               "triggers: {fall: {on_enter: pit, halts: true}}}}",
     1, "move", "1 move me 1,0; 1 move me 2,0"},

    /* A target that has walked out of range makes it fail. */
    {USING("{beats: 3, target: {who: {relation: enemy}, range: 2}}",
           "") "scenes: {s: {areas: {goal: {from: [9, 0]}}, units: {me: {creature: doer, at: [0, 0]},"
               "a: {creature: walker, team: blue, behavior: seek, at: [1, 0]}}}}",
     5, "fail", "3 fail me t"},

    /* With `all` it takes those who fit when it resolves; a wall shields. */
    {USING(
         "{beats: 2, target: {who: {relation: enemy}, range: 3, all: true}, effects: [{set_state: feared}]}",
         "") "scenes: {s: {map: '.#.....', units: {hid: {creature: foe, at: [0, 0]}, me: {creature: doer, at: [2, 0]},"
             "a: {creature: foe, at: [3, 0]}, late: {creature: foe, at: [4, 0], offstage: true}, far: {creature: foe, "
             "at: [6, 0]}},"
             "triggers: {come: {when: {beat: 2}, effects: [{spawn: late}]}}}}",
     2, "state", "2 state a feared; 2 state late feared"},

    /* A unit that can no longer act loses what it was winding up. */
    {USING("{beats: 3}",
           "") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}},"
               "triggers: {stun: {when: {beat: 2}, effects: [{set_state: stunned, who: {team: [red, blue]}}]}}}}",
     5, "begin technique interrupt", "1 begin me t 3; 2 interrupt me t"},

    /* Speed changes the time of a move, and the fraction carries: 2.4 beats, and 1.6. */
    {USING(STRIDE, ", speed: 80") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}}}}", 12, "technique",
     "2 technique me t; 4 technique me t; 7 technique me t; 9 technique me t; 12 technique me t"},
    {USING(STRIDE, ", speed: 120") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}}}}", 8, "technique",
     "1 technique me t; 3 technique me t; 4 technique me t; 6 technique me t; 8 technique me t"},
    {USING(STRIDE, ", speed: 1000") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}}}}", 2, "technique",
     "1 technique me t; 2 technique me t"},

    /* Modifiers: slowed, rooted, and another's aura. */
    {"statuses: {slow: {modifiers: [{stat: move_beats, times: 1.5}, {stat: move_squares, times: 0.5}]}}\n" USING(
         "{beats: 2, effects: [{move: east, squares: 4}]}", ", statuses: [slow]") DUEL,
     3, "move", "3 move me 3,3; 3 move me 4,3"},
    {"statuses: {rooted: {modifiers: [{stat: move_squares, set: 0}]}}\n" USING(STRIDE, ", statuses: [rooted]") DUEL, 3,
     "begin", ""},
    {"statuses: {bound: {prevents: [t]}}\n" USING(STRIDE, ", statuses: [bound]") DUEL, 3, "begin", ""},
    {"statuses: {dread: {modifiers: [{stat: beats, add: 1, aura: {relation: enemy, within: 3}, if: {using: "
     "t}}]}}\n" USING(STRIDE, "") "scenes: {s: {units: {me: {creature: doer, at: [3, 0]}, a: {creature: foe, at: [0, "
                                  "0], statuses: [dread]}}}}",
     4, "begin", "1 begin me t 3; 4 begin me t 2"},

    /* An unlock. */
    {USING("{requires: {user: {attributes: {level: 2}}}}",
           ", attributes: {level: 1}") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}},"
                                       "triggers: {up: {when: {beat: 2}, effects: [{add_attribute: level, who: {team: "
                                       "[red, blue]}}]}}}}",
     2, "technique", "2 technique me t"},

    /* A move stops beside its target, and then is not usable. */
    {USING("{" AT_ENEMY ", effects: [{move: toward, squares: 9}]}", "") DUEL, 3, "begin move",
     "1 begin me t 1; 1 move me 3,3; 1 move me 4,3; 1 move me 5,3"},
    {USING("{" AT_ENEMY ", effects: [{move: flank, squares: 9, distance: 2}, {turn: toward}]}", "") DUEL, 3,
     "move turn", "1 move me 3,2; 1 move me 4,1; 1 move me 5,1; 1 move me 6,1; 1 turn me S"},
    {USING("{" AT_ENEMY ", effects: [{teleport: behind, distance: 2}, {turn: alike}]}", "") DUEL, 3, "teleport turn",
     "1 teleport me 8,3; 1 turn me W"},
    {USING("{" AT_ENEMY ", effects: [{teleport: toward, squares: 1}]}", "") DUEL, 1, "teleport", "1 teleport me 3,3"},
    {USING("{" AT_ENEMY ", effects: [{move: around, squares: 2}]}", "") DUEL, 1, "move",
     "1 move me 2,2; 1 move me 2,1"},
    {USING("{" AT_ENEMY ", effects: [{swap: target}]}", "") DUEL, 1, "teleport", "1 teleport me 6,3; 1 teleport a 2,3"},
    {USING("{" AT_ENEMY ", effects: [{move: away, who: target, squares: 2}, {turn: away, who: target}]}", "") DUEL, 1,
     "move turn", "1 move a 7,3; 1 move a 8,3; 1 turn a E"},

    /* One unit has its allies use a technique on its own target. */
    {USING("{" AT_ENEMY ", effects: [{use: walk, who: {relation: ally}}, {say: go}]}",
           "") "scenes: {s: {units: {me: {creature: doer, at: [0, 0]}, b: {creature: post, at: [0, 4]}, a: {creature: "
               "foe, at: [6, 4]}}}}",
     1, "say move", "1 say go; 1 move b 1,4"},

    /* A step's `if` that speaks of the target chooses among candidates. */
    {"behaviors: {gang_up: {steps: [{use: walk, target: {relation: enemy},"
     "if: {any: {relation: ally, within: 1, from: target}}}]}}\n"
     "scenes: {s: {units: {me: {creature: walker, behavior: gang_up, at: [5, 0]}, near: {creature: foe, at: [3, 0]},"
     "held: {creature: foe, at: [9, 0]}, friend: {creature: post, at: [10, 0]}}}}",
     1, "technique", "1 technique me walk held"},
};

START_TEST(a_story_plays_out)
{
    check_story(&stories[_i]);
}
END_TEST

START_TEST(a_cornered_unit_flees_past_its_threat_and_around_the_wall)
{
    ric_world *world =
        start_scene(USING("{" AT_ENEMY ", effects: [{move: away}]}",
                          "") "scenes: {s: {map: \"...#........\\n...#........\\n............\","
                              "units: {me: {creature: doer, at: [0, 0]}, a: {creature: foe, at: [2, 1]}}}}");
    play_to(world, 20, "");

    ck_assert_int_eq(ric_unit_describe(world, unit_in(world, "me")).at.x, 11);
}
END_TEST

START_TEST(the_faster_goes_first_and_ties_are_even)
{
    ric_world *world =
        start_scene(USING("{}", "") "scenes: {s: {units: {a: {creature: doer, at: [0, 0]},"
                                    "b: {creature: doer, at: [1, 0]}, c: {creature: doer, at: [2, 0]}}}}");
    int wins = 0;
    ric_unit_set_speed(world, 3, 101);
    ric_world_step(world);

    for (int beat = 0; beat < 2000; beat++) {
        ric_step step = ric_world_step(world);
        ck_assert_int_eq(step.events[3].unit, 3);
        wins += step.events[4].unit == 1;
    }

    ck_assert_double_eq_tol(wins, 1000, 112);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_story_plays_out, 0, COUNT_OF(stories));
    tcase_add_test(tests, a_cornered_unit_flees_past_its_threat_and_around_the_wall);
    tcase_add_test(tests, the_faster_goes_first_and_ties_are_even);
}
