/* Every function, constant and field that 1.0 made public, each used with the type that it had. Never edit this. */
#include "ricasso.h"

#define FIELD(owner, name, type) _Static_assert(_Generic(&((owner *)0)->name, type * : 1, default : 0), #name)
#define ARRAY_FIELD(owner, name, type) FIELD(owner, name[0], type)

ARRAY_FIELD(ric_rng, state, uint32_t);
FIELD(ric_pack, fingerprint, uint64_t);
FIELD(ric_datum, found, bool);
FIELD(ric_datum, is_number, bool);
FIELD(ric_datum, number, int64_t);
FIELD(ric_datum, text, const char *);
FIELD(ric_part_info, id_text, const char *);
FIELD(ric_part_info, name, const char *);
FIELD(ric_part_info, stable_id, uint64_t);
FIELD(ric_part_info, tag, ric_id);
FIELD(ric_part_info, parent, ric_id);
FIELD(ric_part_info, side, ric_side);
FIELD(ric_part_info, limb, ric_limb);
FIELD(ric_part_info, vital, bool);
FIELD(ric_attack, technique, ric_id);
FIELD(ric_attack, angle, ric_angle);
FIELD(ric_defender, stance, ric_id);
FIELD(ric_defender, body, ric_id);
FIELD(ric_defender, technique, ric_id);
FIELD(ric_defender, footwork, ric_id);
FIELD(ric_defender, grip, ric_id);
FIELD(ric_defender, left_handed, bool);
FIELD(ric_defender, missing, const uint32_t *);
FIELD(ric_hit, part, ric_id);
FIELD(ric_hit, end, uint8_t);
FIELD(ric_hit, error, uint8_t);
FIELD(ric_odds, error, ric_error);
FIELD(ric_odds, has_target, bool);
FIELD(ric_odds, blocked, ric_chance);
ARRAY_FIELD(ric_odds, heights, ric_chance);
FIELD(ric_worn, armor, ric_id);
FIELD(ric_worn, bonus, int16_t);
FIELD(ric_fighter, max_health, int32_t);
FIELD(ric_fighter, max_fatigue, int32_t);
FIELD(ric_fighter, fatigue, int32_t);
FIELD(ric_fighter, stance, ric_id);
FIELD(ric_fighter, grip, ric_id);
FIELD(ric_fighter, left_handed, bool);
FIELD(ric_fighter, down, bool);
FIELD(ric_fighter, performing, bool);
FIELD(ric_fighter, armor_count, uint8_t);
FIELD(ric_fighter, health, int32_t);
FIELD(ric_fighter, body, ric_id);
FIELD(ric_fighter, weapon, ric_id);
FIELD(ric_fighter, technique, ric_id);
FIELD(ric_fighter, footwork, ric_id);
FIELD(ric_fighter, prior_stance, ric_id);
FIELD(ric_fighter, part_count, uint16_t);
FIELD(ric_fighter, pace, ric_factor);
ARRAY_FIELD(ric_fighter, armor, ric_worn);
FIELD(ric_terms, fatigue, uint32_t);
FIELD(ric_terms, recovery, uint32_t);
FIELD(ric_terms, accuracy, ric_factor);
FIELD(ric_terms, damage, ric_factor);
FIELD(ric_terms, pairing, ric_id);
FIELD(ric_blow, attack, ric_attack);
FIELD(ric_blow, accuracy, ric_factor);
FIELD(ric_blow, hook, ric_factor);
FIELD(ric_blow, scale, ric_factor);
FIELD(ric_blow, damage_type, ric_id);
FIELD(ric_blow, min_damage, uint16_t);
FIELD(ric_blow, max_damage, uint16_t);
FIELD(ric_blow, protection, uint16_t);
FIELD(ric_armor_layer, armor, ric_id);
FIELD(ric_armor_layer, cover, uint8_t);
FIELD(ric_armor_layer, absorbed, uint32_t);
FIELD(ric_result, end, uint8_t);
FIELD(ric_result, surface, uint8_t);
FIELD(ric_result, harm, uint8_t);
FIELD(ric_result, organ_harm, uint8_t);
FIELD(ric_result, hooked, bool);
FIELD(ric_result, felled, bool);
FIELD(ric_result, layer_count, uint8_t);
FIELD(ric_result, part, ric_id);
FIELD(ric_result, organ, ric_id);
FIELD(ric_result, force, uint32_t);
FIELD(ric_result, damage, uint32_t);
ARRAY_FIELD(ric_result, layers, ric_armor_layer);
FIELD(ric_preview, missed, ric_chance);
FIELD(ric_preview, blocked, ric_chance);
FIELD(ric_preview, no_target, ric_chance);
FIELD(ric_preview, hit, ric_chance);
FIELD(ric_preview, gap, ric_chance);
FIELD(ric_preview, wounds, ric_chance);
FIELD(ric_preview, disables, ric_chance);
FIELD(ric_preview, damage, uint64_t);
FIELD(ric_square, x, int16_t);
FIELD(ric_square, y, int16_t);
FIELD(ric_rect, from, ric_square);
FIELD(ric_rect, to, ric_square);
FIELD(ric_grid, squares, const uint8_t *);
FIELD(ric_grid, width, uint16_t);
FIELD(ric_grid, height, uint16_t);
FIELD(ric_grid, solid, uint8_t);
FIELD(ric_grid, taken, uint8_t);
FIELD(ric_goal, area, ric_rect);
FIELD(ric_goal, within, uint16_t);
FIELD(ric_threats, squares, const ric_square *);
FIELD(ric_threats, count, uint32_t);
FIELD(ric_threats, lookahead, uint16_t);
FIELD(ric_world_desc, scene, ric_id);
FIELD(ric_world_desc, seed, uint64_t);
FIELD(ric_world_desc, width, uint16_t);
FIELD(ric_world_desc, height, uint16_t);
FIELD(ric_world_desc, terrain, const ric_id *);
FIELD(ric_world_desc, previous, const ric_world *);
FIELD(ric_world_desc, roster, const struct ric_unit_desc *);
FIELD(ric_world_desc, roster_count, uint16_t);
FIELD(ric_world_desc, formation, ric_id);
FIELD(ric_world_desc, extra_units, uint16_t);
FIELD(ric_world_desc, max_statuses, uint16_t);
FIELD(ric_world_desc, max_queued, uint32_t);
FIELD(ric_world_desc, max_events, uint32_t);
FIELD(ric_event, beat, uint32_t);
FIELD(ric_event, type, uint8_t);
FIELD(ric_event, facing, uint8_t);
FIELD(ric_event, reason, uint8_t);
FIELD(ric_event, arc, uint8_t);
FIELD(ric_event, angle, uint8_t);
FIELD(ric_event, unit, ric_unit);
FIELD(ric_event, other, ric_unit);
FIELD(ric_event, id, ric_id);
FIELD(ric_event, at, ric_square);
FIELD(ric_event, from, ric_square);
FIELD(ric_event, amount, int32_t);
FIELD(ric_event, text, uint32_t);
FIELD(ric_event, result, ric_result);
FIELD(ric_step, status, ric_step_status);
FIELD(ric_step, beat, uint32_t);
FIELD(ric_step, events, const ric_event *);
FIELD(ric_step, event_count, uint32_t);
FIELD(ric_step, unit, ric_unit);
FIELD(ric_step, outcome, ric_id);
FIELD(ric_step, verdict, ric_verdict);
FIELD(ric_step, next_scene, ric_id);
FIELD(ric_step, error, ric_error);
FIELD(ric_step, trigger, ric_id);
FIELD(ric_step, technique, ric_id);
FIELD(ric_order, technique, ric_id);
FIELD(ric_order, target, ric_unit);
FIELD(ric_order, area, ric_id);
FIELD(ric_order, square, ric_square);
FIELD(ric_order, at_square, bool);
FIELD(ric_order, facing, uint8_t);
FIELD(ric_unit_desc, creature, ric_id);
FIELD(ric_unit_desc, at, ric_square);
FIELD(ric_unit_desc, facing, uint8_t);
FIELD(ric_unit_desc, controlled, bool);
FIELD(ric_unit_desc, key, uint64_t);
FIELD(ric_unit_desc, name, ric_id);
FIELD(ric_unit_desc, team, ric_id);
FIELD(ric_unit_desc, state, ric_id);
FIELD(ric_unit_desc, behavior, ric_id);
FIELD(ric_unit_desc, forerunner, ric_unit);
FIELD(ric_unit_desc, previous, const ric_world *);
FIELD(ric_world_info, pack, const ric_pack *);
FIELD(ric_world_info, scene, ric_id);
FIELD(ric_world_info, beat, uint32_t);
FIELD(ric_world_info, last_unit, ric_unit);
FIELD(ric_world_info, grid, ric_grid);
FIELD(ric_unit_info, creature, ric_id);
FIELD(ric_unit_info, name, ric_id);
FIELD(ric_unit_info, team, ric_id);
FIELD(ric_unit_info, alliance, ric_id);
FIELD(ric_unit_info, state, ric_id);
FIELD(ric_unit_info, key, uint64_t);
FIELD(ric_unit_info, at, ric_square);
FIELD(ric_unit_info, facing, uint8_t);
FIELD(ric_unit_info, on_stage, bool);
FIELD(ric_unit_info, can_act, bool);
FIELD(ric_unit_info, controlled, bool);
FIELD(ric_unit_info, speed, uint16_t);
FIELD(ric_unit_info, technique, ric_id);
FIELD(ric_unit_info, target, ric_unit);
FIELD(ric_unit_info, busy_beats, uint32_t);
FIELD(ric_status_info, status, ric_id);
FIELD(ric_status_info, permanent, bool);
FIELD(ric_status_info, beats, uint32_t);
FIELD(ric_option, technique, ric_id);
FIELD(ric_option, aim, ric_aim);
FIELD(ric_option, refusal, ric_error);
FIELD(ric_option, beats, uint32_t);
FIELD(ric_option, fatigue, uint32_t);
FIELD(ric_option, strikes, bool);
FIELD(ric_proximity, unit, ric_unit);
FIELD(ric_proximity, enemy, bool);
FIELD(ric_proximity, in_sight, bool);
FIELD(ric_proximity, distance, uint32_t);
FIELD(ric_proximity, arc, ric_arc);
FIELD(ric_proximity, exposes, ric_arc);
FIELD(ric_save, bytes, const void *);
FIELD(ric_save, length, size_t);
FIELD(ric_save, lenient, bool);
FIELD(ric_load_report, size, size_t);
FIELD(ric_load_report, dropped, uint32_t);
FIELD(ric_load_report, kind, ric_kind);
FIELD(ric_load_report, stable_id, uint64_t);
ARRAY_FIELD(ric_load_report, id, char);

