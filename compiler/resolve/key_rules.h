/* The common ways in which the keys of a record need or exclude each other. */
#ifndef RESOLVE_KEY_RULES_H
#define RESOLVE_KEY_RULES_H

#include "resolve/definition.h"

#define KEYS(...) ((const key *const[]){__VA_ARGS__, NULL})

/* Reports the second of these keys that the record has. Returns the first, or null. */
const value *ric_at_most_one(compiler *c, const value *written, const key *const *keys);

bool ric_has_any_field(const value *written, const key *const *keys);

/* Reports a key that would be ignored. */
void ric_only_with(compiler *c, const value *field, bool has_use, const char *needs);

#endif
