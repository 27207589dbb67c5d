/* Every function, constant and field that 1.1 added, each used with the type that it had. Never edit this. */
#include "ricasso.h"
#include "ricasso/compiler.h"

#define FIELD(owner, name, type) _Static_assert(_Generic(&((owner *)0)->name, type * : 1, default : 0), #name)
#define ARRAY_FIELD(owner, name, type) FIELD(owner, name[0], type)

FIELD(ric_part_info, capacity, uint16_t);
FIELD(ric_worn, spent, uint32_t);
FIELD(ric_blow, piercing, uint16_t);
FIELD(ric_blow, bonus, int64_t);
ARRAY_FIELD(ric_blow, hidden, ric_factor);
FIELD(ric_armor_layer, broke, bool);
FIELD(ric_result, covered, bool);
FIELD(ric_line, at, ric_square);
FIELD(ric_line, before, ric_square);
FIELD(ric_line, end, ric_square);
FIELD(ric_grid, opaque, uint8_t);
FIELD(ric_grid, size, uint8_t);
FIELD(ric_grid, costs, const uint8_t *);
FIELD(ric_grid, avoid, const uint8_t *);
FIELD(ric_goal, in_sight, bool);
FIELD(ric_event, stacks, uint16_t);
FIELD(ric_event, body, ric_id);
FIELD(ric_event, area, ric_id);
FIELD(ric_event, square, ric_square);
FIELD(ric_event, at_square, bool);
FIELD(ric_step, team, ric_id);
FIELD(ric_turn_info, turns, ric_turns);
FIELD(ric_turn_info, unit, ric_unit);
FIELD(ric_turn_info, team, ric_id);
FIELD(ric_unit_info, neutral, bool);
FIELD(ric_unit_info, summoned, bool);
FIELD(ric_unit_info, size, uint8_t);
FIELD(ric_unit_info, actions, uint8_t);
FIELD(ric_unit_info, place, uint16_t);
FIELD(ric_bounds, least, int32_t);
FIELD(ric_bounds, most, int32_t);
FIELD(ric_status_info, stacks, uint16_t);
FIELD(ric_option, cooling, uint32_t);
FIELD(ric_cost, attribute, ric_id);
FIELD(ric_cost, varies, bool);
FIELD(ric_cost, amount, int32_t);
FIELD(ric_technique_info, beats, uint32_t);
FIELD(ric_technique_info, fatigue, uint32_t);
FIELD(ric_technique_info, cooldown, uint32_t);
FIELD(ric_technique_info, cooldown_varies, bool);
FIELD(ric_technique_info, range, int32_t);
FIELD(ric_technique_info, aim, ric_aim);
FIELD(ric_technique_info, needs_sight, bool);
FIELD(ric_technique_info, takes_all, bool);
FIELD(ric_technique_info, moves, bool);
FIELD(ric_technique_info, strikes, bool);
FIELD(ric_technique_info, guards, bool);
FIELD(ric_technique_info, accuracy, ric_factor);
FIELD(ric_technique_info, damage, ric_factor);
FIELD(ric_technique_info, weapon, ric_id);
FIELD(ric_technique_info, damage_type, ric_id);
FIELD(ric_armor_info, layer, uint32_t);
FIELD(ric_armor_info, durability, uint32_t);
FIELD(ric_armor_info, held, bool);
FIELD(ric_weapon_info, damage_type, ric_id);
FIELD(ric_weapon_info, grip, ric_id);
FIELD(ric_weapon_info, min_damage, uint16_t);
FIELD(ric_weapon_info, max_damage, uint16_t);
FIELD(ric_weapon_info, reach, uint32_t);
FIELD(ric_weapon_info, hooked, bool);
FIELD(ric_creature_info, team, ric_id);
FIELD(ric_creature_info, state, ric_id);
FIELD(ric_creature_info, behavior, ric_id);
FIELD(ric_creature_info, body, ric_id);
FIELD(ric_creature_info, stance, ric_id);
FIELD(ric_creature_info, weapon, ric_id);
FIELD(ric_creature_info, health, int32_t);
FIELD(ric_creature_info, fatigue, int32_t);
FIELD(ric_creature_info, rest, uint32_t);
FIELD(ric_creature_info, speed, uint16_t);
FIELD(ric_creature_info, size, uint8_t);
FIELD(ric_creature_info, actions, uint8_t);
FIELD(ric_creature_info, left_handed, bool);
FIELD(ric_status_definition, beats, uint32_t);
FIELD(ric_status_definition, stacks, uint16_t);
FIELD(ric_status_definition, can_act, bool);
FIELD(ric_status_definition, until_strike, bool);
FIELD(ric_status_definition, until_struck, bool);
FIELD(ric_status_definition, behavior, ric_id);
FIELD(ric_terrain_info, solid, bool);
FIELD(ric_terrain_info, opaque, bool);
FIELD(ric_terrain_info, acts, bool);
FIELD(ric_terrain_info, within, uint32_t);
FIELD(ric_terrain_info, cost, uint32_t);
FIELD(ric_terrain_info, avoid, uint32_t);
FIELD(ric_terrain_info, elevation, int32_t);
ARRAY_FIELD(ric_terrain_info, cover, ric_factor);
FIELD(ric_blow_forecast, attacker, ric_unit);
FIELD(ric_blow_forecast, target, ric_unit);
FIELD(ric_blow_forecast, technique, ric_id);
FIELD(ric_blow_forecast, dealt, ric_chance);
FIELD(ric_blow_forecast, odds, ric_preview);
FIELD(ric_blow_forecast, arc, uint8_t);
FIELD(ric_blow_forecast, blow, ric_blow);
FIELD(ric_unit_forecast, unit, ric_unit);
FIELD(ric_unit_forecast, felled, ric_chance);
FIELD(ric_unit_forecast, health, int64_t);
FIELD(ric_unit_forecast, most_lost, int32_t);
FIELD(ric_forecast, exact, bool);
FIELD(ric_forecast, cut_short, bool);
FIELD(ric_forecast, at, ric_square);
FIELD(ric_forecast, facing, uint8_t);
FIELD(ric_forecast, ends_there, ric_chance);
FIELD(ric_forecast, blow_count, uint32_t);
FIELD(ric_forecast, unit_count, uint32_t);
ARRAY_FIELD(ric_forecast, blows, ric_blow_forecast);
ARRAY_FIELD(ric_forecast, units, ric_unit_forecast);
FIELD(ric_phrase, text, const char *);
ARRAY_FIELD(ric_phrase, key, char);
FIELD(ric_source, name, const char *);
FIELD(ric_source, bytes, const void *);
FIELD(ric_source, size, size_t);
FIELD(ric_source, joins_previous, bool);
FIELD(ric_compile_desc, sources, const ric_source *);
FIELD(ric_compile_desc, source_count, size_t);
FIELD(ric_compile_desc, strict, bool);
FIELD(ric_compile_desc, keep_ids, const ric_pack *);
FIELD(ric_compile_desc, assignments, const char *const *);
FIELD(ric_compile_desc, assignment_count, size_t);
FIELD(ric_location, source, const char *);
FIELD(ric_location, line, uint32_t);
FIELD(ric_location, column, uint32_t);
FIELD(ric_location, width, uint32_t);
FIELD(ric_diagnostic, is_error, bool);
FIELD(ric_diagnostic, code, const char *);
FIELD(ric_diagnostic, message, const char *);
FIELD(ric_diagnostic, at, ric_location);
FIELD(ric_diagnostic, hint, const char *);
FIELD(ric_diagnostic, note, const char *);
FIELD(ric_diagnostic, note_at, ric_location);
FIELD(ric_generated_file, name, const char *);
FIELD(ric_generated_file, text, const char *);
FIELD(ric_generated_file, size, size_t);
FIELD(ric_generated_files, items, const ric_generated_file *);
FIELD(ric_generated_files, count, size_t);
FIELD(ric_pack_file, bytes, const void *);
FIELD(ric_pack_file, size, size_t);

