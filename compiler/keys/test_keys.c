/* A test may not bring a name into being, since that would change the pack. So the names that exist just by being
   used, and those that belong to another definition, are plain ids here, and check/expectations.c looks them up. */
#include "keys/test_keys.h"

#include "check/expectations.h"
#include "keys/event_facts.h"
#include "keys/event_words.h"
#include "keys/exchange_keys.h"
#include "keys/world_keys.h"

#define ANY_AMOUNT RANGE(-2000000000, 2000000000)

static const key range_keys[] = {
    {"at_least", KEY_INTEGER, "The lowest that passes.", ANY_AMOUNT},
    {"at_most", KEY_INTEGER, "The highest that passes.", ANY_AMOUNT},
    {0},
};
static const record range_record = {"a range", range_keys, .check = ric_check_range};

static const key amount_forms[] = {
    {NULL, KEY_INTEGER, ANY_AMOUNT},
    {NULL, KEY_RECORD, .record = &range_record},
    {0},
};

#define AMOUNT .forms = amount_forms
#define ANY_OF(kind) ONE_OR_MORE(KEY_REFERENCE, .refers = &(kind))
#define ANY_WORD(list) ONE_OR_MORE(KEY_WORD, .words = (list))
#define ANY_ID ONE_OR_MORE(KEY_ID, .flags = 0)
#define A_SQUARE RANGE(2, 2), .item = &ric_coordinate_item
#define BY(kind) .index = (&(const key){NULL, KEY_REFERENCE, .refers = &(kind)})

static const key facts[] = {
    {"beat", KEY_FORMS, "When it happens; 0 is the start.", AMOUNT},
    {"unit", KEY_LIST, "The unit that acts, or that it happens to.", ANY_OF(ric_unit_name_kind)},
    {"target", KEY_LIST, "The unit that a technique, a strike or a signal is aimed at.", ANY_OF(ric_unit_name_kind)},
    {"source", KEY_LIST, "The unit that caused it.", ANY_OF(ric_unit_name_kind)},
    {"creature", KEY_LIST, "What spawns.", ANY_OF(ric_creature_kind)},
    {"technique", KEY_LIST, "The technique at hand.", ANY_OF(ric_technique_kind)},
    {"state", KEY_LIST, "The state that is entered.", ANY_OF(ric_state_kind)},
    {"status", KEY_LIST, "The status that is gained or lost.", ANY_OF(ric_status_kind)},
    {"attribute", KEY_LIST, "The attribute that changes.", ANY_OF(ric_attribute_kind)},
    {"team", KEY_LIST, "The team that is joined.", ANY_OF(ric_team_kind)},
    {"terrain", KEY_LIST, "The terrain that is laid.", ANY_OF(ric_terrain_kind)},
    {"counter", KEY_LIST, "The counter that changes.", ANY_OF(ric_counter_kind)},
    {"scene", KEY_LIST, "The scene that comes next.", ANY_OF(ric_scene_kind)},
    {"signal", KEY_LIST, "The signal that is sent.", ANY_ID},
    {"trigger", KEY_LIST, "The trigger that fires.", ANY_ID},
    {"outcome", KEY_LIST, "The outcome that ends the scene.", ANY_ID},
    {"result", KEY_LIST, "How a strike ends, or how an outcome went.",
     ONE_OR_MORE(KEY_WORD, WORDS("hit", "blocked", "no_target", "missed", "victory", "defeat", "draw"))},
    {"reason", KEY_LIST, "Why an order is refused, a technique fails or the scene stops.", ANY_WORD(ric_reason_words)},
    {"text", KEY_TEXT, .help = "Words that what is said contains."},
    {"at", KEY_LIST, "The square where it happens.", A_SQUARE},
    {"from", KEY_LIST, "The square that a step or a teleport leaves.", A_SQUARE},
    {"to", KEY_LIST, "The square that a step or a teleport ends on.", A_SQUARE},
    {"distance", KEY_FORMS, "How far a teleport goes.", AMOUNT},
    {"facing", KEY_LIST, "The way that the unit then faces.", ANY_WORD(ric_compass_words)},
    {"beats", KEY_FORMS, "How long a technique takes, or a status lasts; 0 is a permanent one.", AMOUNT},
    {"amount", KEY_FORMS, "A change of health, wounds or fatigue.", AMOUNT},
    {"value", KEY_FORMS, "What a counter or an attribute becomes, or the number sent with a signal.", AMOUNT},
    {"arc", KEY_LIST, "The target's arc that a strike comes from.", ANY_WORD(ric_strike_arc_words)},
    {"angle", KEY_LIST, "The angle that a strike comes from.", ANY_WORD(ric_angle_words)},
    {"part", KEY_LIST, "The part that is hit.", ANY_ID},
    {"surface", KEY_LIST, "The surface of that part.", ANY_WORD(ric_surface_words)},
    {"hooked", KEY_BOOLEAN, .help = "Whether the hit hooks around to the back."},
    {"force", KEY_FORMS, "A hit's damage before armor.", AMOUNT},
    {"armor", KEY_LIST, "A piece that is in the way of the hit.", RANGE(0, 65535),
     ITEM(KEY_REFERENCE, .refers = &ric_armor_kind)},
    {"absorbed", KEY_FORMS, "What armor and other protection take off a hit.", AMOUNT},
    {"damage", KEY_FORMS, "What gets through.", AMOUNT},
    {"harm", KEY_LIST, "What becomes of the part.", ANY_WORD(ric_harm_words)},
    {"organ", KEY_LIST, "The organ that the damage passes on to.", ANY_ID},
    {"organ_harm", KEY_LIST, "What becomes of that organ.", ANY_WORD(ric_harm_words)},
    {"felled", KEY_BOOLEAN, .help = "Whether the hit puts its target down."},
    {0},
};
const record ric_fact_keys = {"an event's facts", .keys = facts};

