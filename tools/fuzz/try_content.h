/* Compiles some content. Whatever is accepted is emitted, struck from every angle, and played. */
#ifndef FUZZ_TRY_CONTENT_H
#define FUZZ_TRY_CONTENT_H

#include "insist.h"
#include "ricasso.h"
#include "ricasso/compiler.h"

#include <stdlib.h>

/* Large content is slow without being wrong, and would leave no time for anything else. */
enum {
    MOST_IDS = 8,
    MOST_STEPS = 60,
    LARGEST_WORLD = 1 << 20
};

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

static void play_scene(const ric_pack *pack, ric_id scene)
{
    const ric_world_desc desc = {.scene = scene, .seed = 1};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = size > 0 && size <= LARGEST_WORLD ? malloc(size) : NULL;

    if (world != NULL && ric_world_init(pack, world, size, &desc) == RIC_OK) {
        for (int step = 0; step < MOST_STEPS; step++) {
            ric_world_step(world);
        }
    }

    free(world);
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
    const char *report = NULL;

    if (ric_compile(&(ric_compile_desc){.sources = &source, .source_count = 1}, &compiled) == RIC_COMPILE_OK) {
        insist(ric_generate_c(compiled, "content", &files) == RIC_COMPILE_OK);
        use_pack(ric_compiled_pack(compiled));
    }

    insist(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_TEXT, &report) == RIC_COMPILE_OK);
    insist(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_JSON, &report) == RIC_COMPILE_OK);
    ric_free_compilation(compiled);
}

#endif
