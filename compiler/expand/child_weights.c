#include "expand/child_weights.h"

/* Shares are added up in these units. A total within a thousandth of 1 passes, and is then scaled to exactly 1. */
enum {
    SHARE_PLACES = 14
};
#define WHOLE_SHARE INT64_C(100000000000000)

static int64_t total_of(const value *shares)
{
    int64_t total = 0;

    FOR_EACH_ITEM (share, shares) {
        total += total < INT64_MAX / 2 ? ric_decimal_units(share->number, SHARE_PLACES) : 0;
    }

    return total;
}

static bool is_whole(int64_t total)
{
    return total >= WHOLE_SHARE - WHOLE_SHARE / 1000 && total <= WHOLE_SHARE + WHOLE_SHARE / 1000;
}

void ric_check_share_totals(compiler *c)
{
    FOR_EACH_DEFINITION (set, c, &ric_child_weights_kind) {
        FOR_EACH_ITEM (shares, FIELD(set->value, child_weights, tables)) {
            if (!set->orphaned && !shares->broken && !is_whole(total_of(shares))) {
                ric_report(c, CODE_BAD_SHARES, ric_place_of(shares), "the shares of '%s' total %s, and must total 1",
                           label_of(shares)->text,
                           ric_decimal_spell(ric_decimal_of(total_of(shares), -SHARE_PLACES)).text);
                set->broken = true;
            }
        }
    }
}

static void report_stranger(compiler *c, const definition *body, const part_plan *plan, const value *share)
{
    const char *name = label_of(share)->text;
    diagnostic *error = ric_report_once(c, CODE_BAD_SHARES, share->label->at,
                                        "in body '%s', '%s' is neither '%s' nor a direct child of it", body->id->text,
                                        name, plan->tag->text);
    guess wanted = ric_guess_start(name);

    ric_guess_offer(&wanted, plan->tag->text);

    for (const part_plan *child = plan->first_child; child != NULL && ric_can_afford_guess(c, error, 1);
         child = child->next_sibling) {
        ric_guess_offer(&wanted, child->tag->text);
    }

    ric_add_note(c, ric_add_guess(c, error, &wanted), ric_place_of(FIELD(body->value, body, child_weights)),
                 "the body uses these tables here");
}

static part_plan *plan_with_tag(anatomy *shape, const symbol *tag)
{
    const selection *selected = ric_find_selection(shape, tag);

    return selected != NULL && selected->plan->tag == tag ? &shape->plans[selected->plan - shape->plans] : NULL;
}

static bool attach_table(compiler *c, const definition *body, anatomy *shape, part_plan *plan)
{
    /* Long division gives 32 bits, and the room above a share gives 16 more. */
    const unsigned spare_bits = 16;
    uint64_t total = (uint64_t)total_of(plan->table);
    bool fits = true;

    FOR_EACH_ITEM (share, plan->table) {
        part_plan *taker = plan_with_tag(shape, label_of(share));
        uint64_t units = (uint64_t)ric_decimal_units(share->number, SHARE_PLACES);
        ric_scale scale = ric_binary_ratio(units << spare_bits, total, 32) << (RIC_SCALE_BITS - 32 - spare_bits);

        if (taker == plan) {
            plan->kept_share = scale;
        } else if (taker != NULL && taker->parent == plan) {
            taker->share = (scale + ric_copies_per_parent(taker) - 1) / ric_copies_per_parent(taker);
        } else {
            report_stranger(c, body, plan, share);
            fits = false;
        }
    }

    return fits;
}

bool ric_attach_child_weights(compiler *c, const definition *body, anatomy *shape)
{
    const value *set = FIELD(body->value, body, child_weights);
    bool fits = true;

    if (set == NULL || set->target->broken || set->target->abstract) {
        return !HAS_FIELD(body->value, body, child_weights);
    }

    FOR_EACH_ITEM (shares, FIELD(set->target->value, child_weights, tables)) {
        part_plan *plan = plan_with_tag(shape, label_of(shares));

        if (plan != NULL) {
            plan->table = shares;
            fits &= attach_table(c, body, shape, plan);
        }
    }

    return fits;
}
