/* Plays top-tier fights in the standard formation, for `world/count_instructions` to measure inside ric_world_step. It
   prints how many techniques were performed.

   "4" is the scene arena_standard, 4 against 4. "40" is ten of each of its units on ten times its area, in a formation
   whose zones have grown with the map. */
#include "ricasso/world.h"
#include "cli/io/inputs.h"
#include "compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_FIGHTS = 200,
    LARGE_FIGHTS = 10,
    COPIES = 10,
    CAST = 4,
    LAST_BEAT = 1000
};

/* 161 by 161 is 9.97 times 51 by 51. */
static const char large_field[] = "formations:\n"
                                  "  large_standard:\n"
                                  "    teams:\n"
                                  "      party: {zones: [{from: [32, 48], to: [64, 112]}]}\n"
                                  "      foes: {zones: [{from: [96, 48], to: [128, 112]}]}\n"
                                  "scenes:\n"
                                  "  large_arena: {extends: arena, size: [161, 161], formation: large_standard}\n";

static void fill_roster(const ric_pack *pack, ric_unit_desc *roster)
{
    static const char *const cast[CAST] = {"captain", "champion", "duelist", "marksman"};

    for (int i = 0; i < 2 * COPIES * CAST; i++) {
        roster[i] = (ric_unit_desc){.creature = ric_find(pack, RIC_KIND_CREATURE, cast[i % CAST]),
                                    .team = ric_find(pack, RIC_KIND_TEAM, i < COPIES * CAST ? "party" : "foes")};
    }
}

/* Returns how many techniques resolved, or 0 if the fight could not be played. */
static unsigned long play(const ric_pack *pack, const ric_world_desc *desc)
{
    size_t size = ric_world_size(pack, desc);
    ric_world *world = malloc(size);
    unsigned long techniques = 0;
    ric_step step = {.status = ric_world_init(pack, world, size, desc) == RIC_OK ? RIC_STEP_BEAT : RIC_STEP_FAILED};

    while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED && step.beat < LAST_BEAT) {
        step = ric_world_step(world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            techniques += step.events[i].type == RIC_EVENT_TECHNIQUE;
        }
    }

    free(world);
    return step.status != RIC_STEP_FAILED ? techniques : 0;
}

static bool play_all(const ric_pack *pack, bool large)
{
    ric_unit_desc roster[2 * COPIES * CAST];
    ric_world_desc desc = {.scene = ric_find(pack, RIC_KIND_SCENE, large ? "large_arena" : "arena_standard"),
                           .roster = roster,
                           .roster_count = large ? 2 * COPIES * CAST : 0};
    unsigned long total = 0;

    fill_roster(pack, roster);

    for (desc.seed = 1; desc.seed <= (large ? LARGE_FIGHTS : SMALL_FIGHTS); desc.seed++) {
        unsigned long techniques = play(pack, &desc);
        if (techniques == 0) {
            return false;
        }

        total += techniques;
    }

    printf("%lu\n", total);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 3 || (strcmp(argv[2], "4") != 0 && strcmp(argv[2], "40") != 0)) {
        (void)fprintf(stderr, "usage: world CONTENT 4|40\n");
        return 2;
    }

    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);

    ric_add_inputs(c, (const char *const[]){argv[1]}, 1);
    ric_add_source(c, "large_field.yaml", large_field, sizeof large_field - 1, 1);

    bool played = ric_run_stages(c) && play_all(&c->pack, strcmp(argv[2], "40") == 0);
    if (!played) {
        (void)fprintf(stderr, "the arena in '%s' could not be played\n", argv[1]);
    }

    ric_arena_free(&memory);
    return played ? 0 : 1;
}