const long long constants[] = {RIC_OK,
                               RIC_ERROR_BAD_ID,
                               RIC_ERROR_BAD_ARGUMENT,
                               RIC_ERROR_WRONG_BODY,
                               RIC_ERROR_NO_ROOM,
                               RIC_ERROR_DOWN,
                               RIC_ERROR_NEEDS_PART,
                               RIC_ERROR_CANNOT_HOLD,
                               RIC_ERROR_FORBIDDEN,
                               RIC_ERROR_TIRED,
                               RIC_ERROR_BAD_UNIT,
                               RIC_ERROR_BAD_SQUARE,
                               RIC_ERROR_BUSY,
                               RIC_ERROR_ENDED,
                               RIC_ERROR_QUEUE_FULL,
                               RIC_ERROR_TOO_MANY_STATUSES,
                               RIC_ERROR_ENDLESS_CHAIN,
                               RIC_ERROR_OFFSTAGE,
                               RIC_ERROR_CANNOT_ACT,
                               RIC_ERROR_NOT_KNOWN,
                               RIC_ERROR_REQUIREMENT,
                               RIC_ERROR_PREVENTED,
                               RIC_ERROR_NO_TARGET,
                               RIC_ERROR_WRONG_TARGET,
                               RIC_ERROR_OUT_OF_RANGE,
                               RIC_ERROR_OUT_OF_SIGHT,
                               RIC_ERROR_CANNOT_MOVE,
                               RIC_ERROR_NO_ZONE,
                               RIC_ERROR_ZONE_FULL,
                               RIC_ERROR_BAD_SAVE,
                               RIC_ERROR_NEWER_SAVE,
                               RIC_ERROR_MISSING_ID,
                               RIC_ANGLE_NONE,
                               RIC_ANGLE_FRONTAL,
                               RIC_ANGLE_INSIDE,
                               RIC_ANGLE_OUTSIDE,
                               RIC_ANGLE_INSIDE_FLANK,
                               RIC_ANGLE_OUTSIDE_FLANK,
                               RIC_ANGLE_REAR,
                               RIC_ARC_NONE,
                               RIC_ARC_FRONT,
                               RIC_ARC_FLANK,
                               RIC_ARC_DEEP_FLANK,
                               RIC_ARC_BACKSTAB,
                               RIC_KIND_NONE,
                               RIC_KIND_BODY,
                               RIC_KIND_STANCE,
                               RIC_KIND_GRIP,
                               RIC_KIND_TECHNIQUE,
                               RIC_KIND_DAMAGE_TYPE,
                               RIC_KIND_WEAPON,
                               RIC_KIND_ARMOR,
                               RIC_KIND_PAIRING,
                               RIC_KIND_PART_TAG,
                               RIC_KIND_STATE,
                               RIC_KIND_STATUS,
                               RIC_KIND_TERRAIN,
                               RIC_KIND_BEHAVIOR,
                               RIC_KIND_CREATURE,
                               RIC_KIND_FORMATION,
                               RIC_KIND_SCENE,
                               RIC_KIND_TRIGGER,
                               RIC_KIND_OUTCOME,
                               RIC_KIND_AREA,
                               RIC_KIND_UNIT_NAME,
                               RIC_KIND_COUNTER,
                               RIC_KIND_TEAM,
                               RIC_KIND_TAG,
                               RIC_KIND_ATTRIBUTE,
                               RIC_KIND_SIGNAL,
                               RIC_KIND_COUNT,
                               RIC_SIDE_NONE,
                               RIC_SIDE_LEFT,
                               RIC_SIDE_RIGHT,
                               RIC_LIMB_NONE,
                               RIC_LIMB_ARM,
                               RIC_LIMB_HAND,
                               RIC_LIMB_LEG,
                               RIC_END_NONE,
                               RIC_END_HIT,
                               RIC_END_BLOCKED,
                               RIC_END_NO_TARGET,
                               RIC_END_MISSED,
                               RIC_HEIGHT_LOW,
                               RIC_HEIGHT_MID,
                               RIC_HEIGHT_HIGH,
                               RIC_PART_SOUND,
                               RIC_PART_DISABLED,
                               RIC_PART_MISSING,
                               RIC_SURFACE_FRONT,
                               RIC_SURFACE_SIDES,
                               RIC_SURFACE_BACK,
                               RIC_COVER_ELSEWHERE,
                               RIC_COVER_OPEN,
                               RIC_COVER_MET,
                               RIC_HARM_NONE,
                               RIC_HARM_WOUNDED,
                               RIC_HARM_DISABLED,
                               RIC_HARM_SEVERED,
                               RIC_DIRECTION_NONE,
                               RIC_DIRECTION_NORTH,
                               RIC_DIRECTION_NORTHEAST,
                               RIC_DIRECTION_EAST,
                               RIC_DIRECTION_SOUTHEAST,
                               RIC_DIRECTION_SOUTH,
                               RIC_DIRECTION_SOUTHWEST,
                               RIC_DIRECTION_WEST,
                               RIC_DIRECTION_NORTHWEST,
                               RIC_EVENT_NONE,
                               RIC_EVENT_SPAWN,
                               RIC_EVENT_REMOVE,
                               RIC_EVENT_BEGIN,
                               RIC_EVENT_TECHNIQUE,
                               RIC_EVENT_FAIL,
                               RIC_EVENT_INTERRUPT,
                               RIC_EVENT_REFUSE,
                               RIC_EVENT_MOVE,
                               RIC_EVENT_TELEPORT,
                               RIC_EVENT_TURN,
                               RIC_EVENT_STRIKE,
                               RIC_EVENT_STATE,
                               RIC_EVENT_STATUS,
                               RIC_EVENT_STATUS_END,
                               RIC_EVENT_HEALTH,
                               RIC_EVENT_HEAL,
                               RIC_EVENT_FATIGUE,
                               RIC_EVENT_ATTRIBUTE,
                               RIC_EVENT_TEAM,
                               RIC_EVENT_TERRAIN,
                               RIC_EVENT_COUNTER,
                               RIC_EVENT_SAY,
                               RIC_EVENT_SIGNAL,
                               RIC_EVENT_TRIGGER,
                               RIC_EVENT_OUTCOME,
                               RIC_EVENT_NEXT_SCENE,
                               RIC_VERDICT_NONE,
                               RIC_VERDICT_VICTORY,
                               RIC_VERDICT_DEFEAT,
                               RIC_VERDICT_DRAW,
                               RIC_STEP_BEAT,
                               RIC_STEP_SETTLED,
                               RIC_STEP_ORDER,
                               RIC_STEP_MORE,
                               RIC_STEP_ENDED,
                               RIC_STEP_FAILED,
                               RIC_AIM_NOTHING,
                               RIC_AIM_UNIT,
                               RIC_AIM_ANYWHERE,
                               RIC_VERSION_MAJOR,
                               RIC_VERSION_MINOR,
                               RIC_VERSION_PATCH,
                               RIC_ONE,
                               RIC_CERTAIN,
                               RIC_ANGLE_COUNT,
                               RIC_HEIGHT_COUNT,
                               RIC_MAX_PARTS,
                               RIC_MAX_ARMOR,
                               RIC_MAX_UNITS,
                               RIC_MAX_MAP_SIDE,
                               RIC_MAX_SPEED,
                               RIC_PART_SET_WORDS(1),
                               RIC_FIGHTER_SIZE(1),
                               sizeof(RIC_FIGHTER_MEMORY(1)),
                               RIC_GRID_SCRATCH_WORDS(1, 1)};

