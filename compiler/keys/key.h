/* How a key of the YAML is described. Each is described once, in a table; loading, inheritance, "did you mean",
   packing, the JSON Schema and the reference page all work from that.

       static const key grip_keys[] = {
           {"hands", KEY_INTEGER, "How many hands hold the weapon.", RANGE(1, 2), .fallback = "1", COLUMN(row, hands)},
           {0},
       };
       const record grip_record = {"a grip", grip_keys, .table = RIC_TABLE_grips}; */
#ifndef KEYS_KEY_H
#define KEYS_KEY_H

#include "pack/tables.h"

typedef struct compiler compiler;
typedef struct value value;

/* Beside each type is what it puts in its column, which is 32 bits wide unless it says otherwise. */
typedef enum key_type {
    KEY_BOOLEAN = 1, /* 0 or 1 */
    KEY_INTEGER,     /* itself */
    KEY_NUMBER,      /* millionths */
    KEY_WORD,        /* its index in `words`, plus `first` */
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
    KEY_TAGGED = 1 << 6         /* forms that are records, each known by its first key, as effects are */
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

    const char *const *words; /* ends with null */
    uint32_t first;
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
    void (*pack)(compiler *c, const value *written, void *column);
} key;

/* The arguments are constants, such as 0.01, which become exact integers when the compiler itself is built. */
#define MILLIONTHS(number) ((int64_t)((number)*1e6 + ((number) < 0 ? -0.5 : 0.5)))
#define RANGE(lowest, highest) .min = MILLIONTHS(lowest), .max = MILLIONTHS(highest)
#define NO_MAXIMUM INT64_MAX
#define COLUMN(row, member) .column = (offsetof(row, member) + 1)
#define WORDS(...)                 \
    .words = (const char *const[]) \
    {                              \
        __VA_ARGS__, NULL          \
    }

enum {
    MAX_RECORD_PARTS = 4
};

typedef struct record {
    const char *noun; /* for messages: "an exposure" */
    const key *keys;

    /* Further keys, as each layer adds to a technique. Those with a `table` have a row of their own for each
       definition; the others fill this record's row. */
    const struct record *also[MAX_RECORD_PARTS];

    /* A scalar or a list, written in place of the map, is the value of this key. */
    const char *shorthand;

    /* For a definition's record: the table that has a row for each id. Row 0 gets the defaults. */
    ric_table table;

    /* A constant for the row, which tells forms apart: `.tag = RIC_EFFECT_SAY, .tag_column = TAG_COLUMN(row, op)`. */
    uint32_t tag;
    size_t tag_column;

    /* Checks what spans keys, once inheritance is done. It sees only values with no error in them. */
    void (*check)(compiler *c, const value *written);

    /* Completes the row after the columns are filled. For row 0, `written` is null. */
    void (*finish)(compiler *c, const value *written, void *row);
} record;

#define TAG_COLUMN(row, member) (offsetof(row, member) + 1)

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

    /* A defined kind's record has `definition_keys` among its parts, and an owned kind's has `detail_keys`. */
    const record *record;
} kind;

/* name, data, allow and was; and those with extends, abstract and patch. */
extern const record ric_detail_keys;
extern const record ric_definition_keys;

/* The key with this name, among a record's own and its parts'; or null. */
const key *ric_find_key(const record *keys, const char *name);

/* Whether a map written as this key's value, in any of its forms, can have a key of that name. */
bool ric_takes_key(const key *outer, const char *name);

/* Calls `visit` for each of a record's keys, in order. */
void ric_visit_keys(const record *keys, void (*visit)(const key *one, void *context), void *context);

#endif
