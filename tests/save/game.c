#include "game.h"

#include "save/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void **blocks;
static size_t block_count;

static void free_blocks(void)
{
    while (block_count > 0) {
        free(blocks[--block_count]);
    }

    free(blocks);
    blocks = NULL;
}

void free_blocks_after(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, free_blocks);
}

void *new_block(size_t size)
{
    blocks = realloc(blocks, (block_count + 1) * sizeof *blocks);
    blocks[block_count] = memset(malloc(size), 0xa5, size);

    return blocks[block_count++];
}

ric_save read_fixture(const char *name)
{
    enum {
        MOST = 1 << 16
    };
    char *text = memset(new_block(MOST), 0, MOST);
    char path[100];
    snprintf(path, sizeof path, "tests/save/fixtures/%s", name);

    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot read %s", path);
    ric_save save = {.bytes = text, .length = fread(text, 1, MOST - 1, file)};
    fclose(file);

    return save;
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    ck_assert_msg(strstr(text, old) != NULL, "the fixture has no '%s'", old);

    char *result = new_block(strlen(text) + (strlen(text) / strlen(old)) * strlen(new) + 1);
    char *end = result;
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        end += sprintf(end, "%.*s%s", (int)(found - text), text, new);
    }
    memcpy(end, text, strlen(text) + 1);

    return result;
}

const ric_pack *edited_keep(const char *const *edits)
{
    const char *text = read_fixture("keep.yaml").bytes;
    for (; *edits != NULL; edits += 2) {
        text = replaced(text, edits[0], edits[1]);
    }

    return compile_pack(NULL, text);
}

ric_world *start_world(const ric_pack *pack, ric_world_desc desc)
{
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = new_block(size);
    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);

    return world;
}

int count_until(ric_world *world, uint32_t beat, ric_event_type type, ric_id id)
{
    int count = 0;
    ric_step step;

    do {
        step = ric_world_step(world);
        ck_assert_int_ne(step.status, RIC_STEP_FAILED);
        for (uint32_t i = 0; i < step.event_count; i++) {
            count += step.events[i].type == type && step.events[i].id == id;
        }

        if (step.status == RIC_STEP_ORDER) {
            ric_unit_order(world, step.unit, &(ric_order){0});
        }
    } while (step.status != RIC_STEP_ENDED && (step.status != RIC_STEP_BEAT || step.beat < beat));

    return count;
}

#define OK(call) ck_assert_int_eq((call), RIC_OK)

static void equip_hal(const ric_pack *pack, ric_world *world)
{
    ric_fighter *hal = ric_unit_fighter(world, 1);

    OK(ric_wield(pack, hal, id_of(pack, RIC_KIND_WEAPON, "cleaver")));
    OK(ric_wear(pack, hal, id_of(pack, RIC_KIND_ARMOR, "cloak"), 0));
    OK(ric_wear(pack, hal, id_of(pack, RIC_KIND_ARMOR, "apron"), -2));
    OK(ric_set_wound(pack, hal, ric_find_part(pack, hal->body, "shin"), 7));
    OK(ric_sever(pack, hal, ric_find_part(pack, hal->body, "hand")));
    OK(ric_unit_set_key(world, 1, UINT64_MAX - 1));
    OK(ric_unit_set_speed(world, 1, 120));
    OK(ric_unit_set_attribute(world, 1, id_of(pack, RIC_KIND_ATTRIBUTE, "nerve"), -9));
    OK(ric_unit_set_known(world, 1, id_of(pack, RIC_KIND_TECHNIQUE, "shout"), false));
}

