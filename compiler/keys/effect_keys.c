/* The keys of effects, and of the triggers that hold them. */
#include "check/world.h"
#include "keys/world_keys.h"
#include "pack/world.h"

typedef ric_effect_row row;

const key ric_coordinate_item = {NULL, KEY_INTEGER, "A column, or a row, from 0.", RANGE(0, RIC_MAX_MAP_SIDE - 1)};

static const key if_keys[] = {
    {"if", KEY_FORMS, "The effect happens only if this holds. It is asked for each unit acted on.", KEY_TAGGED,
     CONDITION, COLUMN(row, condition)},
    {0},
};
static const record if_record = {"an effect", .keys = if_keys};

static const key who_keys[] = {
    {"who", KEY_FORMS, "Whom it acts on. By default moving and turning act on the user, and the rest on each target.",
     .forms = ric_role_forms, .pack = ric_pack_role, COLUMN(row, who)},
    {0},
};
static const record who_record = {"an effect", .keys = who_keys};

static const key witness_keys[] = {
    {"who", KEY_FORMS, "The effect happens only if there is such a unit, and still only once.", .forms = ric_role_forms,
     .pack = ric_pack_role, COLUMN(row, who)},
    {0},
};
static const record witness_record = {"an effect", .keys = witness_keys};

static const key place_keys[] = {
    {"area", KEY_REFERENCE, "An area to aim at instead.", .refers = &ric_area_kind, COLUMN(row, area)},
    {"at", KEY_LIST, "A square to aim at instead.", SQUARE, COLUMN(row, at)},
    {"target", KEY_FORMS, "A unit to aim at instead: a role, or the nearest who fits a filter.",
     .forms = ric_role_forms, .pack = ric_pack_role, COLUMN(row, anchor)},
    {0},
};
static const record place_record = {"an effect", .keys = place_keys};

// clang-format off
#define EFFECT(op_name, parts, ...)                                                                                  \
    {NULL, KEY_RECORD, .record = &(const record){"an effect", (const key[]){__VA_ARGS__, {0}}, parts,                \
                                                 .tag = RIC_EFFECT_##op_name, .tag_column = TAG_COLUMN(row, op),     \
                                                 .check = ric_check_effect, .finish = ric_finish_effect}}
// clang-format on

#define ON_UNITS .also[0] = &who_record, .also[1] = &if_record
#define ON_UNITS_AIMED ON_UNITS, .also[2] = &place_record
#define ON_SCENE .also[0] = &witness_record, .also[1] = &if_record
#define ON_SCENE_AIMED ON_SCENE, .also[2] = &place_record

#define NAMES(kind) KEY_REQUIRED, .refers = &(kind), COLUMN(row, id)
#define DECLARES(kind) KEY_REQUIRED | KEY_DECLARES, .refers = &(kind), COLUMN(row, id)
#define AMOUNT RANGE(-MOST_AMOUNT, MOST_AMOUNT), COLUMN(row, amount)
#define MOVE_WORDS WORDS("toward", "away", "around", "front", "flank", "behind", "random", COMPASS_WORDS)
#define WAY KEY_REQUIRED, .pack = ric_pack_way, COLUMN(row, id)
#define DISTANCE \
    "How far from what it is aimed at it ends. From a unit, 1 by default.", RANGE(1, 1000), COLUMN(row, distance)

static const key remove_forms[] = {
    {.type = KEY_BOOLEAN},
    {NULL, KEY_REFERENCE, .refers = &ric_unit_name_kind},
    {0},
};

