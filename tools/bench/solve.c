/* Times `solve` on two small scenes that it finishes, beside plain play of the same runtime. A state costs one step for
   each order or roll that leads on from it, so the beats of plain play that a state is worth is the fairer figure. */
#include "analysis/solve/solve.h"
#include "compiler.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 3,
    PLAYS = 5000,
    BEATS = 100
};

static const char content[] =
    "terrain: {floor: {glyph: .}, wall: {glyph: '#', solid: true}}\n"
    "damage_types: {blunt: {}}\n"
    "weapons: {club: {damage: {type: blunt, min: 2, max: 4}}}\n"
    "techniques:\n"
    "  north: {effects: [{move: north}]}\n"
    "  south: {effects: [{move: south}]}\n"
    "  east: {effects: [{move: east}]}\n"
    "  west: {effects: [{move: west}]}\n"
    "  hit: {attack: {accuracy: 70%}}\n"
    "behaviors: {fight: {steps: [hit]}, drift: {steps: [east, south]}}\n"
    "creatures:\n"
    "  walker: {team: us, techniques: [north, south, east, west], behavior: drift}\n"
    "  brawler: {health: 150, weapon: club, techniques: [hit], behavior: fight}\n"
    "scenes:\n"
    "  puzzle:\n"
    "    size: [14, 14]\n"
    "    turns: units\n"
    "    areas: {goal: {from: [13, 12], to: [13, 13]}}\n"
    "    units: {a: {creature: walker, at: [0, 0], speed: 110}, b: {creature: walker, at: [0, 1]}}\n"
    "    outcomes: {won: {result: victory, when: {every: {}, is: {in: goal}}}}\n"
    "  duel:\n"
    "    size: [2, 1]\n"
    "    units: {a: {creature: brawler, team: us, at: [0, 0]}, b: {creature: brawler, team: them, at: [1, 0]}}\n"
    "    outcomes:\n"
    "      won: {result: victory, when: {none: {team: them}}}\n"
    "      lost: {result: defeat, when: {none: {team: us}}}\n";

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double beats_a_second(arena *memory, const ric_pack *pack, ric_id scene)
{
    playback played = {.memory = memory};
    play_plan plan = {pack, scene, .beats = BEATS};
    clock_t start = clock();
    double beats = 0;

    for (plan.seed = 1; plan.seed <= PLAYS; plan.seed++) {
        ric_play_scene(&played, &plan, &(listener){0});
        beats += played.beat;
    }

    return beats / seconds_since(start);
}

static bool measure_scene(arena *memory, const ric_pack *pack, const char *name, const char *player)
{
    ric_id scene = ric_find(pack, RIC_KIND_SCENE, name);
    solution found = {0};
    double best = 0;

    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();

        found =
            (solution){pack, scene, ric_find(pack, RIC_KIND_TEAM, player), BEATS, .most_states = DEFAULT_SOLVE_STATES};
        ric_solve(memory, &found);

        double rate = found.states / seconds_since(start);

        best = rate > best ? rate : best;
    }

    printf("%-8s %7u states, %7.0f a second; each costs as much as %.1f beats of play\n", name, (unsigned)found.states,
           best, beats_a_second(memory, pack, scene) / best);
    return found.complete;
}

int main(void)
{
    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);

    ric_add_source(c, "scenes.yaml", content, sizeof content - 1, 0);

    bool is_done = ric_run_stages(c) && measure_scene(&memory, &c->pack, "puzzle", "us") &&
                   measure_scene(&memory, &c->pack, "duel", "");

    ric_arena_free(&memory);
    return is_done ? 0 : 1;
}