const long long constants[] = {
    RIC_ERROR_BAD_SNAPSHOT,
    RIC_ERROR_MISSING_FEATURE,
    RIC_ERROR_MISALIGNED,
    RIC_ERROR_CANNOT_PAY,
    RIC_ERROR_COOLING,
    RIC_ERROR_WRONG_TERRAIN,
    RIC_ERROR_BAD_PACK,
    RIC_ERROR_PACK_FORMAT,
    RIC_EVENT_STACKS,
    RIC_EVENT_WIELD,
    RIC_EVENT_DISARM,
    RIC_EVENT_WEAR,
    RIC_EVENT_TAKE_OFF,
    RIC_EVENT_BREAK,
    RIC_EVENT_STANCE,
    RIC_EVENT_WOUND,
    RIC_EVENT_BECOME,
    RIC_EVENT_NO_ROOM,
    RIC_EVENT_UNIT_TURN,
    RIC_EVENT_TEAM_TURN,
    RIC_STEP_TURN,
    RIC_TURNS_TOGETHER,
    RIC_TURNS_UNITS,
    RIC_TURNS_TEAMS,
    RIC_COMPILE_OK,
    RIC_COMPILE_BAD_CONTENT,
    RIC_COMPILE_BAD_ARGUMENT,
    RIC_COMPILE_OUT_OF_MEMORY,
    RIC_DIAGNOSTICS_TEXT,
    RIC_DIAGNOSTICS_COLOR,
    RIC_DIAGNOSTICS_JSON,
    RIC_DIAGNOSTICS_GITHUB,
    RIC_FORECAST_ROOM,
    RIC_PHRASE_KEY_SIZE,
    RIC_RANGE_ANY,
    RIC_RANGE_REACH,
};