static void leave_requests(const ric_pack *pack, ric_world *world)
{
    ric_unit_desc visitor = {.creature = id_of(pack, RIC_KIND_CREATURE, "guard"),
                             .at = {1, 3},
                             .name = id_of(pack, RIC_KIND_UNIT_NAME, "visitor"),
                             .behavior = id_of(pack, RIC_KIND_BEHAVIOR, "patrol"),
                             .controlled = true};
    ric_order chop = {.technique = id_of(pack, RIC_KIND_TECHNIQUE, "chop"), .target = 3};
    ric_order pace = {.technique = id_of(pack, RIC_KIND_TECHNIQUE, "pace"), .square = {2, 4}, .at_square = true};

    OK(ric_world_add_unit(world, &visitor, NULL));
    OK(ric_unit_order(world, 1, &pace));
    OK(ric_world_use(world, 0, &chop));
    OK(ric_unit_add_status(world, 1, id_of(pack, RIC_KIND_STATUS, "hasted"), 20));
    OK(ric_unit_remove_status(world, 3, id_of(pack, RIC_KIND_STATUS, "cursed")));
    OK(ric_unit_set_state(world, 2, id_of(pack, RIC_KIND_STATE, "dazed")));
    OK(ric_world_remove_unit(world, 2));
}

/* `hail` is spent, and `bell` is due at beat 12. Hal (1) is wounded, maimed and newly equipped. The game has removed
   Ivo (2), and is about to add and remove a visitor in his place. Jem (3) is on stage, and Kit (4) is not yet. */
ric_world *busy_keep(const ric_pack *pack)
{
    ric_world *world = start_world(pack, (ric_world_desc){.scene = id_of(pack, RIC_KIND_SCENE, "keep"), .seed = 7});

    OK(ric_world_remove_unit(world, 2));
    ck_assert_int_eq(count_until(world, 4, RIC_EVENT_TRIGGER, id_of(pack, RIC_KIND_TRIGGER, "keep/hail")), 1);
    equip_hal(pack, world);

    OK(ric_world_set_counter(world, id_of(pack, RIC_KIND_COUNTER, "score"), -5));
    OK(ric_world_set_area(world, id_of(pack, RIC_KIND_AREA, "cellar"), (ric_rect){{7, 3}, {8, 4}}));
    OK(ric_world_set_terrain(world, (ric_square){0, 2}, 0));
    leave_requests(pack, world);

    return world;
}

ric_save save_of(const ric_world *world)
{
    size_t length = 0;
    ck_assert_int_eq(ric_world_save(world, NULL, 0, &length), RIC_ERROR_NO_ROOM);

    void *bytes = new_block(length);
    OK(ric_world_save(world, bytes, length, NULL));

    return (ric_save){.bytes = bytes, .length = length};
}

ric_save save_of_fighter(const ric_pack *pack, const ric_fighter *fighter)
{
    size_t length = 0;
    ck_assert_int_eq(ric_fighter_save(pack, fighter, NULL, 0, &length), RIC_ERROR_NO_ROOM);

    void *bytes = new_block(length);
    OK(ric_fighter_save(pack, fighter, bytes, length, NULL));

    return (ric_save){.bytes = bytes, .length = length};
}

ric_world *loaded_world(const ric_pack *pack, ric_save save)
{
    ric_load_report report;
    ric_error error = ric_world_load(pack, NULL, 0, &save, &report);
    ck_assert_msg(error == RIC_ERROR_NO_ROOM, "%s %s", ric_error_text(error), report.id);

    ric_world *world = new_block(report.size);
    OK(ric_world_load(pack, world, report.size, &save, NULL));

    return world;
}

uint8_t *copy_of(ric_save save)
{
    return memcpy(new_block(save.length), save.bytes, save.length);
}

static void put_word(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(word >> 8 * i);
    }
}

void reseal(uint8_t *bytes, size_t length)
{
    put_word(bytes + 8, (uint32_t)length);
    put_word(bytes + length - 4, ric_save_checksum(bytes, length - 4));
}

void assert_same_save(ric_save left, ric_save right)
{
    ck_assert_uint_eq(left.length, right.length);
    ck_assert(memcmp(left.bytes, right.bytes, left.length) == 0);
}
