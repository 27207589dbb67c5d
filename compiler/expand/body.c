#include "expand/body.h"

#include "base/content_limits.h"
#include "expand/child_weights.h"
#include "expand/selectors.h"

#include <stdlib.h>

body_info *ric_info_of(const definition *body)
{
    return body->expanded;
}

const anatomy *ric_anatomy_of(const definition *body)
{
    return ric_info_of(body)->shape;
}

const fitting *ric_home_of(const definition *stance)
{
    return stance->expanded;
}

const definition *ric_body_of_stance(const definition *stance)
{
    const value *body = FIELD(stance->value, stance, body);

    return body != NULL ? body->target : NULL;
}

bool ric_stance_suits(const definition *stance, const definition *body)
{
    return ric_body_of_stance(stance) != NULL && ric_extends(body, ric_body_of_stance(stance));
}

const definition *ric_stance_against(const definition *stance, ric_angle angle)
{
    static const key *const against[RIC_ANGLE_COUNT] = {
        [RIC_ANGLE_FRONTAL] = KEY_OF(stance_from, frontal),
        [RIC_ANGLE_INSIDE] = KEY_OF(stance_from, inside),
        [RIC_ANGLE_OUTSIDE] = KEY_OF(stance_from, outside),
        [RIC_ANGLE_INSIDE_FLANK] = KEY_OF(stance_from, inside_flank),
        [RIC_ANGLE_OUTSIDE_FLANK] = KEY_OF(stance_from, outside_flank),
        [RIC_ANGLE_REAR] = KEY_OF(stance_from, rear),
    };
    const value *other =
        angle != RIC_ANGLE_NONE ? ric_field_of(FIELD(stance->value, stance, from), against[angle]) : NULL;

    return other != NULL ? other->target : stance;
}

const value *ric_height_override(const fitting *fitted, ric_angle angle)
{
    const value *own = FIELD(fitted->stance->value, stance, all_heights);

    return own != NULL ? own : FIELD(fitted->by_angle[angle]->stance->value, stance, all_heights);
}

static void gather_stances(compiler *c)
{
    const kind_definitions *bodies = ric_definitions_of(c, &ric_body_kind);

    FOR_EACH_IN (body, &bodies->all) {
        body->expanded = NEW(c->memory, body_info);
    }

    FOR_EACH_DEFINITION (stance, c, &ric_stance_kind) {
        if (ric_body_of_stance(stance) != NULL) {
            PUSH(c->memory, &ric_info_of(ric_body_of_stance(stance))->stances, stance);
        }
    }

    FOR_EACH_IN (body, &bodies->lineage) {
        if (body->base != NULL) {
            ric_info_of(body)->elder =
                ric_info_of(body->base)->stances.count > 0 ? body->base : ric_info_of(body->base)->elder;
        }
    }
}

static bool inherits_anatomy(const definition *body)
{
    const definition *base = body->base;

    return base != NULL && !base->abstract && FIELD(body->value, body, parts) == FIELD(base->value, body, parts) &&
           FIELD(body->value, body, child_weights) == FIELD(base->value, body, child_weights);
}

/* Sizes every body before any is grown, so that too many parts are refused before the work is done. */
static void plan_bodies(compiler *c)
{
    size_t parts = 0;
    size_t weights = 0;

    FOR_EACH_IN (body, &ric_definitions_of(c, &ric_body_kind)->lineage) {
        body_info *info = ric_info_of(body);

        info->has_base_anatomy = inherits_anatomy(body);

        if (info->has_base_anatomy) {
            info->shape = ric_info_of(body->base)->shape;
        } else if (!body->abstract || info->stances.count > 0) {
            info->shape = ric_plan_anatomy(c, body);
        }

        size_t size = info->shape != NULL ? info->shape->root->size : 0;

        parts += size;
        weights += size * info->stances.count;

        for (const definition *elder = info->elder; elder != NULL && size > 0 && !info->has_base_anatomy;
             elder = ric_info_of(elder)->elder) {
            weights += size * ric_info_of(elder)->stances.count;
        }

        if (parts > MAX_PARTS_IN_ALL) {
            ric_refuse(c, body->at, "all the bodies together have more than 4 million parts, the limit");
        } else if (weights > MAX_WEIGHTS_IN_ALL) {
            ric_refuse(c, body->at, "all the stances together weigh more than 20 million parts, the limit");
        }

        if (c->refused) {
            return;
        }
    }
}

static void grow_bodies(compiler *c)
{
    FOR_EACH_IN (body, &ric_definitions_of(c, &ric_body_kind)->lineage) {
        body_info *info = ric_info_of(body);

        if (info->has_base_anatomy) {
            info->shape = ric_info_of(body->base)->shape;
        } else if (info->shape != NULL && !ric_grow_parts(c, info->shape)) {
            info->shape = NULL;
        } else if (info->shape != NULL && !ric_attach_child_weights(c, body, info->shape)) {
            for (uint32_t i = 0; i < info->shape->plan_count; i++) {
                info->shape->plans[i].table = NULL;
            }
        }
    }
}

