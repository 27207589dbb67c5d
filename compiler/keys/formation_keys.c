/* The keys of formations, and of where a creature likes to start in one. */
#include "expand/formation.h"
#include "keys/world_keys.h"
#include "pack/world.h"
#include "ricasso/world.h"

/* In the order of ric_post, and of ric_pattern. */
#define ROLE_WORDS WORDS("independent", "leader", "flanker", "support")
#define PREFERENCE_WORDS WORDS("alone", "cluster", "line")
#define PATTERN_WORDS WORDS("spread", "cluster", "line", "ring", "random")

static const key spawn_keys[] = {
    {"preference", KEY_WORD, "How it stands to its team, instead of by its zone's pattern.", PREFERENCE_WORDS,
     .first = RIC_PATTERN_SPREAD, COLUMN(ric_spawn_row, pattern)},
    {"role", KEY_WORD, "A leader starts at the front of its zone, support at the back, and flankers at the sides.",
     ROLE_WORDS, .fallback = "independent", COLUMN(ric_spawn_row, post)},
    {"distance", KEY_INTEGER, "How far it starts from the middle of the enemy's zone, as nearly as its own allows.",
     RANGE(1, RIC_MAX_MAP_SIDE), COLUMN(ric_spawn_row, distance)},
    {0},
};
const record ric_spawn_record = {"a creature's place in a formation", .keys = spawn_keys};

static const key zone_keys[] = {
    {"from", KEY_LIST, "One corner, as [x, y].", KEY_REQUIRED, SQUARE},
    {"to", KEY_LIST, "The opposite corner. With none, the zone is one square.", SQUARE},
    {0},
};
static const record zone_record = {"a zone", .keys = zone_keys};

static const key side_keys[] = {
    {"zones", KEY_LIST, "Where the team starts. Its units are dealt to these in turn.", KEY_REQUIRED,
     RANGE(1, MAX_TEAM_ZONES), ITEM(KEY_RECORD, .record = &zone_record)},
    {"pattern", KEY_WORD, "How they stand within a zone.", PATTERN_WORDS, .first = RIC_PATTERN_SPREAD,
     .fallback = "cluster", COLUMN(ric_zone_row, pattern)},
    {"spacing", KEY_INTEGER, "The least distance between two units of a zone; at 1 they may touch.", RANGE(1, 100),
     .fallback = "2", COLUMN(ric_zone_row, spacing)},
    {"facing", KEY_WORD, "For units with none of their own. By default, toward the center of their enemies.",
     WORDS(COMPASS_WORDS, "outward"), .first = RIC_DIRECTION_NORTH, COLUMN(ric_zone_row, facing)},
    {"statuses", KEY_LIST, "Given to each unit that it places, such as an ambusher's advantage.", RANGE(0, 16),
     ITEM(KEY_REFERENCE, .refers = &ric_status_kind), .table = RIC_TABLE_lists, COLUMN(ric_zone_row, statuses)},
    {0},
};
const record ric_side_record = {"a team's place in a formation", .keys = side_keys};

static const key formation_keys[] = {
    {"teams", KEY_MAP, "Where and how each team starts; at most 16.", KEY_REQUIRED,
     .index = &(const key){NULL, KEY_REFERENCE, .flags = KEY_DECLARES, .refers = &ric_team_kind},
     ITEM(KEY_RECORD, .record = &ric_side_record), .pack = ric_pack_zones, COLUMN(ric_formation_row, zones)},
    {0},
};
static const record formation_record = {
    "a formation", formation_keys, {&ric_definition_keys}, .table = RIC_TABLE_formations};
const kind ric_formation_kind = {"formations", "formation",        "Where teams start, for units with no square.",
                                 KIND_DEFINED, RIC_KIND_FORMATION, &formation_record};
