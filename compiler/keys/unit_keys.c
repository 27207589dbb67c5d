/* The keys of what units are and do: states, statuses, techniques in the world, behaviors and creatures. */
#include "check/world.h"
#include "keys/exchange_keys.h"
#include "keys/world_keys.h"
#include "pack/world.h"

#define IDS(kind) ITEM(KEY_REFERENCE, .refers = &(kind)), .table = RIC_TABLE_lists
#define TAGS ITEM(KEY_REFERENCE, .flags = KEY_DECLARES, .refers = &ric_tag_kind), .table = RIC_TABLE_lists

static const key state_keys[] = {
    {"can_act", KEY_BOOLEAN, "Whether a unit in this state can use techniques.", .fallback = "true",
     COLUMN(ric_state_row, can_act)},
    {"removed", KEY_BOOLEAN, "Whether entering it takes a unit off the stage.", .fallback = "false",
     COLUMN(ric_state_row, removed)},
    {"behavior", KEY_REFERENCE, "What a unit in this state does, instead of its own behavior.",
     .refers = &ric_behavior_kind, COLUMN(ric_state_row, behavior)},
    {0},
};
static const record state_record = {"a state", state_keys, {&ric_definition_keys}, .table = RIC_TABLE_states};
const kind ric_state_kind = {"states",     "state",        "What a unit can be, one at a time.",
                             KIND_DEFINED, RIC_KIND_STATE, &state_record};

/* In the order of ric_stat. */
#define STAT_WORDS                                                                                                \
    WORDS("damage_dealt", "damage_taken", "accuracy", "accuracy_against", "arc_damage_dealt", "arc_damage_taken", \
          "arc_accuracy", "arc_accuracy_against", "protection", "speed", "beats", "move_beats", "move_squares",   \
          "range", "rest")

static const key modifier_keys[] = {
    {"stat", KEY_WORD, "The number that it changes.", KEY_REQUIRED, STAT_WORDS, COLUMN(ric_modifier_row, stat)},
    {"set", KEY_NUMBER, "Replaces the number. Of several, the lowest wins.", RANGE(0, 2000),
     COLUMN(ric_modifier_row, set)},
    {"add", KEY_NUMBER, "Is added to it next.", RANGE(-2000, 2000), COLUMN(ric_modifier_row, add)},
    {"times", KEY_NUMBER, "Multiplies it last.", RANGE(0, 100), COLUMN(ric_modifier_row, times)},
    {"if", KEY_FORMS, "It applies only while this holds. The user is the unit whose number it is.", KEY_TAGGED,
     CONDITION, COLUMN(ric_modifier_row, condition)},
    {"aura", KEY_RECORD, "It applies to the others who fit this filter, and not to the holder.", FILTER,
     .pack = ric_pack_role, COLUMN(ric_modifier_row, aura)},
    {0},
};
static const record modifier_record = {"a modifier", modifier_keys, .check = ric_check_modifier,
                                       .finish = ric_finish_modifier};

static const key status_keys[] = {
    {"beats", KEY_INTEGER, "The further beats that it lasts through. With none, it is permanent.", RANGE(1, 65535),
     COLUMN(ric_status_row, beats)},
    {"until", KEY_LIST, "It ends sooner, once its holder next strikes or is struck.",
     ONE_OR_MORE(KEY_WORD, WORDS("strike", "struck")), .flags = KEY_BITS, COLUMN(ric_status_row, until)},
    {"can_act", KEY_BOOLEAN, "Whether its holder can use techniques.", .fallback = "true",
     COLUMN(ric_status_row, can_act)},
    {"prevents", KEY_LIST, "Techniques, or tags of techniques, that its holder cannot use.", .item = &ric_label_item,
     .table = RIC_TABLE_lists, COLUMN(ric_status_row, prevents)},
    {"behavior", KEY_REFERENCE, "What its holder does, instead of its own behavior.", .refers = &ric_behavior_kind,
     COLUMN(ric_status_row, behavior)},
    {"modifiers", KEY_LIST, "What it does to numbers.", ITEM(KEY_RECORD, .record = &modifier_record),
     .table = RIC_TABLE_modifiers, COLUMN(ric_status_row, modifiers)},
    {"triggers", KEY_MAP, "Triggers that its holder carries; at most 16.", .item = &ric_trigger_item,
     .owns = &ric_trigger_kind, COLUMN(ric_status_row, triggers)},
    {0},
};
static const record status_record = {
    "a status", status_keys, {&ric_definition_keys}, .table = RIC_TABLE_statuses, .check = ric_check_carrier};
const kind ric_status_kind = {
    "statuses",   "status",        "What a unit can have any number of, for a time or as a passive.",
    KIND_DEFINED, RIC_KIND_STATUS, &status_record};

