#include "expand/body.h"

#include "base/content_limits.h"
#include "expand/child_weights.h"
#include "expand/selectors.h"

#include <stdlib.h>

body_info *info_of(const definition *body)
{
    return body->expanded;
}

const anatomy *anatomy_of(const definition *body)
{
    return info_of(body)->shape;
}

const fitting *home_of(const definition *stance)
{
    return stance->expanded;
}

const definition *body_of_stance(const definition *stance)
{
    const value *body = field(stance->value, "body");

    return body != NULL ? body->target : NULL;
}

bool stance_fits(const definition *stance, const definition *body)
{
    return body_of_stance(stance) != NULL && extends(body, body_of_stance(stance));
}

const definition *stance_against(const definition *stance, ric_angle angle)
{
    const value *other = angle != RIC_ANGLE_NONE ? field(field(stance->value, "from"), angle_words[angle - 1]) : NULL;

    return other != NULL ? other->target : stance;
}

const value *height_override(const fitting *fitted, ric_angle angle)
{
    const value *own = field(fitted->stance->value, "all_heights");

    return own != NULL ? own : field(fitted->by_angle[angle]->stance->value, "all_heights");
}

static void gather_stances(compiler *c)
{
    const kind_definitions *bodies = definitions_of(c, &body_kind);

    FOR_EACH_IN (body, &bodies->all) {
        body->expanded = NEW(c->memory, body_info);
    }

    FOR_EACH_DEFINITION (stance, c, &stance_kind) {
        if (body_of_stance(stance) != NULL) {
            PUSH(c->memory, &info_of(body_of_stance(stance))->stances, stance);
        }
    }

    FOR_EACH_IN (body, &bodies->lineage) {
        if (body->base != NULL) {
            info_of(body)->elder = info_of(body->base)->stances.count > 0 ? body->base : info_of(body->base)->elder;
        }
    }
}

static bool inherits_anatomy(const definition *body)
{
    const definition *base = body->base;

    return base != NULL && !base->abstract && field(body->value, "parts") == field(base->value, "parts") &&
           field(body->value, "child_weights") == field(base->value, "child_weights");
}

/* Sizes every body before any is grown, so that too many parts are refused before the work is done. */
static void plan_bodies(compiler *c)
{
    size_t parts = 0;
    size_t weights = 0;

    FOR_EACH_IN (body, &definitions_of(c, &body_kind)->lineage) {
        body_info *info = info_of(body);

        info->has_base_anatomy = inherits_anatomy(body);

        if (info->has_base_anatomy) {
            info->shape = info_of(body->base)->shape;
        } else if (!body->abstract || info->stances.count > 0) {
            info->shape = plan_anatomy(c, body);
        }

        size_t size = info->shape != NULL ? info->shape->root->size : 0;

        parts += size;
        weights += size * info->stances.count;

        for (const definition *elder = info->elder; elder != NULL && size > 0 && !info->has_base_anatomy;
             elder = info_of(elder)->elder) {
            weights += size * info_of(elder)->stances.count;
        }

        if (parts > MAX_PARTS_IN_ALL) {
            refuse(c, body->at, "all the bodies together have more than 4 million parts, the limit");
        } else if (weights > MAX_WEIGHTS_IN_ALL) {
            refuse(c, body->at, "all the stances together weigh more than 20 million parts, the limit");
        }

        if (c->refused) {
            return;
        }
    }
}

static void grow_bodies(compiler *c)
{
    FOR_EACH_IN (body, &definitions_of(c, &body_kind)->lineage) {
        body_info *info = info_of(body);

        if (info->has_base_anatomy) {
            info->shape = info_of(body->base)->shape;
        } else if (info->shape != NULL && !grow_parts(c, info->shape)) {
            info->shape = NULL;
        } else if (info->shape != NULL && !attach_child_weights(c, body, info->shape)) {
            for (uint32_t i = 0; i < info->shape->plan_count; i++) {
                info->shape->plans[i].table = NULL;
            }
        }
    }
}

