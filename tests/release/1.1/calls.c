/* A program on the calls that 1.1 added. It asks only what holds however the dice fall. Never edit this. */
#include "game.h"
#include "ricasso/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PACK (&game_pack)
#define REQUIRE(holds) require(holds, #holds, __LINE__)

/* The units of the drill, which are numbered as they are written. */
enum {
    ADA = 1,
    BROCK,
    CINDER,
    OX
};

static void require(bool holds, const char *what, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "calls.c:%d: %s does not hold\n", line, what);
        exit(EXIT_FAILURE);
    }
}

static bool same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

static ric_world *open_scene(ric_id scene)
{
    ric_world_desc desc = {.scene = scene, .seed = 1, .extra_units = 1};
    size_t size = ric_world_size(PACK, &desc);
    ric_world *world = malloc(size);

    REQUIRE(world != NULL && ric_world_init(PACK, world, size, &desc) == RIC_OK);
    return world;
}

static ric_step step_until(ric_world *world, ric_step_status status)
{
    ric_step step;

    do {
        step = ric_world_step(world);
        REQUIRE(step.status != RIC_STEP_FAILED && step.beat < 10);
    } while (step.status != status);

    return step;
}

static ric_world *start_scene(ric_id scene)
{
    ric_world *world = open_scene(scene);

    step_until(world, RIC_STEP_BEAT);
    return world;
}

static void describe_definitions(void)
{
    ric_technique_info scorch = ric_technique_describe(PACK, GAME_TECHNIQUE_SCORCH);
    ric_terrain_info fence = ric_terrain_describe(PACK, GAME_TERRAIN_FENCE);
    ric_cost cost;
    ric_id granted;

    REQUIRE(ric_version() == RIC_VERSION && RIC_VERSION >= 10100);
    REQUIRE(ric_missing_feature(PACK) == NULL);

    REQUIRE(scorch.cooldown == 6 && scorch.strikes && scorch.weapon == GAME_WEAPON_FLAME);
    REQUIRE(scorch.range == RIC_RANGE_REACH);
    REQUIRE(ric_technique_costs(PACK, GAME_TECHNIQUE_SCORCH, &cost, 1) == 1);
    REQUIRE(cost.attribute == GAME_ATTRIBUTE_MANA && cost.varies);

    REQUIRE(ric_armor_describe(PACK, GAME_ARMOR_CUIRASS).durability == 10);
    REQUIRE(ric_weapon_describe(PACK, GAME_WEAPON_FLAIL).max_damage == 14);
    REQUIRE(ric_status_describe(PACK, GAME_STATUS_POISONED).stacks == 3);
    REQUIRE(fence.solid && !fence.opaque && fence.cover[RIC_HEIGHT_LOW] == RIC_ONE);

    REQUIRE(ric_creature_describe(PACK, GAME_CREATURE_BEAR).size == 2);
    REQUIRE(ric_creature_attribute(PACK, GAME_CREATURE_ADEPT, GAME_ATTRIBUTE_MIGHT) == 7);
    REQUIRE(ric_definition_ids(PACK, RIC_KIND_WEAPON, GAME_WEAPON_BRAND, RIC_KIND_STATUS, &granted, 1) == 1);
    REQUIRE(granted == GAME_STATUS_KEEN);
}

/* Games keep their translations under these keys. */
static void name_phrases(void)
{
    ric_world *world = open_scene(GAME_SCENE_DRILL);
    ric_step start = ric_world_step(world);
    ric_phrase sword = ric_name_phrase(PACK, RIC_KIND_WEAPON, GAME_WEAPON_SWORD);
    ric_phrase leg = ric_part_phrase(PACK, GAME_BODY_PERSON, GAME_PART_PERSON_LEFT_LEG);
    ric_phrase reason = ric_reason_phrase(PACK, GAME_PAIRING_HEAVY_SWING);
    ric_phrase ada = ric_unit_phrase(world, ADA);
    ric_phrase line = {.text = ""};

    for (uint32_t i = 0; i < start.event_count; i++) {
        if (start.events[i].type == RIC_EVENT_SAY) {
            line = ric_event_phrase(PACK, &start.events[i]);
        }
    }

    REQUIRE(same(sword.key, "weapon/sword") && same(sword.text, "Sword"));
    REQUIRE(same(leg.key, "part/person/left_leg"));
    REQUIRE(same(reason.key, "reason/heavy_swing"));
    REQUIRE(same(ada.key, "unit/drill/ada") && same(ada.text, "Ada the Red"));
    REQUIRE(same(line.key, "say/aa3a043e94db3389") && same(line.text, "To your places."));
    free(world);
}

