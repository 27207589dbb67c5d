#include "check/check.h"
#include "expand/body.h"
#include "expand/selectors.h"

/* A need has no side, so that it means the same for a left-hander. */
static void check_need_is_a_tag(compiler *c, const value *need)
{
    const selection *meaning = ric_meanings_of(c, label_of(need));

    if (meaning != NULL && ric_find_definition(label_of(need), &ric_part_tag_kind) == NULL) {
        diagnostic *error =
            ric_report(c, CODE_BAD_SELECTOR, need->label->at,
                       "'needs' counts the copies of a tag, so it cannot name '%s'", label_of(need)->text);

        ric_add_hint(c, error, "did you mean '%s'?", meaning->plan->tag->text);
    }
}

/* The runtime mirrors held armor by swapping sides, which a part's own id does not survive. */
static void check_held_part_mirrors(compiler *c, const value *named)
{
    const selection *meaning = named->failed ? NULL : ric_meanings_of(c, symbol_of(named));

    if (meaning != NULL && meaning->part != 0 && meaning->plan->sided != NULL) {
        diagnostic *error =
            ric_report(c, CODE_BAD_SELECTOR, ric_place_of(named),
                       "held armor changes sides, so it cannot name the one copy '%s'", symbol_of(named)->text);

        ric_add_hint(c, error, "name all of that side's copies of '%s'", meaning->plan->tag->text);
    }
}

void ric_check_exchange_selectors(compiler *c)
{
    FOR_EACH_DEFINITION (technique, c, &ric_technique_kind) {
        FOR_EACH_ITEM (need, FIELD(technique->value, action, needs)) {
            check_need_is_a_tag(c, need);
        }
    }

    FOR_EACH_DEFINITION (piece, c, &ric_armor_kind) {
        FOR_EACH_ITEM (named,
                       integer_of(FIELD(piece->value, armor, held)) != 0 ? FIELD(piece->value, armor, parts) : NULL) {
            check_held_part_mirrors(c, named);
        }
    }
}

/* For each tag, the most copies that any one body has. Unless `with_organs`, organs do not count. */
static hash_map count_most_copies(compiler *c, bool with_organs)
{
    hash_map most = {0};

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        const anatomy *shape = ric_anatomy_of(body);

        for (uint32_t i = 0; !ric_info_of(body)->has_base_anatomy && i < shape->plan_count; i++) {
            const part_plan *plan = &shape->plans[i];
            hash_slot *copies = ric_map_slot(c->memory, &most, ADDRESS_KEY(plan->tag));

            if (plan->copy_count > copies->number && (with_organs || !plan->is_organ)) {
                copies->number = plan->copy_count;
            }
        }
    }

    return most;
}

static void check_stances_fit(compiler *c, const definition *technique, const value *stances)
{
    FOR_EACH_ITEM (named, stances) {
        if (ric_home_of(named->target) == NULL) {
            diagnostic *warning = ric_warn(c, CODE_STANCE_FITS_NO_BODY, technique, ric_place_of(named),
                                           "stance '%s' fits no body, so '%s' never takes it", named->target->id->text,
                                           technique->id->text);

            ric_add_note(c, warning, ric_place_of(FIELD(named->target->value, stance, body)),
                         "its body is abstract, and nothing extends that");
        }
    }
}

void ric_check_techniques(compiler *c)
{
    hash_map most_copies = count_most_copies(c, true);

    FOR_EACH_DEFINITION (technique, c, &ric_technique_kind) {
        check_stances_fit(c, technique, FIELD(technique->value, action, implied_stance));
        check_stances_fit(c, technique, FIELD(technique->value, action, exit_stance));

        FOR_EACH_ITEM (need, FIELD(technique->value, action, needs)) {
            int most = (int)ric_map_find(&most_copies, ADDRESS_KEY(label_of(need))).number;

            if (need->integer > most) {
                ric_warn(c, CODE_NEEDS_TOO_MANY, technique, ric_place_of(need),
                         "'%s' needs %d of '%s', but no body has more than %d", technique->id->text, (int)need->integer,
                         label_of(need)->text, most);
            }
        }
    }

    ric_map_free(c->memory, &most_copies);
}

void ric_check_armor(compiler *c)
{
    hash_map outer_copies = count_most_copies(c, false);

    FOR_EACH_DEFINITION (piece, c, &ric_armor_kind) {
        FOR_EACH_ITEM (named, FIELD(piece->value, armor, parts)) {
            const part_plan *plan = ric_meanings_of(c, symbol_of(named))->plan;

            if (ric_map_find(&outer_copies, ADDRESS_KEY(plan->tag)).number == 0) {
                diagnostic *warning = ric_warn(c, CODE_ARMOR_ON_ORGAN, piece, ric_place_of(named),
                                               "'%s' is an organ, so armor on it stops nothing that passes on to it",
                                               symbol_of(named)->text);

                ric_add_hint(c, warning, "cover '%s' instead", plan->parent->tag->text);
            }
        }
    }

    ric_map_free(c->memory, &outer_copies);
}
