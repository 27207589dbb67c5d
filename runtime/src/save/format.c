#include "save/format.h"

#include "world/unit.h"

#define RECORD_ROW(number, name, shape, subject, traits, job) \
    [number] = {RIC_SHAPE_##shape, RIC_KIND_##subject, traits, RIC_JOB_##job},
static const ric_record_row save_records[RIC_RECORD_END] = {RIC_RECORDS(RECORD_ROW)};

#define FIELD_ROW(tag, shape, member, form) \
    [tag] = {RIC_SHAPE_##shape, offsetof(ric_record, shape.member), sizeof(((ric_record *)NULL)->shape.member), form},
static const ric_field save_fields[RIC_TAG_END] = {RIC_FIELDS(FIELD_ROW)};

static const uint32_t form_limits[RIC_FORM_END - RIC_FORM_FLAG] = {
    [0] = 1,
    [RIC_FORM_AMOUNT - RIC_FORM_FLAG] = INT32_MAX,
    [RIC_FORM_COORDINATE - RIC_FORM_FLAG] = RIC_MAX_MAP_SIDE - 1,
    [RIC_FORM_DIRECTION - RIC_FORM_FLAG] = RIC_DIRECTION_NORTHWEST,
    [RIC_FORM_PRESENCE - RIC_FORM_FLAG] = RIC_GONE,
    [RIC_FORM_PHASE - RIC_FORM_FLAG] = RIC_PHASE_ROUND,
    [RIC_FORM_SPEED - RIC_FORM_FLAG] = RIC_MAX_SPEED,
    [RIC_FORM_FRACTION - RIC_FORM_FLAG] = RIC_ONE - 1,
};

const ric_record_row *ric_record_row_of(uint32_t type)
{
    return &save_records[type];
}

const ric_field *ric_field_numbered(uint32_t tag)
{
    return &save_fields[tag];
}

ric_kind ric_kind_in_field(const ric_field *field, uint32_t type)
{
    return (ric_kind)(field->form == RIC_FORM_SUBJECT ? save_records[type].subject : field->form);
}

bool ric_fits_field(const ric_field *field, uint64_t number)
{
    if (field->size == sizeof number) {
        return true;
    }

    return number <= (field->form >= RIC_FORM_FLAG ? form_limits[field->form - RIC_FORM_FLAG]
                                                   : UINT32_MAX >> (32 - 8 * field->size));
}

/* A bit at a time, since a table would be a fifth as large as all the rest of saving and loading. */
uint32_t ric_save_checksum(const uint8_t *bytes, size_t length)
{
    uint32_t remainder = UINT32_MAX;

    for (size_t i = 0; i < length; i++) {
        remainder ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder >> 1 ^ (remainder & 1 ? 0xedb88320U : 0);
        }
    }

    return ~remainder;
}

ric_latches *ric_latches_of(const ric_world *world, ric_unit unit, uint32_t holder, ric_span *triggers)
{
    if (unit == 0) {
        *triggers = ric_scene_of(world)->triggers;
        return ric_region_of(world, RIC_REGION_LATCHES);
    }

    if (holder == 0) {
        *triggers = ric_creature_row_of(world, unit)->triggers;
        return (ric_latches *)&world->units[unit].latches;
    }

    ric_held_status *held = &ric_statuses_of(world, unit)[holder - 1];
    *triggers = RIC_ROWS(world->pack, statuses)[held->status].triggers;

    return &held->latches;
}

ric_id ric_given_behavior(const ric_world *world, const ric_unit_state *state)
{
    uint32_t placed = state->declared ? ric_find_placement(world->pack, world->scene, state->name)->behavior : 0;

    return (ric_id)(placed != 0 ? placed : RIC_ROWS(world->pack, creatures)[state->form].behavior);
}
