/* Turns the description of each column into its check. pack/rows.h lists the meanings, and each has an IS_ macro here,
   so a column with a new one does not compile until it can be checked. */
#include "file/inspection.h"
#include "pack/operands.h"

/* One item of a column, and where it is. */
typedef struct cell {
    ric_inspection *inspection;
    const ric_pack *pack;
    ric_table table;
    uint32_t row;
    uint32_t value;
    uint32_t count; /* of a span, whose first row is the value */
} cell;

static bool is_in_world(const cell *at)
{
    return (int)at->table >= (int)RIC_LAYER_WORLD;
}

/* A column names a table of the catalog without its layer. */
#define RIC_TABLE_details (is_in_world(at) ? RIC_TABLE_world_details : RIC_TABLE_hit_details)
#define RIC_TABLE_data (is_in_world(at) ? RIC_TABLE_world_data : RIC_TABLE_hit_data)
#define RIC_TABLE_text (is_in_world(at) ? RIC_TABLE_world_text : RIC_TABLE_hit_text)

/* Row 0 is none, and is in no span. An empty one still starts at a row, whose address may be taken. */
static bool is_span(const cell *at, ric_table table)
{
    return (at->value != 0 || at->count == 0) && ric_rows_fit(at->value, at->count, at->pack->lengths[table]);
}

static bool is_test(const cell *at, uint32_t test)
{
    uint32_t end = at->table == RIC_TABLE_tests ? at->row : RIC_LENGTH(at->pack, tests);

    return test == RIC_HOLDS || test == RIC_FAILS || test < end;
}

static bool is_label(const ric_pack *pack, uint32_t label)
{
    return label >= RIC_LABEL_TAG ? label - RIC_LABEL_TAG <= pack->counts[RIC_KIND_TAG]
                                  : label <= pack->counts[RIC_KIND_TECHNIQUE];
}

static bool is_amount(const cell *at)
{
    ric_number amount = (ric_number)at->value;

    return !ric_is_formula(amount) || ric_starts_formula(at->pack, ric_formula_in(amount));
}

static bool is_operand(const cell *at, uint32_t value, unsigned holds)
{
    switch (holds) {
    case RIC_OPERAND_NONE: /* the column is not read */
    case RIC_OPERAND_NUMBER:
        return true;
    case RIC_OPERAND_WAY:
        return value <= RIC_WAY_COMPASS + (uint32_t)RIC_DIRECTION_NORTHWEST;
    case RIC_OPERAND_TEXT:
        return value < RIC_LENGTH(at->pack, text);
    case RIC_OPERAND_ROLE:
        return value < RIC_ROLE_FILTER;
    case RIC_OPERAND_FILTER:
        return is_test(at, value);
    case RIC_OPERAND_LABEL:
        return is_label(at->pack, value);
    case RIC_OPERAND_SELECTOR:
        return value < RIC_LENGTH(at->pack, selectors);
    case RIC_OPERAND_FORMULA:
        return ric_starts_formula(at->pack, value);
    case RIC_OPERAND_BRANCH:
        return value < RIC_LENGTH(at->pack, branches);
    default:
        return value <= at->pack->counts[holds];
    }
}

static bool is_list(const cell *at, unsigned holds)
{
    ric_table table = is_in_world(at) ? RIC_TABLE_lists : RIC_TABLE_choices;
    const uint32_t *items = at->pack->tables[table];
    bool is_sound = is_span(at, table) && ric_spend_effort(at->inspection, at->count);

    for (uint32_t i = 0; is_sound && i < at->count; i++) {
        is_sound = is_operand(at, items[at->value + i], holds);
    }

    return is_sound;
}

static bool is_values(const cell *at, ric_kind of)
{
    bool is_sound = is_span(at, RIC_TABLE_values) && ric_spend_effort(at->inspection, at->count);

    for (uint32_t i = 0; is_sound && i < at->count; i++) {
        is_sound = RIC_ROWS(at->pack, values)[at->value + i].id <= at->pack->counts[of];
    }

    return is_sound;
}

