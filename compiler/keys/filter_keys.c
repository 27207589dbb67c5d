/* The keys of filters and conditions. pack/test_rows.c turns them into chains of tests. */
#include "check/world.h"
#include "keys/exchange_keys.h"
#include "keys/world_keys.h"
#include "pack/world.h"

#define ARC_WORDS WORDS("front", "flank", "deep_flank", "backstab"), .first = RIC_ARC_FRONT
#define ROLE_WORDS WORDS("user", "target", "source"), .first = RIC_ROLE_USER

const key ric_label_item = {NULL, KEY_ID, "A technique, or a tag that techniques have.", .pack = ric_pack_label};

const key ric_role_forms[] = {
    {NULL, KEY_WORD, ROLE_WORDS},
    {NULL, KEY_RECORD, FILTER},
    {0},
};

// clang-format off
#define BOUND_KEYS(type, lowest, highest)                                    \
    {"at_least", type, "The least that it may be.", RANGE(lowest, highest)}, \
    {"at_most", type, "The most that it may be.", RANGE(lowest, highest)}
// clang-format on

static const record bounds_record = {"a bound", (const key[]){BOUND_KEYS(KEY_INTEGER, -MOST_AMOUNT, MOST_AMOUNT), {0}},
                                     .shorthand = "at_least", .check = ric_check_bounds};

/* It has no shorthand, because `health: 30%` could as well mean at most as at least. */
static const record share_record = {"a bound", (const key[]){BOUND_KEYS(KEY_NUMBER, 0, 1), {0}},
                                    .check = ric_check_bounds};

static const key near_keys[] = {
    {"terrain", KEY_REFERENCE, "The terrain.", KEY_REQUIRED, .refers = &ric_terrain_kind},
    {"within", KEY_INTEGER, "How near one of its squares must be; 0 is underfoot.", RANGE(0, 50), .fallback = "1"},
    {0},
};
const record ric_near_record = {"nearness to terrain", near_keys, .shorthand = "terrain"};

