/* A game that is built once, and then plays whatever pack it is given. docs/packs.md shows how to run it.

       mods [MOD.ric [EDIT.ric]]

   It starts on its own content or on the mod, and moves the fight onto the edit after two beats. A real game would do
   that when the file changes. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    RELOAD_BEAT = 2,
    LAST_BEAT = 4,
    LARGEST_FILE = 1 << 20
};

/* A world points to its pack, and the pack into the bytes. */
typedef struct pack_file {
    ric_pack pack;
    uint32_t words[LARGEST_FILE / sizeof(uint32_t)];
} pack_file;

static const ric_pack *open_file(pack_file *file, const char *path)
{
    FILE *stream = fopen(path, "rb");

    if (stream == NULL) {
        perror(path);
        return NULL;
    }

    ric_error error = ric_pack_open(&file->pack, file->words, fread(file->words, 1, sizeof file->words, stream));

    (void)fclose(stream);

    if (error != RIC_OK) {
        printf("%s: %s\n", path, ric_error_text(error));
        return NULL;
    }

    return &file->pack;
}

/* Gives the same world on the new pack, and frees the old one; or says why not, and gives the old one as it was. */
static ric_world *reload(ric_world *world, const ric_pack *pack)
{
    ric_save save = {0};
    ric_load_report report = {0};

    ric_world_save(world, NULL, 0, &save.length);

    void *bytes = malloc(save.length);
    ric_error error = ric_world_save(world, bytes, save.length, &save.length);
    ric_world *moved = NULL;

    save.bytes = bytes;

    if (error == RIC_OK) {
        error = ric_world_load(pack, NULL, 0, &save, &report);
    }

    if (error == RIC_ERROR_NO_ROOM && report.size > 0) {
        moved = malloc(report.size);
        error = ric_world_load(pack, moved, report.size, &save, &report);
    }

    free(bytes);

    if (error != RIC_OK) {
        printf("not reloaded: %s: %s\n", ric_error_text(error), report.id);
        free(moved);
        return world;
    }

    printf("reloaded\n");
    free(world);
    return moved;
}

static const char *creature_name(const ric_world *world, ric_unit unit)
{
    return ric_name(ric_world_describe(world).pack, RIC_KIND_CREATURE, ric_unit_describe(world, unit).creature);
}

static void play_beat(ric_world *world)
{
    ric_unit wizard = ric_world_find_unit(world, GAME_UNIT_NAME_WIZARD);
    ric_unit troll = ric_world_find_unit(world, GAME_UNIT_NAME_TROLL);
    ric_step step;

    ric_unit_order(world, wizard, &(ric_order){.technique = GAME_TECHNIQUE_ZAP, .target = troll});

    do {
        step = ric_world_step(world);
    } while (step.status == RIC_STEP_MORE);

    if (troll != 0) {
        printf("beat %u: %s leaves %s with %d\n", (unsigned)step.beat, creature_name(world, wizard),
               creature_name(world, troll), (int)ric_unit_fighter(world, troll)->health);
    }
}

static ric_world *start(const ric_pack *pack)
{
    const ric_world_desc desc = {.scene = GAME_SCENE_BRIDGE, .seed = 1};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size + 1);
    ric_error error = ric_world_init(pack, world, size, &desc);

    if (error != RIC_OK) {
        printf("cannot start: %s\n", ric_error_text(error));
        free(world);
        return NULL;
    }

    ric_world_step(world);
    return world;
}

int main(int count, char **arguments)
{
    static pack_file mod;
    static pack_file edit;
    const ric_pack *pack = count > 1 ? open_file(&mod, arguments[1]) : &game_pack;
    ric_world *world = pack != NULL ? start(pack) : NULL;

    if (world == NULL) {
        return EXIT_FAILURE;
    }

    for (int beat = 1; beat <= LAST_BEAT; beat++) {
        play_beat(world);

        if (beat == RELOAD_BEAT && count > 2 && open_file(&edit, arguments[2]) != NULL) {
            world = reload(world, &edit.pack);
        }
    }

    free(world);
    return EXIT_SUCCESS;
}
