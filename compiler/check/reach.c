/* Attacks and angles that can never hit a stance. Both sides are reduced to sets of bands or angles first, so the cost
   is stances plus techniques, not their product. */
#include "check/check.h"
#include "expand/body.h"
#include "expand/factors.h"

enum {
    BAND_SETS = 1 << RIC_HEIGHT_COUNT
};

typedef struct reach_check {
    compiler *c;
    unsigned angles_reaching[FACING_COUNT][3]; /* by facing and side: a bit for each angle */
    const definition *with_bands[BAND_SETS];   /* the first stance whose parts are in just these bands */
    size_t counts[BAND_SETS];
} reach_check;

static void find_reaching_angles(reach_check *check)
{
    for (int faces = 0; faces < FACING_COUNT; faces++) {
        for (int side = RIC_SIDE_NONE; side <= RIC_SIDE_RIGHT; side++) {
            for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
                bool reaches =
                    ric_access_cell(check->c, (part_facing)faces, (ric_side)side, (ric_angle)angle)->number.digits != 0;

                check->angles_reaching[faces][side] |= (unsigned)reaches << angle;
            }
        }
    }
}

static bool can_be_hit_from(const reach_check *check, const exposure *facing_angle, int angle)
{
    for (uint32_t i = 1; i <= facing_angle->shape->part_count; i++) {
        const body_part *one = &facing_angle->shape->parts[i];

        if (facing_angle->weights[i] != 0 && (check->angles_reaching[one->plan->faces][one->side] >> angle & 1) != 0) {
            return true;
        }
    }

    return false;
}

static void check_angles(const reach_check *check, const fitting *fitted)
{
    compiler *c = check->c;
    const char *missed[RIC_ANGLE_COUNT];
    size_t count = 0;

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        if (!can_be_hit_from(check, fitted->by_angle[angle], angle)) {
            missed[count++] = ric_word(ric_angle_words, (uint32_t)angle);
        }
    }

    ric_buffer_clear(&c->scratch);

    for (size_t i = 0; i < count; i++) {
        ric_buffer_list_item(&c->scratch, missed[i], i, count, "or");
    }

    if (count > 0) {
        ric_add_hint(c,
                     ric_warn(c, CODE_ANGLE_NEVER_HITS, fitted->stance, fitted->stance->at,
                              "stance '%s' can never be hit from the %s angle", fitted->stance->id->text,
                              ric_buffer_text(&c->scratch)),
                     "no part that has weight faces that way");
    }
}

static unsigned bands_of(const fitting *fitted)
{
    const exposure *own = fitted->by_angle[RIC_ANGLE_NONE];
    const value *all_heights = ric_height_override(fitted, RIC_ANGLE_NONE);
    unsigned bands = 0;

    for (uint32_t i = 1; i <= own->shape->part_count; i++) {
        bands |= (unsigned)(own->weights[i] != 0) << (all_heights != NULL ? all_heights->integer : own->heights[i]);
    }

    return bands;
}

static void check_attack(const reach_check *check, const definition *technique, const value *height)
{
    compiler *c = check->c;
    ric_fraction aim[RIC_HEIGHT_COUNT];
    const definition *example = NULL;
    unsigned reached = 0;
    size_t missed = 0;

    ric_aim_by_band(c, height, aim);

    for (int band = 0; band < RIC_HEIGHT_COUNT; band++) {
        reached |= (unsigned)(aim[band] != 0) << band;
    }

    for (unsigned bands = 1; bands < BAND_SETS; bands++) {
        if ((bands & reached) == 0 && check->counts[bands] > 0) {
            example = example != NULL ? example : check->with_bands[bands];
            missed += check->counts[bands];
        }
    }

    if (example != NULL) {
        const char *others = missed > 1 ? ric_arena_format(c->memory, ", or %zu more", missed - 1) : "";
        diagnostic *warning =
            ric_warn(c, CODE_ATTACK_NEVER_HITS, technique, ric_place_of(height), "'%s' can never hit stance '%s'%s",
                     technique->id->text, example->id->text, others);

        ric_add_hint(c, warning, "a band that is left out, or 0, cannot be hit");
        ric_add_note(c, warning, example->at, "this stance has no part at the heights that it reaches");
    }
}

void ric_check_reach(compiler *c)
{
    reach_check check = {.c = c};

    find_reaching_angles(&check);

    FOR_EACH_DEFINITION (stance, c, &ric_stance_kind) {
        if (ric_home_of(stance) == NULL) {
            continue;
        }

        unsigned bands = bands_of(ric_home_of(stance));

        check_angles(&check, ric_home_of(stance));

        if (!ric_allows(stance->value, CODE_ATTACK_NEVER_HITS) && check.counts[bands]++ == 0) {
            check.with_bands[bands] = stance;
        }
    }

    FOR_EACH_DEFINITION (technique, c, &ric_technique_kind) {
        const value *height = FIELD(FIELD(technique->value, technique, attack), attack, height);

        if (height != NULL) {
            check_attack(&check, technique, height);
        }
    }
}