uint32_t (*const uses_version)(void) = ric_version;
ric_error (*const uses_pack_open)(ric_pack *, const void *, size_t) = ric_pack_open;
const char *(*const uses_missing_feature)(const ric_pack *) = ric_missing_feature;
bool (*const uses_wears)(const ric_fighter *, ric_id) = ric_wears;
ric_error (*const uses_preview_parts)(const ric_pack *, const ric_blow *, const ric_fighter *, ric_chance *,
                                      size_t) = ric_preview_parts;
void (*const uses_line_start)(ric_line *, ric_square, ric_square) = ric_line_start;
bool (*const uses_line_next)(ric_line *) = ric_line_next;
uint32_t (*const uses_line_approach)(ric_square, ric_square, ric_square *) = ric_line_approach;
uint32_t (*const uses_grid_cost)(const ric_grid *, ric_square) = ric_grid_cost;
bool (*const uses_grid_can_advance)(const ric_grid *, uint32_t *, ric_square, const ric_goal *) = ric_grid_can_advance;
ric_turn_info (*const uses_world_turn)(const ric_world *) = ric_world_turn;
bool (*const uses_unit_is_awaited)(const ric_world *, ric_unit) = ric_unit_is_awaited;
ric_error (*const uses_unit_set_team)(ric_world *, ric_unit, ric_id) = ric_unit_set_team;
ric_error (*const uses_unit_place)(ric_world *, ric_unit, ric_square) = ric_unit_place;
ric_error (*const uses_unit_turn)(ric_world *, ric_unit, ric_direction) = ric_unit_turn;
ric_error (*const uses_unit_interrupt)(ric_world *, ric_unit) = ric_unit_interrupt;
ric_error (*const uses_world_check_use)(ric_world *, ric_unit, const ric_order *) = ric_world_check_use;
ric_error (*const uses_world_reseed)(ric_world *, uint64_t) = ric_world_reseed;
ric_error (*const uses_world_snapshot)(const ric_world *, void *, size_t, size_t *) = ric_world_snapshot;
ric_error (*const uses_world_restore)(ric_world *, const void *, size_t) = ric_world_restore;
const ric_fighter *(*const uses_unit_read_fighter)(const ric_world *, ric_unit) = ric_unit_read_fighter;
ric_handle (*const uses_unit_handle)(const ric_world *, ric_unit) = ric_unit_handle;
ric_unit (*const uses_world_find_handle)(const ric_world *, ric_handle) = ric_world_find_handle;
ric_bounds (*const uses_unit_attribute_bounds)(const ric_world *, ric_unit, ric_id) = ric_unit_attribute_bounds;
const char *(*const uses_unit_name)(const ric_world *, ric_unit) = ric_unit_name;
const char *(*const uses_unit_glyph)(const ric_world *, ric_unit) = ric_unit_glyph;
ric_datum (*const uses_unit_data)(const ric_world *, ric_unit, const char *) = ric_unit_data;
uint32_t (*const uses_unit_costs)(const ric_world *, ric_unit, const ric_order *, ric_cost *,
                                  uint32_t) = ric_unit_costs;
