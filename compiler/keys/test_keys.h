/* The content's own tests. They are checked like any other kind, but nothing of them goes into the pack. */
#ifndef KEYS_TEST_KEYS_H
#define KEYS_TEST_KEYS_H

#include "keys/layers.h"

extern const layer ric_test_layer;
extern const kind ric_test_kind;

/* The keys of a pattern that are facts of an event. */
extern const record ric_fact_keys;

#endif
