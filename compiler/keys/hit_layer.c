#include "check/hit_checks.h"
#include "expand/body.h"
#include "pack/body_rows.h"

static const kind *const kinds[] = {&rules_kind,  &body_kind, &part_tag_kind,  &child_weights_kind,
                                    &stance_kind, &grip_kind, &technique_kind, NULL};

const layer hit_layer = {kinds, .expand = expand_bodies, .check = check_hit_design, .pack = pack_bodies};
