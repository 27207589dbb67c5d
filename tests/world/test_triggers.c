/* When triggers fire, in what order, and what their effects do. */
#include "world/trace.h"

#define CORRIDOR "scenes: {s: {size: [9, 1], areas: {goal: {from: [8, 0]}, plate: {from: [2, 0], to: [3, 0]}}, "
#define PAT "pat: {creature: walker, at: [0, 0], behavior: seek}"

static const story stories[] = {
    /* Reactions go three deep, so the move that is the third draws none. */
    {"scenes: {s: {size: [3, 5], units: {"
     "a: {creature: post, at: [0, 0], triggers: {t: {on_beat: 1, effects: &go [{move: east, who: user, squares: 2}]}}},"
     "b: {creature: post, at: [0, 1], triggers: {t: {on_step: true, who: {unit: a}, effects: *go}}},"
     "c: {creature: post, at: [0, 2], triggers: {t: {on_step: true, who: {unit: b}, effects: *go}}},"
     "d: {creature: post, at: [0, 3], triggers: {t: {on_step: true, who: {unit: c}, effects: *go}}},"
     "e: {creature: post, at: [0, 4], triggers: {t: {on_step: true, who: {unit: d}, effects: *go}}}}}}",
     1, "move",
     "1 move a 1,0; 1 move b 1,1; 1 move c 1,2; 1 move d 1,3; 1 move d 2,3; 1 move c 2,2; 1 move b 2,1; 1 move a 2,0"},

    /* Starting in an area is not entering it, and removal is not leaving it; a spawn enters. */
    {CORRIDOR "units: {a: {creature: post, at: [2, 0]}, b: {creature: post, at: [2, 0], offstage: true}}, triggers: {"
              "in: {on_enter: plate, repeatable: true}, out: {on_exit: plate, repeatable: true},"
              "go: {when: {beat: 1}, effects: [{spawn: b, at: [3, 0]}, {remove: a}]}}}}",
     2, "trigger", "1 trigger go; 1 trigger b in"},

    /* A delay holds back the effects, and not the event. */
    {CORRIDOR "units: {" PAT "}, triggers: {t: {on_enter: plate, after: 3, effects: [{set_state: stunned}]}}}}", 9,
     "trigger state", "2 trigger pat t; 5 state pat stunned"},

    /* First in, first out; and a queued trigger runs though its condition has turned false. */
    {CORRIDOR
     "counters: {n: 0}, triggers: {c: {when: {counter: n, at_least: 1}},"
     "a: {when: {counter: n, at_most: 0}, effects: [{add_counter: n}]}, b: {when: {counter: n, at_most: 0}}}}}",
     1, "trigger", "0 trigger a; 0 trigger b; 0 trigger c"},

    /* Inherited triggers come first. */
    {"scenes: {base: {abstract: true, triggers: {z: {when: {beat: 0}}}},"
     "s: {extends: base, triggers: {a: {when: {beat: 0}}}}}",
     1, "trigger", "0 trigger z; 0 trigger a"},

    /* A repeatable `when` fires each time that it turns true, and not while it stays so. */
    {CORRIDOR
     "counters: {n: 0}, triggers: {tick: {on_beat: 1, repeatable: true, effects: [{add_counter: n}]},"
     "lap: {when: {counter: n, at_least: 2}, repeatable: true, effects: [{set_counter: n, to: 0}, {say: lap}]},"
     "late: {when: {beat: 3}, repeatable: true, effects: [{say: late}]}}}}",
     5, "say", "2 say lap; 3 say late; 4 say lap"},

    /* A guard is judged at the crossing. */
    {CORRIDOR "units: {" PAT
              "}, triggers: {no: {on_enter: plate, when: {beat: 3}}, yes: {on_exit: plate, when: {beat: 3}},"
              "other: {on_enter: plate, who: {team: blue}}}}}",
     9, "trigger", "4 trigger pat yes"},

    /* `every` is false with no one to be true of, and outcomes wait for the end of a beat. */
    {CORRIDOR "units: {" PAT "}, outcomes: {won: {result: victory, when: {every: {team: blue}, is: {}}},"
              "first: {result: draw, when: {any: {}}}, second: {result: draw, when: {any: {}}}}}}",
     9, "outcome", "1 outcome first"},

    /* A death can be waited for. The dead return afresh, and the living do not spawn twice. */
    {CORRIDOR "units: {a: {creature: post, at: [4, 0]}, " PAT "}, triggers: {"
              "kill: {when: {beat: 4}, effects: [{set_state: dead, who: {unit: a}}]},"
              "back: {on_state: dead, who: {unit: a}, after: 1, effects: [{spawn: a}, {spawn: a}]}}}}",
     5, "spawn remove", "0 spawn a 4,0; 0 spawn pat 0,0; 4 remove a; 5 spawn a 3,0"},

    /* An effect on the scene runs once for all who fit its `who`, and not for no one. */
    {CORRIDOR "counters: {n: 0}, units: {a: {creature: post, at: [3, 0]}, b: {creature: post, at: [5, 0]}},"
              "triggers: {t: {when: {beat: 1}, effects: [{set_terrain: floor, who: {not: [{unit: a}, {state: dead}]}},"
              "{say: unheard, who: {state: feared}}, {add_counter: n, who: {team: red}}]},"
              "once: {when: {counter: n, at_least: 1, at_most: 1}}}}}",
     1, "terrain say trigger", "1 trigger t; 1 terrain floor 5,0; 1 trigger once"},

    /* A unit that starts in a removed state holds no square. */
    {CORRIDOR "units: {a: {creature: post, at: [3, 0], state: dead}, b: {creature: post, at: [3, 0]}}}}", 1, "spawn",
     "0 spawn b 3,0"},

    /* A wall puts out whoever stands there. */
    {CORRIDOR "units: {a: {creature: post, at: [3, 0]}},"
              "triggers: {t: {when: {beat: 1}, effects: [{set_terrain: wall, area: plate}]}}}}",
     1, "terrain teleport", "1 terrain wall 2,0; 1 teleport a 4,0; 1 terrain wall 3,0"},

    /* A status lasts through its further beats, starts over when renewed, and carries its triggers meanwhile. */
    {"statuses: {poison: {beats: 2, triggers: {bite: {on_beat: 1, repeatable: true}}}}\n" CORRIDOR
     "units: {a: {creature: post, at: [3, 0]}}, triggers: {t: {when: {beat: 1}, effects: [{add_status: poison, who: "
     "{team: red}}]},"
     "u: {when: {beat: 2}, effects: [{add_status: poison, who: {team: [red, blue]}}]}}}}",
     9, "status status_end trigger",
     "1 trigger t; 1 status a poison; 2 trigger a bite; 2 trigger u; 2 status a poison; 3 trigger a bite; "
     "4 trigger a bite; 5 status_end a poison"},

    /* A carried trigger listens to its carrier alone, unless it says `who`. */
    {"creatures: {spy: {extends: foe, triggers: {own: {on_technique: step},"
     "seen: {on_technique: step, who: {relation: enemy, within: 5}, effects: [{turn: toward}]}}}}\n" CORRIDOR
     "units: {" PAT ", a: {creature: spy, at: [8, 0], facing: east}}}}",
     9, "trigger turn", "4 trigger pat seen; 4 turn a W"},

    /* Terrain acts once a beat on each who is near, however many squares of it there are. */
    {"terrain: {fire: {glyph: '^', solid: true, within: 2, who: {team: blue},"
     "effects: [{set_state: feared}, {move: away}]}}\n"
     "scenes: {s: {map: '^^.......', units: {a: {creature: foe, at: [2, 0]}, b: {creature: foe, at: [7, 0]}}}}",
     9, "state move", "1 state a feared; 1 move a 3,0; 2 move a 4,0"},

    {"creatures: {hero: {extends: post, health: 10, fatigue: 10}}\n" CORRIDOR
     "units: {a: {creature: hero, at: [0, 0]}}, triggers: {t: {when: {beat: 0}, effects: ["
     "{add_health: -4, who: {team: [red, blue]}}, {add_health: 9, who: {team: [red, blue]}}, {add_fatigue: -99, who: "
     "{team: [red, blue]}}, {add_attribute: xp, by: 3, "
     "who: {team: [red, blue]}},"
     "{set_team: blue, who: {team: [red, blue]}}, {signal: bell, value: 7}, {say: Ow, who: {team: [red, blue]}}, "
     "{add_health: -10, who: {team: [red, blue]}}]}}}}",
     0, "health fatigue attribute team signal say remove",
     "0 health a -4; 0 health a 4; 0 fatigue a -10; 0 attribute a xp 3; 0 team a blue; 0 signal bell 7; 0 say a Ow; "
     "0 health a -10; 0 remove a"},
};

