/* Each filter key and each condition, asked from the view of `me`.

       . . . . . . .
       c . m . a . ^      m faces east, a faces east, and c faces east
       . . . # . . .
       . . . . b . .                                                    */
#include "world/trace.h"

#include <stdio.h>

static const char *ask(const char *effect)
{
    char yaml[2048];

    snprintf(
        yaml, sizeof yaml,
        "terrain: {fire: {glyph: '^'}}\n"
        "statuses: {blessed: {}}\n"
        "creatures: {orc: {abstract: true, extends: foe, tags: [green], health: 10},"
        "  grunt: {extends: orc, attributes: {level: 2}}, chief: {extends: grunt, attributes: {level: 9}},"
        "  asker: {extends: post, triggers: {ask: {when: {beat: 1}, effects: [%s]}}}}\n"
        "scenes: {s: {map: \".......\\n......^\\n...#...\\n.......\", counters: {n: 3},"
        "  areas: {west: {from: [2, 3], to: [0, 0]}},"
        "  units: {me: {creature: asker, at: [2, 1], facing: east}, a: {creature: grunt, at: [4, 1], facing: east},"
        "    b: {creature: chief, at: [4, 3], facing: northwest, state: stunned},"
        "    c: {creature: post, at: [0, 1], facing: east, statuses: [blessed]},"
        "    d: {creature: chief, at: [0, 0], offstage: true}},"
        "  triggers: {hurt: {when: {beat: 0}, effects: [{add_health: -7, who: {unit: a}}]}}}}",
        effect);

    return play_to(start_scene(yaml), 1, "status say");
}

static const struct {
    const char *filter;
    const char *picks;
} filters[] = {
    {"{not: {not: {}}}", "me a b c"},
    {"{unit: [a, d]}", "a"},
    {"{creature: orc}", "a b"},
    {"{creature: chief}", "b"},
    {"{creature: post}", "me c"},
    {"{tag: green, state: alert}", "a"},
    {"{team: red}", "me c"},
    {"{relation: ally}", "c"},
    {"{relation: [self, enemy]}", "me a b"},
    {"{not: {relation: enemy}}", "me c"},
    {"{status: blessed}", "c"},
    {"{can_act: false}", "b"},
    {"{in: west}", "me c"},
    {"{near: {terrain: fire, within: 2}}", "a b"},
    {"{near: fire}", ""},
    {"{within: 1}", "me"},
    {"{within: 2, beyond: 0}", "a b c"},
    {"{arc: backstab}", "c"},
    {"{arc: front}", "a b"},
    {"{exposes: backstab}", "a"},
    {"{in_sight: false}", "b"},
    {"{health: {at_most: 30%}}", "a"},
    {"{attributes: {level: 3}}", "b"},
    {"{attributes: {level: {at_least: 1, at_most: 2}}}", "a"},
    {"{or: [{unit: me}, {state: stunned}], not: {team: red}}", "b"},
    {"{not: {}}", ""},
};

START_TEST(a_filter_picks_its_units)
{
    char effect[200];
    char picks[40] = "";
    snprintf(effect, sizeof effect, "{add_status: blessed, who: %s}", filters[_i].filter);

    for (const char *at = ask(effect); (at = strstr(at, "1 status ")) != NULL; at++) {
        const char *name = at + strlen("1 status ");
        size_t length = strlen(picks);
        snprintf(picks + length, sizeof picks - length, "%s%.*s", length > 0 ? " " : "", (int)strcspn(name, " "), name);
    }

    ck_assert_str_eq(picks, filters[_i].picks);
}
END_TEST

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"{any: {state: stunned}}", true},
    {"{none: {state: stunned}}", false},
    {"{every: {team: blue}, is: {tag: green}}", true},
    {"{every: {team: blue}, is: {state: alert}}", false},
    {"{every: {unit: d}, is: {}}", false},
    {"{count: {}, at_least: 4}", true},
    {"{count: {}, at_least: 5}", false},
    {"{count: {}, at_most: 3}", false},
    {"{count: {team: red}, at_least: 2, at_most: 2}", true},
    {"{counter: n, at_least: 3}", true},
    {"{counter: n, at_most: 2}", false},
    {"{beat: 2}", false},
    {"{beat: {at_most: 1}}", true},
    {"{chance: 0}", false},
    {"{chance: 100%}", true},
    {"{user: {team: red}}", true},
    {"{source: {}}", false},
    {"{and: [{beat: 1}, {beat: 2}]}", false},
    {"{or: [{beat: 2}, {beat: 1}]}", true},
    {"{not: {or: [{beat: 2}, {and: [{beat: 1}, {not: {any: {}}}]}]}}", true},
};

START_TEST(a_condition_holds_or_not)
{
    char effect[200];
    snprintf(effect, sizeof effect, "{say: so, if: %s}", conditions[_i].condition);

    ck_assert_int_eq(strstr(ask(effect), "say so") != NULL, conditions[_i].holds);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_filter_picks_its_units, 0, COUNT_OF(filters));
    tcase_add_loop_test(tests, a_condition_holds_or_not, 0, COUNT_OF(conditions));
}
