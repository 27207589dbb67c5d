/* The description of the tables is true: each column of a compiled pack holds what its meaning allows. */
#include "pack/tables.h"
#include "ricasso.h"
#include "support/content.h"
#include "support/suite.h"

#include <string.h>

#define TABLE_NAME(name, type, integer, length) #name,
static const char *const table_names[] = {RIC_TABLES(TABLE_NAME)};

/* One item of a column, and the row that it is in. */
typedef struct cell {
    const ric_pack *pack;
    ric_table table;
    uint32_t row;
    uint32_t value;
    uint32_t count; /* of a span, whose first row is the value */
} cell;

static bool is_in_world(cell at)
{
    return (int)at.table >= (int)RIC_LAYER_WORLD;
}

static cell with_value(cell at, uint32_t value)
{
    at.value = value;
    return at;
}

/* A column names a table of the catalog without its layer. */
#define RIC_TABLE_details (is_in_world(at) ? RIC_TABLE_world_details : RIC_TABLE_hit_details)
#define RIC_TABLE_data (is_in_world(at) ? RIC_TABLE_world_data : RIC_TABLE_hit_data)
#define RIC_TABLE_text (is_in_world(at) ? RIC_TABLE_world_text : RIC_TABLE_hit_text)

static bool is_span(cell at, ric_table table)
{
    return (uint64_t)at.value + at.count <= at.pack->lengths[table];
}

static bool is_test(cell at)
{
    uint32_t end = at.table == RIC_TABLE_tests ? at.row : RIC_LENGTH(at.pack, tests);

    return at.value == RIC_HOLDS || at.value == RIC_FAILS || at.value < end;
}

static bool is_label(cell at)
{
    return at.value >= RIC_LABEL_TAG ? at.value - RIC_LABEL_TAG <= ric_count(at.pack, RIC_KIND_TAG)
                                     : at.value <= ric_count(at.pack, RIC_KIND_TECHNIQUE);
}

/* The operands of vocabulary.h: a kind of id, or one of the rest. */
#define OPERAND_OF_KIND(name, layer, order) OPERAND_##name = RIC_KIND_##name,
typedef enum operand {
    RIC_KINDS(OPERAND_OF_KIND) OPERAND_NONE,
    OPERAND_NUMBER,
    OPERAND_WAY,
    OPERAND_TEXT,
    OPERAND_ROLE,
    OPERAND_FILTER,
    OPERAND_LABEL,
    OPERAND_SELECTOR,
    OPERAND_FORMULA,
    OPERAND_BRANCH
} operand;

#define OPERAND_OF_ENTRY(name, word, holds) OPERAND_##holds,
static const operand operands_of_RIC_EFFECTS[] = {RIC_EFFECTS(OPERAND_OF_ENTRY)};
static const operand operands_of_RIC_TESTS[] = {RIC_TESTS(OPERAND_OF_ENTRY)};
static const operand operands_of_RIC_CUES[] = {RIC_CUES(OPERAND_OF_ENTRY)};

static bool is_operand(cell at, operand holds)
{
    switch (holds) {
    case OPERAND_NONE: /* the column is not read */
    case OPERAND_NUMBER:
        return true;
    case OPERAND_WAY:
        return at.value <= RIC_WAY_COMPASS + RIC_DIRECTION_NORTHWEST;
    case OPERAND_TEXT:
        return at.value < RIC_LENGTH(at.pack, text);
    case OPERAND_ROLE:
        return at.value < RIC_ROLE_FILTER;
    case OPERAND_FILTER:
        return is_test(at);
    case OPERAND_LABEL:
        return is_label(at);
    case OPERAND_SELECTOR:
        return at.value < RIC_LENGTH(at.pack, selectors);
    case OPERAND_FORMULA:
        return at.value < RIC_LENGTH(at.pack, formulas);
    case OPERAND_BRANCH:
        return at.value < RIC_LENGTH(at.pack, branches);
    default:
        return at.value <= ric_count(at.pack, (ric_kind)holds);
    }
}

static bool is_list(cell at, operand holds)
{
    ric_table table = is_in_world(at) ? RIC_TABLE_lists : RIC_TABLE_choices;
    const uint32_t *items = at.pack->tables[table];
    bool is_sound = is_span(at, table);

    for (uint32_t i = 0; is_sound && i < at.count; i++) {
        is_sound = is_operand(with_value(at, items[at.value + i]), holds);
    }

    return is_sound;
}

static bool is_values(cell at, ric_kind of)
{
    bool is_sound = is_span(at, RIC_TABLE_values);

    for (uint32_t i = 0; is_sound && i < at.count; i++) {
        is_sound = RIC_ROWS(at.pack, values)[at.value + i].id <= ric_count(at.pack, of);
    }

    return is_sound;
}

#define IS_NUMBER true
#define IS_AMOUNT \
    (!ric_is_formula((ric_number)at.value) || ric_formula_in((ric_number)at.value) < RIC_LENGTH(at.pack, formulas))
