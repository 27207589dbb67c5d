/* A game that was compiled against the base pack's constants must find the same thing behind each of them. One id that
   moves takes the later ones of its kind along, so only the first is reported. */
#include "keys/keys.h"
#include "resolve/definition.h"
#include "ricasso/body.h"
#include "verify/verify.h"

static ric_id present_id(const compiler *c, ric_kind of, ric_id id)
{
    return of == RIC_KIND_PART_TAG ? ric_find(&c->pack, of, ric_id_text(c->base_pack, of, id))
                                   : ric_find_stable(&c->pack, of, ric_stable_id(c->base_pack, of, id));
}

static void report_moved(compiler *c, const kind *of, ric_id id)
{
    const definition_list *all = &ric_definitions_of(c, of)->concrete;
    const char *name = ric_brief(c, ric_id_text(c->base_pack, of->runtime, id));

    if (present_id(c, of->runtime, id) == 0 || id > all->count) {
        place last_input = {.file = c->files.count > 0 ? c->files.items[c->files.count - 1] : NULL};
        diagnostic *error = ric_report(c, CODE_MOVED_ID, last_input,
                                       "the base pack has the %s '%s', which this content lacks", of->singular, name);

        ric_add_hint(c, error,
                     "give the base's content before the mod's, and keep what it defines, or rename it with `was`");
        return;
    }

    const definition *taker = all->items[id - 1];
    diagnostic *error =
        ric_report(c, CODE_MOVED_ID, taker->at, "the %s '%s' would take the id that '%s' has in the base pack",
                   of->singular, ric_brief(c, taker->id->text), name);

    ric_add_hint(c, error, "one owner's %s have consecutive ids; give new ones to a definition of the mod's own",
                 of->name);
}

static void verify_kind(compiler *c, const kind *of)
{
    for (uint32_t id = 1; id <= ric_count(c->base_pack, of->runtime); id++) {
        if (present_id(c, of->runtime, (ric_id)id) != id) {
            report_moved(c, of, (ric_id)id);
            return;
        }
    }
}

static void verify_parts(compiler *c, const definition *body)
{
    ric_id id = (ric_id)body->number;

    for (ric_id part = 1; part <= ric_part_count(c->base_pack, id); part++) {
        ric_part_info before = ric_part(c->base_pack, id, part);

        if (ric_find_stable_part(&c->pack, id, before.stable_id) != part) {
            diagnostic *error = ric_report(c, CODE_MOVED_ID, body->at,
                                           "the part '%s' of '%s' would lose the id that it has in the base pack",
                                           ric_brief(c, before.id_text), ric_brief(c, body->id->text));

            ric_add_hint(c, error,
                         "parts are numbered down the body's tree; change those of a new body that extends this one");
            return;
        }
    }
}

void ric_verify_kept_ids(compiler *c)
{
    if (c->base_pack == NULL) {
        return;
    }

    for (const kind_definitions *of = c->kinds; of->kind != NULL; of++) {
        verify_kind(c, of->kind);
    }

    if (c->diagnostics.errors == 0) {
        FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
            verify_parts(c, body);
        }
    }
}