#define IS_NUMBER true
#define IS_AMOUNT is_amount(at)
#define IS_FLAG (at->value <= 1)
#define IS_BELOW(bound) (at->value < (bound))
#define IS_NESTED true
#define IS_ID(kind) (at->value <= at->pack->counts[RIC_KIND_##kind])
#define IS_PART (at->value <= RIC_MAX_PARTS)
#define IS_TEXT (at->value < RIC_LENGTH(at->pack, text))
#define IS_ROW(table) (at->value < RIC_LENGTH(at->pack, table))
#define IS_ROWS(table) is_span(at, RIC_TABLE_##table)
#define IS_START(table) (at->value <= RIC_LENGTH(at->pack, table))
#define IS_OFFSET(table) IS_START(table)
#define IS_IDS(kind) is_list(at, RIC_OPERAND_##kind)
#define IS_LABELS is_list(at, RIC_OPERAND_LABEL)
#define IS_VALUES(kind) is_values(at, RIC_KIND_##kind)
#define IS_TEST is_test(at, at->value)
#define IS_WHO (at->value < RIC_ROLE_FILTER || is_test(at, at->value - RIC_ROLE_FILTER))
#define IS_ONE_OF(set) (at->value < 0 set(RIC_PLUS_ONE))
#define IS_OPERAND(set, by) is_operand(at, at->value, ric_operands_of_##set[row->by])
#define IS_OPERANDS(set, by) is_list(at, ric_operands_of_##set[row->by])

/* Each type of column has a take_ function. That of an integer or a span puts it in the cell, and that of a nested row
   checks its own columns. */
static bool take_uint32_t(cell *at, const void *item)
{
    at->value = *(const uint32_t *)item;
    return true;
}

static bool take_uint16_t(cell *at, const void *item)
{
    at->value = *(const uint16_t *)item;
    return true;
}

static bool take_ric_span(cell *at, const void *item)
{
    at->count = ((const ric_span *)item)->count;
    return take_uint32_t(at, item);
}

#define take_int32_t take_uint32_t
#define take_ric_text take_uint32_t
#define take_ric_number take_uint32_t
#define take_ric_factor take_uint32_t
#define take_ric_fraction take_uint32_t
#define take_ric_multiplier take_uint32_t
#define take_ric_split_u64 take_uint32_t

/* A column's name may end in a length, so its size is found by declaring it. */
#define DECLARE_COLUMN(type, name, meaning) \
    struct column {                         \
        type name;                          \
    }

#define CHECK_COLUMN(type, name, meaning)                                                        \
    {                                                                                            \
        DECLARE_COLUMN(type, name, meaning);                                                     \
                                                                                                 \
        for (size_t i = 0; i < sizeof(struct column); i += sizeof(type), next += sizeof(type)) { \
            is_sound = is_sound && take_##type(at, next) && IS_##meaning;                        \
        }                                                                                        \
    }

#define DEFINE_CHECK(function, type)                 \
    static bool function(cell *at, const void *item) \
    {                                                \
        const type *row = item;                      \
        const char *next = (const char *)row;        \
        bool is_sound = true;                        \
                                                     \
        type##_columns(CHECK_COLUMN)                 \
                                                     \
            return is_sound;                         \
    }

/* A row that is one bare integer is checked from the columns that point to it. */
#define NO_COLUMNS (void)at, (void)next;
#define char_columns(X) NO_COLUMNS
#define uint8_t_columns(X) NO_COLUMNS
#define uint16_t_columns(X) NO_COLUMNS
#define uint32_t_columns(X) NO_COLUMNS
#define ric_text_columns(X) X(ric_text, text, TEXT)

#define DEFINE_TABLE_CHECK(name, type, integer, length) DEFINE_CHECK(is_row_of_##name, type)

// NOLINTBEGIN(readability-function-cognitive-complexity,readability-function-size): a loop for each column
DEFINE_CHECK(take_ric_arc_row, ric_arc_row)
DEFINE_CHECK(take_ric_queue_row, ric_queue_row)
DEFINE_CHECK(take_ric_selector_row, ric_selector_row)
DEFINE_CHECK(take_ric_spawn_row, ric_spawn_row)
DEFINE_CHECK(take_ric_square_row, ric_square_row)
DEFINE_CHECK(take_ric_stance_row, ric_stance_row)
DEFINE_CHECK(take_ric_tradeoff_row, ric_tradeoff_row)
RIC_TABLES(DEFINE_TABLE_CHECK)

#define LENGTH_IS_ANY 1 <=
#define LENGTH_IS_ONE 1 ==
#define LENGTH_IS_EACH(kind) pack->counts[RIC_KIND_##kind] + 1U ==

#define CHECK_TABLE(name, type, integer, length)                              \
    at.table = RIC_TABLE_##name;                                              \
    is_sound = is_sound && LENGTH_IS_##length RIC_LENGTH(pack, name);         \
                                                                              \
    for (at.row = 0; is_sound && at.row < RIC_LENGTH(pack, name); at.row++) { \
        is_sound = is_row_of_##name(&at, &RIC_ROWS(pack, name)[at.row]);      \
    }

bool ric_has_sound_columns(ric_inspection *inspection)
{
    const ric_pack *pack = inspection->pack;
    cell at = {.inspection = inspection, .pack = pack};
    bool is_sound = true;

    RIC_TABLES(CHECK_TABLE)

    return is_sound;
}
// NOLINTEND(readability-function-cognitive-complexity,readability-function-size)
