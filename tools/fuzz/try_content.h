/* Compiles some content. Whatever is accepted is emitted, opened as a file, struck from every angle, played and saved.
 */
#ifndef FUZZ_TRY_CONTENT_H
#define FUZZ_TRY_CONTENT_H

#include "ricasso/compiler.h"
#include "sound_world.h"

#include <stdlib.h>

/* Large content is slow without being wrong, and would leave no time for anything else. */
enum {
    MOST_IDS = 8,
    MOST_STEPS = 60,
    LARGEST_WORLD = 1 << 21
};

/* A chain that fills a queue of this size has not settled after thousands, and is the content's own fault. */
#define ROOMY_QUEUE 2048U

static ric_id any_id(const ric_pack *pack, ric_kind of, ric_rng *rng)
{
    return (ric_id)ric_rng_below(rng, ric_count(pack, of) + 1u);
}

static void strike_stance(const ric_pack *pack, ric_id stance, ric_rng *rng)
{
    ric_chance chances[RIC_MAX_PARTS + 1];

    for (int angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
        ric_attack attack = {any_id(pack, RIC_KIND_TECHNIQUE, rng), (ric_angle)angle};
        ric_defender defender = {
            .stance = stance, .body = any_id(pack, RIC_KIND_BODY, rng), .left_handed = angle % 2 != 0};

        defender.technique = any_id(pack, RIC_KIND_TECHNIQUE, rng);
        defender.grip = any_id(pack, RIC_KIND_GRIP, rng);

        ric_odds odds = ric_hit_odds(pack, &attack, &defender, chances, RIC_MAX_PARTS + 1);
        ric_hit hit = ric_pick_hit(pack, &attack, &defender, rng);

        insist(hit.error == odds.error);
        insist(odds.error != RIC_OK || odds.has_target == (hit.end != RIC_END_NO_TARGET));
        insist(hit.end != RIC_END_HIT || chances[hit.part] != 0);
    }
}

/* Techniques that no behavior uses would otherwise never be tried. An order may well be refused. */
static void give_any_order(ric_world *world, ric_rng *rng)
{
    ric_world_info info = ric_world_describe(world);
    ric_unit unit = (ric_unit)ric_rng_below(rng, info.last_unit + 1u);
    ric_order order = {.technique = any_id(info.pack, RIC_KIND_TECHNIQUE, rng)};

    ric_unit_order(world, unit, &order);
    order.target = (ric_unit)ric_rng_below(rng, info.last_unit + 1u);
    ric_unit_order(world, unit, &order);
}

/* Returns the error that stopped it, if any. */
static ric_error play_world(ric_world *world)
{
    ric_rng rng = ric_rng_seed(1);
    ric_step step = {0};

    for (int steps = 0; steps < MOST_STEPS && step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED;
         steps++) {
        give_any_order(world, &rng);

        do {
            step = ric_world_step(world);
        } while (step.status == RIC_STEP_MORE);

        check_squares(world);

        if (steps == MOST_STEPS / 8) {
            check_save(world);
        }
    }

    check_save(world);
    return step.error;
}

static ric_error play_with_queue(const ric_pack *pack, ric_id scene, uint32_t max_queued)
{
    const ric_world_desc desc = {.scene = scene, .seed = 1, .max_queued = max_queued};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = size > 0 && size <= LARGEST_WORLD ? malloc(size) : NULL;
    bool has_started = world != NULL && ric_world_init(pack, world, size, &desc) == RIC_OK;
    ric_error error = has_started ? play_world(world) : RIC_ERROR_NO_ROOM;

    free(world);
    return error;
}

/* The queue that the compiler has sized may fill only if a roomy one would not have helped. */
static void play_scene(const ric_pack *pack, ric_id scene)
{
    if (play_with_queue(pack, scene, 0) == RIC_ERROR_QUEUE_FULL) {
        insist(play_with_queue(pack, scene, ROOMY_QUEUE) != RIC_OK);
    }
}

static void use_pack(const ric_pack *pack)
{
    ric_rng rng = ric_rng_seed(pack->fingerprint);

    for (ric_id id = 1; id <= (ric_id)MOST_IDS; id++) {
        if (id <= ric_count(pack, RIC_KIND_STANCE)) {
            strike_stance(pack, id, &rng);
        }

        if (id <= ric_count(pack, RIC_KIND_SCENE)) {
            play_scene(pack, id);
        }
    }
}

static void try_content(const void *bytes, size_t size)
{
    const ric_source source = {.name = "fuzz.yaml", .bytes = bytes, .size = size};
    ric_compilation *compiled = NULL;
    ric_generated_files files;
    ric_pack_file file;
    ric_pack opened;
    const char *report = NULL;

    if (ric_compile(&(ric_compile_desc){.sources = &source, .source_count = 1}, &compiled) == RIC_COMPILE_OK) {
        insist(ric_generate_c(compiled, "content", &files) == RIC_COMPILE_OK);
        insist(ric_generate_binary(compiled, &file) == RIC_COMPILE_OK);
        insist(ric_pack_open(&opened, file.bytes, file.size) == RIC_OK);
        use_pack(ric_compiled_pack(compiled));
    }

    insist(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_TEXT, &report) == RIC_COMPILE_OK);
    insist(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_JSON, &report) == RIC_COMPILE_OK);
    ric_free_compilation(compiled);
}

#endif