static const key range_forms[] = {
    {NULL, KEY_INTEGER, RANGE(0, RIC_ANY_RANGE - 1)},
    {NULL, KEY_WORD, WORDS("any", "reach")},
    {0},
};

static const key target_keys[] = {
    {"who", KEY_RECORD, "The units that it can be used on. By default, enemies for an attack and otherwise anyone.",
     FILTER},
    {"range", KEY_FORMS,
     "How far away they may be; 1 is touch. By default, the weapon's `reach` for an attack and otherwise `any`.",
     .forms = range_forms},
    {"all", KEY_BOOLEAN, .help = "Whether it takes everyone who fits, instead of one.", .fallback = "false"},
    {"sight", KEY_BOOLEAN, .help = "Whether solid terrain blocks it. By default it does, unless the range is `any`."},
    {"square", KEY_BOOLEAN, "Whether it may be aimed at any square or area in range, as well as at a unit.",
     .fallback = "false"},
    {0},
};
static const record target_record = {"a target", target_keys, .check = ric_check_target};

static const key technique_keys[] = {
    {"beats", KEY_INTEGER, "How long it takes. It resolves in the last of them.", RANGE(1, 1000), .fallback = "1",
     COLUMN(ric_use_row, beats)},
    {"tags", KEY_LIST, "Names by which statuses, filters and triggers can pick it.", TAGS, COLUMN(ric_use_row, tags)},
    {"requires", KEY_FORMS, "It is usable only while this holds: a level, a weapon, an ally nearby.", KEY_TAGGED,
     CONDITION, COLUMN(ric_use_row, requirement)},
    {"target", KEY_RECORD, "Whom it is used on. With none, a move goes where the order or the behavior aims it.",
     .record = &target_record},
    {"effects", KEY_LIST, "What it does, in order. An attack that lists no `strike` begins with one.",
     .item = &ric_effect_item},
    {0},
};
const record ric_world_technique_keys = {"a technique", technique_keys, .table = RIC_TABLE_uses,
                                         .finish = ric_finish_use};

static const key step_keys[] = {
    {"use", KEY_REFERENCE, "The technique. The step is skipped by a unit that does not know it, or cannot use it now.",
     .refers = &ric_technique_kind, COLUMN(ric_behavior_step_row, technique)},
    {"wait", KEY_BOOLEAN, .help = "Rests for a beat, instead of using a technique."},
    {"target", KEY_RECORD, "Aims at the nearest unit that fits this as well as the technique.", FILTER,
     .pack = ric_pack_role, COLUMN(ric_behavior_step_row, target)},
    {"area", KEY_REFERENCE, "Aims at this area.", .refers = &ric_area_kind, COLUMN(ric_behavior_step_row, area)},
    {"if", KEY_FORMS, "The step is skipped unless this holds.", KEY_TAGGED, CONDITION,
     COLUMN(ric_behavior_step_row, condition)},
    {0},
};
static const record step_record = {"a step", step_keys, .shorthand = "use", .check = ric_check_step,
                                   .finish = ric_finish_step};

static const key behavior_keys[] = {
    {"steps", KEY_LIST, "An idle unit takes the first of these that is usable.",
     ITEM(KEY_RECORD, .record = &step_record), .table = RIC_TABLE_behavior_steps, COLUMN(ric_behavior_row, steps)},
    {0},
};
static const record behavior_record = {
    "a behavior", behavior_keys, {&ric_definition_keys}, .table = RIC_TABLE_behaviors};
const kind ric_behavior_kind = {"behaviors",  "behavior",        "How a unit with no order chooses a technique.",
                                KIND_DEFINED, RIC_KIND_BEHAVIOR, &behavior_record};

#define CREATURE(member) COLUMN(ric_creature_row, member)