const char *(*const uses_error_text)(ric_error) = ric_error_text;
ric_rng (*const uses_rng_seed)(uint64_t) = ric_rng_seed;
uint32_t (*const uses_rng_next)(ric_rng *) = ric_rng_next;
uint32_t (*const uses_rng_below)(ric_rng *, uint32_t) = ric_rng_below;
ric_id (*const uses_count)(const ric_pack *, ric_kind) = ric_count;
ric_id (*const uses_find)(const ric_pack *, ric_kind, const char *) = ric_find;
const char *(*const uses_id_text)(const ric_pack *, ric_kind, ric_id) = ric_id_text;
const char *(*const uses_name)(const ric_pack *, ric_kind, ric_id) = ric_name;
ric_datum (*const uses_data)(const ric_pack *, ric_kind, ric_id, const char *) = ric_data;
uint64_t (*const uses_stable_id)(const ric_pack *, ric_kind, ric_id) = ric_stable_id;
ric_id (*const uses_find_stable)(const ric_pack *, ric_kind, uint64_t) = ric_find_stable;
ric_id (*const uses_part_count)(const ric_pack *, ric_id) = ric_part_count;
ric_part_info (*const uses_part)(const ric_pack *, ric_id, ric_id) = ric_part;
ric_datum (*const uses_part_data)(const ric_pack *, ric_id, ric_id, const char *) = ric_part_data;
ric_id (*const uses_find_part)(const ric_pack *, ric_id, const char *) = ric_find_part;
ric_id (*const uses_find_stable_part)(const ric_pack *, ric_id, uint64_t) = ric_find_stable_part;
ric_id (*const uses_default_stance)(const ric_pack *, ric_id) = ric_default_stance;
ric_id (*const uses_stance_body)(const ric_pack *, ric_id) = ric_stance_body;
bool (*const uses_stance_fits)(const ric_pack *, ric_id, ric_id) = ric_stance_fits;
ric_error (*const uses_part_set_add)(const ric_pack *, ric_id, ric_id, uint32_t *) = ric_part_set_add;
bool (*const uses_part_set_has)(const uint32_t *, ric_id) = ric_part_set_has;
ric_hit (*const uses_pick_hit)(const ric_pack *, const ric_attack *, const ric_defender *, ric_rng *) = ric_pick_hit;
ric_hit (*const uses_pick_hit_from)(const ric_pack *, const ric_attack *, const ric_defender *,
                                    uint32_t) = ric_pick_hit_from;
