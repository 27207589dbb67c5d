/* The rows of grips and techniques in the hit layer, and the selectors that they and armor name parts by. */
#include "pack/pose_rows.h"

#include "expand/factors.h"
#include "expand/selectors.h"
#include "pack/handlers.h"

#include <stdlib.h>
#include <string.h>

#define BILLION INT64_C(1000000000)

static ric_multiplier multiplier_of(const value *number)
{
    return number != NULL ? ric_decimal_binary(number->number, RIC_MULTIPLIER_BITS) : RIC_MULTIPLIER_ONE;
}

static ric_selector_row row_of_selector(compiler *c, const selection *meaning)
{
    ric_layer packing = c->builder->layer;
    ric_selector_row row = {.tag = ric_find_definition(meaning->plan->tag, &ric_part_tag_kind)->number,
                            .side = meaning->side};

    c->builder->layer = RIC_LAYER_HIT;
    row.id = meaning->part != 0 ? ric_table_text(c, meaning->name->text) : 0;
    c->builder->layer = packing;
    return row;
}

ric_span ric_selectors_of_part(compiler *c, const value *part)
{
    ARRAY(ric_selector_row) rows = {0};

    for (const selection *meaning = ric_meanings_of(c, symbol_of(part)); meaning != NULL; meaning = meaning->next) {
        PUSH(c->memory, &rows, row_of_selector(c, meaning));
    }

    ric_span span = ric_table_store(c, RIC_TABLE_selectors, rows.items, rows.count);

    ric_arena_resize(c->memory, rows.items, 0);
    return span;
}

void ric_pack_selectors(compiler *c, const value *written, void *column)
{
    ARRAY(ric_selector_row) rows = {0};

    FOR_EACH_ITEM (name, written) {
        for (const selection *meaning = ric_meanings_of(c, symbol_of(name)); meaning != NULL; meaning = meaning->next) {
            PUSH(c->memory, &rows, row_of_selector(c, meaning));
        }
    }

    ric_span span = ric_table_store(c, RIC_TABLE_selectors, rows.items, rows.count);

    memcpy(column, &span, sizeof span);
    ric_arena_resize(c->memory, rows.items, 0);
}

void ric_pack_selector(compiler *c, const value *written, void *column)
{
    ric_selector_row row = row_of_selector(c, ric_meanings_of(c, symbol_of(written)));

    *(uint32_t *)column = ric_table_store(c, RIC_TABLE_selectors, &row, 1).first;
}

static ric_fraction fraction_of(const value *number)
{
    return number != NULL ? ric_decimal_binary(number->number, RIC_FRACTION_BITS) : 0;
}

void ric_finish_grip_row(compiler *c, const value *written, void *row)
{
    static const key *const sides[] = {
        [RIC_MAIN_SIDE] = KEY_OF(grip, main_side), [RIC_OFF_SIDE] = KEY_OF(grip, off_side)};
    ric_grip_row *grip = row;

    (void)c;
    grip->two_handed = integer_of(FIELD(written, grip, hands)) == 2;

    for (size_t side = 0; side < LENGTH_OF(sides); side++) {
        grip->arm[side] = multiplier_of(FIELD(ric_field_of(written, sides[side]), grip_side, arm));
        grip->hand[side] = multiplier_of(FIELD(ric_field_of(written, sides[side]), grip_side, hand));
    }
}

/* The runtime takes the first favor that selects a part, so the most specific come first. The rest of the order only
   makes the pack the same however the map was written. */
static int compare_favors(const void *left_row, const void *right_row)
{
    const ric_selector_row *left = &((const ric_favor_row *)left_row)->parts;
    const ric_selector_row *right = &((const ric_favor_row *)right_row)->parts;

    if (left->id != right->id) {
        return left->id < right->id ? 1 : -1;
    }

    return left->side != right->side ? (int)right->side - (int)left->side : (int)left->tag - (int)right->tag;
}