static void ask_before_ordering(void)
{
    ric_world *world = start_scene(GAME_SCENE_DRILL);
    ric_order scorch = {.technique = GAME_TECHNIQUE_SCORCH, .target = CINDER};
    ric_order smite = {.technique = GAME_TECHNIQUE_SMITE, .target = BROCK};
    ric_order walk = {.technique = GAME_TECHNIQUE_WALK, .square = {6, 0}, .at_square = true};
    ric_order far_thrust = {.technique = GAME_TECHNIQUE_THRUST, .target = CINDER};
    uint64_t hash = ric_world_hash(world);
    ric_forecast forecast;
    ric_chance parts[GAME_MAX_PARTS + 1];
    ric_square route[4];
    ric_cost cost;

    REQUIRE(ric_unit_costs(world, ADA, &scorch, &cost, 1) == 1 && cost.amount == 5);
    REQUIRE(ric_unit_attribute_bounds(world, ADA, GAME_ATTRIBUTE_MANA).most == 12);
    REQUIRE(ric_unit_route(world, CINDER, &walk, route, 4) == 2 && route[1].x == 6 && route[1].y == 0);
    REQUIRE(ric_world_check_use(world, ADA, &far_thrust) == RIC_ERROR_OUT_OF_RANGE);
    REQUIRE(ric_unit_describe(world, OX).neutral);

    REQUIRE(ric_unit_forecast_order(world, ADA, &smite, 0, &forecast) == RIC_OK);
    REQUIRE(forecast.exact && forecast.blow_count == 1 && forecast.blows[0].odds.hit == RIC_CERTAIN);
    REQUIRE(forecast.unit_count == 1 && forecast.units[0].unit == BROCK && forecast.units[0].most_lost == 11);

    ric_preview_parts(PACK, &forecast.blows[0].blow, ric_unit_read_fighter(world, BROCK), parts, GAME_MAX_PARTS + 1);
    REQUIRE(parts[GAME_PART_PERSON_CHEST] == RIC_CERTAIN);
    REQUIRE(ric_wears(ric_unit_read_fighter(world, BROCK), GAME_ARMOR_CUIRASS));

    REQUIRE(ric_world_hash(world) == hash);
    free(world);
}

static void undo_an_order(void)
{
    ric_world *world = start_scene(GAME_SCENE_DRILL);
    uint64_t hash = ric_world_hash(world);
    size_t length;

    REQUIRE(ric_world_snapshot(world, NULL, 0, &length) == RIC_ERROR_NO_ROOM);

    void *snapshot = malloc(length);

    REQUIRE(snapshot != NULL && ric_world_snapshot(world, snapshot, length, &length) == RIC_OK);
    REQUIRE(ric_unit_order(world, ADA, &(ric_order){.technique = GAME_TECHNIQUE_SHIFT}) == RIC_OK);
    step_until(world, RIC_STEP_BEAT);
    REQUIRE(ric_unit_describe(world, ADA).size == 2 && ric_world_hash(world) != hash);

    REQUIRE(ric_world_restore(world, snapshot, length) == RIC_OK);
    REQUIRE(ric_unit_describe(world, ADA).size == 1 && ric_world_hash(world) == hash);
    REQUIRE(ric_world_reseed(world, 2) == RIC_OK && ric_world_hash(world) != hash);
    free(snapshot);
    free(world);
}

static void make_requests(void)
{
    ric_world *world = start_scene(GAME_SCENE_DRILL);
    ric_handle ox = ric_unit_handle(world, OX);

    REQUIRE(ric_unit_order(world, BROCK, &(ric_order){.technique = GAME_TECHNIQUE_SWING}) == RIC_OK);
    step_until(world, RIC_STEP_BEAT);
    REQUIRE(ric_unit_describe(world, BROCK).technique == GAME_TECHNIQUE_SWING);
    REQUIRE(ric_world_find_handle(world, ox) == OX);

    REQUIRE(ric_unit_interrupt(world, BROCK) == RIC_OK);
    REQUIRE(ric_unit_set_team(world, CINDER, GAME_TEAM_KEEP) == RIC_OK);
    REQUIRE(ric_unit_place(world, CINDER, (ric_square){8, 0}) == RIC_OK);
    REQUIRE(ric_unit_turn(world, CINDER, RIC_DIRECTION_SOUTH) == RIC_OK);
    REQUIRE(ric_world_remove_unit(world, OX) == RIC_OK);
    step_until(world, RIC_STEP_BEAT);

    ric_unit_info cinder = ric_unit_describe(world, CINDER);

    REQUIRE(ric_unit_describe(world, BROCK).technique == 0);
    REQUIRE(cinder.team == GAME_TEAM_KEEP && cinder.at.x == 8 && cinder.facing == RIC_DIRECTION_SOUTH);
    REQUIRE(ric_world_find_handle(world, ox) == 0);
    free(world);
}

