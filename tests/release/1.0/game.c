/* A program written against 1.0. It loads each save that it is given, prints all that it finds there, and plays on to
   be sure that the world still runs. Never edit this. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PACK (&game_pack)

static void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void print_fighter(const ric_fighter *fighter)
{
    printf("    body %s, stance %s, weapon %s, health %d/%d, fatigue %d/%d\n",
           ric_id_text(PACK, RIC_KIND_BODY, fighter->body), ric_id_text(PACK, RIC_KIND_STANCE, fighter->stance),
           ric_id_text(PACK, RIC_KIND_WEAPON, fighter->weapon), (int)fighter->health, (int)fighter->max_health,
           (int)fighter->fatigue, (int)fighter->max_fatigue);

    for (int i = 0; i < fighter->armor_count; i++) {
        printf("    wears %s %+d\n", ric_id_text(PACK, RIC_KIND_ARMOR, fighter->armor[i].armor),
               fighter->armor[i].bonus);
    }

    for (ric_id part = 1; part <= ric_part_count(PACK, fighter->body); part++) {
        bool is_missing = ric_state_of_part(fighter, part) == RIC_PART_MISSING;

        if (is_missing || ric_wound_of_part(fighter, part) > 0) {
            printf("    %s: wound %u%s\n", ric_part(PACK, fighter->body, part).id_text,
                   (unsigned)ric_wound_of_part(fighter, part), is_missing ? ", missing" : "");
        }
    }
}

static void print_unit(ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    ric_status_info statuses[32];
    uint32_t count = ric_unit_statuses(world, unit, statuses, 32);

    printf("  %s, a %s, %s, %s at %d,%d; performs '%s' for %u\n", ric_id_text(PACK, RIC_KIND_UNIT_NAME, info.name),
           ric_id_text(PACK, RIC_KIND_CREATURE, info.creature), ric_id_text(PACK, RIC_KIND_STATE, info.state),
           info.on_stage ? "on stage" : "off stage", info.at.x, info.at.y,
           ric_id_text(PACK, RIC_KIND_TECHNIQUE, info.technique), (unsigned)info.busy_beats);

    for (uint32_t i = 0; i < count; i++) {
        printf("    has %s for %u\n", ric_id_text(PACK, RIC_KIND_STATUS, statuses[i].status),
               (unsigned)statuses[i].beats);
    }

    if (ric_unit_fighter(world, unit)->body != 0) {
        print_fighter(ric_unit_fighter(world, unit));
    }
}

static void open_world(const ric_save *save)
{
    ric_load_report report;

    require(ric_world_load(PACK, NULL, 0, save, &report) == RIC_ERROR_NO_ROOM, "size the world");

    ric_world *world = malloc(report.size);

    require(world != NULL && ric_world_load(PACK, world, report.size, save, NULL) == RIC_OK, "load the world");

    ric_world_info info = ric_world_describe(world);

    printf("%s, at beat %u\n", ric_id_text(PACK, RIC_KIND_SCENE, info.scene), (unsigned)info.beat);

    for (ric_unit unit = 1; unit <= info.last_unit; unit++) {
        print_unit(world, unit);
    }

    for (ric_id counter = 1; counter <= GAME_COUNT_COUNTER; counter++) {
        if (ric_world_counter(world, counter) != 0) {
            printf("  %s is %d\n", ric_id_text(PACK, RIC_KIND_COUNTER, counter),
                   (int)ric_world_counter(world, counter));
        }
    }

    for (int steps = 0; steps < 100; steps++) {
        require(ric_world_step(world).status != RIC_STEP_FAILED, "play on");
    }

    free(world);
}

static void open_fighter(const ric_save *save)
{
    RIC_FIGHTER_MEMORY(GAME_MAX_PARTS) knight;

    require(ric_fighter_load(PACK, &knight.fighter, sizeof knight, save, NULL) == RIC_OK, "load the fighter");
    puts("a fighter");
    print_fighter(&knight.fighter);
}

int main(int count, char **arguments)
{
    static unsigned char bytes[1 << 20];

    for (int i = 1; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");

        require(file != NULL, "open the save");

        ric_save save = {.bytes = bytes, .length = fread(bytes, 1, sizeof bytes, file)};

        (void)fclose(file);
        (strstr(arguments[i], ".fighter") != NULL ? open_fighter : open_world)(&save);
    }

    return EXIT_SUCCESS;
}
