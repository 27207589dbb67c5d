/* A part that has weight expands if its tag has a child-weight table and the stance lists none of its direct
   children. The children take its height, and expand in turn. Weights are relative, so they are then scaled to one
   total. */
#include "expand/exposure.h"

#include <string.h>

/* 1,024 weights of at most 10^15 add up to less than 2^60. */
enum {
    WEIGHT_PLACES = 15,
    DIGITS_PER_DECIMAL = 18,
    SMALLEST_SHARE = 1000000,
    DWARFING_PLACES = 4
};

static void list_selected(const value *one, const selection *selected, const anatomy *shape, listing *listings)
{
    const value *weight = FIELD(one, exposure, weight);
    const value *height = FIELD(one, exposure, height);

    for (uint32_t i = 0; i < (selected->part != 0 ? 1 : selected->plan->copy_count); i++) {
        uint32_t number = selected->part != 0 ? selected->part : selected->plan->copies[i];
        listing *listed = &listings[number];

        if (ric_selection_has(selected, shape, number)) {
            listed->entry = one;
            listed->weight = weight != NULL ? weight : listed->weight;
            listed->height = height != NULL ? height : listed->height;
        }
    }
}

void ric_list_parts(const definition *stance, const anatomy *shape, listing *listings)
{
    int most_specific = 0;

    memset(listings, 0, (shape->part_count + 1) * sizeof *listings);

    for (int pass = 0; pass <= most_specific; pass++) {
        FOR_EACH_ITEM (one, FIELD(stance->value, stance, exposures)) {
            const selection *selected = ric_find_selection(shape, label_of(one));
            int level = selected != NULL ? ric_specificity(selected) : -1;

            most_specific = level > most_specific ? level : most_specific;

            if (level == pass) {
                list_selected(one, selected, shape, listings);
            }
        }
    }
}

uint64_t ric_listed_weights(const anatomy *shape, const listing *listings, uint64_t *weights)
{
    decimal largest = {0};
    uint64_t total = 0;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        if (listings[i].weight != NULL && ric_decimal_compare(listings[i].weight->number, largest) > 0) {
            largest = listings[i].weight->number;
        }
    }

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        int places = WEIGHT_PLACES - DIGITS_PER_DECIMAL - largest.exponent;

        weights[i] = listings[i].weight != NULL ? (uint64_t)ric_decimal_units(listings[i].weight->number, places) : 0;
        total += weights[i];
    }

    return total;
}

bool ric_expands(const anatomy *shape, const listing *listings, uint32_t number)
{
    const body_part *parent = &shape->parts[number];

    if (parent->plan->table == NULL) {
        return false;
    }

    for (uint32_t child = number + 1; child <= parent->last; child = shape->parts[child].last + 1u) {
        if (listings[child].entry != NULL) {
            return false;
        }
    }

    return true;
}

static bool check_listings(compiler *c, const anatomy *shape, const listing *listings)
{
    bool is_sound = true;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        if (listings[i].entry != NULL && listings[i].weight == NULL) {
            ric_add_hint(c,
                         ric_report_once(c, CODE_NO_WEIGHT, listings[i].entry->label->at,
                                         "'%s' is selected, but has no weight", shape->parts[i].id->text),
                         "add 'weight'; 0 hides a part");
            is_sound = false;
        }
    }

    return is_sound;
}

static void share_out(compiler *c, const exposure *made, const listing *listings, uint64_t *weights)
{
    const anatomy *shape = made->shape;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *one = &shape->parts[i];

        if (listings[i].entry != NULL) {
            made->heights[i] = (uint8_t)(listings[i].height != NULL ? listings[i].height->integer : RIC_HEIGHT_MID);
        }

        if (weights[i] == 0 || !ric_expands(shape, listings, i)) {
            continue;
        }

        for (uint32_t child = i + 1; child <= one->last; child = shape->parts[child].last + 1u) {
            weights[child] = ric_times(weights[i], shape->parts[child].plan->share);
            made->heights[child] = made->heights[i];
        }

        weights[i] = ric_times(weights[i], one->plan->kept_share);
        ric_map_slot(c->memory, &c->expansions, ADDRESS_KEY(one->plan->table))->number = 1;
    }
}

bool ric_was_expanded_by(const compiler *c, const value *shares)
{
    return ric_map_find(&c->expansions, ADDRESS_KEY(shares)).number != 0;
}

