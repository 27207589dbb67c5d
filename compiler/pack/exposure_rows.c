/* Parts are grouped when every factor but a called shot treats them alike: the same limb and side, band and access.

   A left-hander's members are listed in the order of a right-hander's twins. For a body made of pairs, its groups and
   weights are then the very same rows, and are stored once. */
#include "pack/exposure_rows.h"

#include "expand/factors.h"
#include "hit/context.h"

#include <string.h>

typedef struct grouping {
    ric_group_row groups[RIC_MAX_GROUPS]; /* until the members are placed, `end` counts them */
    uint32_t group_count;
    uint8_t group_of[RIC_MAX_PARTS + 1];
    uint16_t members[RIC_MAX_PARTS];
    uint32_t totals[RIC_MAX_PARTS + 1];
    uint32_t member_count;
    uint64_t hand_weights[2]; /* by side */
} grouping;

/* One hand's view of an exposure. */
typedef struct posture {
    const exposure *source;
    const value *all_heights;
    bool left_handed;
    bool mirrored;
} posture;

static uint16_t access_row(exposure_packer *packer, facing faces, ric_side side)
{
    uint16_t *known = &packer->access[faces][side];

    if (*known == 0) {
        ric_access_row row = {{1u << RIC_MULTIPLIER_BITS}};

        for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
            row.from[angle] =
                decimal_binary(access_cell(packer->c, faces, side, (ric_angle)angle)->number, RIC_MULTIPLIER_BITS);
        }

        *known = (uint16_t)table_store(packer->c, RIC_TABLE_access, &row, 1).first;
        table_label(packer->c, RIC_TABLE_access, *known, facing_words[faces]);
    }

    return *known;
}

/* The part that takes the weight written for part `written`. */
static uint32_t taker_of(const posture *view, uint32_t written)
{
    return view->mirrored ? view->source->shape->parts[written].twin : written;
}

static ric_group_row group_for(exposure_packer *packer, const posture *view, uint32_t written)
{
    static const uint16_t poses[] = {RIC_POSE_TRUNK, RIC_POSE_ARM, RIC_POSE_HAND, RIC_POSE_LEG};
    static const ric_side swapped[] = {RIC_SIDE_NONE, RIC_SIDE_RIGHT, RIC_SIDE_LEFT};

    const body_part *taker = &view->source->shape->parts[taker_of(view, written)];
    ric_limb limb = taker->plan->limb;
    ric_side side = view->left_handed ? swapped[taker->side] : taker->side;
    bool is_off_side = side == RIC_SIDE_LEFT;
    bool can_move = (limb == RIC_LIMB_ARM || limb == RIC_LIMB_HAND) && view->all_heights == NULL;
    uint16_t band = (uint16_t)(view->all_heights != NULL ? view->all_heights->integer : view->source->heights[written]);
    uint16_t held_band = (uint16_t)(can_move ? band + RIC_HEIGHT_COUNT : band);

    return (ric_group_row){
        .pose = (uint16_t)(poses[limb] + (limb != RIC_LIMB_NONE && is_off_side)),
        .access = access_row(packer, taker->plan->faces, side),
        .band = {is_off_side ? band : held_band, held_band},
    };
}

static void join_group(grouping *made, const ric_group_row *wanted, const posture *view, uint32_t written)
{
    const part_plan *plan = view->source->shape->parts[written].plan;
    ric_group_row *group = made->groups;

    while (group < made->groups + made->group_count &&
           (group->pose != wanted->pose || group->access != wanted->access || group->band[1] != wanted->band[1])) {
        group++;
    }

    if (group == made->groups + made->group_count) {
        made->groups[made->group_count++] = *wanted;
    }

    group->end++;
    group->tags = (uint16_t)(group->tags | RIC_TAG_BIT(find_definition(plan->tag, &part_tag_kind)->number));
    made->group_of[written] = (uint8_t)(group - made->groups);

    if (plan->limb == RIC_LIMB_HAND) {
        made->hand_weights[wanted->pose - RIC_POSE_HAND] += view->source->weights[written];
    }
}

static void place_members(grouping *made, const posture *view)
{
    const exposure *source = view->source;

    for (uint32_t i = 0; i < made->group_count; i++) {
        uint16_t size = made->groups[i].end;

        made->groups[i].end = (uint16_t)made->member_count;
        made->member_count += size;
    }

    for (uint32_t written = 1; written <= source->shape->part_count; written++) {
        if (source->weights[written] != 0) {
            uint32_t member = made->groups[made->group_of[written]].end++;

            made->members[member] = (uint16_t)taker_of(view, written);
            made->totals[member + 1] = source->weights[written];
        }
    }

    made->totals[0] = 0;

    for (uint32_t member = 0; member < made->member_count; member++) {
        made->totals[member + 1] += made->totals[member];
    }
}

static uint32_t hand_boost(const grouping *made, uint64_t hand_weight)
{
    return hand_weight != 0 ? (uint32_t)binary_ratio(made->totals[made->member_count], hand_weight, RIC_HAND_BOOST_BITS)
                            : 0;
}

static ric_exposure_row pack_posture(exposure_packer *packer, const posture *view)
{
    compiler *c = packer->c;
    grouping made;
    ric_exposure_row row;

    made.group_count = 0;
    made.member_count = 0;
    memset(made.hand_weights, 0, sizeof made.hand_weights);

    for (uint32_t written = 1; written <= view->source->shape->part_count; written++) {
        if (view->source->weights[written] != 0) {
            ric_group_row wanted = group_for(packer, view, written);

            join_group(&made, &wanted, view, written);
        }
    }

    place_members(&made, view);
    row.groups = table_store(c, RIC_TABLE_groups, made.groups, made.group_count);
    row.members = table_store(c, RIC_TABLE_members, made.members, made.member_count);
    row.weights = table_store(c, RIC_TABLE_weights, made.totals, made.member_count + 1).first;
    row.hand_boost[0] = hand_boost(&made, made.hand_weights[RIC_MAIN_SIDE]);
    row.hand_boost[1] = hand_boost(&made, made.hand_weights[RIC_MAIN_SIDE] + made.hand_weights[RIC_OFF_SIDE]);
    return row;
}

static uint32_t pack_exposure(exposure_packer *packer, const fitting *fitted, ric_angle angle)
{
    const exposure *source = fitted->by_angle[angle];
    const value *mirror = field_or_default(packer->c, source->stance->value, stance_kind.record, "mirror");
    const posture right_handed = {source, height_override(fitted, angle), false, false};
    const posture left_handed = {source, right_handed.all_heights, true, mirror->integer != 0};
    ric_exposure_row rows[2];

    rows[0] = pack_posture(packer, &right_handed);
    rows[1] = pack_posture(packer, &left_handed);
    return table_store(packer->c, RIC_TABLE_exposures, rows, 2).first;
}

ric_stance_row pack_fitting(exposure_packer *packer, const fitting *fitted)
{
    ric_stance_row row = {.body = fitted->body->number, .exposures = {pack_exposure(packer, fitted, RIC_ANGLE_NONE)}};

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        bool is_own = fitted->by_angle[angle] == fitted->by_angle[RIC_ANGLE_NONE];

        row.exposures[angle] = is_own ? row.exposures[RIC_ANGLE_NONE] : pack_exposure(packer, fitted, (ric_angle)angle);
    }

    return row;
}
