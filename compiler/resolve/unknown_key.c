#include "resolve/unknown_key.h"

#include "keys/describe.h"
#include "read/syntax.h"

void ric_guess_key(const key *one, void *wanted)
{
    ric_guess_offer(wanted, one->name);
}

static void hint_at_indent(compiler *c, diagnostic *error, const value *loading, const node *name)
{
    const char *text = name->text->text;
    const value *above = loading->count > 0 ? loading->items[loading->count - 1] : NULL;
    bool is_under_label = loading->label != NULL && loading->label->at.line < name->at.line;

    if (above != NULL && ric_takes_key(above->key, text)) {
        ric_add_hint(c, error, "did you mean to put it inside '%s'?", above->key->name);
    } else if (is_under_label && c->outer_keys != NULL && ric_find_key(c->outer_keys, text) != NULL) {
        ric_add_hint(c, error, "%s has one; is it indented too far?", c->outer_keys->noun);
    }
}

const key *ric_report_unknown_key(compiler *c, const value *loading, const node *name)
{
    const record *keys = loading->form->record;
    const char *text = name->text->text;
    guess wanted = ric_guess_start(text);

    ric_visit_keys(keys, ric_guess_key, &wanted);

    if (!ric_report_typing_slip(c, name)) {
        diagnostic *error =
            ric_report(c, CODE_UNKNOWN_KEY, name->at, "%s has no key '%s'", keys->noun, ric_brief(c, text));

        /* Each hint that applies replaces the one before. */
        ric_buffer_clear(&c->scratch);
        ric_describe_record_keys(&c->scratch, keys);
        ric_add_hint(c, error, "it takes %s", ric_buffer_text(&c->scratch));
        hint_at_indent(c, error, loading, name);
        ric_add_guess(c, error, &wanted);
    }

    return wanted.best != NULL ? ric_find_key(keys, wanted.best) : NULL;
}

/* A technique may well be called `attack`, so the name alone proves nothing. */
static bool could_be_definition(const record *keys, const node *written)
{
    if (written->shape == NODE_MAP) {
        return written->count == 0 || ric_find_key(keys, MAP_KEY(written, 0)->text->text) != NULL;
    }

    return written->shape == NODE_NULL || written->shape == NODE_BROKEN || keys->shorthand != NULL;
}

bool ric_report_key_as_id(compiler *c, const record *keys, const node *blank, const node *id, const node *written)
{
    if (ric_find_key(keys, id->text->text) == NULL || could_be_definition(keys, written)) {
        return false;
    }

    ric_add_hint(c,
                 ric_report(c, CODE_UNKNOWN_KEY, id->at, "'%s' is a key of %s, but stands among the ids",
                            id->text->text, keys->noun),
                 "indent it under '%s'", ric_brief(c, blank->text->text));
    ric_excuse_ids(written);
    return true;
}
