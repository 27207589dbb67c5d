/* Decides which of a key's alternative forms was written: `mid`, `{high: 2}` or `{center: 0.5, spread: 0.2}`. */
#include "formula/names.h"
#include "resolve/load.h"

#include <string.h>

static const key *choose_for_scalar(compiler *c, const value *loading)
{
    const key *reference = NULL;
    guess wanted = ric_guess_start(symbol_of(loading)->text);

    for (const key *form = loading->form->forms; form->type != 0; form++) {
        if (ric_accepts_scalar(form, loading->at)) {
            return form;
        }

        reference = form->type == KEY_REFERENCE ? form : reference;
        ric_guess_word(form, &wanted);
    }

    /* An id that is nothing like any word is best explained as an unknown id. */
    if (reference != NULL && wanted.best == NULL) {
        return reference;
    }

    if (symbol_of(loading)->is_excused && reference != NULL) {
        return NULL;
    }

    diagnostic *error = ric_report_expected(c, wanted.best != NULL ? CODE_UNKNOWN_WORD : CODE_WRONG_TYPE, loading);

    if (ric_looks_like_formula(symbol_of(loading)->text)) {
        ric_add_hint(c, error,
                     loading->form->forms == ric_condition_forms
                         ? "to compare a formula, write {value: ..., at_least: ...}"
                         : "this key takes no formula");
    }

    ric_add_guess(c, error, &wanted);
    return NULL;
}

static bool takes_list(const key *form)
{
    if (form->type == KEY_RECORD && form->record->shorthand != NULL) {
        return takes_list(form->record->shorthand);
    }

    return form->type == KEY_LIST;
}

/* Having a form's first key counts for more than having any number of its others. */
static size_t likeness(const node *map, const record *keys)
{
    size_t score = 0;

    for (uint32_t i = 0; i < map->count; i++) {
        const key *known = ric_find_key(keys, MAP_KEY(map, i)->text->text);

        score += known == NULL ? 0 : 1 + (known == keys->keys ? map->count : 0);
    }

    return score;
}

static bool has_first_key(const node *map, const record *keys)
{
    const char *first = keys->keys[0].name;

    for (uint32_t i = 0; i < map->count; i++) {
        const char *name = MAP_KEY(map, i)->text->text;

        if (name[0] == first[0] && strcmp(name, first) == 0) {
            return true;
        }
    }

    return false;
}

bool ric_report_other_form(compiler *c, const value *loading, const node *name)
{
    for (const key *form = loading->key->forms; (loading->key->flags & KEY_TAGGED) != 0 && form->type != 0; form++) {
        if (form->type == KEY_RECORD && strcmp(form->record->keys[0].name, name->text->text) == 0) {
            const record *chosen = loading->form->record;

            ric_add_hint(c,
                         ric_report(c, CODE_CONFLICTING_KEYS, name->at, "%s cannot have both '%s' and '%s'",
                                    chosen->noun, chosen->keys[0].name, name->text->text),
                         "make each an item of its own in a list");
            return true;
        }
    }

    return false;
}

/* An empty map has no key to go by, but means something if only one form is a record. */
static const key *only_record(const key *forms)
{
    const key *found = NULL;
    size_t count = 0;

    for (const key *form = forms; form->type != 0; form++) {
        if (form->type == KEY_RECORD) {
            found = form;
            count++;
        }
    }

    return count == 1 ? found : NULL;
}

static const key *choose_for_map(compiler *c, const value *loading)
{
    const key *best = NULL;
    const key *any_map = NULL;
    bool is_tagged = (loading->form->flags & KEY_TAGGED) != 0;
    size_t best_score = 0;

    for (const key *form = loading->form->forms; form->type != 0; form++) {
        bool may_fit = form->type == KEY_RECORD && (!is_tagged || has_first_key(loading->at, form->record));
        size_t score = may_fit ? likeness(loading->at, form->record) : 0;

        if (score > best_score) {
            best = form;
            best_score = score;
        }

        any_map = form->type == KEY_MAP || form->type == KEY_FORMS ? form : any_map;
    }

    if (loading->at->count == 0 && any_map == NULL) {
        best = only_record(loading->form->forms);
    }

    if (best == NULL && any_map == NULL) {
        ric_report_no_form(c, loading);
    }

    return best != NULL ? best : any_map;
}

const key *ric_choose_form(compiler *c, const value *loading)
{
    if (loading->at->shape == NODE_SCALAR) {
        return choose_for_scalar(c, loading);
    }

    if (loading->at->shape == NODE_MAP) {
        return choose_for_map(c, loading);
    }

    for (const key *form = loading->form->forms; form->type != 0; form++) {
        if (takes_list(form)) {
            return form;
        }
    }

    ric_report_expected(c, CODE_WRONG_TYPE, loading);
    return NULL;
}
