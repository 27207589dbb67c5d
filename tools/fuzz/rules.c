/* Makes up rules, and plays them. Few mutations of YAML get past the compiler, and fewer still tie triggers, statuses
   and techniques into a knot. So an input is not text, but a choice at each fork of a grammar whose texts mostly
   compile.

   With RICASSO_SHOW_RULES set, it prints the YAML that an input stands for. */
#include "try_content.h"

#include <stdio.h>

enum {
    MOST_TEXT = 1 << 16,
    MOST_DEPTH = 12
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* In a text, $ and a letter stand for one of the choices of that rule. The first must lead to an end. */
static const char content[] =
    "damage_types: {cut: {}}\n"
    "states: {calm: {}, angry: {}, dazed: {can_act: false}}\n"
    "attributes: {mana: {min: 0, max: $N}}\n"
    "terrain:\n"
    "  floor: {glyph: .}\n"
    "  wall: {glyph: '#', solid: true}\n"
    "  mire: {glyph: m, cost: 2, cover: {low: 0.5}, effects: [{$U}]}\n"
    "bodies: {figure: {default_stance: upright, parts: {torso: {vital: true}, leg: {parent: torso, paired: true,\n"
    "                                                   limb: leg, capacity: 9}}}}\n"
    "stances: {upright: {body: figure, exposures: {torso: 2, leg: {weight: 1, height: low}}}}\n"
    "weapons: {axe: {damage: {type: cut, min: 1, max: 9}}, wand: {damage: {type: cut, min: 1, max: 2}, reach: 6,\n"
    "          grants: [$s]}}\n"
    "armor: {mail: {parts: [torso], protection: {cut: 2}, durability: 5, grants: [$s]}}\n"
    "techniques: {chop: {attack: {}}, walk: {effects: [{move: toward, squares: 3}]},\n"
    "             first: {$K}, second: {$K}, third: {$K}}\n"
    "statuses: {hot: {$S}, cold: {$S}, sick: {$S}}\n"
    "behaviors: {fight: {steps: [$B, $B, chop, {use: walk, target: {relation: enemy}}]}}\n"
    "creatures:\n"
    "  base: {abstract: true, body: figure, health: 60, weapon: axe, state: calm, behavior: fight,\n"
    "         attributes: {mana: 3}, techniques: [chop, walk, first, second, third]}\n"
    "  imp: {extends: base, team: red, $C}\n"
    "  elf: {extends: base, team: blue, $C}\n"
    "scenes:\n"
    "  field:\n"
    "    map: |\n"
    "      ..........\n"
    "      ..........\n"
    "      ...mm.#...\n"
    "      ......#...\n"
    "      ..........\n"
    "      ..........\n"
    "    areas: {middle: {from: [3, 0], to: [5, 5]}}\n"
    "    counters: {tally: 0}\n"
    "    spare_units: 6\n"
    "    $R\n"
    "    triggers: {one: {$Y}, two: {$Y}}\n"
    "    units: {a: {creature: imp, at: [0, 0]}, b: {creature: imp, at: [2, 2]}, c: {creature: imp, at: [0, 4]},\n"
    "            d: {creature: elf, at: [4, 2]}, e: {creature: elf, at: [8, 0]}, f: {creature: elf, at: [8, 4]}}\n";

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const *const rules[128] = {
    /* Names, and numbers. */
    ['t'] = CHOICES("chop", "first", "second", "third", "walk"),
    ['s'] = CHOICES("hot", "cold", "sick"),
    ['m'] = CHOICES("calm", "angry", "dazed"),
    ['c'] = CHOICES("imp", "elf"),
    ['n'] = CHOICES("1", "2", "3", "9"),
    ['N'] = CHOICES("$n", "'1 + beat'", "'9 - 2 * beat'", "'counter.tally'", "'beat * 1000000000'"),
    ['A'] = CHOICES("$N", "-$n", "'1d6 - 3'", "'user.mana - 2'"),

    /* A filter, whom an effect is for, and a condition. */
    ['F'] = CHOICES("{team: [red, blue]}", "{team: red}", "{state: $m}", "{status: $s}", "{in: middle}"),
    ['W'] = CHOICES("$F", "user", "user", "target", "{within: $n}", "{relation: enemy}"),
    ['I'] = CHOICES("{counter: tally, at_least: $n}", "{counter: tally, at_most: $n}", "{chance: 0.5}", "{any: $F}",
                    "{none: $F}", "{beat: $n}"),

    /* Effects, what one does to a unit, and what one does to the scene. */
    ['E'] = CHOICES("{$D}", "{$U, who: $W}", "{$U, who: $W, if: $I}", "{$U, who: $W}, $E", "{$D}, $E", "$E, $E"),
    ['U'] = CHOICES("set_state: $m", "add_status: $s", "add_status: $s, beats: $N, stacks: $n", "remove_status: $s",
                    "add_health: $A", "add_attribute: mana, by: $A", "use: $t", "use: $t", "use: $t, target: $F",
                    "move: random, squares: $N", "move: toward, target: $F, squares: $n", "move: away, target: $F",
                    "teleport: toward, area: middle", "swap: $F", "become: $c", "set_team: red", "interrupt: true",
                    "wield: wand", "disarm: true", "wear: mail", "take_off: mail", "wound: leg, by: $N",
                    "heal_wounds: $n", "remove: true"),
    ['D'] = CHOICES("add_counter: tally", "set_counter: tally, to: $n", "summon: $c, count: $N, area: middle",
                    "set_terrain: mire, area: middle", "set_terrain: wall, at: [$n, 1]",
                    "one_of: [{effects: [$E]}, {weight: $N, effects: [$E]}]"),

    /* A technique, and a step of a behavior. */
    ['K'] = CHOICES("target: {}, effects: [$E]", "attack: {}, effects: [$E]", "effects: [$E]",
                    "attack: {}, target: {all: true, range: 9}, effects: [$E]", "target: {all: true}, effects: [$E]",
                    "target: {}, beats: $n, cooldown: $N, costs: {mana: $n}, effects: [$E]"),
    ['B'] = CHOICES("{use: $t, target: $F}", "{use: $t, target: $F, if: $I}", "{best: [chop, $t], target: $F}",
                    "{use: $t, target: $F, prefer: target.mana}"),

    /* A cue that a unit raises, one that none does, how a trigger fires, a scene's trigger, and one that is carried. */
    ['Q'] = CHOICES("on_state: $m", "on_technique: $t", "on_hit: taken", "on_hit: [dealt, missed]", "on_enter: middle",
                    "on_exit: middle", "on_step: true"),
    ['P'] = CHOICES("on_beat: $n", "when: $I"),
    ['H'] = CHOICES("repeatable: true", "repeatable: true", "repeatable: false", "repeatable: true, after: $n"),
    ['Y'] = CHOICES("$P, $H, effects: [{$D}]", "$P, $H, effects: [{$U, who: $F}]", "$Q, $H, effects: [$E]"),
    ['T'] = CHOICES("$Q, $H, effects: [$E]", "$P, $H, effects: [$E]", "$Q, who: $F, $H, effects: [$E]",
                    "on_approach: $n, $H, effects: [$E]", "on_depart: reach, halts: true, $H, effects: [$E]"),

    /* A modifier, a status, a creature, and the order of play. */
    ['M'] = CHOICES("stat: speed, add: $N", "stat: damage_dealt, times: $n, aura: {within: $n}",
                    "stat: move_squares, set: $N, if: $I", "stat: beats, add: -$n", "stat: range, add: $N"),
    ['S'] = CHOICES("beats: $n", "modifiers: [{$M}]", "triggers: {one: {$T}}", "triggers: {one: {$T}, two: {$T}}",
                    "beats: $n, stacks: 3, triggers: {one: {on_tick: $n, $H, effects: [$E]}}"),
    ['C'] = CHOICES("speed: 100", "triggers: {one: {$T}}", "statuses: [$s], triggers: {one: {$T}, two: {$T}}",
                    "size: 2, statuses: [$s]", "actions: 2, armor: [mail], modifiers: [{$M}]"),
    ['R'] = CHOICES("", "", "turns: teams", "turns: units"),
};

typedef struct writer {
    const uint8_t *input;
    size_t left;
    char text[MOST_TEXT];
    size_t length;
} writer;

/* Past the end of the input, or too deep, it is the first. */
static const char *choose(writer *out, const char *const *choices, int depth)
{
    size_t count = 1;

    if (out->left == 0 || depth >= MOST_DEPTH) {
        return choices[0];
    }

    while (choices[count] != NULL) {
        count++;
    }

    out->left--;
    return choices[*out->input++ % count];
}

static void expand(writer *out, const char *text, int depth)
{
    for (; *text != '\0' && out->length < MOST_TEXT; text++) {
        if (*text == '$') {
            text++;
            expand(out, choose(out, rules[(unsigned char)*text], depth), depth + 1);
        } else {
            out->text[out->length++] = *text;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    writer out = {.input = bytes, .left = size};

    expand(&out, content, 0);

    if (getenv("RICASSO_SHOW_RULES") != NULL) {
        (void)fwrite(out.text, 1, out.length, stderr);
    }

    try_content(out.text, out.length);
    return 0;
}