bool ric_covers_any_part(const definition *piece, const definition *body)
{
    FOR_EACH_ITEM (named, FIELD(piece->value, armor, parts)) {
        if (ric_find_selection(ric_anatomy_of(body), symbol_of(named)) != NULL) {
            return true;
        }
    }

    return false;
}

void ric_check_stance_use(compiler *c, const value *use, const definition *body)
{
    if (use == NULL || use->failed || body->orphaned || ric_body_of_stance(use->target) == NULL ||
        ric_stance_suits(use->target, body)) {
        return;
    }

    diagnostic *error = ric_report_once(
        c, CODE_WRONG_BODY, ric_place_of(use), "stance '%s' is for body '%s', which '%s' does not extend",
        use->target->id->text, ric_body_of_stance(use->target)->id->text, body->id->text);

    ric_add_note(c, error, ric_place_of(FIELD(use->target->value, stance, body)), "the stance names its body here");
}

/* When most of many parts are unknown, the mistake is the body, and one error says so. */
static bool check_body_of_stance(compiler *c, const definition *stance, const definition *body)
{
    const uint32_t many = 5;
    const value *exposures = FIELD(stance->value, stance, exposures);
    uint32_t unknown = 0;

    FOR_EACH_ITEM (one, exposures) {
        unknown += ric_find_selection(ric_anatomy_of(body), label_of(one)) == NULL;
    }

    if (unknown < many || unknown * 4 < count_of(exposures) * 3) {
        return true;
    }

    ric_report_once(c, CODE_WRONG_BODY, ric_place_of(FIELD(stance->value, stance, body)),
                    "body '%s' lacks %u of the %u parts that this stance lists", body->id->text, (unsigned)unknown,
                    (unsigned)count_of(exposures));
    return false;
}

static void check_stance(compiler *c, definition *stance, const definition *body)
{
    const anatomy *shape = ric_anatomy_of(body);

    FOR_EACH_ITEM (use, FIELD(stance->value, stance, from)) {
        ric_check_stance_use(c, use, body);
    }

    if (shape == NULL && FIELD(body->value, body, parts) == NULL && !body->broken) {
        ric_report(c, CODE_MISSING_KEY, body->at, "body '%s' has stances, so it needs 'parts'", body->id->text);
    }

    if (shape == NULL || !check_body_of_stance(c, stance, body)) {
        stance->broken = true;
        return;
    }

    FOR_EACH_ITEM (one, FIELD(stance->value, stance, exposures)) {
        if (ric_find_selection(shape, label_of(one)) != NULL) {
            continue;
        }

        diagnostic *error = ric_report_unknown_part(c, body, shape, one->label);

        if (stance->base != NULL && ric_body_of_stance(stance->base) != body &&
            ric_entry(FIELD(stance->base->value, stance, exposures), label_of(one)) == one) {
            ric_add_note(c, error, stance->at, "'%s' inherits this; '%s: null' removes it", stance->id->text,
                         label_of(one)->text);
        }

        stance->broken = true;
    }
}

static void fit_stances(compiler *c, const definition *body, const definition_list *stances)
{
    body_info *info = ric_info_of(body);

    FOR_EACH_IN (stance, stances) {
        fitting fitted = {.stance = stance, .body = body, .by_angle = {ric_expand_exposure(c, stance, info->shape)}};

        for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
            const definition *other = ric_stance_against(stance, (ric_angle)angle);

            fitted.by_angle[angle] =
                other != stance ? ric_expand_exposure(c, other, info->shape) : fitted.by_angle[RIC_ANGLE_NONE];
        }

        PUSH(c->memory, &info->fittings, fitted);
    }
}

static int compare_fittings(const void *left, const void *right)
{
    return (int)((const fitting *)left)->stance->number - (int)((const fitting *)right)->stance->number;
}

static void fit_body(compiler *c, const definition *body)
{
    body_info *info = ric_info_of(body);

    fit_stances(c, body, &info->stances);

    for (const definition *elder = info->elder; elder != NULL && !info->has_base_anatomy;
         elder = ric_info_of(elder)->elder) {
        fit_stances(c, body, &ric_info_of(elder)->stances);
    }

    if (info->fittings.count > 1) {
        qsort(info->fittings.items, info->fittings.count, sizeof(fitting), compare_fittings);
    }

    for (size_t i = 0; i < info->fittings.count; i++) {
        fitting *fitted = &info->fittings.items[i];
        definition *stance = ric_definitions_of(c, &ric_stance_kind)->concrete.items[fitted->stance->number - 1];

        if (stance->expanded == NULL || ric_body_of_stance(stance) == body) {
            stance->expanded = fitted;
        }
    }
}

void ric_expand_bodies(compiler *c)
{
    ric_check_share_totals(c);
    gather_stances(c);
    plan_bodies(c);

    if (c->refused) {
        return;
    }

    grow_bodies(c);
    ric_index_selectors(c);

    FOR_EACH_DEFINITION (stance, c, &ric_stance_kind) {
        if (ric_body_of_stance(stance) != NULL) {
            check_stance(c, stance, ric_body_of_stance(stance));
        }
    }

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        ric_check_stance_use(c, FIELD(body->value, body, default_stance), body);

        if (ric_anatomy_of(body) != NULL) {
            fit_body(c, body);
        }
    }
}