static const key effect_forms[] = {
    {NULL, KEY_WORD, "An effect that needs no more said.", WORDS("strike", "interrupt", "remove"),
     .pack = ric_pack_bare_effect},
    EFFECT(STRIKE, ON_UNITS,
           {"strike", KEY_BOOLEAN, "The user strikes, with the technique's attack.", .flags = KEY_REQUIRED}),
    EFFECT(MOVE, ON_UNITS_AIMED,
           {"move", KEY_WORD, "Takes steps this way, from what the effect is aimed at.", WAY, MOVE_WORDS},
           {"squares", KEY_INTEGER, "The most steps.", RANGE(1, 1000), .fallback = "1", COLUMN(row, amount)},
           {"distance", KEY_INTEGER, DISTANCE},
           {"lookahead", KEY_INTEGER,
            "How many steps a unit that moves away thinks ahead, to keep out of corners. Less is faster.", RANGE(0, 50),
            .fallback = "12", COLUMN(row, lookahead)}),
    EFFECT(TELEPORT, ON_UNITS_AIMED,
           {"teleport", KEY_WORD, "Skips straight to where such a move would lead.", WAY, MOVE_WORDS},
           {"squares", KEY_INTEGER, "The farthest; by default, any distance.", RANGE(1, 1000), COLUMN(row, amount)},
           {"distance", KEY_INTEGER, DISTANCE}),
    EFFECT(TURN, ON_UNITS_AIMED,
           {"turn", KEY_WORD, "Faces this way. `alike` is as the unit aimed at faces.", WAY,
            WORDS("toward", "away", "alike", "random", COMPASS_WORDS)}),
    EFFECT(SWAP, ON_UNITS,
           {"swap", KEY_FORMS, "Changes places with this unit.", KEY_REQUIRED, .forms = ric_role_forms,
            .pack = ric_pack_role, COLUMN(row, anchor)}),
    EFFECT(SET_STATE, ON_UNITS, {"set_state", KEY_REFERENCE, "Enters this state.", NAMES(ric_state_kind)}),
    EFFECT(ADD_STATUS, ON_UNITS, {"add_status", KEY_REFERENCE, "Gains or renews this status.", NAMES(ric_status_kind)},
           {"beats", KEY_INTEGER, "How long it lasts, instead of the status's own time.", RANGE(1, 65535),
            COLUMN(row, amount)}),
    EFFECT(REMOVE_STATUS, ON_UNITS, {"remove_status", KEY_REFERENCE, "Loses this status.", NAMES(ric_status_kind)}),
    EFFECT(
        ADD_HEALTH, ON_UNITS,
        {"add_health", KEY_INTEGER, "Heals this much, or when negative hurts, past any armor.", KEY_REQUIRED, AMOUNT}),
    EFFECT(HEAL_WOUNDS, ON_UNITS,
           {"heal_wounds", KEY_INTEGER, "Takes this much off the wound of each part that is not missing.", KEY_REQUIRED,
            RANGE(1, 65535), COLUMN(row, amount)}),
    EFFECT(ADD_FATIGUE, ON_UNITS,
           {"add_fatigue", KEY_INTEGER, "Gains this much to spend, or when negative loses it.", KEY_REQUIRED, AMOUNT}),
    EFFECT(ADD_ATTRIBUTE, ON_UNITS,
           {"add_attribute", KEY_REFERENCE, "Changes this attribute.", DECLARES(ric_attribute_kind)},
           {"by", KEY_INTEGER, "How much.", .fallback = "1", AMOUNT}),
    EFFECT(SET_TEAM, ON_UNITS, {"set_team", KEY_REFERENCE, "Joins this team.", DECLARES(ric_team_kind)}),
    EFFECT(INTERRUPT, ON_UNITS,
           {"interrupt", KEY_BOOLEAN, "Loses the technique that it is winding up.", .flags = KEY_REQUIRED}),
    EFFECT(USE, ON_UNITS_AIMED,
           {"use", KEY_REFERENCE, "Performs this technique next, known or not, for no time or fatigue.",
            NAMES(ric_technique_kind)}),
    EFFECT(REMOVE, ON_UNITS,
           {"remove", KEY_FORMS, "Leaves the stage: `true`, or the name of the unit that does.", KEY_REQUIRED,
            .forms = remove_forms}),
    EFFECT(SPAWN, ON_SCENE_AIMED,
           {"spawn", KEY_REFERENCE, "Brings this unit on stage, at its own square unless aimed.",
            NAMES(ric_unit_name_kind)}),
    EFFECT(SET_TERRAIN, ON_SCENE_AIMED,
           {"set_terrain", KEY_REFERENCE, "Lays this terrain where it is aimed, or else under `who` or the user.",
            NAMES(ric_terrain_kind)}),
    EFFECT(ADD_COUNTER, ON_SCENE, {"add_counter", KEY_REFERENCE, "Changes this counter.", NAMES(ric_counter_kind)},
           {"by", KEY_INTEGER, "How much.", .fallback = "1", AMOUNT}),
    EFFECT(SET_COUNTER, ON_SCENE, {"set_counter", KEY_REFERENCE, "Sets this counter.", NAMES(ric_counter_kind)},
           {"to", KEY_INTEGER, "Its new value.", KEY_REQUIRED, AMOUNT}),
    EFFECT(SAY, ON_SCENE,
           {"say", KEY_TEXT, "A line for the player, from the narrator unless `who` speaks it.", KEY_REQUIRED,
            COLUMN(row, id)}),
    EFFECT(SIGNAL, ON_SCENE,
           {"signal", KEY_REFERENCE, "Sends this signal to the game's own code.", NAMES(ric_signal_kind)},
           {"value", KEY_INTEGER, "A number to send with it.", AMOUNT}),
    EFFECT(NEXT_SCENE, ON_SCENE,
           {"next_scene", KEY_REFERENCE, "Ends the scene with this beat, and goes on to this one.",
            NAMES(ric_scene_kind)}),
    {0},
};

