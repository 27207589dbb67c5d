/* Explains a map that is none of its key's forms. Most often the key that would have decided it is misspelled, or is
   what another engine calls the same thing. */
#include "keys/describe.h"
#include "read/syntax.h"
#include "resolve/load.h"
#include "resolve/unknown_key.h"

#include <string.h>

/* Words that people reach for, which are nothing like the right one. */
static const struct {
    const char *written;
    const key *meant;
} synonyms[] = {
    {"all", KEY_OF(every_condition, every)},
    {"apply", KEY_OF(add_status_effect, add_status)},
    {"attack", KEY_OF(strike_effect, strike)},
    {"cast", KEY_OF(use_effect, use)},
    {"cure", KEY_OF(remove_status_effect, remove_status)},
    {"damage", KEY_OF(add_health_effect, add_health)},
    {"heal", KEY_OF(add_health_effect, add_health)},
    {"hurt", KEY_OF(add_health_effect, add_health)},
    {"knockback", KEY_OF(move_effect, move)},
    {"message", KEY_OF(say_effect, say)},
    {"nobody", KEY_OF(none_condition, none)},
    {"pull", KEY_OF(move_effect, move)},
    {"push", KEY_OF(move_effect, move)},
    {"random", KEY_OF(chance_condition, chance)},
    {"some", KEY_OF(any_condition, any)},
    {"turn", KEY_OF(beat_condition, beat)},
};

/* Verbs that undo, as in `clear_status`. Any other is taken to do. */
static bool undoes(const char *name)
{
    static const char *const verbs[] = {"remove_", "clear_", "cure_", "delete_", "drop_", "end_", "lose_"};

    for (size_t i = 0; i < LENGTH_OF(verbs); i++) {
        if (strncmp(name, verbs[i], strlen(verbs[i])) == 0) {
            return true;
        }
    }

    return false;
}

static const char *last_word_of(const char *name)
{
    const char *joint = strrchr(name, '_');

    return joint != NULL ? joint + 1 : name;
}

/* The form that a name means, if it is a synonym or has the same object: `apply_status` for `add_status`. */
static const char *guess_by_meaning(const key *forms, const char *name)
{
    const char *best = NULL;

    for (const key *form = forms; form->type != 0; form++) {
        const key *head = form->type == KEY_RECORD ? &form->record->keys[0] : NULL;

        for (size_t i = 0; i < LENGTH_OF(synonyms); i++) {
            if (synonyms[i].meant == head && strcmp(synonyms[i].written, name) == 0) {
                return head->name;
            }
        }

        if (best == NULL && head != NULL && strcmp(last_word_of(head->name), last_word_of(name)) == 0 &&
            undoes(head->name) == undoes(name)) {
            best = head->name;
        }
    }

    return best;
}

/* "an effect" */
static const char *noun_of(const key *forms)
{
    while (forms->type != KEY_RECORD) {
        forms++;
    }

    return forms->record->noun;
}

static const char *describe_forms(compiler *c, const value *loading)
{
    ric_buffer_clear(&c->scratch);
    ric_describe_key(&c->scratch, loading->form);
    return ric_buffer_text(&c->scratch);
}

static void report_unknown_name(compiler *c, const value *loading, const node *name)
{
    const key *forms = loading->form->forms;
    const char *text = ric_brief(c, name->text->text);
    bool is_tagged = (loading->form->flags & KEY_TAGGED) != 0;
    guess wanted = ric_guess_start(name->text->text);

    for (const key *form = forms; form->type != 0; form++) {
        if (form->type == KEY_RECORD) {
            ric_visit_keys(form->record, ric_guess_key, &wanted);
        }
    }

    const char *meant = is_tagged ? guess_by_meaning(forms, name->text->text) : NULL;

    /* One slip of the fingers is the likelier story. */
    if (meant != NULL && (wanted.best == NULL || wanted.distance > 1)) {
        wanted.best = meant;
    }

    diagnostic *error = is_tagged && forms[0].record != &ric_run_rate_record
                            ? ric_report(c, CODE_UNKNOWN_KEY, name->at, "'%s' is not %s", text, noun_of(forms))
                            : ric_report(c, CODE_UNKNOWN_KEY, name->at, "there is no key '%s' here", text);

    ric_add_hint(c, error, "write %s", describe_forms(c, loading));
    ric_add_guess(c, error, &wanted);
}

static bool takes_a_map(const key *forms)
{
    while (forms->type != 0 && forms->type != KEY_RECORD) {
        forms++;
    }

    return forms->type != 0;
}

void ric_report_no_form(compiler *c, const value *loading)
{
    if (!takes_a_map(loading->form->forms)) {
        ric_report_expected(c, CODE_WRONG_TYPE, loading);
        return;
    }

    for (uint32_t i = 0; i < loading->at->count; i++) {
        const node *name = MAP_KEY(loading->at, i);

        if (!ric_takes_key(loading->form, name->text->text)) {
            if (!ric_report_typing_slip(c, name)) {
                report_unknown_name(c, loading, name);
            }

            return;
        }
    }

    diagnostic *error = ric_report(c, CODE_WRONG_TYPE, loading->at->at, "this map %s; write %s",
                                   loading->at->count == 0 ? "is empty" : "lacks the key that says what it is",
                                   describe_forms(c, loading));

    ric_add_hint(c, error, "write it whole: it is never merged with an inherited one");
}
