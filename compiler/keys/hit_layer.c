#include "check/hit_checks.h"
#include "expand/body.h"
#include "pack/body_rows.h"

static const kind *const kinds[] = {&ric_rules_kind,  &ric_body_kind, &ric_part_tag_kind,  &ric_child_weights_kind,
                                    &ric_stance_kind, &ric_grip_kind, &ric_technique_kind, NULL};

const layer ric_hit_layer = {kinds, .expand = ric_expand_bodies, .check = ric_check_hit_design,
                             .pack = ric_pack_bodies};