const key ric_effect_item = {NULL, KEY_FORMS, "An effect.", KEY_TAGGED, .forms = effect_forms};

#define CUE .table = RIC_TABLE_lists, COLUMN(ric_trigger_row, subjects)

/* In the order of ric_end, with RIC_HIT_DEALT in place of none. */
#define HIT_WORDS WORDS("dealt", "taken", "blocked", "no_target", "missed")

static const key trigger_keys[] = {
    {"on_enter", KEY_LIST, "Fires for each unit that comes into this area.",
     ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_area_kind), CUE},
    {"on_exit", KEY_LIST, "Fires for each unit that moves out of this area.",
     ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_area_kind), CUE},
    {"on_state", KEY_LIST, "Fires for each unit that enters this state. The source is whoever caused it.",
     ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_state_kind), CUE},
    {"on_technique", KEY_LIST,
     "Fires for each unit that resolves this technique, or one with this tag. The source is its target.", LABELS, CUE},
    {"on_hit", KEY_LIST,
     "Fires for the unit that a blow was aimed at, or with `dealt` the one that landed it. The source is the other.",
     ONE_OR_MORE(KEY_WORD, HIT_WORDS), CUE},
    {"on_beat", KEY_INTEGER, "Fires at the start of every beat that is a multiple of this.", RANGE(1, MOST_AMOUNT),
     .pack = ric_pack_period, COLUMN(ric_trigger_row, subjects)},
    {"who", KEY_RECORD,
     "The units that can raise it. By default anyone can raise a scene's, and only its carrier any other.", FILTER,
     .pack = ric_pack_role, COLUMN(ric_trigger_row, who)},
    {"when", KEY_FORMS, "Alone, it fires as this turns true. Beside an `on_` key, this must also hold.", KEY_TAGGED,
     CONDITION, COLUMN(ric_trigger_row, when)},
    {"repeatable", KEY_BOOLEAN, "Whether it fires more than once.", .fallback = "false",
     COLUMN(ric_trigger_row, repeatable)},
    {"halts", KEY_BOOLEAN, "Whether the move that raised it ends on that square.", .fallback = "false",
     COLUMN(ric_trigger_row, halts)},
    {"after", KEY_INTEGER, "Delays the effects to the start of the beat that is this many later.",
     RANGE(0, MOST_AMOUNT), .fallback = "0", COLUMN(ric_trigger_row, after)},
    {"effects", KEY_LIST, "What happens, in order.", .item = &ric_effect_item, .table = RIC_TABLE_effects,
     COLUMN(ric_trigger_row, effects)},
    {0},
};
const record ric_trigger_record = {"a trigger",
                                   trigger_keys,
                                   {&ric_detail_keys},
                                   .table = RIC_TABLE_triggers,
                                   .check = ric_check_trigger,
                                   .finish = ric_finish_trigger};
const key ric_trigger_item = {NULL, KEY_RECORD, .record = &ric_trigger_record};
const kind ric_trigger_kind = {"triggers", "trigger",        "Effects that wait for something to happen.",
                               KIND_OWNED, RIC_KIND_TRIGGER, &ric_trigger_record};
