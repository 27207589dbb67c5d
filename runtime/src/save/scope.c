#include "save/scope.h"

#include "save/format.h"
#include "world/unit.h"

const ric_value_row *ric_counter_of_scene(const ric_pack *pack, ric_id scene, ric_id counter)
{
    return ric_find_value(pack, RIC_ROWS(pack, scenes)[scene].counters, counter);
}

const ric_value_row *ric_attribute_of_creature(const ric_pack *pack, uint32_t creature, ric_id attribute)
{
    return ric_find_value(pack, RIC_ROWS(pack, creatures)[creature].attributes, attribute);
}

bool ric_is_home_of_counter(const ric_pack *pack, ric_id scene, ric_id counter)
{
    return ric_counter_of_scene(pack, scene, counter) != NULL || ric_counter_of_scene(pack, 0, counter) != NULL;
}

bool ric_scene_has_area(const ric_pack *pack, ric_id scene, ric_id area)
{
    ric_span areas = RIC_ROWS(pack, scenes)[scene].areas;

    for (uint32_t i = 0; i < areas.count; i++) {
        if (RIC_ROWS(pack, areas)[areas.first + i].area == area) {
            return true;
        }
    }

    return false;
}

bool ric_scene_has_name(const ric_pack *pack, ric_id scene, ric_id name)
{
    ric_span guests = RIC_ROWS(pack, scenes)[scene].guests;

    for (uint32_t i = 0; i < guests.count; i++) {
        if (RIC_ROWS(pack, lists)[guests.first + i] == name) {
            return true;
        }
    }

    return ric_find_placement(pack, scene, name) != NULL;
}

ric_id ric_team_of_placement(const ric_pack *pack, const ric_placement_row *row)
{
    return (ric_id)(row->team != 0 ? row->team : RIC_ROWS(pack, creatures)[ric_form_of_placement(row)].team);
}

bool ric_scene_has_team(const ric_pack *pack, ric_id scene, ric_id team)
{
    ric_span placements = RIC_ROWS(pack, scenes)[scene].placements;
    const ric_placement_row *row = &RIC_ROWS(pack, placements)[placements.first];

    for (uint32_t i = 0; i < placements.count; i++, row++) {
        if (ric_team_of_placement(pack, row) == team) {
            return true;
        }
    }

    return false;
}

bool ric_saves_hold(const ric_pack *pack, ric_kind kind)
{
    bool is_held = false;

    if (kind == RIC_KIND_DAMAGE_TYPE) {
        return ric_needs_feature(pack, RIC_FEATURE_BLOW_FACTS);
    }

    for (uint32_t type = 1; type < RIC_RECORD_END; type++) {
        is_held |= ric_record_row_of(type)->subject == kind;
    }

    for (uint32_t tag = 1; tag < RIC_TAG_END; tag++) {
        is_held |= ric_field_numbered(tag)->form == kind;
    }

    return is_held && kind != RIC_KIND_NONE;
}
