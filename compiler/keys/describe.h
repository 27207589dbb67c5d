/* Says in words what a key takes, for messages and for the reference page. */
#ifndef KEYS_DESCRIBE_H
#define KEYS_DESCRIBE_H

#include "base/buffer.h"
#include "keys/key.h"

#include <stdbool.h>

/* "a number from 0 to 1", "low, mid or high", "a list of parts". */
void ric_describe_key(buffer *out, const key *wanted);

/* "weight and height": the keys that are particular to a record. */
void ric_describe_record_keys(buffer *out, const record *keys);

/* Whether the key takes a single scalar, and nothing else. */
bool ric_is_scalar_key(const key *any);

#endif