ric_odds (*const uses_hit_odds)(const ric_pack *, const ric_attack *, const ric_defender *, ric_chance *,
                                size_t) = ric_hit_odds;
ric_error (*const uses_prepare_sampler)(const ric_pack *, const ric_attack *, const ric_defender *, ric_sampler_slot *,
                                        size_t, ric_sampler *) = ric_prepare_sampler;
ric_hit (*const uses_sample)(const ric_sampler *, ric_rng *) = ric_sample;
ric_hit (*const uses_sample_from)(const ric_sampler *, uint32_t) = ric_sample_from;
size_t (*const uses_fighter_size)(const ric_pack *) = ric_fighter_size;
ric_error (*const uses_fighter_init)(const ric_pack *, ric_fighter *, size_t, ric_id) = ric_fighter_init;
ric_error (*const uses_wield)(const ric_pack *, ric_fighter *, ric_id) = ric_wield;
ric_error (*const uses_wear)(const ric_pack *, ric_fighter *, ric_id, int16_t) = ric_wear;
void (*const uses_take_off)(ric_fighter *, ric_id) = ric_take_off;
uint32_t (*const uses_reach)(const ric_pack *, const ric_fighter *, ric_id) = ric_reach;
ric_defender (*const uses_as_defender)(const ric_pack *, const ric_fighter *) = ric_as_defender;
ric_part_state (*const uses_state_of_part)(const ric_fighter *, ric_id) = ric_state_of_part;
uint32_t (*const uses_wound_of_part)(const ric_fighter *, ric_id) = ric_wound_of_part;
ric_error (*const uses_set_wound)(const ric_pack *, ric_fighter *, ric_id, uint32_t) = ric_set_wound;
ric_error (*const uses_sever)(const ric_pack *, ric_fighter *, ric_id) = ric_sever;
ric_error (*const uses_regrow)(const ric_pack *, ric_fighter *, ric_id) = ric_regrow;
void (*const uses_set_health)(ric_fighter *, int32_t) = ric_set_health;
ric_error (*const uses_check_technique)(const ric_pack *, const ric_fighter *, ric_id, ric_id,
                                        ric_terms *) = ric_check_technique;
