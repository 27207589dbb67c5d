#include "read/cut_formula.h"

#include "base/ascii.h"
#include "diagnostics/diagnostics.h"

#include <string.h>

/* How many more parentheses the text opens than it closes. */
static int64_t left_open(const node *piece)
{
    int64_t open = 0;

    for (const char *letter = piece->text->text; *letter != '\0'; letter++) {
        open += (*letter == '(') - (*letter == ')');
    }

    return open;
}

/* Prose has a space before its parenthesis, and a call has none; or it is a call that only a formula would make. */
static bool starts_call(const node *written)
{
    if (!is_plain_scalar(written) || written->text->is_id || left_open(written) <= 0) {
        return false;
    }

    const char *text = written->text->text;

    for (const char *open = strchr(text, '('); open != NULL; open = strchr(open + 1, '(')) {
        if (open > text && is_letter(open[-1])) {
            return true;
        }
    }

    return strstr(text, "min (") != NULL || strstr(text, "max (") != NULL || strstr(text, "clamp (") != NULL;
}

/* The value that an entry ends with. In a list, `add: 1` is a map of one pair. */
static node *value_of_entry(const node *collection, uint32_t entry)
{
    if (collection->shape == NODE_MAP) {
        return MAP_VALUE(collection, entry);
    }

    node *item = &collection->items[entry];

    return item->shape == NODE_MAP && item->count == 1 && !item->shared ? MAP_VALUE(item, 0) : NULL;
}

/* An entry that is only text; or null. */
static const node *bare_entry(const node *collection, uint32_t entry)
{
    if (collection->shape == NODE_LIST) {
        return is_plain_scalar(&collection->items[entry]) ? &collection->items[entry] : NULL;
    }

    const node *name = MAP_KEY(collection, entry);

    return is_omitted(MAP_VALUE(collection, entry)) && is_plain_scalar(name) ? name : NULL;
}

/* Returns how many of the entries after this one are pieces of its value. */
static uint32_t report_if_cut(compiler *c, const node *collection, uint32_t entry)
{
    node *first = value_of_entry(collection, entry);

    if (first == NULL || entry + 1 == collection->count || bare_entry(collection, entry + 1) == NULL ||
        !starts_call(first)) {
        return 0;
    }

    int64_t open = left_open(first);
    uint32_t next = entry + 1;

    ric_buffer_clear(&c->scratch);
    ric_buffer_add(&c->scratch, first->text->text);

    for (; open > 0 && next < collection->count && bare_entry(collection, next) != NULL; next++) {
        open += left_open(bare_entry(collection, next));
        ric_buffer_format(&c->scratch, ", %s", bare_entry(collection, next)->text->text);
    }

    /* A list may well have a bare item after text with an odd parenthesis. A map may not. */
    if (open > 0 && collection->shape == NODE_LIST) {
        return 0;
    }

    diagnostic *error = ric_report(c, CODE_CUT_FORMULA, first->at,
                                   "YAML cuts this formula at the comma after '%s', because it is inside %s",
                                   ric_brief(c, first->text->text), collection->shape == NODE_MAP ? "{...}" : "[...]");

    ric_add_hint(c, error, "put it in quotes: \"%s\"", ric_brief(c, ric_buffer_text(&c->scratch)));
    first->shape = NODE_BROKEN;
    return next - entry - 1;
}

void ric_report_cut_formulas(compiler *c, node *collection)
{
    size_t width = collection->shape == NODE_MAP ? 2 : 1;
    uint32_t kept = 0;

    for (uint32_t entry = 0; entry < collection->count; kept++) {
        uint32_t pieces = report_if_cut(c, collection, entry);

        if (kept != entry) {
            memcpy(&collection->items[kept * width], &collection->items[entry * width], width * sizeof(node));
        }

        entry += 1 + pieces;
    }

    collection->count = kept;
}
