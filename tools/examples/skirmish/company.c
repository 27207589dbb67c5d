#include "company.h"

#include <stdio.h>
#include <stdlib.h>

/* The game's own record of a character. A unit's key is its index here. */
typedef struct character {
    const char *name;
    char letter; /* on the map */
    ric_id creature;
    int32_t experience;
    int16_t mail_bonus; /* 0 for no mail */
} character;

static const character roster[CHARACTER_COUNT + 1] = {
    {"no one", ' ', 0, 0, 0},
    {"Aldith", 'A', GAME_CREATURE_SELLSWORD, 5, 2},
    {"Berin", 'B', GAME_CREATURE_SELLSWORD, 1, 0},
    {"the lookout", 'l', GAME_CREATURE_BRIGAND, 0, 0},
    {"the pickpocket", 'p', GAME_CREATURE_BRIGAND, 0, 0},
    {"the chief", 'c', GAME_CREATURE_BRIGAND, 4, -1},
};

void require(ric_error error)
{
    if (error != RIC_OK) {
        (void)fprintf(stderr, "skirmish: %s\n", ric_error_text(error));
        exit(EXIT_FAILURE);
    }
}

static void enlist(ric_world *world, size_t key, ric_rng *rng)
{
    const character *who = &roster[key];
    ric_grid grid = ric_world_describe(world).grid;
    ric_unit_desc desc = {.creature = who->creature, .key = key, .controlled = who->creature != GAME_CREATURE_BRIGAND};
    ric_unit unit;

    desc.at.x = (int16_t)(desc.controlled ? 2 : grid.width - 3);
    desc.at.y = (int16_t)ric_rng_below(rng, grid.height);

    require(ric_world_add_unit(world, &desc, &unit));
    require(ric_unit_set_attribute(world, unit, GAME_ATTRIBUTE_EXPERIENCE, who->experience));
    require(ric_unit_set_known(world, unit, GAME_TECHNIQUE_RUSH_IN, true));
    if (who->mail_bonus != 0) {
        require(ric_wear(&game_pack, ric_unit_fighter(world, unit), GAME_ARMOR_HAUBERK, who->mail_bonus));
    }
}

void enlist_everyone(ric_world *world, ric_rng *rng)
{
    for (size_t key = 1; key <= CHARACTER_COUNT; key++) {
        enlist(world, key, rng);
    }
}

static const character *character_of(const ric_world *world, ric_unit unit)
{
    return &roster[ric_unit_describe(world, unit).key];
}

const char *name_of(const ric_world *world, ric_unit unit)
{
    return character_of(world, unit)->name;
}

void draw(const ric_world *world)
{
    ric_world_info info = ric_world_describe(world);

    for (ric_square at = {0, 0}; at.y < info.grid.height; at.y++) {
        for (at.x = 0; at.x < info.grid.width; at.x++) {
            ric_unit unit = ric_world_unit_at(world, at);

            if (unit != 0) {
                printf("%c", character_of(world, unit)->letter);
            } else {
                printf("%s", ric_glyph(&game_pack, RIC_KIND_TERRAIN, ric_world_terrain(world, at)));
            }
        }
        printf("\n");
    }

    for (ric_unit unit = 1; unit <= info.last_unit; unit++) {
        ric_unit_info about = ric_unit_describe(world, unit);

        if (about.on_stage) {
            printf("%c  %s, at %d, %d, has %d health\n", character_of(world, unit)->letter, name_of(world, unit),
                   about.at.x, about.at.y, (int)ric_unit_read_fighter(world, unit)->health);
        }
    }
}

void narrate(const ric_world *world, const ric_event *event)
{
    const char *name = name_of(world, event->unit);
    const char *other = name_of(world, event->other);
    unsigned beat = (unsigned)event->beat;

    if (event->type == RIC_EVENT_STRIKE && event->result.end == RIC_END_HIT) {
        printf("%3u  %s hits %s in the %s for %u\n", beat, name, other,
               ric_part(&game_pack, GAME_BODY_HUMANOID, event->result.part).name, (unsigned)event->result.damage);
    } else if (event->type == RIC_EVENT_STRIKE) {
        printf("%3u  %s misses %s\n", beat, name, other);
    } else if (event->type == RIC_EVENT_FAIL || event->type == RIC_EVENT_REFUSE) {
        printf("%3u  %s cannot %s: %s\n", beat, name, ric_name(&game_pack, RIC_KIND_TECHNIQUE, event->id),
               ric_error_text((ric_error)event->reason));
    } else if (event->type == RIC_EVENT_REMOVE) {
        printf("%3u  %s falls\n", beat, name);
    } else if (event->type == RIC_EVENT_OUTCOME) {
        printf("%3u  %s\n", beat, event->amount == RIC_VERDICT_VICTORY ? "victory" : "defeat");
    }
}
