/* The keys of `stances` and `grips`. */
#include "keys/hit_keys.h"
#include "pack/pose_rows.h"

const char *const ric_height_words[] = {"low", "mid", "high", NULL};
const char *const ric_angle_words[] = {"frontal", "inside", "outside", "inside_flank", "outside_flank", "rear", NULL};

static const key exposure_keys[] = {
    {"weight", KEY_NUMBER, "How often each selected part is hit, relative to the others.", .min = 0, .max = NO_MAXIMUM},
    {"height", KEY_WORD, "The band that it is in.", .fallback = "mid", .words = ric_height_words},
    {0},
};

static const record exposure_record = {"an exposure", exposure_keys, .shorthand = "weight"};
static const key exposure_item = {.type = KEY_RECORD, .record = &exposure_record};

static const key from_keys[] = {
    {"frontal", KEY_REFERENCE, "The stance to use against a frontal attack.", .refers = &ric_stance_kind},
    {"inside", KEY_REFERENCE, "The stance to use against the inside angle.", .refers = &ric_stance_kind},
    {"outside", KEY_REFERENCE, "The stance to use against the outside angle.", .refers = &ric_stance_kind},
    {"inside_flank", KEY_REFERENCE, "The stance to use against the inside flank.", .refers = &ric_stance_kind},
    {"outside_flank", KEY_REFERENCE, "The stance to use against the outside flank.", .refers = &ric_stance_kind},
    {"rear", KEY_REFERENCE, "The stance to use against the rear.", .refers = &ric_stance_kind},
    {0},
};

static const record from_record = {"'from'", .keys = from_keys};

static const key stance_keys[] = {
    {"body", KEY_REFERENCE, "The body that takes it. Bodies that extend that one can take it too.",
     KEY_REQUIRED | KEY_OR_ABSTRACT, .refers = &ric_body_kind},
    {"exposures", KEY_MAP, "Weights and heights, by part: `finger`, `left_finger` or `left_finger_2`.", KEY_REQUIRED,
     .item = &exposure_item},
    {"all_heights", KEY_WORD, "Puts every part in this band, whatever the arms do.", .words = ric_height_words},
    {"mirror", KEY_BOOLEAN, "A left-handed fighter takes it with left and right swapped.", .fallback = "true"},
    {"from", KEY_RECORD, "Other stances, whose exposures are used against certain angles.", .record = &from_record},
    {0},
};

static const record stance_record = {"a stance", stance_keys, .also = {&ric_definition_keys}};

const kind ric_stance_kind = {
    "stances",    "stance",        "How a body's parts are exposed, written for a right-hander.",
    KIND_DEFINED, RIC_KIND_STANCE, &stance_record};

static const key grip_side_keys[] = {
    {"arm", KEY_NUMBER, "Multiplies the weight of that side's arm.", MULTIPLIER, .fallback = "1"},
    {"hand", KEY_NUMBER, "Multiplies the weight of that side's hand.", MULTIPLIER, .fallback = "1"},
    {0},
};

static const record grip_side_record = {"a side of a grip", .keys = grip_side_keys};

static const key grip_keys[] = {
    {"hands", KEY_INTEGER, "How many hands hold the weapon.", RANGE(1, 2), .fallback = "1"},
    {"main_side", KEY_RECORD, "The weapon side.", .record = &grip_side_record},
    {"off_side", KEY_RECORD, "The other side.", .record = &grip_side_record},
    {0},
};

static const record grip_record = {"a grip", grip_keys, .also = {&ric_exchange_grip_keys, &ric_definition_keys},
                                   .table = RIC_TABLE_grips, .finish = ric_fill_grip_row};

const kind ric_grip_kind = {"grips",      "grip",        "How holding a weapon exposes the arms and hands.",
                            KIND_DEFINED, RIC_KIND_GRIP, &grip_record};
