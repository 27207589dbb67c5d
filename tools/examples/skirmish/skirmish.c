/* A fight on a map, and with a roster, that the game makes at run time. The first argument is a seed. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 32,
    HEIGHT = 11,
    MOST_BEATS = 1000
};

/* The game's own record of a character. A unit's key is its index here. */
typedef struct character {
    const char *name;
    ric_id creature;
    int32_t experience;
    int16_t mail_bonus; /* 0 for no mail */
} character;

static const character roster[] = {
    {"no one", 0, 0, 0},
    {"Aldith", GAME_CREATURE_SELLSWORD, 5, 2},
    {"Berin", GAME_CREATURE_SELLSWORD, 1, 0},
    {"the lookout", GAME_CREATURE_BRIGAND, 0, 0},
    {"the cutpurse", GAME_CREATURE_BRIGAND, 0, 0},
    {"the chief", GAME_CREATURE_BRIGAND, 4, -1},
};

#define ROSTER_SIZE (sizeof roster / sizeof roster[0])

static void require(ric_error error)
{
    if (error != RIC_OK) {
        (void)fprintf(stderr, "skirmish: %s\n", ric_error_text(error));
        exit(EXIT_FAILURE);
    }
}

static void enlist(ric_world *world, size_t key, ric_rng *rng)
{
    const character *who = &roster[key];
    ric_unit_desc desc = {.creature = who->creature, .key = key};
    desc.at.x = who->creature == GAME_CREATURE_BRIGAND ? WIDTH - 3 : 2;
    desc.at.y = (int16_t)ric_rng_below(rng, HEIGHT);

    ric_unit unit;
    require(ric_world_add_unit(world, &desc, &unit));
    require(ric_unit_set_attribute(world, unit, GAME_ATTRIBUTE_EXPERIENCE, who->experience));
    require(ric_unit_set_known(world, unit, GAME_TECHNIQUE_RUSH_IN, true));
    if (who->mail_bonus != 0) {
        require(ric_wear(&game_pack, ric_unit_fighter(world, unit), GAME_ARMOR_HAUBERK, who->mail_bonus));
    }
}

static void draw(const ric_world *world)
{
    for (ric_square at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++) {
            ric_id creature = ric_unit_describe(world, ric_world_unit_at(world, at)).creature;
            printf("%s", creature != 0 ? ric_glyph(&game_pack, RIC_KIND_CREATURE, creature)
                                       : ric_glyph(&game_pack, RIC_KIND_TERRAIN, ric_world_terrain(world, at)));
        }
        printf("\n");
    }
}

static void narrate(const ric_world *world, const ric_event *event)
{
    const char *name = roster[ric_unit_describe(world, event->unit).key].name;
    const char *other = roster[ric_unit_describe(world, event->other).key].name;

    if (event->type == RIC_EVENT_STRIKE && event->result.end == RIC_END_HIT) {
        printf("%3u  %s hits %s in the %s for %u\n", (unsigned)event->beat, name, other,
               ric_part(&game_pack, GAME_BODY_HUMANOID, event->result.part).name, (unsigned)event->result.damage);
    } else if (event->type == RIC_EVENT_REMOVE) {
        printf("%3u  %s falls\n", (unsigned)event->beat, name);
    } else if (event->type == RIC_EVENT_OUTCOME) {
        printf("%3u  %s\n", (unsigned)event->beat, event->amount == RIC_VERDICT_VICTORY ? "victory" : "defeat");
    }
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    ric_rng rng = ric_rng_seed(seed);

    ric_id map[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        map[i] = ric_rng_below(&rng, 7) == 0 ? GAME_TERRAIN_BOULDER : GAME_TERRAIN_DIRT;
    }

    ric_world_desc desc = {.scene = GAME_SCENE_ROADSIDE,
                           .seed = ric_rng_next(&rng),
                           .width = WIDTH,
                           .height = HEIGHT,
                           .terrain = map,
                           .extra_units = ROSTER_SIZE - 1};
    size_t size = ric_world_size(&game_pack, &desc);
    ric_world *world = malloc(size);
    require(ric_world_init(&game_pack, world, size, &desc));

    for (size_t key = 1; key < ROSTER_SIZE; key++) {
        enlist(world, key, &rng);
    }
    draw(world);

    ric_step step;
    do {
        step = ric_world_step(world);
        require(step.error);
        for (uint32_t i = 0; i < step.event_count; i++) {
            narrate(world, &step.events[i]);
        }
    } while (step.status != RIC_STEP_ENDED && step.beat < MOST_BEATS);

    draw(world);
    free(world);

    return step.status == RIC_STEP_ENDED ? EXIT_SUCCESS : EXIT_FAILURE;
}