/* The weight that a part has, or has a share of. */
static const value *written_weight(const exposure *made, const listing *listings, uint32_t number)
{
    while (listings[number].weight == NULL) {
        number = made->shape->parts[number].parent;
    }

    return listings[number].weight;
}

static void report_tiny(compiler *c, const exposure *made, const listing *listings, uint32_t number)
{
    ric_add_hint(c,
                 ric_report_once(c, CODE_TINY_WEIGHT, ric_place_of(written_weight(made, listings, number)),
                                 "in stance '%s', '%s' comes to less than a millionth of the total weight",
                                 made->stance->id->text, made->shape->parts[number].id->text),
                 "raise it, or make it 0");
}

/* Weights are relative, so a tiny share may be the fault of a huge one. Gives the largest weight if it is the likelier
   mistake: it is past any scale that people use, or it is large and dwarfs at least half of the weights. */
static const value *find_giant(const anatomy *shape, const listing *listings)
{
    const value *largest = NULL;
    int dwarfed_lead = 0;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const value *weight = listings[i].weight;

        if (weight != NULL && (largest == NULL || ric_decimal_compare(weight->number, largest->number) > 0)) {
            largest = weight;
        }
    }

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const value *weight = listings[i].weight;

        if (weight != NULL && weight != largest && weight->number.digits != 0) {
            decimal magnified = {weight->number.digits, weight->number.exponent + DWARFING_PLACES};

            dwarfed_lead += ric_decimal_compare(magnified, largest->number) < 0 ? 1 : -1;
        }
    }

    int places = dwarfed_lead > 0 ? DWARFING_PLACES : WEIGHT_PLACES;

    return largest != NULL && ric_decimal_compare(largest->number, ric_decimal_of(1, places)) >= 0 ? largest : NULL;
}

static void report_giant(compiler *c, const exposure *made, const value *giant, uint32_t tiny)
{
    ric_add_hint(c,
                 ric_report_once(c, CODE_TINY_WEIGHT, ric_place_of(giant),
                                 "in stance '%s', a weight of %s leaves '%s' less than a millionth of the total",
                                 made->stance->id->text, ric_brief(c, symbol_of(giant)->text),
                                 made->shape->parts[tiny].id->text),
                 "weights are relative to each other, so lower this one");
}

/* A weight of exactly a millionth passes, whichever way its share was rounded. */
static bool scale_weights(compiler *c, const exposure *made, const listing *listings, const uint64_t *weights,
                          uint64_t total)
{
    uint64_t least = total / SMALLEST_SHARE - total / SMALLEST_SHARE / SMALLEST_SHARE;
    uint64_t room = total + (total >> 21);
    const value *giant = NULL;
    bool is_sound = true;

    for (uint32_t i = 1; i <= made->shape->part_count; i++) {
        if (weights[i] != 0 && weights[i] < least) {
            giant = is_sound ? find_giant(made->shape, listings) : giant;

            if (giant != NULL) {
                report_giant(c, made, giant, i);
            } else {
                report_tiny(c, made, listings, i);
            }

            is_sound = false;
        }

        made->weights[i] = weights[i] != 0 ? (uint32_t)ric_binary_ratio(weights[i], room, 32) : 0;
    }

    return is_sound;
}

static bool fill_exposure(compiler *c, exposure *made)
{
    listing listings[RIC_MAX_PARTS + 1];
    uint64_t weights[RIC_MAX_PARTS + 1];

    ric_list_parts(made->stance, made->shape, listings);

    if (!check_listings(c, made->shape, listings)) {
        return false;
    }

    uint64_t total = ric_listed_weights(made->shape, listings, weights);

    made->weights = NEW_ARRAY(c->memory, uint32_t, made->shape->part_count + 1);
    made->heights = NEW_ARRAY(c->memory, uint8_t, made->shape->part_count + 1);
    share_out(c, made, listings, weights);
    return scale_weights(c, made, listings, weights, total);
}

const exposure *ric_expand_exposure(compiler *c, const definition *stance, const anatomy *shape)
{
    uint64_t identity = ric_hash_pair(ADDRESS_KEY(stance), ADDRESS_KEY(shape));
    exposure *made = ric_map_find(&c->expansions, identity).pointer;

    if (made == NULL) {
        made = NEW(c->memory, exposure);
        *made = (exposure){.stance = stance, .shape = shape};
        ric_map_slot(c->memory, &c->expansions, identity)->pointer = made;

        if (stance->broken || !fill_exposure(c, made)) {
            made->weights = NULL;
        }
    }

    return made->weights != NULL ? made : NULL;
}
