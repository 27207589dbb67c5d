/* Loads bytes whose checksum is right, so that the checks behind it are what is tried. A load must refuse them, or
   give a world that holds together, plays on, and can be saved and loaded again.

   No mutation would ever find a stable id, so an input is not a save but a recipe for spoiling one:

       pack, scene, steps, sort, then any number of edits: place (2 bytes), how, byte
*/
#include "playground.h"
#include "save/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_BYTES (1U << 16)
#define MOST_WORLD (1U << 21)
#define RECIPE_HEAD 4U
#define FIRST_BYTE_OF_FORMAT_1 208U
#define EDIT_SIZE 4U
#define STEPS_AFTER 8

typedef struct draft {
    uint8_t bytes[MOST_BYTES];
    size_t length;
} draft;

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size);

static void write_sound_save(const ric_pack *pack, const uint8_t *recipe, draft *save)
{
    ric_world_desc desc = {.scene = (ric_id)(1 + recipe[0] % ric_count(pack, RIC_KIND_SCENE)), .extra_units = 2};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);
    insist(ric_world_init(pack, world, size, &desc) == RIC_OK);

    for (int beats = recipe[1] % 16; beats > 0;) {
        beats -= ric_world_step(world).status != RIC_STEP_MORE;
    }

    /* Play alone leaves no orders or requests waiting. */
    ric_order order = {.technique = (ric_id)(1 + recipe[2] % ric_count(pack, RIC_KIND_TECHNIQUE)), .target = 2};
    ric_unit_order(world, 1, &order);
    ric_world_use(world, 1, &order);
    ric_unit_add_status(world, 2, 1, 3);
    ric_world_add_unit(world, &(ric_unit_desc){.creature = 1}, NULL);
    ric_world_set_area(world, 1, (ric_rect){{1, 1}, {2, 2}});

    const ric_fighter *lone = recipe[2] >= 224 ? ric_unit_fighter(world, 1) : NULL;
    ric_error error = lone != NULL ? ric_fighter_save(pack, lone, save->bytes, MOST_BYTES, &save->length)
                                   : ric_world_save(world, save->bytes, MOST_BYTES, &save->length);
    insist(error == RIC_OK);
    free(world);
}

static void read_released_save(uint8_t choice, draft *save)
{
    static const char *const paths[] = {FIRST_RELEASE_SAVES};
    FILE *file = fopen(paths[choice % (sizeof paths / sizeof *paths)], "rb");

    insist(file != NULL);
    save->length = fread(save->bytes, 1, MOST_BYTES, file);
    insist(fclose(file) == 0 && save->length >= RIC_SAVE_HEADER + RIC_SAVE_TRAILER);
}

/* Replaces a byte, inserts one, deletes some, or repeats some. */
static void apply_edit(draft *save, const uint8_t *edit)
{
    size_t records = save->length - RIC_SAVE_HEADER - RIC_SAVE_TRAILER;
    size_t place = (size_t)(edit[0] | edit[1] << 8) % (records + 1);
    size_t count = edit[2] % 4 == 1 ? 1 : edit[3] % (records - place + 1);
    uint8_t *at = save->bytes + RIC_SAVE_HEADER + place;

    if (edit[2] % 4 == 2) {
        memmove(at, at + count, records - place - count);
        save->length -= count;
    } else if (edit[2] % 2 == 1 && save->length + count <= MOST_BYTES) {
        memmove(at + count, at, records - place);
        save->length += count;
    }

    if (edit[2] % 4 < 2) {
        *at = edit[3];
    }
}

static void put_word(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(word >> 8 * i);
    }
}

static void try_as_world(const ric_pack *pack, const ric_save *save)
{
    ric_load_report report;
    if (ric_world_load(pack, NULL, 0, save, &report) != RIC_ERROR_NO_ROOM || report.size > MOST_WORLD) {
        insist(strlen(report.id) < sizeof report.id);
        return;
    }

    ric_world *world = malloc(report.size);
    insist(ric_world_load(pack, world, report.size, save, NULL) == RIC_OK);
    check_squares(world);

    insist(ric_world_save(world, NULL, 0, NULL) == RIC_ERROR_NO_ROOM);
    check_save(world);

    for (int i = 0; i < STEPS_AFTER; i++) {
        ric_world_step(world);
        check_squares(world);
    }

    free(world);
}

static void try_as_fighter(const ric_pack *pack, const ric_save *save)
{
    ric_load_report report;
    if (ric_fighter_load(pack, NULL, 0, save, &report) != RIC_ERROR_NO_ROOM) {
        return;
    }

    ric_fighter *fighter = malloc(report.size);
    insist(ric_fighter_load(pack, fighter, report.size, save, NULL) == RIC_OK);
    insist(ric_fighter_save(pack, fighter, NULL, 0, NULL) == RIC_ERROR_NO_ROOM);

    ric_rng rng = ric_rng_seed(1);
    ric_result result;
    ric_exchange(pack, fighter, fighter, RIC_ANGLE_FRONTAL, &rng, &result);
    ric_finish_technique(pack, fighter);
    free(fighter);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    static draft spoiled;
    if (size < RECIPE_HEAD) {
        return 0;
    }

    const ric_pack *pack = input[0] >= FIRST_BYTE_OF_FORMAT_1 ? &first_release_pack : pack_for(input[0]);

    if (pack == &first_release_pack) {
        read_released_save(input[1], &spoiled);
    } else {
        write_sound_save(pack, input + 1, &spoiled);
    }

    for (size_t at = RECIPE_HEAD; at + EDIT_SIZE <= size; at += EDIT_SIZE) {
        apply_edit(&spoiled, input + at);
    }

    size_t checked = spoiled.length - RIC_SAVE_TRAILER;
    put_word(spoiled.bytes + 8, (uint32_t)spoiled.length);
    put_word(spoiled.bytes + checked, ric_save_checksum(spoiled.bytes, checked));

    /* In a block of its own, so that a sanitizer sees a read past the end. */
    void *bytes = memcpy(malloc(spoiled.length), spoiled.bytes, spoiled.length);
    ric_save save = {bytes, spoiled.length, (input[2] & 0x80) != 0};
    try_as_world(pack, &save);
    try_as_fighter(pack, &save);
    free(bytes);

    return 0;
}