START_TEST(a_story_plays_out)
{
    check_story(&stories[_i]);
}
END_TEST

START_TEST(a_full_timer_queue_names_its_trigger)
{
    const ric_pack *pack = stage_pack("scenes: {s: {triggers: {flood: {on_beat: 1, repeatable: true, after: 999}}}}");

    /* By default there is room for all that the content can set. */
    play_to(new_world(pack, (ric_world_desc){.scene = 1}), 2000, "");
    ck_assert_int_eq(last_step().error, RIC_OK);

    ric_world *world = new_world(pack, (ric_world_desc){.scene = 1, .max_queued = 100});
    play_to(world, 1000, "");

    ck_assert_int_eq(last_step().error, RIC_ERROR_QUEUE_FULL);
    ck_assert_int_eq(last_step().trigger, id_in(world, RIC_KIND_TRIGGER, "s/flood"));
}
END_TEST

START_TEST(a_technique_that_uses_itself_is_named)
{
    ric_world *world = start_scene("techniques: {echo: {effects: [{use: echo, who: user}]}}\n"
                                   "creatures: {nymph: {techniques: [echo]}}\n"
                                   "scenes: {s: {units: {a: {creature: nymph, at: [0, 0]}}}}");
    ck_assert_int_eq(order_use(world, "a", "echo", NULL), RIC_OK);
    play_to(world, 1, "");

    ck_assert_int_eq(last_step().error, RIC_ERROR_ENDLESS_CHAIN);
    ck_assert_int_eq(last_step().technique, id_in(world, RIC_KIND_TECHNIQUE, "echo"));
}
END_TEST

