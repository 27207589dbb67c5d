/* The keys that the world adds. */
#include "keys/layers.h"

const record world_rules_keys = {.noun = "'rules'"};
const record world_technique_keys = {.noun = "a technique"};

static const kind *const kinds[] = {NULL};

const layer world_layer = {.kinds = kinds};
