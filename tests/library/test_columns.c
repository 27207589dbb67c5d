/* No row has padding, so its bytes mean the same on every platform. ric_pack_open checks what the columns hold. */
#include "pack/tables.h"
#include "support/suite.h"

#define PLUS_SIZE(type, name, meaning) +sizeof(struct { type name; })

#define BARE_COLUMNS(X, type) X(type, bare, NUMBER)
#define char_columns(X) BARE_COLUMNS(X, char)
#define uint8_t_columns(X) BARE_COLUMNS(X, uint8_t)
#define uint16_t_columns(X) BARE_COLUMNS(X, uint16_t)
#define uint32_t_columns(X) BARE_COLUMNS(X, uint32_t)
#define ric_text_columns(X) BARE_COLUMNS(X, ric_text)

#define SIZES(name, type, integer, length) {#name, sizeof(type), 0 type##_columns(PLUS_SIZE)},

static const struct {
    const char *table;
    size_t row;
    size_t columns;
} sizes[] = {RIC_TABLES(SIZES)};

START_TEST(a_row_is_as_large_as_its_columns)
{
    ck_assert_msg(sizes[_i].row == sizes[_i].columns, "the columns of %s differ in width", sizes[_i].table);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_row_is_as_large_as_its_columns, 0, COUNT_OF(sizes));
}
