/* Blows on the grid: arcs, modifiers, falling and counterattacks. A rod always deals 100, and a jab never misses. */
#include "world/trace.h"

#define ARMED(effects, statuses)                                                                         \
    "damage_types: {blunt: {}}\nweapons: {rod: {damage: {type: blunt, min: 100, max: 100}, reach: 2}}\n" \
    "techniques: {jab: {attack: {accuracy: 2}" effects "}}\nbehaviors: {fight: {steps: [jab]}}\n"        \
    "statuses: {x: " statuses "}\n"                                                                      \
    "creatures: {thug: {extends: post, weapon: rod, techniques: [jab], behavior: fight},"                \
    "dummy: {extends: foe, weapon: rod, health: 250}}\n"

#define FACING(facing, mine, its)                                                                \
    "scenes: {s: {units: {me: {creature: thug, at: [3, 5], facing: east, statuses: [" mine "]}," \
    "a: {creature: dummy, at: [5, 5], facing: " facing ", statuses: [" its "]}}}}"

#define ONLY_FROM_BEHIND "{modifiers: [{stat: damage_taken, times: 0, if: {not: {target: {arc: backstab}}}}]}"

static const story stories[] = {
    {ARMED("", "{}") FACING("west", "", ""), 1, "strike", "1 strike me a 85"},
    {ARMED("", "{}") FACING("north", "", ""), 1, "strike", "1 strike me a 115"},
    {ARMED("", "{}") FACING("northeast", "", ""), 1, "strike", "1 strike me a 125"},
    {ARMED("", "{}") FACING("east", "", ""), 9, "strike remove", "1 strike me a 140; 2 strike me a 140; 2 remove a"},
    {"rules: {fallen_state: stunned, arcs: {front: {damage: 3}}}\n" ARMED("", "{}") FACING("west", "", ""), 1,
     "strike state", "1 strike me a 300; 1 state a stunned"},

    /* Set, add and times, in that order however they are written, and rounded once. */
    {ARMED("", "{modifiers: [{stat: damage_dealt, times: 1.5}, {stat: damage_dealt, add: 3, set: 10}]}")
         FACING("west", "x", ""),
     1, "strike", "1 strike me a 17"},
    {ARMED("", "{until: strike, modifiers: [{stat: damage_dealt, times: 1.2}]}") FACING("west", "x", ""), 2,
     "strike status_end", "1 strike me a 102; 1 status_end me x; 2 strike me a 85"},
    {ARMED("", "{modifiers: [{stat: arc_damage_taken, add: 1, times: 0.5}]}") FACING("east", "", "x"), 1, "strike",
     "1 strike me a 120"},
    {ARMED("", "{modifiers: [{stat: arc_damage_dealt, set: 0.95, if: {target: {exposes: front}}}]}")
         FACING("west", "x", ""),
     1, "strike", "1 strike me a 95"},
    {ARMED("", ONLY_FROM_BEHIND) FACING("north", "", "x"), 1, "strike", "1 strike me a 0"},
    {ARMED("", ONLY_FROM_BEHIND) FACING("east", "", "x"), 1, "strike", "1 strike me a 140"},
    {ARMED("", "{modifiers: [{stat: protection, add: 5}]}") FACING("west", "", "x"), 1, "strike", "1 strike me a 80"},
    {ARMED("", "{modifiers: [{stat: range, add: -1}]}") FACING("west", "x", ""), 1, "strike", ""},

    /* Effects can ask how the strike went. */
    {ARMED(", effects: [{say: hit, if: {hit: true}}, {set_state: feared, if: {hit: false}}]", "{}")
         FACING("west", "", ""),
     1, "say state", "1 say hit"},
    {ARMED(", effects: [{say: hit, if: {hit: true}}, {set_state: feared, if: {hit: false}}]",
           "{modifiers: [{stat: accuracy_against, times: 0}]}") FACING("west", "", "x"),
     1, "say state", "1 state a feared"},

    {ARMED("", "{triggers: {riposte: {on_hit: taken, effects: [{use: jab, target: source}]}}}") FACING("west", "", "x"),
     2, "strike", "1 strike me a 85; 1 strike a me 85; 2 strike me a 85"},

    /* A change of angle takes the user around to the defender's right, before the blow. */
    {ARMED(", angle_change: {direction: inside, magnitude: full}", "{}") FACING("west", "", ""), 1, "move strike",
     "1 move me 4,4; 1 move me 5,3; 1 strike me a 115"},
};

START_TEST(a_story_plays_out)
{
    check_story(&stories[_i]);
}
END_TEST

START_TEST(the_game_sees_the_blow_that_would_be_dealt)
{
    ric_world *world = start_scene(ARMED("", "{modifiers: [{stat: accuracy, times: 0.25}]}") FACING("east", "x", ""));
    ric_blow blow;

    ck_assert_int_eq(ric_unit_plan_blow(world, 1, id_in(world, RIC_KIND_TECHNIQUE, "jab"), 2, &blow), RIC_OK);
    ck_assert_int_eq(blow.attack.angle, RIC_ANGLE_REAR);
    ck_assert_uint_eq(blow.scale, 1400000);
    ck_assert_uint_eq(blow.accuracy, 650000);
}
END_TEST

START_TEST(a_tired_unit_rests_until_it_can_pay)
{
    ric_world *world = start_scene("techniques: {heave: {fatigue: 10}}\nbehaviors: {toil: {steps: [heave]}}\n"
                                   "creatures: {ox: {fatigue: 10, rest: 4, techniques: [heave], behavior: toil}}\n"
                                   "scenes: {s: {units: {a: {creature: ox, at: [0, 0]}}}}");

    ck_assert_str_eq(play_to(world, 8, "technique"), "1 technique a heave; 5 technique a heave");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_story_plays_out, 0, COUNT_OF(stories));
    tcase_add_test(tests, the_game_sees_the_blow_that_would_be_dealt);
    tcase_add_test(tests, a_tired_unit_rests_until_it_can_pay);
}