ric_error (*const uses_begin_technique)(const ric_pack *, ric_fighter *, ric_id, ric_id,
                                        ric_terms *) = ric_begin_technique;
void (*const uses_finish_technique)(const ric_pack *, ric_fighter *) = ric_finish_technique;
void (*const uses_interrupt_technique)(ric_fighter *) = ric_interrupt_technique;
const char *(*const uses_pairing_reason)(const ric_pack *, ric_id) = ric_pairing_reason;
ric_angle (*const uses_change_angle)(const ric_pack *, const ric_fighter *, ric_id, ric_angle,
                                     ric_rng *) = ric_change_angle;
ric_surface (*const uses_surface_struck)(const ric_pack *, ric_id, ric_id, ric_angle) = ric_surface_struck;
ric_cover (*const uses_armor_cover)(const ric_pack *, ric_id, ric_id, ric_id, ric_surface) = ric_armor_cover;
uint32_t (*const uses_armor_protection)(const ric_pack *, ric_id, ric_id) = ric_armor_protection;
ric_error (*const uses_plan_blow)(const ric_pack *, const ric_fighter *, ric_id, ric_angle, ric_angle,
                                  ric_blow *) = ric_plan_blow;
ric_error (*const uses_strike)(const ric_pack *, const ric_blow *, ric_fighter *, ric_rng *, ric_result *) = ric_strike;
ric_error (*const uses_exchange)(const ric_pack *, const ric_fighter *, ric_fighter *, ric_angle, ric_rng *,
                                 ric_result *) = ric_exchange;