static void fill_favors(compiler *c, const value *favors, ric_technique_row *technique)
{
    ARRAY(ric_favor_row) rows = {0};

    technique->favor_bound = RIC_MULTIPLIER_ONE;

    FOR_EACH_ITEM (favor, favors) {
        for (const selection *meaning = ric_meanings_of(c, label_of(favor)); meaning != NULL; meaning = meaning->next) {
            ric_favor_row row = {row_of_selector(c, meaning), multiplier_of(favor)};

            technique->favored_tags |= RIC_TAG_BIT(row.parts.tag);
            technique->favor_bound = row.favor > technique->favor_bound ? row.favor : technique->favor_bound;
            PUSH(c->memory, &rows, row);
        }
    }

    if (rows.count > 0) {
        qsort(rows.items, rows.count, sizeof *rows.items, compare_favors);
        technique->favors = ric_table_store(c, RIC_TABLE_favors, rows.items, rows.count);
        ric_arena_resize(c->memory, rows.items, 0);
    }
}

static void fill_arms(compiler *c, const value *arms, ric_technique_row *technique)
{
    const value *height = FIELD(arms, arms, height);

    technique->arms_height = height != NULL ? (uint32_t)height->integer + 1 : 0;
    technique->hand_exposure = fraction_of(FIELD(arms, arms, hand_exposure));
    technique->extension = RIC_MULTIPLIER_ONE;

    if (arms != NULL) {
        technique->extension =
            multiplier_of(RULE_OF(c, arms, retracted)) + multiplier_of(FIELD_OR_DEFAULT(c, arms, arms, extension));
    }
}

/* (1 + lean * the rule's share) * width, where `sign` is -1 for the trailing leg. */
static ric_multiplier leg_multiplier(compiler *c, const value *footwork, int64_t sign)
{

    const value *width = FIELD_OR_DEFAULT(c, footwork, footwork, width);
    int64_t lean = ric_decimal_units(FIELD_OR_DEFAULT(c, footwork, footwork, lean)->number, 9);
    int64_t leaned = BILLION + sign * lean * ric_decimal_units(RULE_OF(c, footwork, lean)->number, 9) / BILLION;
    int64_t widened =
        leaned *
        ric_decimal_units(
            ric_field_of(FIELD(c->rules, rules, footwork), &ric_keys_of_footwork_rule[width->integer])->number, 9);

    return (ric_multiplier)ric_binary_ratio((uint64_t)widened, BILLION * BILLION, RIC_MULTIPLIER_BITS);
}

/* A right-hander's main side is the right, so `right` and `main_side` differ only in `fixed_lead`. */
static void fill_footwork(compiler *c, const value *footwork, ric_technique_row *technique)
{
    const value *leading = FIELD(footwork, footwork, lead);
    lead_side written = (lead_side)integer_of(leading);
    int forward = written == LEAD_MAIN_SIDE || written == LEAD_RIGHT ? RIC_MAIN_SIDE : RIC_OFF_SIDE;

    technique->crouch = fraction_of(FIELD(footwork, footwork, crouch));
    technique->fixed_lead = written == LEAD_RIGHT || written == LEAD_LEFT;

    for (int side = RIC_MAIN_SIDE; side <= RIC_OFF_SIDE; side++) {
        bool leads = leading == NULL || side == forward;
        const value *rule = leads ? RULE_OF(c, footwork, lead) : RULE_OF(c, footwork, trail);

        technique->arms[side] = multiplier_of(leading != NULL ? rule : NULL);
        technique->legs[side] = footwork != NULL ? leg_multiplier(c, footwork, leads ? 1 : -1) : RIC_MULTIPLIER_ONE;
    }
}

void ric_finish_technique_row(compiler *c, const value *written, void *row)
{
    ric_technique_row *technique = row;
    const value *attack = FIELD(written, technique, attack);

    ric_aim_by_band(c, FIELD(attack, attack, height), technique->aim);
    fill_favors(c, FIELD(attack, attack, favors), technique);
    ric_guard_by_band(c, FIELD(written, technique, guard), technique->guard);
    fill_arms(c, FIELD(written, technique, arms), technique);
    fill_footwork(c, FIELD(written, technique, footwork), technique);
}
