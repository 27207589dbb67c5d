/* Content once it has been checked against the key tables. Values never change, so definitions share what they
   inherit, and each still knows the line that it came from. */
#ifndef RESOLVE_VALUE_H
#define RESOLVE_VALUE_H

#include "base/decimal.h"
#include "context/compiler.h"
#include "diagnostics/codes.h"
#include "formula/formula.h"
#include "keys/keys.h"
#include "read/node.h"

typedef struct definition definition;
typedef struct value value;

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
        int64_t integer;          /* KEY_INTEGER, KEY_BOOLEAN, and what a KEY_WORD means */
        const definition *target; /* KEY_REFERENCE */
        const formula *formula;   /* in place of a number, if it `is_formula` */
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
    bool is_formula; /* one that reads something: a constant one is loaded as its number */

    /* The key_bit() of each item. Most fields that are asked for are absent, and this says so without visiting any. */
    uint16_t key_bits;
};

/* A record's keys lie side by side, so few of them share a bit. */
static inline uint16_t key_bit(const key *one)
{
    return (uint16_t)(1u << (uintptr_t)one / sizeof *one % 16);
}

static inline bool is_collection(const value *any)
{
    key_type type = any->form->type;

    return !any->failed && any->edit != EDIT_NULL && (type == KEY_RECORD || type == KEY_LIST || type == KEY_MAP);
}

/* A field of a record, as in FIELD(grip_value, grip, hands). Null if it is absent or failed, or if the record is null,
   so calls can be chained. The key must be one that the record takes. */
#define FIELD(record_value, of, name) ric_field_of(record_value, KEY_OF(of, name))
const value *ric_field_of(const value *record_value, const key *wanted);

/* Whether the field was written, even wrongly. */
#define HAS_FIELD(record_value, of, name) ric_has_field(record_value, KEY_OF(of, name))
bool ric_has_field(const value *record_value, const key *wanted);

/* The field, or else its default; or null. */
#define FIELD_OR_DEFAULT(c, record_value, of, name) ric_field_or_default(c, record_value, KEY_OF(of, name))
const value *ric_field_or_default(compiler *c, const value *record_value, const key *wanted);

/* As FIELD, for a value with several forms of which only some take the key, as only some effects take `area`. */
#define FORM_FIELD(any, of, name) ric_form_field(any, KEY_OF(of, name))
const value *ric_form_field(const value *any, const key *wanted);

/* Whether a value is that field of some record. */
#define IS_KEY(any, of, name) ((any)->key == KEY_OF(of, name))

/* The `at_least` and the `at_most` of any record that has them; or null. */
const value *ric_least_of(const value *bounded);
const value *ric_most_of(const value *bounded);

/* An entry of a map, by its key; or null. */
const value *ric_entry(const value *map, const symbol *name);

/* A map's entries, in the order of their keys. */
const value **ric_sorted_entries(compiler *c, const value *map);

/* How many items a record, a list or a map has; 0 for null. */
static inline uint32_t count_of(const value *collection)
{
    return collection != NULL && is_collection(collection) ? collection->count : 0;
}

/* A boolean, an integer or a word's meaning; 0 for null, and for a formula. */
static inline int64_t integer_of(const value *scalar)
{
    return scalar != NULL && !scalar->is_formula ? scalar->integer : 0;
}

/* Whether a number is known before play. Null is not. */
static inline bool is_constant(const value *number)
{
    return number != NULL && !number->is_formula;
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

/* What a scalar comes to in a column: millionths for a number, and the id for a reference. 0 for null. Not for text or
 * a formula. */
uint32_t ric_number_of(const value *scalar);

/* A word in its proper spelling, or any other scalar as it was written. */
const char *ric_word_of(const value *scalar);

/* The definition that a value refers to, if it is a reference to that kind; or null. */
const definition *ric_referred(const value *any, const kind *of);

/* Calls `visit` for a value and, where that returns true, for all that it holds. Values that failed are skipped. */
void ric_walk_values(const value *any, bool (*visit)(const value *one, void *context), void *context);

/* Whether a condition, or anything in it, asks about the target. */
bool ric_speaks_of_target(const value *condition);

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