static const key pattern_keys[] = {
    {"event", KEY_WORD, "The type of event.", KEY_REQUIRED, .words = ric_event_type_words + 1},
    {0},
};
static const record pattern_record = {"an event", pattern_keys, {&ric_fact_keys}, .shorthand = "event"};

#define PATTERN .record = &pattern_record

static const key count_keys[] = {
    {"times", KEY_FORMS, "How many such events each run has.", KEY_REQUIRED, AMOUNT},
    {0},
};
static const record count_record = {"a count", count_keys, .also = {&pattern_record}};

#define EVERY_KEYS                                                                                   \
    {"every", KEY_RECORD, "The events to look at.", KEY_REQUIRED, PATTERN},                          \
    {                                                                                                \
        "is", KEY_RECORD, "The facts that they should have.", KEY_REQUIRED, .record = &ric_fact_keys \
    }

static const record always_record = {"a rule for every event", .keys = (const key[]){EVERY_KEYS, {0}}};

#define SHARE_KEYS                                                                       \
    {"at_least", KEY_NUMBER, "The lowest share that passes, such as 55%.", RANGE(0, 1)}, \
    {                                                                                    \
        "at_most", KEY_NUMBER, "The highest share that passes.", RANGE(0, 1)             \
    }

static const key runs_keys[] = {
    {"runs", KEY_RECORD, "Measures the share of runs that have such an event.", KEY_REQUIRED, PATTERN},
    SHARE_KEYS,
    {0},
};
static const key share_keys[] = {EVERY_KEYS, SHARE_KEYS, {0}};
static const key mean_keys[] = {
    {"mean", KEY_WORD, "Measures the mean of this fact, over the events that have it.", KEY_REQUIRED,
     WORDS("beat", "beats", "distance", "amount", "value", "force", "absorbed", "damage")},
    {"of", KEY_RECORD, "The events to look at.", KEY_REQUIRED, PATTERN},
    {"at_least", KEY_NUMBER, "The lowest mean that passes.", ANY_AMOUNT},
    {"at_most", KEY_NUMBER, "The highest mean that passes.", ANY_AMOUNT},
    {0},
};
static const key rate_forms[] = {
    {NULL, KEY_RECORD, .record = &(const record){"a rate of runs", runs_keys, .check = ric_check_range}},
    {NULL, KEY_RECORD, .record = &(const record){"a rate of events", share_keys, .check = ric_check_range}},
    {NULL, KEY_RECORD, .record = &(const record){"a mean", mean_keys, .check = ric_check_range}},
    {0},
};

static const key order_keys[] = {
    {"unit", KEY_REFERENCE, "Who is to do it.", KEY_REQUIRED, .refers = &ric_unit_name_kind},
    {"use", KEY_REFERENCE, "The technique.", .refers = &ric_technique_kind},
    {"wait", KEY_BOOLEAN, .help = "Rests for a beat, instead of using a technique."},
    {"target", KEY_REFERENCE, "The unit to aim at.", .refers = &ric_unit_name_kind},
    {"area", KEY_ID, .help = "An area to aim at."},
    {"at", KEY_LIST, "A square to aim at.", A_SQUARE},
    {"facing", KEY_WORD, "The way to face, for a technique that turns.", .words = ric_compass_words},
    {"beat", KEY_INTEGER, "Not before this beat. By default, as soon as the unit's earlier orders are done.",
     RANGE(1, MAX_BEATS)},
    {0},
};
static const record order_record = {"an order", order_keys, .check = ric_check_order_keys};

