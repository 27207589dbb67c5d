/* Opens a pack file whose checksum has been put right, and does with whatever opens what a game would. pack/forge.c
   makes the files. */
#include "insist.h"
#include "pack/loose.h"
#include "ricasso.h"

#include <string.h>

/* Large content is slow without being wrong, and would leave no time for anything else. */
enum {
    MOST_SCENES = 3,
    MOST_STEPS = 20,
    LARGEST_WORLD = 1 << 19,
    FORECAST_EFFORT = 24,
    LIST_LENGTH = 8
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static ric_id any_id(const ric_pack *pack, ric_kind of, ric_rng *rng)
{
    return (ric_id)ric_rng_below(rng, ric_count(pack, of) + 1U);
}

static void read_phrase(ric_phrase phrase)
{
    insist(strlen(phrase.key) < RIC_PHRASE_KEY_SIZE && strlen(phrase.text) < SIZE_MAX);
}

static void look_up_kind(const ric_pack *pack, ric_kind of, ric_rng *rng)
{
    ric_id id = any_id(pack, of, rng);
    ric_kind listed = (ric_kind)ric_rng_below(rng, RIC_KIND_COUNT);
    ric_id ids[LIST_LENGTH] = {0};

    insist(ric_find(pack, of, ric_name(pack, of, id)) <= ric_count(pack, of));
    insist(ric_find_stable(pack, of, ric_stable_id(pack, of, id)) <= ric_count(pack, of));
    insist(ric_data(pack, of, id, "key").text != NULL);
    ric_definition_ids(pack, of, id, listed, ids, LIST_LENGTH);
    insist(ids[0] <= ric_count(pack, listed));
    read_phrase(ric_name_phrase(pack, of, id));
}

static void strike_without_a_world(const ric_pack *pack, ric_rng *rng)
{
    static ric_chance chances[RIC_MAX_PARTS + 1];
    static ric_sampler_slot slots[RIC_MAX_PARTS + 1];
    ric_attack attack = {.technique = any_id(pack, RIC_KIND_TECHNIQUE, rng)};
    ric_defender defender = {.stance = any_id(pack, RIC_KIND_STANCE, rng)};
    ric_sampler sampler;

    attack.angle = (ric_angle)ric_rng_below(rng, RIC_ANGLE_COUNT);
    defender.left_handed = ric_rng_below(rng, 2) != 0;
    defender.technique = any_id(pack, RIC_KIND_TECHNIQUE, rng);
    defender.grip = any_id(pack, RIC_KIND_GRIP, rng);

    ric_hit hit = ric_pick_hit(pack, &attack, &defender, rng);
    ric_id body = ric_stance_body(pack, defender.stance);

    insist(ric_hit_odds(pack, &attack, &defender, chances, RIC_MAX_PARTS + 1).error == hit.error);
    ric_prepare_sampler(pack, &attack, &defender, slots, ric_part_count(pack, body) + 1U, &sampler);
    insist(hit.part <= RIC_MAX_PARTS && ric_sample(&sampler, rng).part <= RIC_MAX_PARTS);
    insist(ric_find_part(pack, body, ric_part(pack, body, hit.part).name) <= ric_part_count(pack, body));
    read_phrase(ric_part_phrase(pack, body, hit.part));
}

static ric_unit any_unit(const ric_world *world, ric_rng *rng)
{
    return (ric_unit)ric_rng_below(rng, ric_world_describe(world).last_unit + 1U);
}

static ric_square any_square(const ric_world *world, ric_rng *rng)
{
    ric_grid map = ric_world_describe(world).grid;
    ric_square square = {.x = (int16_t)ric_rng_below(rng, map.width)};

    square.y = (int16_t)ric_rng_below(rng, map.height);
    return square;
}

/* What a game does for its player: asks what a unit can do, and orders one of those things. */
static void give_any_order(ric_world *world, ric_rng *rng)
{
    ric_unit unit = any_unit(world, rng);
    ric_option options[2 * LIST_LENGTH];
    uint32_t count = ric_unit_options(world, unit, options, 2 * LIST_LENGTH);

    if (count == 0) {
        return;
    }

    const ric_option *option = &options[ric_rng_below(rng, count < 2 * LIST_LENGTH ? count : 2 * LIST_LENGTH)];
    ric_order order = {.technique = option->technique, .square = any_square(world, rng)};
    ric_square squares[LIST_LENGTH];
    ric_forecast forecast;
    ric_blow blow;

    order.at_square = option->aim == RIC_AIM_ANYWHERE;
    ric_unit_targets(world, unit, order.technique, &order.target, order.at_square ? 0 : 1);
    ric_unit_plan_blow(world, unit, order.technique, order.target, &blow);

    if (ric_rng_below(rng, 4) == 0) {
        ric_unit_forecast_order(world, unit, &order, FORECAST_EFFORT, &forecast);
    }
    if (ric_rng_below(rng, 16) == 0) {
        ric_unit_destinations(world, unit, order.technique, squares, LIST_LENGTH);
    }

    ric_unit_order(world, unit, &order);
}

/* So that what no scene reaches is played too. */
static void meddle(ric_world *world, ric_rng *rng)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit_desc newcomer = {.creature = any_id(pack, RIC_KIND_CREATURE, rng)};
    ric_order order = {.technique = any_id(pack, RIC_KIND_TECHNIQUE, rng)};
    ric_unit unit = any_unit(world, rng);

