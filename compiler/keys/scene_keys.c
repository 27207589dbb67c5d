/* The keys of terrain and scenes, the names that they declare, and the world as a layer. */
#include "check/world.h"
#include "expand/formation.h"
#include "expand/world.h"
#include "keys/world_keys.h"
#include "pack/world.h"

const kind ric_area_kind = {"areas", "area", "A rectangle of a map.", KIND_FREE, RIC_KIND_AREA, NULL};
const kind ric_unit_name_kind = {"units", "unit", "The name of a unit in a scene.", KIND_DECLARED, RIC_KIND_UNIT_NAME,
                                 NULL};
const kind ric_counter_kind = {"counters",    "counter",        "A number that scenes keep.",
                               KIND_DECLARED, RIC_KIND_COUNTER, NULL};
const kind ric_team_kind = {"teams", "team", "Units that fight together.", KIND_DECLARED, RIC_KIND_TEAM, NULL};
const kind ric_tag_kind = {"tags",        "tag",        "A name for some creatures or techniques.",
                           KIND_DECLARED, RIC_KIND_TAG, NULL};
const kind ric_attribute_kind = {"attributes",  "attribute",        "A number that each unit has.",
                                 KIND_DECLARED, RIC_KIND_ATTRIBUTE, NULL};
const kind ric_signal_kind = {"signals", "signal",        "A message from content to the game.",
                              KIND_FREE, RIC_KIND_SIGNAL, NULL};

static const key terrain_keys[] = {
    {"glyph", KEY_TEXT, "The one character that stands for it in a map.", COLUMN(ric_terrain_row, glyph)},
    {"solid", KEY_BOOLEAN, "Whether it stops movement and sight.", .fallback = "false", COLUMN(ric_terrain_row, solid)},
    {"effects", KEY_LIST, "What it does at the start of each beat, once to each unit that is near it.",
     .item = &ric_effect_item, .table = RIC_TABLE_effects, COLUMN(ric_terrain_row, effects)},
    {"who", KEY_RECORD, "The units that those effects are for.", FILTER, .pack = ric_pack_filter,
     COLUMN(ric_terrain_row, who)},
    {"within", KEY_INTEGER, "How near they must be; 0 is on it.", RANGE(0, 50), .fallback = "0",
     COLUMN(ric_terrain_row, within)},
    {0},
};
static const record terrain_record = {
    "a terrain", terrain_keys, {&ric_definition_keys}, .table = RIC_TABLE_terrain, .check = ric_check_terrain};
const kind ric_terrain_kind = {"terrain",    "terrain",        "What a square of a map can be.",
                               KIND_DEFINED, RIC_KIND_TERRAIN, &terrain_record};

static const key outcome_keys[] = {
    {"when", KEY_FORMS, "It ends the scene if this holds at the end of a beat.", KEY_REQUIRED | KEY_TAGGED, CONDITION,
     COLUMN(ric_outcome_row, when)},
    {"result", KEY_WORD, "How it went for the player.", KEY_REQUIRED, WORDS("victory", "defeat", "draw"),
     .first = RIC_VERDICT_VICTORY, COLUMN(ric_outcome_row, verdict)},
    {"next_scene", KEY_REFERENCE, "The scene to go on to.", .refers = &ric_scene_kind,
     COLUMN(ric_outcome_row, next_scene)},
    {0},
};
static const record outcome_record = {"an outcome", outcome_keys, {&ric_detail_keys}, .table = RIC_TABLE_outcomes};
const kind ric_outcome_kind = {"outcomes", "outcome",        "A way for a scene to end.",
                               KIND_OWNED, RIC_KIND_OUTCOME, &outcome_record};

static const key area_keys[] = {
    {"from", KEY_LIST, "One corner, as [x, y]. An area with no corners is the game's to supply.", SQUARE,
     COLUMN(ric_area_row, from)},
    {"to", KEY_LIST, "The opposite corner. With none, the area is one square.", SQUARE, COLUMN(ric_area_row, to)},
    {0},
};
static const record area_record = {"an area", area_keys, .check = ric_check_area, .finish = ric_finish_area};

#define PLACEMENT(member) COLUMN(ric_placement_row, member)

static const key unit_keys[] = {
    {"creature", KEY_REFERENCE, "What it is.", KEY_REQUIRED, .refers = &ric_creature_kind, PLACEMENT(creature)},
    {"at", KEY_LIST, "Its square, as [x, y] from the northwest corner. With none, the formation places it.", SQUARE,
     PLACEMENT(at)},
    {"facing", KEY_WORD, "By default, toward the center of its enemies.", WORDS(COMPASS_WORDS),
     .first = RIC_DIRECTION_NORTH, PLACEMENT(facing)},
    {"offstage", KEY_BOOLEAN, "Whether it waits for a `spawn`.", .fallback = "false", PLACEMENT(offstage)},
    {"fresh", KEY_BOOLEAN, "Whether it starts anew, even if the last scene had a unit of its name.",
     .fallback = "false", PLACEMENT(fresh)},
    {"team", KEY_REFERENCE, "Instead of its creature's.", KEY_DECLARES, .refers = &ric_team_kind, PLACEMENT(team)},
    {"state", KEY_REFERENCE, "Instead of its creature's.", .refers = &ric_state_kind, PLACEMENT(state)},
    {"behavior", KEY_REFERENCE, "Instead of its creature's.", .refers = &ric_behavior_kind, PLACEMENT(behavior)},
    {"statuses", KEY_LIST, "As well as its creature's.", RANGE(0, 16), ITEM(KEY_REFERENCE, .refers = &ric_status_kind),
     .table = RIC_TABLE_lists, PLACEMENT(statuses)},
    {0},
};
static const record unit_record = {"a unit", unit_keys, .finish = ric_finish_placement};