static const key final_unit_keys[] = {
    {"on_stage", KEY_BOOLEAN, .help = "Whether it is on stage."},
    {"at", KEY_LIST, "Its square.", A_SQUARE},
    {"in", KEY_ID, .help = "An area that it stands in."},
    {"distance", KEY_MAP, "How far it is from other units.", BY(ric_unit_name_kind), ITEM(KEY_FORMS, AMOUNT)},
    {"facing", KEY_LIST, "The way that it faces.", ANY_WORD(ric_compass_words)},
    {"state", KEY_LIST, "Its state.", ANY_OF(ric_state_kind)},
    {"team", KEY_LIST, "Its team.", ANY_OF(ric_team_kind)},
    {"stance", KEY_LIST, "Its stance.", ANY_OF(ric_stance_kind)},
    {"health", KEY_FORMS, "The health that it has left.", AMOUNT},
    {"fatigue", KEY_FORMS, "The fatigue that it has left to spend.", AMOUNT},
    {"statuses", KEY_LIST, "Statuses that it has, all of them.", ANY_OF(ric_status_kind)},
    {"without", KEY_LIST, "Statuses that it does not have.", ANY_OF(ric_status_kind)},
    {"attributes", KEY_MAP, "Its attributes.", BY(ric_attribute_kind), ITEM(KEY_FORMS, AMOUNT)},
    {"parts", KEY_MAP, "What has become of its parts.", ITEM(KEY_LIST, ANY_WORD(ric_part_state_words))},
    {"wounds", KEY_MAP, "The damage that its parts have taken.", ITEM(KEY_FORMS, AMOUNT)},
    {0},
};
static const record final_unit_record = {"a unit at the end", .keys = final_unit_keys};

static const key end_keys[] = {
    {"beat", KEY_FORMS, "The last beat that is played.", AMOUNT},
    {"units", KEY_MAP, "How units end up, by name.", BY(ric_unit_name_kind),
     ITEM(KEY_RECORD, .record = &final_unit_record)},
    {"counters", KEY_MAP, "What counters end at.", BY(ric_counter_kind), ITEM(KEY_FORMS, AMOUNT)},
    {0},
};
static const record end_record = {"the end", .keys = end_keys};

static const key test_keys[] = {
    {"scene", KEY_REFERENCE, "The scene to play.", KEY_REQUIRED, .refers = &ric_scene_kind},
    {"seeds", KEY_INTEGER, "It is played once with each seed from 1 to this.", RANGE(1, 1000000), .fallback = "10"},
    {"beats", KEY_INTEGER, "A run with no outcome stops after this beat.", RANGE(0, MAX_BEATS), .fallback = "1000"},
    {"journey", KEY_BOOLEAN, "Whether a run goes on to each next scene.", .fallback = "false"},
    {"orders", KEY_LIST, "What units are told to do, in place of their behaviors.",
     ITEM(KEY_RECORD, .record = &order_record)},
    {"expect", KEY_LIST, "Events that each run has in this order, with any others between.", ITEM(KEY_RECORD, PATTERN)},
    {"forbid", KEY_LIST, "Events that no run has.", ITEM(KEY_RECORD, PATTERN)},
    {"count", KEY_LIST, "Events that each run has so many times.", ITEM(KEY_RECORD, .record = &count_record)},
    {"always", KEY_LIST, "What is true of every event of some sort. At least one must occur.",
     ITEM(KEY_RECORD, .record = &always_record)},
    {"end", KEY_RECORD, "How things stand when each run is over.", .record = &end_record},
    {"rates", KEY_LIST, "Shares and means, over all the runs together.",
     ITEM(KEY_FORMS, .flags = KEY_TAGGED, .forms = rate_forms)},
    {0},
};
static const record test_record = {"a test", test_keys, .also = {&ric_definition_keys}};
const kind ric_test_kind = {"tests",      "test",        "A scene to play, and what must happen in it.",
                            KIND_DEFINED, RIC_KIND_NONE, &test_record};

static const kind *const test_kinds[] = {&ric_test_kind, NULL};

const layer ric_test_layer = {test_kinds, .expand = ric_check_tests, .verify = ric_check_tests_against_pack};
