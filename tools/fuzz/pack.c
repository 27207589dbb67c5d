/* Opens a pack file whose checksum has been put right, and plays whatever opens. Each table is first moved to a block
   of its own, so that the sanitizer sees a read that strays from one into the next. */
#include "file/format.h"
#include "insist.h"
#include "ricasso.h"

#include <string.h>

/* Large content is slow without being wrong, and would leave no time for anything else. */
enum {
    MOST_EDITS = 24,
    MOST_SCENES = 3,
    MOST_STEPS = 25,
    LARGEST_WORLD = 1 << 20,
    LIST_LENGTH = 8
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

static ric_id any_id(const ric_pack *pack, ric_kind of, ric_rng *rng)
{
    return (ric_id)ric_rng_below(rng, ric_count(pack, of) + 1U);
}

static void look_things_up(const ric_pack *pack, ric_rng *rng)
{
    ric_chance chances[RIC_MAX_PARTS + 1];

    for (int i = 0; i < RIC_KIND_COUNT; i++) {
        ric_kind of = (ric_kind)i;
        ric_id id = any_id(pack, of, rng);
        ric_id body = any_id(pack, RIC_KIND_BODY, rng);
        ric_attack attack = {any_id(pack, RIC_KIND_TECHNIQUE, rng), (ric_angle)(i % RIC_ANGLE_COUNT)};
        ric_defender defender = {.stance = any_id(pack, RIC_KIND_STANCE, rng), .left_handed = i % 2 != 0};

        insist(ric_find(pack, of, ric_name(pack, of, id)) <= ric_count(pack, of));
        insist(ric_find_stable(pack, of, ric_stable_id(pack, of, id)) <= ric_count(pack, of));
        insist(ric_data(pack, of, id, "key").text != NULL);
        insist(ric_find_part(pack, body, ric_part(pack, body, (ric_id)i).name) <= ric_part_count(pack, body));

        defender.technique = any_id(pack, RIC_KIND_TECHNIQUE, rng);
        defender.grip = any_id(pack, RIC_KIND_GRIP, rng);
        insist(ric_hit_odds(pack, &attack, &defender, chances, RIC_MAX_PARTS + 1).error ==
               ric_pick_hit(pack, &attack, &defender, rng).error);
    }
}

/* What a game does for its player: asks what a unit can do, and orders one of those things. */
static void give_any_order(ric_world *world, ric_rng *rng)
{
    ric_unit last = ric_world_describe(world).last_unit;
    ric_unit unit = (ric_unit)ric_rng_below(rng, last + 1U);
    ric_option options[LIST_LENGTH];
    ric_square squares[LIST_LENGTH];
    uint32_t count = ric_unit_options(world, unit, options, LIST_LENGTH);

    if (count > 0) {
        ric_order order = {.technique =
                               options[ric_rng_below(rng, count < LIST_LENGTH ? count : LIST_LENGTH)].technique};
        ric_blow blow;

        ric_unit_targets(world, unit, order.technique, &order.target, 1);
        ric_unit_destinations(world, unit, order.technique, squares, LIST_LENGTH);
        ric_unit_plan_blow(world, unit, order.technique, order.target, &blow);
        ric_unit_order(world, unit, &order);
    }
}

static void play_scene(const ric_pack *pack, ric_rng *rng)
{
    const ric_world_desc desc = {.scene = any_id(pack, RIC_KIND_SCENE, rng), .seed = 1};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = size > 0 && size <= LARGEST_WORLD ? malloc(size) : NULL;
    uint8_t bytes[1 << 14];
    ric_save save = {.bytes = bytes};

    if (world != NULL && ric_world_init(pack, world, size, &desc) == RIC_OK) {
        for (int step = 0; step < MOST_STEPS && ric_world_step(world).status != RIC_STEP_ENDED; step++) {
            if (step % 4 == 0) {
                give_any_order(world, rng);
            }
        }

        if (ric_world_save(world, bytes, sizeof bytes, &save.length) == RIC_OK) {
            ric_world_load(pack, world, size, &save, NULL);
        }
    }

    free(world);
}

static void use_apart(ric_pack pack)
{
    ric_rng rng = ric_rng_seed(pack.fingerprint);
    void *blocks[RIC_TABLE_COUNT];

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        size_t size = (size_t)ric_size_in_file((ric_table)i, pack.lengths[i]);

        blocks[i] = malloc(size);
        insist(blocks[i] != NULL);
        pack.tables[i] = memcpy(blocks[i], pack.tables[i], size);
    }

    look_things_up(&pack, &rng);

    for (int i = 0; i < MOST_SCENES; i++) {
        play_scene(&pack, &rng);
    }

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        free(blocks[i]);
    }
}

/* Aligned, and no larger than need be. Null if there is no whole header. */
static ric_file_header *copy_of(const uint8_t *bytes, size_t size)
{
    ric_file_header *file = size >= sizeof *file ? malloc(size) : NULL;

    return file != NULL ? memcpy(file, bytes, size) : NULL;
}

static bool open_resealed(ric_pack *pack, ric_file_header *file, size_t size)
{
    file->checksum = ric_file_checksum(file, size);

    return ric_pack_open(pack, file, size) == RIC_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    ric_file_header *file = copy_of(bytes, size);
    ric_pack pack;

    if (file != NULL && open_resealed(&pack, file, size)) {
        use_apart(pack);
    }

    free(file);
    return 0;
}

static uint32_t other_word(uint32_t word, ric_rng *rng)
{
    const uint32_t choices[] = {0,
                                word + 1,
                                word - 1,
                                ric_rng_below(rng, 8),
                                ric_rng_below(rng, 64),
                                word ^ 1U << ric_rng_below(rng, 32),
                                UINT32_MAX >> ric_rng_below(rng, 32),
                                (uint32_t)INT32_MIN + ric_rng_below(rng, 8)};

    return choices[ric_rng_below(rng, sizeof choices / sizeof choices[0])];
}

/* Tables are chosen evenly, since most of a file is text and weights. The header counts as one. */
static uint32_t *any_word(ric_file_header *file, ric_rng *rng)
{
    uint64_t start = 0;
    uint64_t extent = sizeof *file;

    for (uint32_t table = 0, skipped = ric_rng_below(rng, RIC_TABLE_COUNT + 1); table < skipped; table++) {
        start += extent;
        extent = ric_size_in_file((ric_table)table, file->lengths[table]);
    }

    return (uint32_t *)file + start / 4 + ric_rng_below(rng, (uint32_t)(extent / 4));
}

/* Changes some words, and takes back each change that gets the file refused, so that there is always something to
   play. The fingerprint changes too, since it chooses what is played. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    ric_rng rng = ric_rng_seed(seed);
    ric_file_header *file = copy_of(bytes, size);
    ric_pack pack;

    if (file != NULL && open_resealed(&pack, file, size)) {
        for (uint32_t edits = 1 + ric_rng_below(&rng, MOST_EDITS); edits > 0; edits--) {
            uint32_t *word = any_word(file, &rng);
            uint32_t before = *word;

            *word = other_word(before, &rng);
            *word = open_resealed(&pack, file, size) ? *word : before;
        }

        file->fingerprint.low = seed;
        memcpy(bytes, file, size);
    }

    free(file);
    return size < capacity ? size : capacity;
}
