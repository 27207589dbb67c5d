/* The keys that an exchange adds. */
#include "keys/layers.h"

static const key one_stance = {.type = KEY_REFERENCE, .flags = KEY_OR_ABSTRACT, .refers = &stance_kind};

static const key technique_keys[] = {
    {"implied_stance", KEY_LIST, "The stance held while it is performed.", .item = &one_stance},
    {"exit_stance", KEY_LIST, "The stance taken afterward.", .item = &one_stance},
    {0},
};

static const key attack_keys[] = {
    {"can_hook", KEY_BOOLEAN, "A hooked weapon may strike the back of the part.", .fallback = "false"},
    {0},
};

const record exchange_rules_keys = {.noun = "'rules'"};
const record exchange_grip_keys = {.noun = "a grip"};
const record exchange_technique_keys = {"a technique", .keys = technique_keys};
const record exchange_attack_keys = {"an attack", .keys = attack_keys};

static const kind *const kinds[] = {NULL};

const layer exchange_layer = {.kinds = kinds};
