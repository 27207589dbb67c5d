/* The world's kinds, and the keys that they share. */
#ifndef KEYS_WORLD_KEYS_H
#define KEYS_WORLD_KEYS_H

#include "keys/layers.h"

extern const kind state_kind;
extern const kind status_kind;
extern const kind terrain_kind;
extern const kind behavior_kind;
extern const kind creature_kind;
extern const kind formation_kind;
extern const kind scene_kind;
extern const kind trigger_kind;
extern const kind outcome_kind;
extern const kind area_kind;
extern const kind unit_name_kind;
extern const kind counter_kind;
extern const kind team_kind;
extern const kind tag_kind;
extern const kind attribute_kind;
extern const kind signal_kind;

extern const record filter_record;
extern const record near_record;
extern const record trigger_record;
extern const record side_record;
extern const record spawn_record;

extern const key condition_forms[];
extern const key effect_item;
extern const key trigger_item;

/* A technique's id or a tag. */
extern const key label_item;

/* A role, or else a filter. */
extern const key role_forms[];

extern const key coordinate_item;

/* In the order of ric_direction, from north. */
#define COMPASS_WORDS "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"

#define MOST_AMOUNT 1000000000

/* The rest of a KEY_LIST that may not be empty. The arguments describe its items. */
#define ONE_OR_MORE(...) RANGE(1, 65535), ITEM(__VA_ARGS__)
#define LABELS RANGE(1, 65535), .item = &label_item

#define ITEM(...) .item = (&(const key){NULL, __VA_ARGS__})

/* The rest of a KEY_LIST that holds `[x, y]`, and fills a ric_square_row. */
#define SQUARE RANGE(2, 2), .item = &coordinate_item, .pack = pack_square

/* The rest of a KEY_FORMS that holds a condition, and of a KEY_RECORD that holds a filter. */
#define CONDITION .forms = condition_forms, .pack = pack_condition
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FILTER .record = &filter_record

#endif
