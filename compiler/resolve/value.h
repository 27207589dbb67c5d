/* Content once it has been checked against the key tables. Values never change, so definitions share what they
   inherit, and each still knows the line that it came from. */
#ifndef RESOLVE_VALUE_H
#define RESOLVE_VALUE_H

#include "base/decimal.h"
#include "diagnostics/codes.h"
#include "keys/key.h"
#include "read/node.h"

typedef struct definition definition;

/* Inheritance uses up every edit: later stages see only EDIT_NONE. */
typedef enum value_edit {
    EDIT_NONE,
    EDIT_NULL, /* removes the inherited value */
    EDIT_LIST  /* has two items, each a list or null: what to add, and what to remove */
} value_edit;

struct value {
    const key *key;  /* as its record, list or map declares it */
    const key *form; /* the same, or for KEY_FORMS the one that was chosen */
    const node *at;
    const node *label;  /* the key that it was written under; null in a list */
    const value *index; /* in a KEY_MAP with an `index`, the label as a value of that type */

    union {
        decimal number;           /* KEY_NUMBER, and a KEY_DATUM that `is_number` */
        int64_t integer;          /* KEY_INTEGER, KEY_BOOLEAN, and a KEY_WORD's index in its words */
        const definition *target; /* KEY_REFERENCE */
        struct {
            const value **items; /* a record's fields, a list's items or a map's entries, inherited ones first */
            uint32_t count;
            uint32_t size; /* in nodes, all told */
        };
    };

    uint8_t edit;   /* a value_edit */
    bool has_edits; /* it or something in it is an edit */
    bool failed;    /* it could not be read, so only `key`, `at` and `label` mean anything */
    bool broken;    /* it or something in it has had an error reported */
    bool is_number;
};

static inline bool is_collection(const value *any)
{
    key_type type = any->form->type;

    return !any->failed && any->edit != EDIT_NULL && (type == KEY_RECORD || type == KEY_LIST || type == KEY_MAP);
}

/* A field of a record. Null if it is absent or failed, or if `record_value` is null, so calls can be chained. */
const value *ric_field_of(const value *record_value, const char *name);

/* Whether the field was written, even wrongly. */
bool ric_has_field(const value *record_value, const char *name);

/* An entry of a map, by its key; or null. */
const value *ric_entry(const value *map, const symbol *name);

/* A map's entries, in the order of their keys. */
const value **ric_sorted_entries(compiler *c, const value *map);

/* The field, or else the default that `keys` gives it; or null. */
const value *ric_field_or_default(compiler *c, const value *record_value, const record *keys, const char *name);

/* How many items a record, a list or a map has; 0 for null. */
static inline uint32_t count_of(const value *collection)
{
    return collection != NULL && is_collection(collection) ? collection->count : 0;
}

/* A boolean, an integer or a word's index; 0 for null. */
static inline int64_t integer_of(const value *scalar)
{
    return scalar != NULL ? scalar->integer : 0;
}

/* A scalar as it was written: the text of a KEY_TEXT, a KEY_ID or a KEY_PART. */
static inline symbol *symbol_of(const value *scalar)
{
    return scalar->at->text;
}

/* The key of a map's entry. */
static inline symbol *label_of(const value *map_entry)
{
    return map_entry->label->text;
}

/* Where to point at a value: a scalar itself, or the key of a collection. */
place ric_place_of(const value *any);

/* Whether a definition's or a part's `allow` lists the code. */
bool ric_allows(const value *record_value, diagnostic_code code);

/* Equal for values that mean the same, however they were spelled. */
uint64_t ric_hash_value(const value *any);

#define FOR_EACH_ITEM(item, collection)                                                                             \
    for (const value *item##_of = (collection),                                                                     \
                     *item = NULL, *const *item##_next = count_of(item##_of) > 0 ? item##_of->items : NULL;         \
         item##_next != NULL && item##_next < item##_of->items + item##_of->count && (item = *item##_next) != NULL; \
         item##_next++)

#endif
