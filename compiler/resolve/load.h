/* Checks nodes against the key tables, and makes values of them. Each line of content is loaded once, before
   inheritance, so a mistake is reported once however many definitions inherit it. */
#ifndef RESOLVE_LOAD_H
#define RESOLVE_LOAD_H

#include "resolve/definition.h"

/* Never null: what cannot be read becomes a value that has `failed`. */
value *ric_load_value(compiler *c, const node *written, const key *wanted, const node *label);

/* A key's default, or null if it has none. */
const value *ric_default_of(compiler *c, const key *wanted);

/* Adds an item to a collection that has room for it. */
void ric_add_item(value *collection, const value *item);

/* Reports a use of a name that nothing declares. */
void ric_report_undeclared(compiler *c, const value *use);

/* The rest is for the files that ric_load_value() is made of. Each takes a value whose key, form and node are set. */

void ric_load_scalar(compiler *c, value *loading);

/* Null after an error. */
const formula *ric_load_formula(compiler *c, const node *written);

/* Whether a scalar can be read as this form, its range aside. */
bool ric_accepts_scalar(const key *form, const node *written);

/* Which of the key's forms was written; or null, after an error. */
const key *ric_choose_form(compiler *c, const value *loading);

/* Reports a map that is none of its key's forms. */
void ric_report_no_form(compiler *c, const value *loading);

/* Reports a key that starts another of the forms, as when the dash between two effects is left out. Returns whether it
   is one. */
bool ric_report_other_form(compiler *c, const value *loading, const node *name);

/* "'height' takes low, mid or high, not a list" */
diagnostic *ric_report_expected(compiler *c, diagnostic_code code, const value *loading);

void ric_guess_word(const key *form, guess *wanted);

/* Reports text that is not an id, and returns whether it is one. */
bool ric_check_id(compiler *c, const node *written);

#endif