ric_error (*const uses_preview_blow)(const ric_pack *, const ric_blow *, const ric_fighter *,
                                     ric_preview *) = ric_preview_blow;
uint32_t (*const uses_distance)(ric_square, ric_square) = ric_distance;
uint32_t (*const uses_distance_squared)(ric_square, ric_square) = ric_distance_squared;
ric_direction (*const uses_direction_to)(ric_square, ric_square) = ric_direction_to;
ric_direction (*const uses_turn)(ric_direction, int) = ric_turn;
ric_square (*const uses_neighbor)(ric_square, ric_direction) = ric_neighbor;
ric_arc (*const uses_arc_of)(ric_square, ric_direction, ric_square) = ric_arc_of;
ric_angle (*const uses_angle_of)(ric_square, ric_direction, bool, ric_square) = ric_angle_of;
bool (*const uses_grid_is_free)(const ric_grid *, ric_square) = ric_grid_is_free;
bool (*const uses_grid_nearest_free)(const ric_grid *, ric_square *) = ric_grid_nearest_free;
bool (*const uses_grid_can_step)(const ric_grid *, ric_square, ric_direction) = ric_grid_can_step;
bool (*const uses_grid_can_see)(const ric_grid *, ric_square, ric_square) = ric_grid_can_see;
uint32_t (*const uses_grid_route)(const ric_grid *, uint32_t *, ric_square, const ric_goal *, ric_square *,
                                  uint32_t) = ric_grid_route;
