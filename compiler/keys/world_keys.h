/* The world's kinds, and the keys that they share. */
#ifndef KEYS_WORLD_KEYS_H
#define KEYS_WORLD_KEYS_H

#include "keys/layers.h"

extern const kind ric_state_kind;
extern const kind ric_status_kind;
extern const kind ric_terrain_kind;
extern const kind ric_behavior_kind;
extern const kind ric_creature_kind;
extern const kind ric_formation_kind;
extern const kind ric_scene_kind;
extern const kind ric_trigger_kind;
extern const kind ric_outcome_kind;
extern const kind ric_area_kind;
extern const kind ric_unit_name_kind;
extern const kind ric_counter_kind;
extern const kind ric_team_kind;
extern const kind ric_tag_kind;
extern const kind ric_attribute_kind;
extern const kind ric_signal_kind;

extern const record ric_filter_record;
extern const record ric_near_record;
extern const record ric_trigger_record;
extern const record ric_side_record;
extern const record ric_spawn_record;

extern const key ric_condition_forms[];
extern const key ric_effect_item;
extern const key ric_trigger_item;

/* A technique's id or a tag. */
extern const key ric_label_item;

/* A role, or else a filter. */
extern const key ric_role_forms[];

extern const key ric_coordinate_item;

/* In the order of ric_direction, from north. */
#define COMPASS_WORDS "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"

#define MOST_AMOUNT 1000000000

/* The rest of a KEY_LIST that may not be empty. The arguments describe its items. */
#define ONE_OR_MORE(...) RANGE(1, 65535), ITEM(__VA_ARGS__)
#define LABELS RANGE(1, 65535), .item = &ric_label_item

#define ITEM(...) .item = (&(const key){NULL, __VA_ARGS__})

/* The rest of a KEY_LIST that holds `[x, y]`, and fills a ric_square_row. */
#define SQUARE RANGE(2, 2), .item = &ric_coordinate_item, .pack = ric_pack_square

/* The rest of a KEY_FORMS that holds a condition, and of a KEY_RECORD that holds a filter. */
#define CONDITION .forms = ric_condition_forms, .pack = ric_pack_condition
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FILTER .record = &ric_filter_record

#endif
