/* Parts are grouped when a pose and an aim treat them alike: the same limb, side and band.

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
    uint32_t weights[RIC_MAX_GROUPS + RIC_MAX_PARTS + 1];
    uint32_t *totals; /* in `weights`, after those of the groups */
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

static uint16_t access_row(exposure_packer *packer, part_facing faces, ric_side side)
{
    uint16_t *known = &packer->access[faces][side];

    if (*known == 0) {
        ric_access_row row = {{RIC_MULTIPLIER_ONE}};

        for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
            row.from[angle] = ric_decimal_binary(ric_access_cell(packer->c, faces, side, (ric_angle)angle)->number,
                                                 RIC_MULTIPLIER_BITS);
        }

        *known = (uint16_t)ric_table_store(packer->c, RIC_TABLE_access, &row, 1).first;
        ric_table_label(packer->c, RIC_TABLE_access, *known, ric_word(ric_facing_words, faces));

        ric_access_row *largest = ric_table_row(packer->c, RIC_TABLE_access, 0);

        for (int angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
            largest->from[angle] = row.from[angle] > largest->from[angle] ? row.from[angle] : largest->from[angle];
        }
    }

    return *known;
}

/* The part that takes the weight written for part `written`. */
static uint32_t taker_of(const posture *view, uint32_t written)
{
    return view->mirrored ? view->source->shape->parts[written].twin : written;
}

/* The part's side as a right-hander would have it, so that the right is always the main side. */
static ric_side side_of(const posture *view, const body_part *taker)
{
    static const ric_side swapped[] = {RIC_SIDE_NONE, RIC_SIDE_RIGHT, RIC_SIDE_LEFT};

    return view->left_handed ? swapped[taker->side] : taker->side;
}

static ric_group_row group_for(const posture *view, uint32_t written)
{
    static const uint16_t poses[] = {RIC_POSE_TRUNK, RIC_POSE_ARM, RIC_POSE_HAND, RIC_POSE_LEG};

    const body_part *taker = &view->source->shape->parts[taker_of(view, written)];
    ric_limb limb = taker->plan->limb;
    bool is_off_side = side_of(view, taker) == RIC_SIDE_LEFT;
    bool can_move = (limb == RIC_LIMB_ARM || limb == RIC_LIMB_HAND) && view->all_heights == NULL;
    uint16_t band = (uint16_t)(view->all_heights != NULL ? view->all_heights->integer : view->source->heights[written]);
    uint16_t held_band = (uint16_t)(can_move ? band + RIC_HEIGHT_COUNT : band);

    return (ric_group_row){
        .pose = (uint16_t)(poses[limb] + (limb != RIC_LIMB_NONE && is_off_side)),
        .band = {is_off_side ? band : held_band, held_band},
    };
}

static void join_group(grouping *made, const ric_group_row *wanted, const posture *view, uint32_t written)
{
    const part_plan *plan = view->source->shape->parts[written].plan;
    uint32_t tag_bit = RIC_TAG_BIT(ric_find_definition(plan->tag, &ric_part_tag_kind)->number);
    ric_group_row *group = made->groups;

    while (group < made->groups + made->group_count &&
           (group->pose != wanted->pose || group->band[1] != wanted->band[1] || group->end == RIC_GROUP_SIZE)) {
        group++;
    }

    if (group == made->groups + made->group_count) {
        made->groups[made->group_count++] = *wanted;
    }

    group->end++;
    group->tags[0] |= (uint16_t)tag_bit;
    group->tags[1] |= (uint16_t)(tag_bit >> 16);
    made->group_of[written] = (uint8_t)(group - made->groups);

    if (plan->limb == RIC_LIMB_HAND) {
        made->hand_weights[wanted->pose - RIC_POSE_HAND] += view->source->weights[written];
    }
}

static void place_members(exposure_packer *packer, grouping *made, const posture *view)
{
    const exposure *shown = view->source;

    made->totals = made->weights + made->group_count;

    for (ric_group_row *group = made->groups; group < made->groups + made->group_count; group++) {
        group->first = (uint16_t)made->member_count;
        made->member_count += group->end;
        group->end = group->first;
    }

    for (uint32_t written = 1; written <= shown->shape->part_count; written++) {
        if (shown->weights[written] != 0) {
            uint32_t member = made->groups[made->group_of[written]].end++;
            uint32_t taker = taker_of(view, written);
            const body_part *one = &shown->shape->parts[taker];
            uint32_t access = access_row(packer, one->plan->faces, side_of(view, one));

            made->members[member] = (uint16_t)(access << RIC_MEMBER_PART_BITS | taker);
            made->totals[member + 1] = shown->weights[written];
        }
    }
}

/* Returns how many weights there are in all. */
static size_t sum_weights(grouping *made)
{
    uint32_t count = made->member_count > RIC_GROUP_SIZE ? made->member_count : RIC_GROUP_SIZE;

    made->totals[0] = 0;

    for (uint32_t i = 1; i <= count; i++) {
        made->totals[i] = made->totals[i - 1] + (i <= made->member_count ? made->totals[i] : 0);
    }

    for (uint32_t i = 0; i < made->group_count; i++) {
        ric_group_row *group = &made->groups[i];

        made->weights[i] = made->totals[group->end] - made->totals[group->first];
        group->window = (uint16_t)(group->first < count - RIC_GROUP_SIZE ? group->first : count - RIC_GROUP_SIZE);
    }

    return made->group_count + count + 1;
}

static uint32_t hand_boost(const grouping *made, uint64_t hand_weight)
{
    return hand_weight != 0
               ? (uint32_t)ric_binary_ratio(made->totals[made->member_count], hand_weight, RIC_HAND_BOOST_BITS)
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
            ric_group_row wanted = group_for(view, written);

            join_group(&made, &wanted, view, written);
        }
    }

    place_members(packer, &made, view);
    row.weights = ric_table_store(c, RIC_TABLE_weights, made.weights, sum_weights(&made)).first;
    row.groups = ric_table_store(c, RIC_TABLE_groups, made.groups, made.group_count);
    row.members = ric_table_store(c, RIC_TABLE_members, made.members, made.member_count);
    row.hand_boost[0] = hand_boost(&made, made.hand_weights[RIC_MAIN_SIDE]);
    row.hand_boost[1] = hand_boost(&made, made.hand_weights[RIC_MAIN_SIDE] + made.hand_weights[RIC_OFF_SIDE]);
    return row;
}

static uint32_t pack_exposure(exposure_packer *packer, const fitting *fitted, ric_angle angle)
{
    const exposure *source = fitted->by_angle[angle];
    const value *mirror = FIELD_OR_DEFAULT(packer->c, source->stance->value, stance, mirror);
    const posture right_handed = {source, ric_height_override(fitted, angle), false, false};
    const posture left_handed = {source, right_handed.all_heights, true, mirror->integer != 0};
    ric_exposure_row rows[2];

    rows[0] = pack_posture(packer, &right_handed);
    rows[1] = pack_posture(packer, &left_handed);
    return ric_table_store(packer->c, RIC_TABLE_exposures, rows, 2).first;
}

ric_stance_row ric_pack_fitting(exposure_packer *packer, const fitting *fitted)
{
    ric_stance_row row = {.body = fitted->body->number, .exposures = {pack_exposure(packer, fitted, RIC_ANGLE_NONE)}};

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        bool is_own = fitted->by_angle[angle] == fitted->by_angle[RIC_ANGLE_NONE];

        row.exposures[angle] = is_own ? row.exposures[RIC_ANGLE_NONE] : pack_exposure(packer, fitted, (ric_angle)angle);
    }

    return row;
}
