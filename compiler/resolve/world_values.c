#include "resolve/world_values.h"

#define CUE_KEY(name, word, operand) [RIC_CUE_##name] = KEY_OF(trigger, word),
const key *const ric_cue_keys[RIC_CUE_TOTAL] = {RIC_CUES(CUE_KEY)};

const value *ric_head_of(const value *tagged)
{
    return ric_field_of(tagged, &tagged->form->record->keys[0]);
}

ric_effect_op ric_op_of(const value *effect)
{
    return (ric_effect_op)(effect->form->type == KEY_WORD ? effect->integer : effect->form->record->tag);
}

bool ric_acts_on_units(ric_effect_op op)
{
#define ON_UNITS(name, word, operand) [RIC_EFFECT_##name] = true,
    static const bool on_units[RIC_EFFECT_TOTAL] = {RIC_UNIT_EFFECTS(ON_UNITS)};

    return on_units[op];
}

const value *ric_written_who(const value *effect)
{
    return ric_acts_on_units(ric_op_of(effect)) ? FIELD(effect, who, who) : FIELD(effect, witness, who);
}

bool ric_has_own_aim(const value *effect)
{
    return FORM_FIELD(effect, aim, area) != NULL || FORM_FIELD(effect, aim, at) != NULL ||
           FORM_FIELD(effect, aim, target) != NULL;
}

bool ric_needs_anchor(ric_way way)
{
    return way != RIC_WAY_RANDOM && way <= RIC_WAY_COMPASS;
}

ric_role ric_role_of(const value *role)
{
    return role->form->type == KEY_WORD ? (ric_role)role->integer : RIC_ROLE_FILTER;
}

ric_role ric_origin_of(const value *filter)
{
    const value *from = FIELD(filter, filter, from);

    return from != NULL ? ric_role_of(from) : RIC_ROLE_USER;
}

const definition *ric_labeled(const value *label)
{
    const definition *technique = ric_find_definition(symbol_of(label), &ric_technique_kind);

    return technique != NULL && !technique->abstract ? technique : ric_find_definition(symbol_of(label), &ric_tag_kind);
}

const value *ric_triggers_of(const value *owner)
{
    FOR_EACH_ITEM (field, owner) {
        if (field->key->owns == &ric_trigger_kind && !field->failed) {
            return field;
        }
    }

    return NULL;
}

ric_cue ric_cue_kind_of(const value *trigger)
{
    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        if (cue != RIC_CUE_WHEN && ric_has_field(trigger, ric_cue_keys[cue])) {
            return (ric_cue)cue;
        }
    }

    return RIC_CUE_WHEN;
}

const value *ric_cue_of(const value *trigger)
{
    ric_cue cue = ric_cue_kind_of(trigger);

    return cue != RIC_CUE_WHEN ? ric_field_of(trigger, ric_cue_keys[cue]) : NULL;
}

bool ric_is_about_others(ric_cue cue)
{
    return cue == RIC_CUE_APPROACH || cue == RIC_CUE_DEPART;
}

const value *ric_creature_of(const value *unit)
{
    return FIELD(unit, unit, creature)->target->value;
}

const value *ric_unit_field(const value *unit, const key *own, const key *of_creature)
{
    return ric_has_field(unit, own) ? ric_field_of(unit, own) : ric_field_of(ric_creature_of(unit), of_creature);
}

int ric_size_of_unit(const value *unit)
{
    const value *size = FIELD(ric_creature_of(unit), creature, size);

    return size != NULL ? (int)size->integer : 1;
}

ric_square ric_square_of(const value *at)
{
    return (ric_square){(int16_t)integer_of(at->items[0]), (int16_t)integer_of(at->items[1])};
}

bool ric_squares_between(const value *from, const value *to, ric_rect *squares)
{
    if (from == NULL) {
        return false;
    }

    ric_square one = ric_square_of(from);
    ric_square other = to != NULL ? ric_square_of(to) : one;

    squares->from.x = (int16_t)(one.x < other.x ? one.x : other.x);
    squares->from.y = (int16_t)(one.y < other.y ? one.y : other.y);
    squares->to.x = (int16_t)(one.x + other.x - squares->from.x);
    squares->to.y = (int16_t)(one.y + other.y - squares->from.y);
    return true;
}

bool ric_squares_of_area(const value *area, ric_rect *squares)
{
    return ric_squares_between(FIELD(area, area, from), FIELD(area, area, to), squares);
}