#define IS_FLAG (at.value <= 1)
#define IS_BELOW(bound) (at.value < (bound))
#define IS_NESTED true
#define IS_ID(kind) is_operand(at, OPERAND_##kind)
#define IS_PART (at.value <= RIC_MAX_PARTS)
#define IS_TEXT is_operand(at, OPERAND_TEXT)
#define IS_ROW(table) (at.value < RIC_LENGTH(at.pack, table))
#define IS_ROWS(table) is_span(at, RIC_TABLE_##table)
#define IS_START(table) (at.value <= RIC_LENGTH(at.pack, table))
#define IS_OFFSET(table) IS_START(table)
#define IS_IDS(kind) is_list(at, OPERAND_##kind)
#define IS_LABELS is_list(at, OPERAND_LABEL)
#define IS_VALUES(kind) is_values(at, RIC_KIND_##kind)
#define IS_TEST is_test(at)
#define IS_WHO (at.value < RIC_ROLE_FILTER || is_test(with_value(at, at.value - RIC_ROLE_FILTER)))
#define IS_ONE_OF(set) (at.value < 0 set(RIC_PLUS_ONE))
#define IS_OPERAND(set, by) is_operand(at, operands_of_##set[row->by])
#define IS_OPERANDS(set, by) is_list(at, operands_of_##set[row->by])

static cell read_cell(cell at, const unsigned char *bytes, size_t size)
{
    uint16_t narrow = 0;
    ric_span wide = {0, 0};

    if (size == sizeof narrow) {
        memcpy(&narrow, bytes, size);
        return with_value(at, narrow);
    }

    memcpy(&wide, bytes, size < sizeof wide ? size : sizeof wide);
    at.count = wide.count;
    return with_value(at, wide.first);
}

static void check_ric_stance_row(cell at, const ric_stance_row *row);
static void check_ric_spawn_row(cell at, const ric_spawn_row *row);
static void check_ric_selector_row(cell at, const ric_selector_row *row);
static void check_ric_square_row(cell at, const ric_square_row *row);

static void check_no_padding(const void *end_of_columns, const void *end_of_row)
{
    if (end_of_columns != end_of_row) {
        ck_abort_msg("a row has padding, so its columns differ in width");
    }
}

static void check_nothing(cell at, const void *row)
{
    (void)at;
    (void)row;
}

/* Rows within rows, other than those that hold only numbers. */
#define CHECK_OF(type)                                  \
    _Generic((type *)NULL, ric_stance_row *             \
             : check_ric_stance_row, ric_spawn_row *    \
             : check_ric_spawn_row, ric_selector_row *  \
             : check_ric_selector_row, ric_square_row * \
             : check_ric_square_row, default            \
             : check_nothing)

#define CHECK_COLUMN(type, name, meaning)                                                                            \
    for (const unsigned char *end = next + sizeof(struct { type name; }); next < end; next += sizeof(type)) {        \
        at = read_cell(at, next, sizeof(type));                                                                      \
        CHECK_OF(type)(at, (const void *)next);                                                                      \
                                                                                                                     \
        if (!(IS_##meaning)) {                                                                                       \
            ck_abort_msg("%s, row %u: %s holds %u, which is not %s", table_names[at.table], at.row, #name, at.value, \
                         #meaning);                                                                                  \
        }                                                                                                            \
    }

#define DEFINE_CHECK(type)                                            \
    static void check_##type(cell at, const type *row)                \
    {                                                                 \
        const unsigned char *next = (const void *)row;                \
                                                                      \
        type##_columns(CHECK_COLUMN) check_no_padding(next, row + 1); \
    }

DEFINE_CHECK(ric_stance_row)
DEFINE_CHECK(ric_spawn_row)
DEFINE_CHECK(ric_selector_row)
DEFINE_CHECK(ric_square_row)

/* A row that is one bare integer is checked from the columns that point to it. */
#define BARE_COLUMNS(X, type) X(type, bare, NUMBER)
#define char_columns(X) BARE_COLUMNS(X, char)
#define uint8_t_columns(X) BARE_COLUMNS(X, uint8_t)
#define uint16_t_columns(X) BARE_COLUMNS(X, uint16_t)
#define uint32_t_columns(X) BARE_COLUMNS(X, uint32_t)
#define ric_text_columns(X) X(ric_text, bare, TEXT)

#define HAS_ANY(length) ((length) >= 1)
#define HAS_ONE(length) ((length) == 1)
#define HAS_EACH(kind) ric_count(pack, RIC_KIND_##kind) + 1u ==

#define DEFINE_TABLE_CHECK(name, type, integer, length)                                \
    static void check_table_##name(const ric_pack *pack)                               \
    {                                                                                  \
        ck_assert_msg(HAS_##length(RIC_LENGTH(pack, name)), #name " is not " #length); \
                                                                                       \
        for (uint32_t i = 0; i < RIC_LENGTH(pack, name); i++) {                        \
            cell at = {pack, RIC_TABLE_##name, i, 0, 0};                               \
            const type *row = &RIC_ROWS(pack, name)[i];                                \
            const unsigned char *next = (const void *)row;                             \
                                                                                       \
            type##_columns(CHECK_COLUMN) check_no_padding(next, row + 1);              \
        }                                                                              \
    }

RIC_TABLES(DEFINE_TABLE_CHECK)

static const char *const inputs[] = {"content", "tests/release/1.0/content", "tests/examples/rescue.yaml",
                                     "tests/workbench/bestiary.yaml", "tests/save/fixtures/keep.yaml"};

START_TEST(each_column_holds_what_it_says)
{
    const ric_pack *pack = compile_pack(inputs[_i], NULL);

#define CALL_TABLE_CHECK(name, type, integer, length) check_table_##name(pack);
    RIC_TABLES(CALL_TABLE_CHECK)
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_column_holds_what_it_says, 0, COUNT_OF(inputs));
}