START_TEST(chances_are_fair_and_independent)
{
    ric_world *world =
        start_scene("scenes: {s: {counters: {one: 0, both: 0}, triggers: {t: {on_beat: 1, repeatable: true,"
                    "effects: [{add_counter: one, if: {chance: 30%}},"
                    "{add_counter: both, if: {and: [{chance: 50%}, {chance: 50%}]}}]}}}}");
    play_to(world, 10000, "");

    /* Five standard deviations. */
    ck_assert_double_eq_tol(ric_world_counter(world, id_in(world, RIC_KIND_COUNTER, "one")), 3000, 230);
    ck_assert_double_eq_tol(ric_world_counter(world, id_in(world, RIC_KIND_COUNTER, "both")), 2500, 220);
}
END_TEST

START_TEST(the_next_scene_takes_over_states_health_and_counters)
{
    ric_world *first = start_scene(
        "creatures: {hero: {extends: post, health: 10}}\n"
        "scenes:\n"
        "  s: {counters: {n: 1}, outcomes: {over: {result: victory, when: {beat: 1}, next_scene: t}},"
        "      units: {a: {creature: hero, at: [0, 0]}, b: {creature: hero, at: [1, 0]}, c: {creature: "
        "hero, at: [2, 0]}},"
        "      triggers: {hurt: {when: {beat: 0}, effects: [{add_counter: n}, {add_health: -3, who: {team: [red, "
        "blue]}},"
        "          {set_state: feared, who: {team: [red, blue]}}, {set_state: dead, who: {unit: b}}, {remove: a}]}}}\n"
        "  t: {counters: {n: 50, m: 7}, units: {c: {creature: hero, at: [0, 1], fresh: true},"
        "      b: {creature: hero, at: [1, 1]}, a: {creature: hero, at: [2, 1]}}}");
    ck_assert_str_eq(play_to(first, 9, "outcome next_scene"), "1 outcome over; 1 next_scene t");

    ric_world *next =
        new_world(ric_world_describe(first).pack, (ric_world_desc){.scene = last_step().next_scene, .previous = first});
    ck_assert_str_eq(play_to(next, 0, "spawn"), "0 spawn c 0,1; 0 spawn a 2,1");
    ck_assert_int_eq(ric_unit_describe(next, unit_in(next, "a")).state, id_in(next, RIC_KIND_STATE, "feared"));
    ck_assert_int_eq(ric_unit_fighter(next, unit_in(next, "a"))->health, 7);
    ck_assert_int_eq(ric_unit_fighter(next, unit_in(next, "c"))->health, 10);
    ck_assert_int_eq(ric_world_counter(next, id_in(next, RIC_KIND_COUNTER, "n")), 2);
    ck_assert_int_eq(ric_world_counter(next, id_in(next, RIC_KIND_COUNTER, "m")), 7);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_story_plays_out, 0, COUNT_OF(stories));
    tcase_add_test(tests, a_full_timer_queue_names_its_trigger);
    tcase_add_test(tests, a_technique_that_uses_itself_is_named);
    tcase_add_test(tests, chances_are_fair_and_independent);
    tcase_add_test(tests, the_next_scene_takes_over_states_health_and_counters);
}
