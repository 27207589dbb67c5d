/* The key tables, which are the files *.def beside this one. They read like this:

       RECORD(grip, "a grip", .table = RIC_TABLE_grips)
           KEY(hands, KEY_INTEGER, "How many hands hold the weapon.", RANGE(1, 2), .fallback = "1")
       END_RECORD

   After its name, a RECORD takes the members of a `record`, a KEY those of a `key` and a KIND those of a `kind`; the
   shorthands for them are in keys/keys.c. That makes `ric_grip_record` and KEY_OF(grip, hands). Code names keys in no
   other way, so it cannot misspell one, or ask a record for a key of another. */
#ifndef KEYS_KEYS_H
#define KEYS_KEYS_H

#include "keys/key.h"

#include <stddef.h>

/* A record's keys become the members of a struct, a byte each, so that their offsets count them. */
#define RECORD(name, ...)                    \
    extern const record ric_##name##_record; \
    extern const key ric_keys_of_##name[];   \
    struct places_in_##name {
#define KEY(name, ...) char key_##name;
// clang-format off
#define END_RECORD };
// clang-format on
#define FORMS(name) extern const key ric_##name##_forms[];
#define FORM(...)
#define END_FORMS
#define SHARED_ITEM(name, ...) extern const key ric_##name##_item;
#define KIND(name, ...) extern const kind ric_##name##_kind;

#include "keys/tables.def"

#undef RECORD
#undef KEY
#undef END_RECORD
#undef FORMS
#undef FORM
#undef END_FORMS
#undef SHARED_ITEM
#undef KIND

/* All three are constants. */
#define KEY_COUNT(of) sizeof(struct places_in_##of)
#define KEY_PLACE(of, name) offsetof(struct places_in_##of, key_##name)
#define KEY_OF(of, name) (&ric_keys_of_##of[KEY_PLACE(of, name)])

enum {
    MAX_TEAM_ZONES = 16
};

/* Every kind, by index; null past the last. */
const kind *ric_kind_at(size_t index);

/* Whether a file can have a section for it. */
bool ric_has_section(const kind *of);

/* The kind that has these ids in a pack. */
const kind *ric_kind_of_runtime(ric_kind runtime);

#endif
