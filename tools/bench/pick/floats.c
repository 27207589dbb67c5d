#include "pick/floats.h"

#include "hit/context.h"
#include "pack/rng.h"

#include <stdlib.h>

enum {
    MOST_PARTS = 64,
    MOST_IDS = 256,
    MOST_ACCESS_ROWS = 16
};

typedef struct float_part {
    float weight;
    uint8_t part;
    uint8_t pose;
    uint8_t access;
    uint8_t band[2];
} float_part;

typedef struct float_stance {
    float_part parts[MOST_PARTS];
    uint32_t count;
    float hand_boost[2];
} float_stance;

typedef struct float_technique {
    float aim[RIC_HEIGHT_COUNT];
    float guard[RIC_HEIGHT_COUNT];
    float favor[MOST_PARTS];
    float extension;
    float hand_exposure;
    float crouch;
    float arms[2];
    float legs[2];
    uint32_t arms_height;
    uint32_t fixed_lead;
} float_technique;

typedef struct float_grip {
    float arm[2];
    float hand[2];
    uint32_t two_handed;
} float_grip;

struct float_tables {
    float_stance stances[MOST_IDS][2];
    float_technique techniques[MOST_IDS];
    float_grip grips[MOST_IDS];
    float access[RIC_ANGLE_COUNT][MOST_ACCESS_ROWS];
};

static float real(uint32_t fixed, unsigned bits)
{
    return (float)((double)fixed / (double)(UINT64_C(1) << bits));
}

static void copy_stance(float_tables *tables, const ric_pack *pack, const ric_defender *defender)
{
    const ric_attack attack = {0};
    float_stance *copy = &tables->stances[defender->stance][defender->left_handed];
    ric_context context;

    if (ric_open_context(pack, &attack, defender, &context) != RIC_OK) {
        return;
    }

    const ric_group_row *group = context.groups;

    copy->count = context.exposure->members.count;

    for (uint32_t i = 0; i < copy->count; i++) {
        uint32_t access = ric_member_row(&context, i) >> RIC_MEMBER_PART_BITS;

        group += i == group->end;
        copy->parts[i] = (float_part){real(ric_member_weight(&context, i), 32),
                                      (uint8_t)ric_member_part(&context, i),
                                      (uint8_t)group->pose,
                                      (uint8_t)access,
                                      {(uint8_t)group->band[0], (uint8_t)group->band[1]}};

        for (int angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
            tables->access[angle][access] = real(RIC_ROWS(pack, access)[access].from[angle], RIC_MULTIPLIER_BITS);
        }
    }

    for (int hands = 0; hands < 2; hands++) {
        copy->hand_boost[hands] = real(context.exposure->hand_boost[hands], RIC_HAND_BOOST_BITS);
    }
}

static void copy_technique(float_tables *tables, const ric_pack *pack, ric_id body, ric_id id)
{
    const ric_technique_row *row = &RIC_ROWS(pack, techniques)[id];
    const ric_context context = {.pack = pack, .body = &RIC_ROWS(pack, bodies)[body], .attack = row};
    float_technique *copy = &tables->techniques[id];

    for (int band = 0; band < RIC_HEIGHT_COUNT; band++) {
        copy->aim[band] = real(row->aim[band], RIC_FRACTION_BITS);
        copy->guard[band] = real(row->guard[band], RIC_FRACTION_BITS);
    }

    for (int side = 0; side < 2; side++) {
        copy->arms[side] = real(row->arms[side], RIC_MULTIPLIER_BITS);
        copy->legs[side] = real(row->legs[side], RIC_MULTIPLIER_BITS);
    }

    for (uint32_t part = 1; part <= ric_part_count(pack, body); part++) {
        copy->favor[part] = real(ric_favor_of(&context, part), RIC_MULTIPLIER_BITS);
    }

    copy->extension = real(row->extension, RIC_MULTIPLIER_BITS);
    copy->hand_exposure = real(row->hand_exposure, RIC_FRACTION_BITS);
    copy->crouch = real(row->crouch, RIC_FRACTION_BITS);
    copy->arms_height = row->arms_height;
    copy->fixed_lead = row->fixed_lead;
}

static void copy_grip(float_tables *tables, const ric_pack *pack, ric_id id)
{
    const ric_grip_row *row = &RIC_ROWS(pack, grips)[id];

    tables->grips[id].two_handed = row->two_handed;

    for (int side = 0; side < 2; side++) {
        tables->grips[id].arm[side] = real(row->arm[side], RIC_MULTIPLIER_BITS);
        tables->grips[id].hand[side] = real(row->hand[side], RIC_MULTIPLIER_BITS);
    }
}

