/* Explains a key that does not belong where it stands: it is misspelled, or indented to the wrong depth. */
#ifndef RESOLVE_UNKNOWN_KEY_H
#define RESOLVE_UNKNOWN_KEY_H

#include "resolve/definition.h"

/* `loading` is the record, with the fields above `name` in it. Returns the key that was probably meant, or null. */
const key *ric_report_unknown_key(compiler *c, const value *loading, const node *name);

/* Reports an `id` that is really a key of the `blank` definition above it, and returns whether it is one. */
bool ric_report_key_as_id(compiler *c, const record *keys, const node *blank, const node *id, const node *written);

/* For ric_visit_keys(): offers each name to a guess. */
void ric_guess_key(const key *one, void *wanted);

#endif
