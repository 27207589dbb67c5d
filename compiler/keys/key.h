/* How a key of the YAML is described. Each is described once, in a table of keys/keys.h; loading, inheritance, "did you
   mean", packing, the JSON Schema and the reference page all work from that. */
#ifndef KEYS_KEY_H
#define KEYS_KEY_H

#include "keys/handlers.h"
#include "keys/words.h"
#include "pack/tables.h"

#include <stdbool.h>

/* Beside each type is what it puts in its column, which is 32 bits wide unless it says otherwise. */
typedef enum key_type {
    KEY_BOOLEAN = 1, /* 0 or 1 */
    KEY_INTEGER,     /* itself */
    KEY_NUMBER,      /* millionths */
    KEY_WORD,        /* what it means */
    KEY_TEXT,        /* a ric_text in the layer being packed */
    KEY_ID,          /* any id, for its reader to make sense of; a ric_text */
    KEY_PART,        /* a selector that some body has; see ric_pack_selectors() */
    KEY_REFERENCE,   /* the id of something of the kind `refers` */
    KEY_DATUM,       /* a number, a boolean or text, for `data` */
    KEY_RECORD,      /* a map with the keys of `record`, whose columns count from this one */
    KEY_LIST,        /* of `item`: a ric_span into `table`; with no table, an array of columns, or bits */
    KEY_MAP,         /* from `index` to `item`: a ric_span into `table`; records as written, others sorted */
    KEY_FORMS        /* one of `forms`, whose columns count from this one; it replaces an inherited value whole */
} key_type;

typedef enum key_flag {
    KEY_REQUIRED = 1 << 0,
    KEY_OR_ZERO = 1 << 1,       /* a number that may also be 0, below its range */
    KEY_NOT_INHERITED = 1 << 2, /* by `extends` */
    KEY_DECLARES = 1 << 3,      /* a reference that brings a name into being */
    KEY_OR_ABSTRACT = 1 << 4,   /* a reference that may be to an abstract definition, whose id is 0 */
    KEY_BITS = 1 << 5,          /* a list that packs as one bit for each item: 1 << what the item packs as */
    KEY_MASKS = 1 << 6,         /* a list that packs as the union of its items, which are bits already */
    KEY_TAGGED = 1 << 7,        /* forms that are records, each known by its first key, as effects are */
    KEY_LEAST = 1 << 8,         /* the lower bound of its record, for ric_least_of() */
    KEY_MOST = 1 << 9,          /* the upper one */
    KEY_FORMULA = 1 << 10       /* a number that may also be a formula; its column is a ric_number */
} key_flag;

typedef struct key {
    const char *name; /* null for an item, an index or a form; a table ends with a row whose type is 0 */
    key_type type;
    const char *help;
    unsigned flags;
    const char *fallback; /* the default, as YAML */

    /* In millionths; use RANGE. For a list they bound its length, if `max` is not 0. */
    int64_t min;
    int64_t max;

    const word_row *words;
    const struct kind *refers;
    const struct record *record;
    const struct key *item;
    const struct key *index; /* a scalar type; null for KEY_ID */
    const struct kind *owns; /* for a map at the top of a definition: its entries are of this KIND_OWNED kind */

    /* A table. A scalar or a list takes the first form of its shape that accepts it. A map takes a record whose first
       key it has, or else the one with the most of its keys. */
    const struct key *forms;

    /* Where it is packed; use COLUMN. A key with no column is left to code that asks for its value. An item, an index
       or a form with none starts at its parent's. */
    size_t column;

    /* Holds a list's or a map's items. Any other type becomes a row of this table, and its column holds the index. */
    ric_table table;

    /* Fills the column in place of all the above. It is not called for an absent key with no default. */
    column_packer pack;
} key;

/* The arguments are constants, such as 0.01, which become exact integers when the compiler itself is built. */
#define MILLIONTHS(number) ((int64_t)((double)(number)*1e6 + ((number) < 0 ? -0.5 : 0.5)))
#define NO_MAXIMUM INT64_MAX

enum {
    MAX_RECORD_PARTS = 4
};

typedef struct record {
    const char *noun; /* for messages: "an exposure" */
    const key *keys;
    size_t key_count;

    /* Further keys, as each layer adds to a technique. Those with a `table` have a row of their own for each
       definition; the others fill this record's row. */
    const struct record *also[MAX_RECORD_PARTS];

    /* A scalar or a list, written in place of the map, is the value of this key. */
    const key *shorthand;

    /* For a definition's record: the table that has a row for each id. Row 0 gets the defaults. */
    ric_table table;

    /* A constant for the row, which tells forms apart: `.tag = RIC_EFFECT_SAY, .tag_column = TAG_COLUMN(row, op)`. */
    uint32_t tag;
    size_t tag_column;

    /* Checks what spans keys, once inheritance is done. It sees only values with no error in them. */
    record_check check;

    /* Completes the row after the columns are filled. */
    row_finisher finish;
} record;

typedef enum kind_form {
    KIND_DEFINED,  /* a section of a file, mapping ids to definitions */
    KIND_SETTINGS, /* a section that is one definition: `rules` */
    KIND_OWNED,    /* entries of a map in another definition, as triggers are */
    KIND_DECLARED, /* names that a KEY_DECLARES reference must introduce, as areas are */
    KIND_FREE      /* names that exist by being used, as teams do */
} kind_form;

typedef struct kind {
    const char *name;     /* "bodies": the section, and the start of stable ids */
    const char *singular; /* "body" */
    const char *help;
    kind_form form;
    ric_kind runtime; /* RIC_KIND_NONE if the pack has no ids for it */

    /* A defined kind's record has `definition` among its parts, and an owned kind's has `details`. */
    const record *record;
} kind;

/* Whether the key is one of a record's own, or of its parts'. */
bool ric_record_has(const record *keys, const key *wanted);

/* The same by a name that a user wrote; null if there is none. Code names a key with KEY_OF. */
const key *ric_find_key(const record *keys, const char *name);

/* Whether a map written as this key's value, in any of its forms, can have a key of that name. */
bool ric_takes_key(const key *outer, const char *name);

/* Calls `visit` for each of a record's keys, in order. */
void ric_visit_keys(const record *keys, void (*visit)(const key *one, void *context), void *context);

#endif