#define SCENE(member) COLUMN(ric_scene_row, member)
#define DECLARED_INDEX(kind) .index = (&(const key){NULL, KEY_REFERENCE, .flags = KEY_DECLARES, .refers = &(kind)})

static const key alliance_item = {NULL, KEY_LIST, RANGE(2, 65535), ITEM(KEY_REFERENCE, .refers = &ric_team_kind)};

static const key scene_keys[] = {
    {"map", KEY_TEXT, .help = "One line for each row and one glyph for each square, written after `|`."},
    {"legend", KEY_MAP, "The terrain that a glyph means in this map, where that is not the one terrain with the glyph.",
     .index = &(const key){.type = KEY_TEXT}, ITEM(KEY_REFERENCE, .refers = &ric_terrain_kind)},
    {"size", KEY_LIST, "The [width, height] of open ground, for a scene with no map. By default [51, 51].", RANGE(2, 2),
     ITEM(KEY_INTEGER, RANGE(1, RIC_MAX_MAP_SIDE))},
    {"areas", KEY_MAP, "Rectangles, by name.", .index = &(const key){NULL, KEY_REFERENCE, .refers = &ric_area_kind},
     ITEM(KEY_RECORD, .record = &area_record), .table = RIC_TABLE_areas, SCENE(areas)},
    {"counters", KEY_MAP, "Counters and their first values. One that the last scene had keeps its value.",
     DECLARED_INDEX(ric_counter_kind),
     ITEM(KEY_INTEGER, RANGE(-MOST_AMOUNT, MOST_AMOUNT), COLUMN(ric_value_row, value)), .table = RIC_TABLE_values,
     SCENE(counters)},
    {"allies", KEY_LIST, "Lists of teams that are allied here.", .item = &alliance_item, .pack = ric_pack_allies,
     SCENE(allies)},
    {"formation", KEY_REFERENCE, "It places the units that have no `at`, and a game's roster.",
     .refers = &ric_formation_kind, SCENE(formation)},
    {"units", KEY_MAP, "Who is in it, by name.", DECLARED_INDEX(ric_unit_name_kind),
     ITEM(KEY_RECORD, .record = &unit_record), .table = RIC_TABLE_placements, SCENE(placements)},
    {"guests", KEY_LIST, "Names for units that the game will add, so that the scene can speak of them.",
     ITEM(KEY_REFERENCE, .flags = KEY_DECLARES, .refers = &ric_unit_name_kind)},
    {"triggers", KEY_MAP, "Its triggers, by id.", .item = &ric_trigger_item, .owns = &ric_trigger_kind,
     SCENE(triggers)},
    {"outcomes", KEY_MAP, "The ways that it can end, by id. The first that holds wins.",
     ITEM(KEY_RECORD, .record = &outcome_record), .owns = &ric_outcome_kind, SCENE(outcomes)},
    {0},
};
static const record scene_record = {"a scene",
                                    scene_keys,
                                    {&ric_definition_keys},
                                    .table = RIC_TABLE_scenes,
                                    .check = ric_check_scene_keys,
                                    .finish = ric_finish_scene};
const kind ric_scene_kind = {"scenes",     "scene",        "A map, the units on it, and what happens to them.",
                             KIND_DEFINED, RIC_KIND_SCENE, &scene_record};

static void expand_world(compiler *c)
{
    ric_expand_maps(c);
    ric_expand_formations(c);
    ric_check_creature_stances(c);
    ric_check_roles(c);
    ric_check_scenes(c);
    ric_check_formations(c);
}

static void check_world(compiler *c)
{
    ric_check_trigger_cycles(c);
    ric_check_awaited_states(c);
    ric_check_exits(c);
    ric_check_behaviors(c);
    ric_check_creatures(c);
}

static const kind *const world_kinds[] = {
    &ric_state_kind,
    &ric_status_kind,
    &ric_terrain_kind,
    &ric_behavior_kind,
    &ric_creature_kind,
    &ric_formation_kind,
    &ric_scene_kind,
    &ric_trigger_kind,
    &ric_outcome_kind,
    &ric_area_kind,
    &ric_unit_name_kind,
    &ric_counter_kind,
    &ric_team_kind,
    &ric_tag_kind,
    &ric_attribute_kind,
    &ric_signal_kind,
    NULL,
};

const layer ric_world_layer = {world_kinds, expand_world, check_world, ric_number_lineages, ric_add_world_sizes};