uint32_t (*const uses_unit_route)(ric_world *, ric_unit, const ric_order *, ric_square *, uint32_t) = ric_unit_route;
ric_technique_info (*const uses_technique_describe)(const ric_pack *, ric_id) = ric_technique_describe;
uint32_t (*const uses_technique_costs)(const ric_pack *, ric_id, ric_cost *, uint32_t) = ric_technique_costs;
ric_armor_info (*const uses_armor_describe)(const ric_pack *, ric_id) = ric_armor_describe;
ric_weapon_info (*const uses_weapon_describe)(const ric_pack *, ric_id) = ric_weapon_describe;
ric_creature_info (*const uses_creature_describe)(const ric_pack *, ric_id) = ric_creature_describe;
int32_t (*const uses_creature_attribute)(const ric_pack *, ric_id, ric_id) = ric_creature_attribute;
ric_status_definition (*const uses_status_describe)(const ric_pack *, ric_id) = ric_status_describe;
ric_terrain_info (*const uses_terrain_describe)(const ric_pack *, ric_id) = ric_terrain_describe;
uint32_t (*const uses_definition_ids)(const ric_pack *, ric_kind, ric_id, ric_kind, ric_id *,
                                      uint32_t) = ric_definition_ids;
ric_error (*const uses_unit_forecast_order)(ric_world *, ric_unit, const ric_order *, uint32_t,
                                            ric_forecast *) = ric_unit_forecast_order;
ric_phrase (*const uses_name_phrase)(const ric_pack *, ric_kind, ric_id) = ric_name_phrase;
ric_phrase (*const uses_part_phrase)(const ric_pack *, ric_id, ric_id) = ric_part_phrase;
ric_phrase (*const uses_reason_phrase)(const ric_pack *, ric_id) = ric_reason_phrase;
ric_phrase (*const uses_unit_phrase)(const ric_world *, ric_unit) = ric_unit_phrase;
ric_phrase (*const uses_event_phrase)(const ric_pack *, const ric_event *) = ric_event_phrase;
uint64_t (*const uses_world_hash)(const ric_world *) = ric_world_hash;
const char *(*const uses_compile_status_text)(ric_compile_status) = ric_compile_status_text;
ric_compile_status (*const uses_compile)(const ric_compile_desc *, ric_compilation **) = ric_compile;
void (*const uses_free_compilation)(ric_compilation *) = ric_free_compilation;
const ric_pack *(*const uses_compiled_pack)(const ric_compilation *) = ric_compiled_pack;
size_t (*const uses_diagnostic_count)(const ric_compilation *) = ric_diagnostic_count;
ric_diagnostic (*const uses_diagnostic_at)(const ric_compilation *, size_t) = ric_diagnostic_at;
ric_compile_status (*const uses_render_diagnostics)(ric_compilation *, ric_diagnostic_format,
                                                    const char **) = ric_render_diagnostics;
ric_compile_status (*const uses_generate_c)(ric_compilation *, const char *, ric_generated_files *) = ric_generate_c;
ric_compile_status (*const uses_generate_binary)(ric_compilation *, ric_pack_file *) = ric_generate_binary;
