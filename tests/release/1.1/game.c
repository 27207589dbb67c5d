/* A program written against 1.1. It loads the save that it is given, prints each fact that it finds there on a line of
   its own, and plays on. A drill leaves nothing to the dice, so its facts are printed again twelve beats later: that
   shows what no question does, such as a waiting request, or the blow that a delayed trigger keeps. Never edit this. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PACK (&game_pack)

enum {
    ROOM = 32,
    LATER = 12
};

static void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static const char *id(ric_kind kind, ric_id number)
{
    return number != 0 ? ric_id_text(PACK, kind, number) : "none";
}

static void print_fighter(const char *who, const ric_fighter *fighter)
{
    printf("%s has body %s, stance %s, weapon %s, health %d/%d\n", who, id(RIC_KIND_BODY, fighter->body),
           id(RIC_KIND_STANCE, fighter->stance), id(RIC_KIND_WEAPON, fighter->weapon), (int)fighter->health,
           (int)fighter->max_health);

    for (int i = 0; i < fighter->armor_count; i++) {
        printf("%s wears %s, with %d spent\n", who, id(RIC_KIND_ARMOR, fighter->armor[i].armor),
               (int)fighter->armor[i].spent);
    }

    for (ric_id part = 1; part <= ric_part_count(PACK, fighter->body); part++) {
        if (ric_wound_of_part(fighter, part) > 0) {
            printf("%s has a wound of %u in its %s\n", who, (unsigned)ric_wound_of_part(fighter, part),
                   ric_part(PACK, fighter->body, part).id_text);
        }
    }
}

static void print_resources(const char *who, ric_world *world, ric_unit unit)
{
    ric_status_info statuses[ROOM];
    ric_option options[ROOM];
    uint32_t status_count = ric_unit_statuses(world, unit, statuses, ROOM);
    uint32_t option_count = ric_unit_options(world, unit, options, ROOM);

    for (uint32_t i = 0; i < status_count; i++) {
        printf("%s has %u of %s, for %u beats\n", who, (unsigned)statuses[i].stacks,
               id(RIC_KIND_STATUS, statuses[i].status), (unsigned)statuses[i].beats);
    }

    for (uint32_t i = 0; i < option_count; i++) {
        if (options[i].cooling > 0) {
            printf("%s waits %u beats for %s\n", who, (unsigned)options[i].cooling,
                   id(RIC_KIND_TECHNIQUE, options[i].technique));
        }
    }

    for (ric_id attribute = 1; attribute <= GAME_COUNT_ATTRIBUTE; attribute++) {
        if (ric_unit_attribute(world, unit, attribute) != 0) {
            printf("%s has %d %s\n", who, (int)ric_unit_attribute(world, unit, attribute),
                   id(RIC_KIND_ATTRIBUTE, attribute));
        }
    }
}

static void print_unit(const char *when, ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    char who[ROOM];

    (void)snprintf(who, sizeof who, "%s: unit %d", when, unit);
    printf("%s has name %s, creature %s, size %d, team %s, state %s, square %d,%d\n", who,
           id(RIC_KIND_UNIT_NAME, info.name), id(RIC_KIND_CREATURE, info.creature), info.size,
           id(RIC_KIND_TEAM, info.team), id(RIC_KIND_STATE, info.state), info.at.x, info.at.y);

    if (info.summoned) {
        printf("%s was summoned\n", who);
    }
    if (info.facing == RIC_DIRECTION_SOUTH) {
        printf("%s faces south\n", who);
    }
    if (info.technique != 0) {
        printf("%s is winding up %s\n", who, id(RIC_KIND_TECHNIQUE, info.technique));
    }
    if (ric_unit_is_awaited(world, unit)) {
        printf("%s is awaited, with %d actions\n", who, info.actions);
    }

    print_fighter(who, ric_unit_read_fighter(world, unit));
    print_resources(who, world, unit);
}

static void print_world(const char *when, ric_world *world)
{
    ric_world_info info = ric_world_describe(world);
    ric_turn_info turn = ric_world_turn(world);

    printf("%s: %s at beat %u, in the turn of unit %d and team %s\n", when, id(RIC_KIND_SCENE, info.scene),
           (unsigned)info.beat, turn.unit, id(RIC_KIND_TEAM, turn.team));
    printf("%s: %d alarms, and %s at 0,2\n", when, (int)ric_world_counter(world, GAME_COUNTER_ALARMS),
           id(RIC_KIND_TERRAIN, ric_world_terrain(world, (ric_square){0, 2})));

    for (ric_unit unit = 1; unit <= info.last_unit; unit++) {
        if (ric_unit_describe(world, unit).on_stage) {
            print_unit(when, world, unit);
        }
    }
}

/* Plays to the end of that beat, or of the scene. Whoever is asked for an order waits. */
static ric_step play_until(ric_world *world, uint32_t beat)
{
    ric_step step;

    do {
        step = ric_world_step(world);
        require(step.status != RIC_STEP_FAILED, "play on");

        if (step.status == RIC_STEP_ORDER) {
            require(ric_unit_order(world, step.unit, &(ric_order){0}) == RIC_OK, "wait");
        }
    } while (step.status != RIC_STEP_ENDED && (step.status != RIC_STEP_BEAT || step.beat < beat));

    return step;
}

static void open_world(const ric_save *save, bool is_drill)
{
    ric_load_report report;

    require(ric_world_load(PACK, NULL, 0, save, &report) == RIC_ERROR_NO_ROOM, "size the world");

    ric_world *world = malloc(report.size);

    require(world != NULL && ric_world_load(PACK, world, report.size, save, &report) == RIC_OK, "load the world");
    require(report.dropped == 0, "load all of it");
    print_world("saved", world);

    if (is_drill) {
        play_until(world, ric_world_describe(world).beat + LATER);
        print_world("later", world);
    } else {
        require(play_until(world, UINT32_MAX).outcome != 0, "reach an outcome");
    }

    free(world);
}

static void open_fighter(const ric_save *save)
{
    RIC_FIGHTER_MEMORY(GAME_MAX_PARTS) soldier;

    require(ric_fighter_load(PACK, &soldier.fighter, sizeof soldier, save, NULL) == RIC_OK, "load the fighter");
    print_fighter("the fighter", &soldier.fighter);
}

int main(int count, char **arguments)
{
    static unsigned char bytes[1 << 16];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;

    require(file != NULL, "open the save");

    ric_save save = {.bytes = bytes, .length = fread(bytes, 1, sizeof bytes, file)};
    const char *name = strrchr(arguments[1], '/');

    (void)fclose(file);
    require(name != NULL, "find the save's name");

    if (strstr(name, ".fighter") != NULL) {
        open_fighter(&save);
    } else {
        open_world(&save, strstr(name, "drill") != NULL);
    }

    return EXIT_SUCCESS;
}