static const key creature_keys[] = {
    {"glyph", KEY_TEXT, "The one character that draws it.", CREATURE(glyph)},
    {"team", KEY_REFERENCE, "Units of different teams are enemies, unless their scene allies them.", KEY_DECLARES,
     .refers = &ric_team_kind, CREATURE(team)},
    {"state", KEY_REFERENCE, "The state that it starts in.", .refers = &ric_state_kind, CREATURE(state)},
    {"behavior", KEY_REFERENCE, "What it does with no order.", .refers = &ric_behavior_kind, CREATURE(behavior)},
    {"techniques", KEY_LIST, "Those that it knows.", IDS(ric_technique_kind), CREATURE(techniques)},
    {"statuses", KEY_LIST, "Those that it starts with, such as its passives.", RANGE(0, 16), IDS(ric_status_kind),
     CREATURE(statuses)},
    {"tags", KEY_LIST, "Names by which filters can pick it.", TAGS, CREATURE(tags)},
    {"attributes", KEY_MAP, "Numbers of your own, such as a level, for filters to test. Any left out is 0.",
     .index = &(const key){NULL, KEY_REFERENCE, .flags = KEY_DECLARES, .refers = &ric_attribute_kind},
     ITEM(KEY_INTEGER, RANGE(-MOST_AMOUNT, MOST_AMOUNT), COLUMN(ric_value_row, value)), .table = RIC_TABLE_values,
     CREATURE(attributes)},
    {"speed", KEY_INTEGER, "The faster go first in a beat, and take less time to move.", RANGE(0, RIC_MAX_SPEED),
     .fallback = "100", CREATURE(speed)},
    {"health", KEY_INTEGER, "With none, it falls only by losing a vital part.", RANGE(1, MOST_AMOUNT),
     CREATURE(health)},
    {"fatigue", KEY_INTEGER, "What it has to spend on techniques. With none, it never tires.", RANGE(1, MOST_AMOUNT),
     CREATURE(fatigue)},
    {"rest", KEY_INTEGER, "The fatigue that it regains in a beat when it begins nothing.", RANGE(0, 1000),
     .fallback = "5", CREATURE(rest)},
    {"body", KEY_REFERENCE, "With none, blows only take its health.", .refers = &ric_body_kind, CREATURE(body)},
    {"stance", KEY_REFERENCE, "The stance that it starts in, instead of its body's default.",
     .refers = &ric_stance_kind, CREATURE(stance)},
    {"left_handed", KEY_BOOLEAN, "Whether its main side is its left.", .fallback = "false", CREATURE(left_handed)},
    {"weapon", KEY_REFERENCE, "The weapon that it holds.", .refers = &ric_weapon_kind, CREATURE(weapon)},
    {"armor", KEY_LIST, "What it wears.", RANGE(0, RIC_MAX_ARMOR), IDS(ric_armor_kind), CREATURE(armor)},
    {"spawn", KEY_RECORD, "Where it likes to start in a formation.", .record = &ric_spawn_record, CREATURE(spawn)},
    {"triggers", KEY_MAP, "Triggers that it carries; at most 16.", .item = &ric_trigger_item, .owns = &ric_trigger_kind,
     CREATURE(triggers)},
    {0},
};
static const record creature_record = {"a creature",
                                       creature_keys,
                                       {&ric_definition_keys},
                                       .table = RIC_TABLE_creatures,
                                       .check = ric_check_creature,
                                       .finish = ric_finish_creature};
const kind ric_creature_kind = {"creatures",  "creature",        "What a unit is made from.",
                                KIND_DEFINED, RIC_KIND_CREATURE, &creature_record};

// clang-format off
#define ARC(name, arc, damage_default, accuracy_default, text)                                          \
    {name, KEY_RECORD, text, .fallback = "{}", COLUMN(ric_world_rules_row, arcs[arc]),                  \
     .record = &(const record){"an arc", .keys = (const key[]){                                         \
         {"damage", KEY_NUMBER, "Multiplies the damage.", RANGE(0, 100), .fallback = (damage_default),  \
          COLUMN(ric_arc_row, damage)},                                                                 \
         {"accuracy", KEY_NUMBER, "Multiplies the chance to hit.", RANGE(0, 100),                       \
          .fallback = (accuracy_default), COLUMN(ric_arc_row, accuracy)},                               \
         {0}}}}
// clang-format on

static const key arc_keys[] = {
    ARC("front", RIC_ARC_FRONT, "0.85", "0.95", "Up to 45 degrees from the defender's facing."),
    ARC("flank", RIC_ARC_FLANK, "1.15", "1.1", "Up to 90 degrees."),
    ARC("deep_flank", RIC_ARC_DEEP_FLANK, "1.25", "1.2", "Up to 135 degrees."),
    ARC("backstab", RIC_ARC_BACKSTAB, "1.4", "1.3", "Farther around than that."),
    {0},
};
static const record arcs_record = {"the arcs", .keys = arc_keys};

static const key rules_keys[] = {
    {"arcs", KEY_RECORD, "What a blow gains or loses by where on the grid it comes from.", .record = &arcs_record,
     .fallback = "{}", COLUMN(ric_world_rules_row, arcs)},
    {"fallen_state", KEY_REFERENCE,
     "The state of a unit that loses all its health or a vital part. With none, it leaves the stage.",
     .refers = &ric_state_kind, COLUMN(ric_world_rules_row, fallen_state)},
    {0},
};
const record ric_world_rules_keys = {"the rules", rules_keys, .table = RIC_TABLE_world_rules};
