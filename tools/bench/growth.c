/* Plays one kind of scene at a given size, for `growth/count_instructions` to measure inside ric_world_step. Units
   stand in a square of ranks and files, so the area grows with their number. It prints how many events there were,
   and the hash of the world at the end. */
#include "cli/io/inputs.h"
#include "compiler.h"
#include "ricasso/save.h"
#include "ricasso/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEATS = 12,
    CAST = 4,
    SPACING = 3,
    LINK_ROOM = 160
};

typedef enum arrangement {
    MINGLED,       /* every other unit is an enemy */
    AMONG_PILLARS, /* and there is a pillar beside each */
    ARMIES,        /* the west against the east */
    ONE_SIDE,
    CHAIN_OF_COUNTERS, /* no units, but a trigger for each counter, which sets the next */
    CHAIN_OF_VALUES    /* or one for each value of a counter, which adds to it */
} arrangement;

typedef struct trial {
    const char *name;
    arrangement form;
    const char *cast[CAST]; /* taken in turn */
    const char *scene;
    const char *leader; /* the first unit, if that is another creature */
} trial;

static const trial trials[] = {
    {"melee", MINGLED, {"captain", "champion", "duelist", "marksman"}, "field", NULL},
    {"battle", ARMIES, {"captain", "champion", "duelist", "marksman"}, "field", NULL},
    {"pillars", AMONG_PILLARS, {"recruit"}, "field", NULL},
    {"auras", MINGLED, {"standard_bearer"}, "field", NULL},
    {"spreading", MINGLED, {"plague_bearer", "recruit", "recruit"}, "field", NULL},
    {"on_hit", MINGLED, {"thorny"}, "field", NULL},
    {"on_approach", MINGLED, {"pikeman"}, "field", NULL},
    {"when_self", MINGLED, {"berserker"}, "field", NULL},
    {"when_near", MINGLED, {"coward"}, "field", NULL},
    {"when_anywhere", MINGLED, {"mourner"}, "field", NULL},
    {"when_of_scene", MINGLED, {"recruit"}, "watched_field", NULL},
    {"chain_of_units", ONE_SIDE, {"sentry"}, "camp", "first_sentry"},
    {"chain_of_counters", CHAIN_OF_COUNTERS, {NULL}, "chain", NULL},
    {"chain_of_values", CHAIN_OF_VALUES, {NULL}, "chain", NULL},
};

static const trial *find_trial(const char *name)
{
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        if (strcmp(trials[i].name, name) == 0) {
            return &trials[i];
        }
    }

    return NULL;
}

static bool is_chain(const trial *tried)
{
    return tried->form == CHAIN_OF_COUNTERS || tried->form == CHAIN_OF_VALUES;
}

static void add_chain(compiler *c, arena *memory, const trial *tried, int links)
{
    char *text = NEW_ARRAY(memory, char, (size_t)(links + 1) * 2 * LINK_ROOM);
    char *end = text + snprintf(text, LINK_ROOM, "scenes:\n  chain:\n    size: [8, 8]\n    counters:\n      c0: 1\n");
    bool has_many = tried->form == CHAIN_OF_COUNTERS;

    for (int i = 1; has_many && i <= links; i++) {
        end += snprintf(end, LINK_ROOM, "      c%d: 0\n", i);
    }

    end += snprintf(end, LINK_ROOM, "    triggers:\n");
    for (int i = 0; i < links; i++) {
        end +=
            snprintf(end, LINK_ROOM, "      t%d: {when: {counter: c%d, at_least: %d}, effects: [{add_counter: c%d}]}\n",
                     i, has_many ? i : 0, has_many ? 1 : i + 1, has_many ? i + 1 : 0);
    }

    ric_add_source(c, "chain.yaml", text, (size_t)(end - text), 1);
}

static int files_for(int count)
{
    int files = 1;
    while (files * files < count) {
        files++;
    }

    return files;
}

static const char *creature_of(const trial *tried, int index)
{
    int cast_size = 1;
    while (cast_size < CAST && tried->cast[cast_size] != NULL) {
        cast_size++;
    }

    /* Neighbors go in pairs, so that mingled sides get the same cast. */
    return index == 0 && tried->leader != NULL ? tried->leader : tried->cast[index / 2 % cast_size];
}

static bool add_units(const ric_pack *pack, ric_world *world, const trial *tried, int count)
{
    int files = files_for(count);

    for (int i = 0; i < count; i++) {
        int file = i % files;
        int rank = i / files;
        bool is_foe = tried->form == ARMIES ? file >= files / 2 : tried->form != ONE_SIDE && (file + rank) % 2 == 1;
        ric_unit_desc desc = {.creature = ric_find(pack, RIC_KIND_CREATURE, creature_of(tried, i)),
                              .team = ric_find(pack, RIC_KIND_TEAM, is_foe ? "foes" : "party"),
                              .at = {(int16_t)(file * SPACING + 1), (int16_t)(rank * SPACING + 1)},
                              .facing = is_foe ? RIC_DIRECTION_WEST : RIC_DIRECTION_EAST};

        if (ric_world_add_unit(world, &desc, NULL) != RIC_OK) {
            return false;
        }
        if (tried->form == AMONG_PILLARS) {
            ric_world_set_terrain(world, ric_neighbor(desc.at, RIC_DIRECTION_EAST),
                                  ric_find(pack, RIC_KIND_TERRAIN, "pillar"));
        }
    }

    return true;
}

static bool play_beats(ric_world *world)
{
    ric_step step = {.status = RIC_STEP_MORE};
    unsigned long events = 0;

    while (step.status == RIC_STEP_MORE || (step.status == RIC_STEP_BEAT && step.beat < BEATS)) {
        step = ric_world_step(world);
        events += step.event_count;
    }

    printf("%lu %016" PRIx64 "\n", events, ric_world_hash(world));

    return step.status == RIC_STEP_BEAT;
}

static bool play(const ric_pack *pack, const trial *tried, int count)
{
    ric_world_desc desc = {.scene = ric_find(pack, RIC_KIND_SCENE, tried->scene), .seed = 1};

    if (!is_chain(tried)) {
        desc.width = (uint16_t)(files_for(count) * SPACING);
        desc.height = desc.width;
        desc.extra_units = (uint16_t)count;
    }

    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);
    bool played = ric_world_init(pack, world, size, &desc) == RIC_OK &&
                  add_units(pack, world, tried, desc.extra_units) && play_beats(world);

    free(world);
    return played;
}

int main(int argc, char **argv)
{
    const trial *tried = argc == 5 ? find_trial(argv[3]) : NULL;
    long count = tried != NULL ? strtol(argv[4], NULL, 10) : 0;
    if (count < 1 || count > RIC_MAX_UNITS) {
        (void)fprintf(stderr, "usage: growth tests/release/1.0/content tools/bench/growth/crowds.yaml TRIAL SIZE\n");
        return 2;
    }

    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);

    ric_add_inputs(c, (const char *const[]){argv[1], argv[2]}, 2);
    if (is_chain(tried)) {
        add_chain(c, &memory, tried, (int)count);
    }

    bool played = ric_run_stages(c) && play(&c->pack, tried, (int)count);
    if (!played) {
        (void)fprintf(stderr, "'%s' could not be played\n", tried->name);
    }

    ric_arena_free(&memory);
    return played ? 0 : 1;
}