static void take_turns(void)
{
    ric_world *world = start_scene(GAME_SCENE_DRILL_BY_TEAMS);

    REQUIRE(ric_unit_set_controlled(world, BROCK, true) == RIC_OK);
    REQUIRE(ric_unit_set_controlled(world, CINDER, true) == RIC_OK);
    REQUIRE(step_until(world, RIC_STEP_TURN).team == GAME_TEAM_HORDE);
    REQUIRE(ric_world_turn(world).turns == RIC_TURNS_TEAMS);

    step_until(world, RIC_STEP_ORDER);
    REQUIRE(ric_unit_is_awaited(world, CINDER) && !ric_unit_is_awaited(world, ADA));
    REQUIRE(ric_unit_order(world, CINDER, &(ric_order){0}) == RIC_OK);
    REQUIRE(step_until(world, RIC_STEP_ORDER).unit == BROCK && ric_unit_describe(world, BROCK).actions == 2);
    free(world);
}

static void walk_a_line(void)
{
    static const uint8_t squares[3] = {0};
    static const uint8_t costs[3] = {1, 4, 1};
    ric_grid grid = {.squares = squares, .width = 3, .height = 1, .costs = costs};
    ric_square cover[2];
    ric_line line;

    REQUIRE(ric_grid_cost(&grid, (ric_square){1, 0}) == 4);
    REQUIRE(ric_line_approach((ric_square){0, 0}, (ric_square){2, 0}, cover) == 1 && cover[0].x == 1);

    ric_line_start(&line, (ric_square){0, 0}, (ric_square){2, 0});
    REQUIRE(ric_line_next(&line) && line.at.x == 1);
}

static void report_a_mistake(void)
{
    static const char yaml[] = "creatures:\n  imp: {body: ipm}\n";
    ric_source source = {.name = "imp.yaml", .bytes = yaml, .size = sizeof yaml - 1};
    ric_compilation *compiled;
    const char *json;

    REQUIRE(ric_compile(&(ric_compile_desc){.sources = &source, .source_count = 1}, &compiled) ==
            RIC_COMPILE_BAD_CONTENT);
    REQUIRE(ric_compiled_pack(compiled) == NULL && ric_diagnostic_count(compiled) >= 1);

    ric_diagnostic mistake = ric_diagnostic_at(compiled, 0);

    REQUIRE(mistake.is_error && same(mistake.code, "unknown-body"));
    REQUIRE(same(mistake.at.source, "imp.yaml") && mistake.at.line == 2);
    REQUIRE(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_JSON, &json) == RIC_COMPILE_OK);
    REQUIRE(strstr(json, "\"unknown-body\"") != NULL);
    REQUIRE(strlen(ric_compile_status_text(RIC_COMPILE_BAD_CONTENT)) > 0);
    ric_free_compilation(compiled);
}

/* A pack file is tied to one version, so this one is made here and not kept. */
static void compile_a_mod(void)
{
    static const char game[] = "creatures: {imp: {health: 5}}";
    static const char mod[] = "creatures: {ant: {}}";
    const char *assignment = "creatures.imp.health=9";
    ric_source sources[] = {{.name = "game.yaml", .bytes = game, .size = sizeof game - 1},
                            {.name = "mod.yaml", .bytes = mod, .size = sizeof mod - 1}};
    ric_compilation *base;
    ric_compilation *modded;

    REQUIRE(ric_compile(&(ric_compile_desc){.sources = sources, .source_count = 1}, &base) == RIC_COMPILE_OK);

    ric_id imp = ric_find(ric_compiled_pack(base), RIC_KIND_CREATURE, "imp");
    ric_compile_desc desc = {.sources = sources,
                             .source_count = 2,
                             .keep_ids = ric_compiled_pack(base),
                             .assignments = &assignment,
                             .assignment_count = 1};
    ric_generated_files files;
    ric_pack_file file;
    ric_pack opened;

    REQUIRE(ric_compile(&desc, &modded) == RIC_COMPILE_OK);
    REQUIRE(ric_generate_c(modded, "mod", &files) == RIC_COMPILE_OK && files.count >= 3);
    REQUIRE(ric_generate_binary(modded, &file) == RIC_COMPILE_OK);

    REQUIRE(ric_pack_open(&opened, file.bytes, file.size - 1) == RIC_ERROR_BAD_PACK);
    REQUIRE(ric_pack_open(&opened, file.bytes, file.size) == RIC_OK);
    REQUIRE(ric_creature_describe(&opened, imp).health == 9);
    ric_free_compilation(modded);
    ric_free_compilation(base);
}

int main(void)
{
    describe_definitions();
    name_phrases();
    ask_before_ordering();
    undo_an_order();
    make_requests();
    take_turns();
    walk_a_line();
    report_a_mistake();
    compile_a_mod();
    return EXIT_SUCCESS;
}