void check_stance_use(compiler *c, const value *use, const definition *body)
{
    if (use == NULL || use->failed || body->orphaned || body_of_stance(use->target) == NULL ||
        stance_fits(use->target, body)) {
        return;
    }

    diagnostic *error =
        report_once(c, CODE_WRONG_BODY, place_of(use), "stance '%s' is for body '%s', which '%s' does not extend",
                    use->target->id->text, body_of_stance(use->target)->id->text, body->id->text);

    add_note(c, error, place_of(field(use->target->value, "body")), "the stance names its body here");
}

/* When most of many parts are unknown, the mistake is the body, and one error says so. */
static bool check_body_of_stance(compiler *c, const definition *stance, const definition *body)
{
    const uint32_t many = 5;
    const value *exposures = field(stance->value, "exposures");
    uint32_t unknown = 0;

    FOR_EACH_ITEM (one, exposures) {
        unknown += find_selection(anatomy_of(body), label_of(one)) == NULL;
    }

    if (unknown < many || unknown * 4 < count_of(exposures) * 3) {
        return true;
    }

    report_once(c, CODE_WRONG_BODY, place_of(field(stance->value, "body")),
                "body '%s' lacks %u of the %u parts that this stance lists", body->id->text, (unsigned)unknown,
                (unsigned)count_of(exposures));
    return false;
}

static void check_stance(compiler *c, definition *stance, const definition *body)
{
    const anatomy *shape = anatomy_of(body);

    FOR_EACH_ITEM (use, field(stance->value, "from")) {
        check_stance_use(c, use, body);
    }

    if (shape == NULL && field(body->value, "parts") == NULL && !body->broken) {
        report(c, CODE_MISSING_KEY, body->at, "body '%s' has stances, so it needs 'parts'", body->id->text);
    }

    if (shape == NULL || !check_body_of_stance(c, stance, body)) {
        stance->broken = true;
        return;
    }

    FOR_EACH_ITEM (one, field(stance->value, "exposures")) {
        if (find_selection(shape, label_of(one)) != NULL) {
            continue;
        }

        diagnostic *error = report_unknown_part(c, body, shape, one->label);

        if (stance->base != NULL && body_of_stance(stance->base) != body &&
            entry(field(stance->base->value, "exposures"), label_of(one)) == one) {
            add_note(c, error, stance->at, "'%s' inherits this; '%s: null' removes it", stance->id->text,
                     label_of(one)->text);
        }

        stance->broken = true;
    }
}

static void fit_stances(compiler *c, const definition *body, const definition_list *stances)
{
    body_info *info = info_of(body);

    FOR_EACH_IN (stance, stances) {
        fitting fitted = {.stance = stance, .body = body, .by_angle = {expand_exposure(c, stance, info->shape)}};

        for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
            const definition *other = stance_against(stance, (ric_angle)angle);

            fitted.by_angle[angle] =
                other != stance ? expand_exposure(c, other, info->shape) : fitted.by_angle[RIC_ANGLE_NONE];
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
    body_info *info = info_of(body);

    fit_stances(c, body, &info->stances);

    for (const definition *elder = info->elder; elder != NULL && !info->has_base_anatomy;
         elder = info_of(elder)->elder) {
        fit_stances(c, body, &info_of(elder)->stances);
    }

    if (info->fittings.count > 1) {
        qsort(info->fittings.items, info->fittings.count, sizeof(fitting), compare_fittings);
    }

    for (size_t i = 0; i < info->fittings.count; i++) {
        fitting *fitted = &info->fittings.items[i];
        definition *stance = definitions_of(c, &stance_kind)->concrete.items[fitted->stance->number - 1];

        if (stance->expanded == NULL || body_of_stance(stance) == body) {
            stance->expanded = fitted;
        }
    }
}

void expand_bodies(compiler *c)
{
    check_share_totals(c);
    gather_stances(c);
    plan_bodies(c);

    if (c->refused) {
        return;
    }

    grow_bodies(c);
    index_selectors(c);

    FOR_EACH_DEFINITION (stance, c, &stance_kind) {
        if (body_of_stance(stance) != NULL) {
            check_stance(c, stance, body_of_stance(stance));
        }
    }

    FOR_EACH_DEFINITION (body, c, &body_kind) {
        check_stance_use(c, field(body->value, "default_stance"), body);

        if (anatomy_of(body) != NULL) {
            fit_body(c, body);
        }
    }
}