static const key filter_keys[] = {
    {"unit", KEY_LIST, "Is the unit of this name.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_unit_name_kind)},
    {"creature", KEY_LIST, "Is this creature, or one that extends it.",
     ONE_OR_MORE(KEY_REFERENCE, .flags = KEY_OR_ABSTRACT, .refers = &ric_creature_kind)},
    {"tag", KEY_LIST, "Its creature has this tag.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_tag_kind)},
    {"team", KEY_LIST, "Is on this team.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_team_kind)},
    {"relation", KEY_LIST, "What it is to the user. No one is their own ally.",
     ONE_OR_MORE(KEY_WORD, WORDS("self", "ally", "enemy"))},
    {"state", KEY_LIST, "Is in this state.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_state_kind)},
    {"status", KEY_LIST, "Has this status.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_status_kind)},
    {"can_act", KEY_BOOLEAN, .help = "Whether its state, its statuses and its wounds let it act."},
    {"in", KEY_LIST, "Stands in this area.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_area_kind)},
    {"near", KEY_RECORD, "Stands near a terrain.", .record = &ric_near_record},
    {"within", KEY_INTEGER, "Is at most this far from the user.", RANGE(0, RIC_ANY_RANGE)},
    {"beyond", KEY_INTEGER, "Is more than this far from the user.", RANGE(0, RIC_ANY_RANGE)},
    {"arc", KEY_LIST, "Stands in this arc of the user's: `backstab` is behind the user.",
     ONE_OR_MORE(KEY_WORD, ARC_WORDS)},
    {"exposes", KEY_LIST, "Shows this arc of its own to the user: `backstab` has its back turned.",
     ONE_OR_MORE(KEY_WORD, ARC_WORDS)},
    {"in_sight", KEY_BOOLEAN, .help = "Whether no solid terrain lies between it and the user."},
    {"from", KEY_WORD, "Who stands in for the user in `within`, `beyond`, `arc`, `exposes` and `in_sight`.",
     ROLE_WORDS},
    {"performing", KEY_LIST, "Is winding up this technique, or one with this tag.", LABELS},
    {"last_used", KEY_LIST, "The last technique that it resolved is this one, or has this tag.", LABELS},
    {"weapon", KEY_LIST, "Holds this weapon.", ONE_OR_MORE(KEY_REFERENCE, .refers = &ric_weapon_kind)},
    {"reach", KEY_RECORD, "The reach of its weapon. A bare number is `at_least`.", .record = &bounds_record},
    {"health", KEY_RECORD, "The share of its health that is left, as in `{at_most: 30%}`.", .record = &share_record},
    {"fatigue", KEY_RECORD, "The share of its fatigue that is left to spend.", .record = &share_record},
    {"attributes", KEY_MAP, "Bounds on its attributes. A bare number is `at_least`.",
     .index = &(const key){NULL, KEY_REFERENCE, .refers = &ric_attribute_kind},
     ITEM(KEY_RECORD, .record = &bounds_record)},
    {"or", KEY_LIST, "Fits at least one of these filters.", RANGE(1, 65535), ITEM(KEY_RECORD, FILTER)},
    {"not", KEY_LIST, "Does not fit this filter, or any of these.", RANGE(1, 65535), ITEM(KEY_RECORD, FILTER)},
    {0},
};
const record ric_filter_record = {"a filter", filter_keys, .check = ric_check_filter};

static const key condition_item = {NULL, KEY_FORMS, .flags = KEY_TAGGED, .forms = ric_condition_forms};

// clang-format off
#define CONDITION_FORM(checker, ...) \
    {NULL, KEY_RECORD, .record = &(const record){"a condition", (const key[]){__VA_ARGS__, {0}}, .check = (checker)}}
// clang-format on

const key ric_condition_forms[] = {
    CONDITION_FORM(NULL, {"any", KEY_RECORD, "Some unit fits this filter.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(NULL, {"none", KEY_RECORD, "No unit fits this filter.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(NULL,
                   {"every", KEY_RECORD, "Some unit fits this filter, and all who do fit `is`.", KEY_REQUIRED, FILTER},
                   {"is", KEY_RECORD, "What they must all fit.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(ric_check_bounds,
                   {"count", KEY_RECORD, "The number of units that fit this filter.", KEY_REQUIRED, FILTER},
                   BOUND_KEYS(KEY_INTEGER, 0, MOST_AMOUNT)),
    CONDITION_FORM(ric_check_bounds,
                   {"counter", KEY_REFERENCE, "The value of this counter.", KEY_REQUIRED, .refers = &ric_counter_kind},
                   BOUND_KEYS(KEY_INTEGER, -MOST_AMOUNT, MOST_AMOUNT)),
    CONDITION_FORM(NULL, {"beat", KEY_RECORD, "The number of the beat. A bare number is `at_least`.", KEY_REQUIRED,
                          .record = &bounds_record}),
    CONDITION_FORM(NULL, {"chance", KEY_NUMBER,
                          "Holds this often. It is drawn each time for an effect, and elsewhere once a beat.",
                          KEY_REQUIRED, RANGE(0, 1)}),
    CONDITION_FORM(NULL, {"user", KEY_RECORD, "The user fits this filter.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(NULL, {"target", KEY_RECORD, "The target fits this filter.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(NULL, {"source", KEY_RECORD, "The source fits this filter.", KEY_REQUIRED, FILTER}),
    CONDITION_FORM(
        NULL, {"hit", KEY_BOOLEAN, "Whether an earlier `strike` in this list of effects hit.", .flags = KEY_REQUIRED}),
    CONDITION_FORM(NULL, {"blocked", KEY_BOOLEAN, "Whether it was blocked.", .flags = KEY_REQUIRED}),
    CONDITION_FORM(NULL,
                   {"using", KEY_LIST, "The technique at hand is this one, or has this tag.", KEY_REQUIRED, LABELS}),
    CONDITION_FORM(NULL, {"and", KEY_LIST, "All of these conditions hold.", KEY_REQUIRED, RANGE(1, 65535),
                          .item = &condition_item}),
    CONDITION_FORM(NULL, {"or", KEY_LIST, "At least one of these conditions holds.", KEY_REQUIRED, RANGE(1, 65535),
                          .item = &condition_item}),
    CONDITION_FORM(NULL, {"not", KEY_FORMS, "This condition does not hold.", KEY_REQUIRED | KEY_TAGGED,
                          .forms = ric_condition_forms}),
    {0},
};