float_tables *float_tables_new(const ric_pack *pack, ric_id body)
{
    float_tables *tables = calloc(1, sizeof *tables);

    if (tables == NULL || ric_part_count(pack, body) >= MOST_PARTS || ric_count(pack, RIC_KIND_TECHNIQUE) >= MOST_IDS) {
        abort();
    }

    for (ric_id id = 0; id < (ric_id)MOST_IDS; id++) {
        copy_stance(tables, pack, &(ric_defender){.stance = id, .body = body});
        copy_stance(tables, pack, &(ric_defender){.stance = id, .body = body, .left_handed = true});

        if (id <= ric_count(pack, RIC_KIND_TECHNIQUE)) {
            copy_technique(tables, pack, body, id);
        }

        if (id <= ric_count(pack, RIC_KIND_GRIP)) {
            copy_grip(tables, pack, id);
        }
    }

    return tables;
}

typedef struct float_factors {
    float limb[RIC_POSE_COUNT];
    float aim[RIC_BAND_COUNT];
    float guard[RIC_BAND_COUNT];
} float_factors;

static void hoist(const float_tables *tables, const ric_attack *attack, const ric_defender *defender,
                  float_factors *factors)
{
    const float_technique *defense = &tables->techniques[defender->technique];
    const float_technique *footwork =
        &tables->techniques[defender->footwork != 0 ? defender->footwork : defender->technique];
    const float_grip *grip = &tables->grips[defender->grip];
    const float *aim = tables->techniques[attack->technique].aim;
    const float *guard = attack->angle == RIC_ANGLE_REAR ? tables->techniques[0].guard : defense->guard;
    float boost = tables->stances[defender->stance][defender->left_handed].hand_boost[grip->two_handed];
    uint32_t swap = footwork->fixed_lead & defender->left_handed;

    factors->limb[RIC_POSE_TRUNK] = 1;

    for (uint32_t side = 0; side < 2; side++) {
        const float_technique *arms = side <= grip->two_handed ? defense : &tables->techniques[0];

        factors->limb[RIC_POSE_ARM + side] = grip->arm[side] * arms->extension * footwork->arms[side ^ swap];
        factors->limb[RIC_POSE_HAND + side] =
            (grip->hand[side] * arms->extension + arms->hand_exposure * boost) * footwork->arms[side ^ swap];
        factors->limb[RIC_POSE_LEG + side] = footwork->legs[side ^ swap];
    }

    for (uint32_t band = 0; band < RIC_HEIGHT_COUNT; band++) {
        factors->aim[band] = (1 - footwork->crouch) * aim[band] + footwork->crouch * aim[band > 0 ? band - 1 : 0];
        factors->guard[band] = guard[band];
    }

    for (uint32_t band = 0; band < RIC_HEIGHT_COUNT; band++) {
        uint32_t moved = defense->arms_height != 0 ? defense->arms_height - 1 : band;

        factors->aim[RIC_HEIGHT_COUNT + band] = factors->aim[moved];
        factors->guard[RIC_HEIGHT_COUNT + band] = guard[moved];
    }
}

ric_id float_pick(const float_tables *tables, const ric_attack *attack, const ric_defender *defender, ric_rng *rng)
{
    const float_stance *stance = &tables->stances[defender->stance][defender->left_handed];
    const float *favor = tables->techniques[attack->technique].favor;
    const float *access = tables->access[attack->angle];
    uint32_t hands = tables->grips[defender->grip].two_handed;
    float totals[MOST_PARTS];
    float all_open = 0;
    float all_guarded = 0;
    float_factors factors;

    hoist(tables, attack, defender, &factors);

    for (uint32_t i = 0; i < stance->count; i++) {
        const float_part *one = &stance->parts[i];
        float open = one->weight * factors.limb[one->pose] * access[one->access] * favor[one->part] *
                     factors.aim[one->band[hands]];

        all_open += open;
        all_guarded += open * factors.guard[one->band[hands]];
        totals[i] = all_guarded;
    }

    float point = (float)(ric_rng_step(rng) >> 8) * 0x1p-24F * all_open;

    for (uint32_t i = 0; i < stance->count && point < all_guarded; i++) {
        if (point < totals[i]) {
            return stance->parts[i].part;
        }
    }

    return 0;
}
