/* The keys of `bodies` and `child_weights`. */
#include "keys/hit_keys.h"

const char *const ric_facing_words[] = {"any", "front", "back", "outer", "inner", NULL};
const char *const ric_side_words[] = {"", "left", "right", NULL};
const char *const ric_limb_words[] = {"", "arm", "hand", "leg", NULL};

static const key vital_forms[] = {
    {.type = KEY_BOOLEAN},
    {.type = KEY_WORD, WORDS("last")},
    {0},
};

static const key part_keys[] = {
    {"parent", KEY_ID, .help = "The tag of the part that it hangs from. Only the root has none."},
    {"paired", KEY_BOOLEAN, "There is a left and a right, each with its own descendants.", .fallback = "false"},
    {"side", KEY_WORD, "It is a lone part on one side, as a crab's great claw is.", .words = ric_side_words + 1,
     .first = RIC_SIDE_LEFT},
    {"count", KEY_INTEGER, "It has this many numbered copies, each with its own descendants.", RANGE(1, RIC_MAX_PARTS)},
    {"limb", KEY_WORD, "How grips, arms and footwork move it. Descendants inherit this.", .words = ric_limb_words + 1,
     .first = RIC_LIMB_ARM},
    {"facing", KEY_WORD, "Which way it faces, which decides the angles that can reach it.", .fallback = "any",
     .words = ric_facing_words},
    {"vital", KEY_FORMS, "Losing it puts the fighter down; with `last`, only losing its last copy does.",
     .fallback = "false", .forms = vital_forms},
    {"capacity", KEY_INTEGER, "The damage that disables it. Without this, none does.", RANGE(1, 65535)},
    {"severable", KEY_BOOLEAN, "A cutting blow that brings it to its capacity takes it off.", .fallback = "false"},
    {"minor", KEY_BOOLEAN, "Losing it does not lame its leg, as with a toe.", .fallback = "false"},
    {"inside", KEY_NUMBER, "It is an organ, which damage to its parent reaches with this chance.", RANGE(0.000001, 1)},
    {0},
};

static const record part_record = {"a part", part_keys, .also = {&ric_detail_keys}};
static const key part_item = {.type = KEY_RECORD, .record = &part_record};

static const key body_keys[] = {
    {"parts", KEY_MAP, "Its parts, by tag.", KEY_REQUIRED, .item = &part_item},
    {"default_stance", KEY_REFERENCE, "The stance that it starts in.", .refers = &ric_stance_kind},
    {"child_weights", KEY_REFERENCE, "How a part's weight is shared with its children.",
     .refers = &ric_child_weights_kind},
    {0},
};

static const record body_record = {"a body", body_keys, .also = {&ric_definition_keys}};

const kind ric_body_kind = {"bodies", "body", "Anatomy: a tree of parts.", KIND_DEFINED, RIC_KIND_BODY, &body_record};

const kind ric_part_tag_kind = {"part_tags", "part tag",        "What the copies of a part are all called.",
                                KIND_FREE,   RIC_KIND_PART_TAG, NULL};

static const key share = {.type = KEY_NUMBER, RANGE(0, 1)};
static const key share_table = {.type = KEY_MAP, .item = &share};

static const key child_weights_keys[] = {
    {"tables", KEY_MAP, "For a tag, the shares that it keeps and that go to its direct children's tags. They total 1.",
     .item = &share_table},
    {0},
};

static const record child_weights_record = {"a set of child weights", child_weights_keys,
                                            .also = {&ric_definition_keys}};

const kind ric_child_weights_kind = {
    "child_weights", "child-weight set", "Lets a stance list a hand and leave out its fingers.",
    KIND_DEFINED,    RIC_KIND_NONE,      &child_weights_record};
