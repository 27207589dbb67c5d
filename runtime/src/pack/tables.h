/* The one list of a pack's tables, which the compiler writes and the runtime reads. rows.h says how their columns are
   described. The build keeps ricasso/format.h in step with both. */
#ifndef RIC_PACK_TABLES_H
#define RIC_PACK_TABLES_H

#include "pack/exchange_tables.h"
#include "pack/hit_tables.h"
#include "pack/rows.h"
#include "pack/world_tables.h"

/* X(name, type of a row, type of its integers, length). The length is ONE, for settings; EACH(KIND), for row 0 and
   then a row for each id; or ANY. Where a row is one bare integer, the columns that point to it say what it means.

   Each layer starts with the same five tables, its catalog, so that a program that only picks hits links no world's
   names. */
#define RIC_HIT_LAYER_TABLES(X)                                       \
    X(hit_text, char, uint8_t, ANY)                                   \
    X(hit_entries, ric_entry_row, uint32_t, ANY)                      \
    X(hit_details, ric_details_row, uint32_t, ANY)                    \
    X(hit_data, ric_datum_row, uint32_t, ANY)                         \
    X(hit_stable, ric_stable_row, uint32_t, ANY)                      \
    X(part_tags, ric_text, uint32_t, EACH(PART_TAG))                  \
    X(bodies, ric_body_row, uint32_t, EACH(BODY))                     \
    X(parts, ric_part_row, uint16_t, ANY)                             \
    X(part_entries, ric_part_entry_row, uint32_t, ANY)                \
    X(traits, ric_traits_row, uint32_t, ANY)                          \
    X(selectors, ric_selector_row, uint32_t, ANY)                     \
    X(stances, ric_stance_row, uint32_t, EACH(STANCE))                \
    X(refits, ric_refit_row, uint32_t, ANY)                           \
    X(exposures, ric_exposure_row, uint32_t, ANY)                     \
    X(groups, ric_group_row, uint16_t, ANY)                           \
    X(members, uint16_t, uint16_t, ANY)                               \
    X(weights, uint32_t, uint32_t, ANY)                               \
    X(access, ric_access_row, uint32_t, ANY)                          \
    X(grips, ric_grip_row, uint32_t, EACH(GRIP))                      \
    X(techniques, ric_technique_row, uint32_t, EACH(TECHNIQUE))       \
    X(favors, ric_favor_row, uint32_t, ANY)                           \
    X(exchange_rules, ric_exchange_rules_row, uint32_t, ONE)          \
    X(actions, ric_action_row, uint32_t, EACH(TECHNIQUE))             \
    X(needs, ric_need_row, uint32_t, ANY)                             \
    X(choices, uint32_t, uint32_t, ANY)                               \
    X(contests, ric_contest_row, uint32_t, EACH(GRIP))                \
    X(damage_types, ric_damage_type_row, uint32_t, EACH(DAMAGE_TYPE)) \
    X(weapons, ric_weapon_row, uint32_t, EACH(WEAPON))                \
    X(armor, ric_armor_row, uint32_t, EACH(ARMOR))                    \
    X(protections, ric_protection_row, uint32_t, ANY)                 \
    X(pairings, ric_pairing_row, uint32_t, EACH(PAIRING))             \
    X(features, uint8_t, uint8_t, ANY)

#define RIC_WORLD_LAYER_TABLES(X)                               \
    X(world_text, char, uint8_t, ANY)                           \
    X(world_entries, ric_entry_row, uint32_t, ANY)              \
    X(world_details, ric_details_row, uint32_t, ANY)            \
    X(world_data, ric_datum_row, uint32_t, ANY)                 \
    X(world_stable, ric_stable_row, uint32_t, ANY)              \
    X(world_rules, ric_world_rules_row, uint32_t, ONE)          \
    X(lists, uint32_t, uint32_t, ANY)                           \
    X(values, ric_value_row, uint32_t, ANY)                     \
    X(formulas, ric_formula_row, uint32_t, ANY)                 \
    X(branches, ric_branch_row, uint32_t, ANY)                  \
    X(costs, ric_cost_row, uint32_t, ANY)                       \
    X(attributes, ric_attribute_row, uint32_t, ANY)             \
    X(teams, ric_team_row, uint32_t, ANY)                       \
    X(weapon_grants, ric_grant_row, uint32_t, ANY)              \
    X(armor_grants, ric_grant_row, uint32_t, ANY)               \
    X(tests, ric_test_row, uint32_t, ANY)                       \
    X(effects, ric_effect_row, uint32_t, ANY)                   \
    X(modifiers, ric_modifier_row, uint32_t, ANY)               \
    X(triggers, ric_trigger_row, uint32_t, EACH(TRIGGER))       \
    X(outcomes, ric_outcome_row, uint32_t, EACH(OUTCOME))       \
    X(states, ric_state_row, uint32_t, EACH(STATE))             \
    X(statuses, ric_status_row, uint32_t, EACH(STATUS))         \
    X(terrain, ric_terrain_row, uint32_t, EACH(TERRAIN))        \
    X(uses, ric_use_row, uint32_t, EACH(TECHNIQUE))             \
    X(behaviors, ric_behavior_row, uint32_t, EACH(BEHAVIOR))    \
    X(behavior_steps, ric_behavior_step_row, uint32_t, ANY)     \
    X(creatures, ric_creature_row, uint32_t, ANY)               \
    X(placements, ric_placement_row, uint32_t, ANY)             \
    X(areas, ric_area_row, uint32_t, ANY)                       \
    X(runs, ric_run_row, uint16_t, ANY)                         \
    X(formations, ric_formation_row, uint32_t, EACH(FORMATION)) \
    X(zones, ric_zone_row, uint32_t, ANY)                       \
    X(scenes, ric_scene_row, uint32_t, EACH(SCENE))

#define RIC_TABLES(X) RIC_HIT_LAYER_TABLES(X) RIC_WORLD_LAYER_TABLES(X)

#define RIC_TABLE_NAME(name, row, integer, length) RIC_TABLE_##name,
typedef enum ric_table {
    RIC_TABLES(RIC_TABLE_NAME) RIC_TABLE_COUNT
} ric_table;

#define RIC_TABLE_ROW_TYPE(name, row, integer, length) typedef row ric_row_of_##name;
RIC_TABLES(RIC_TABLE_ROW_TYPE)

/* A table's rows, with their type: RIC_ROWS(pack, stances)[stance].body */
#define RIC_ROWS(pack, name) ((const ric_row_of_##name *)(pack)->tables[RIC_TABLE_##name])

/* How many rows it has, counting row 0. NAME_hit_pack leaves the lengths out, to stay small. */
#define RIC_LENGTH(pack, name) ((pack)->lengths[RIC_TABLE_##name])

/* Whether a pack holds the world's tables, which NAME_hit_pack does not. */
#define RIC_HAS_WORLD(pack) ((pack)->tables[RIC_TABLE_world_text] != NULL)

/* A layer is known by the first table of its catalog. */
typedef enum ric_layer {
    RIC_LAYER_HIT = RIC_TABLE_hit_text,
    RIC_LAYER_WORLD = RIC_TABLE_world_text
} ric_layer;

/* Which of a layer's catalog tables matches one of the hit layer's: RIC_CATALOG_TABLE(layer, entries). */
#define RIC_CATALOG_TABLE(layer, name) ((ric_table)((int)(layer) + (int)RIC_TABLE_hit_##name))

#endif