    newcomer.at = any_square(world, rng);
    order.target = any_unit(world, rng);
    ric_world_add_unit(world, &newcomer, NULL);
    ric_unit_add_status(world, unit, any_id(pack, RIC_KIND_STATUS, rng), 0);
    ric_world_use(world, unit, &order);
}

/* A world is one block, in which the sanitizer would not see a unit mark squares that are off the map. */
static void look_at_units(const ric_world *world)
{
    ric_world_info info = ric_world_describe(world);

    for (ric_unit number = 1; number <= info.last_unit; number++) {
        ric_unit_info unit = ric_unit_describe(world, number);

        insist(!unit.on_stage || (unit.at.x >= 0 && unit.at.x + unit.size <= info.grid.width && unit.at.y >= 0 &&
                                  unit.at.y + unit.size <= info.grid.height));
    }
}

static void play(ric_world *world, ric_rng *rng)
{
    for (int i = 0; i < MOST_STEPS; i++) {
        ric_step step = ric_world_step(world);

        look_at_units(world);

        if (step.event_count > 0) {
            const ric_event *event = &step.events[ric_rng_below(rng, step.event_count)];

            read_phrase(ric_event_phrase(ric_world_describe(world).pack, event));
            read_phrase(ric_unit_phrase(world, event->unit));
        }
        if (step.status == RIC_STEP_ENDED || step.status == RIC_STEP_FAILED) {
            return;
        }

        if (i % 8 == 3) {
            meddle(world, rng);
        } else if (i % 2 == 0) {
            give_any_order(world, rng);
        }
    }
}

static void save_and_go_on(ric_world *world, size_t size)
{
    static uint8_t bytes[1 << 14];
    ric_save save = {.bytes = bytes};

    if (ric_world_save(world, bytes, sizeof bytes, &save.length) == RIC_OK &&
        ric_world_load(ric_world_describe(world).pack, world, size, &save, NULL) == RIC_OK) {
        ric_world_step(world);
        look_at_units(world);
    }
}

/* Returns the world for the caller to free, or null if it could not begin. */
static ric_world *play_scene(const ric_pack *pack, const ric_world *previous, ric_rng *rng)
{
    ric_world_desc desc = {.scene = any_id(pack, RIC_KIND_SCENE, rng), .previous = previous, .extra_units = 2};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = size > 0 && size <= LARGEST_WORLD ? malloc(size) : NULL;

    desc.seed = ric_rng_next(rng);

    if (world == NULL || ric_world_init(pack, world, size, &desc) != RIC_OK) {
        free(world);
        return NULL;
    }

    play(world, rng);

    if (ric_rng_below(rng, 2) == 0) {
        save_and_go_on(world, size);
    }

    return world;
}

static void use(const ric_pack *pack)
{
    ric_rng rng = ric_rng_seed(pack->fingerprint);
    ric_world *previous = NULL;

    for (int i = 0; i < RIC_KIND_COUNT; i++) {
        look_up_kind(pack, (ric_kind)i, &rng);
    }

    for (int i = 0; i < MOST_SCENES; i++) {
        ric_world *world = play_scene(pack, i == MOST_SCENES - 1 ? previous : NULL, &rng);

        strike_without_a_world(pack, &rng);
        free(previous);
        previous = world;
    }

    free(previous);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    loose_pack *loose = open_loosely(bytes, size);

    if (loose != NULL) {
        use(&loose->pack);
    }

    free_loose_pack(loose);
    return 0;
}