uint32_t (*const uses_grid_flee)(const ric_grid *, uint32_t *, ric_square, const ric_threats *, ric_square *,
                                 uint32_t) = ric_grid_flee;
uint32_t (*const uses_grid_reachable)(const ric_grid *, uint32_t *, ric_square, uint32_t, ric_square *,
                                      uint32_t) = ric_grid_reachable;
size_t (*const uses_world_size)(const ric_pack *, const ric_world_desc *) = ric_world_size;
ric_error (*const uses_world_init)(const ric_pack *, ric_world *, size_t, const ric_world_desc *) = ric_world_init;
const char *(*const uses_event_text)(const ric_pack *, const ric_event *) = ric_event_text;
ric_step (*const uses_world_step)(ric_world *) = ric_world_step;
ric_error (*const uses_unit_check)(ric_world *, ric_unit, const ric_order *) = ric_unit_check;
ric_error (*const uses_unit_order)(ric_world *, ric_unit, const ric_order *) = ric_unit_order;
ric_error (*const uses_world_add_unit)(ric_world *, const ric_unit_desc *, ric_unit *) = ric_world_add_unit;
ric_error (*const uses_world_remove_unit)(ric_world *, ric_unit) = ric_world_remove_unit;
ric_error (*const uses_unit_set_state)(ric_world *, ric_unit, ric_id) = ric_unit_set_state;
ric_error (*const uses_unit_add_status)(ric_world *, ric_unit, ric_id, uint16_t) = ric_unit_add_status;
ric_error (*const uses_unit_remove_status)(ric_world *, ric_unit, ric_id) = ric_unit_remove_status;
ric_error (*const uses_world_use)(ric_world *, ric_unit, const ric_order *) = ric_world_use;
ric_error (*const uses_world_set_area)(ric_world *, ric_id, ric_rect) = ric_world_set_area;
ric_error (*const uses_world_set_counter)(ric_world *, ric_id, int32_t) = ric_world_set_counter;
ric_error (*const uses_world_set_terrain)(ric_world *, ric_square, ric_id) = ric_world_set_terrain;
ric_error (*const uses_unit_set_controlled)(ric_world *, ric_unit, bool) = ric_unit_set_controlled;
ric_error (*const uses_unit_set_key)(ric_world *, ric_unit, uint64_t) = ric_unit_set_key;
ric_error (*const uses_unit_set_speed)(ric_world *, ric_unit, uint16_t) = ric_unit_set_speed;
ric_error (*const uses_unit_set_attribute)(ric_world *, ric_unit, ric_id, int32_t) = ric_unit_set_attribute;
ric_error (*const uses_unit_set_known)(ric_world *, ric_unit, ric_id, bool) = ric_unit_set_known;
ric_fighter *(*const uses_unit_fighter)(ric_world *, ric_unit) = ric_unit_fighter;
ric_world_info (*const uses_world_describe)(const ric_world *) = ric_world_describe;
ric_unit_info (*const uses_unit_describe)(const ric_world *, ric_unit) = ric_unit_describe;
ric_unit (*const uses_world_find_unit)(const ric_world *, ric_id) = ric_world_find_unit;
ric_unit (*const uses_world_find_key)(const ric_world *, uint64_t) = ric_world_find_key;
ric_unit (*const uses_world_unit_at)(const ric_world *, ric_square) = ric_world_unit_at;
ric_id (*const uses_world_terrain)(const ric_world *, ric_square) = ric_world_terrain;
int32_t (*const uses_world_counter)(const ric_world *, ric_id) = ric_world_counter;
bool (*const uses_world_area)(const ric_world *, ric_id, ric_rect *) = ric_world_area;
int32_t (*const uses_unit_attribute)(const ric_world *, ric_unit, ric_id) = ric_unit_attribute;
const char *(*const uses_glyph)(const ric_pack *, ric_kind, ric_id) = ric_glyph;
uint32_t (*const uses_unit_statuses)(const ric_world *, ric_unit, ric_status_info *, uint32_t) = ric_unit_statuses;
uint32_t (*const uses_unit_options)(ric_world *, ric_unit, ric_option *, uint32_t) = ric_unit_options;
uint32_t (*const uses_unit_targets)(ric_world *, ric_unit, ric_id, ric_unit *, uint32_t) = ric_unit_targets;
uint32_t (*const uses_unit_destinations)(ric_world *, ric_unit, ric_id, ric_square *, uint32_t) = ric_unit_destinations;
uint32_t (*const uses_unit_proximity)(const ric_world *, ric_unit, ric_proximity *, uint32_t) = ric_unit_proximity;
ric_error (*const uses_unit_plan_blow)(const ric_world *, ric_unit, ric_id, ric_unit, ric_blow *) = ric_unit_plan_blow;
ric_error (*const uses_world_save)(const ric_world *, void *, size_t, size_t *) = ric_world_save;
ric_error (*const uses_fighter_save)(const ric_pack *, const ric_fighter *, void *, size_t,
                                     size_t *) = ric_fighter_save;
ric_error (*const uses_world_load)(const ric_pack *, ric_world *, size_t, const ric_save *,
                                   ric_load_report *) = ric_world_load;
ric_error (*const uses_fighter_load)(const ric_pack *, ric_fighter *, size_t, const ric_save *,
                                     ric_load_report *) = ric_fighter_load;
