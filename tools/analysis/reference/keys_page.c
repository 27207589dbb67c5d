/* The key tables as a page of the manual. Each kind has one table, in which nested keys go by their paths. A large
   record that several keys take has a table of its own, and a small one is spelled out where it is first met. */
#include "analysis/reference/reference.h"
#include "analysis/reference/shapes.h"
#include "base/ascii.h"
#include "diagnostics/codes.h"
#include "keys/describe.h"
#include "keys/keys.h"

#include <string.h>

enum {
    MOST_KEYS_INLINE = 5
};

typedef struct page_writer {
    buffer *out;
    const shape_list *shapes;
    hash_map *paths;    /* from a record to the path under which its keys are listed */
    const char *prefix; /* of the keys being listed */
} page_writer;

static void count_key(const key *one, void *count)
{
    (void)one;
    *(unsigned *)count += 1;
}

static bool has_own_table(const key_shape *named)
{
    unsigned count = 0;

    if (named == NULL || named->first_use.type == KEY_FORMS) {
        return named != NULL;
    }

    ric_visit_keys(named->first_use.record, count_key, &count);
    return named->uses > 1 && count > MOST_KEYS_INLINE;
}

static void describe_with_links(const page_writer *page, buffer *text, const key *any);

static void describe_record_briefly(const page_writer *page, buffer *text, const record *keys)
{
    const char *earlier = ric_map_find(page->paths, ADDRESS_KEY(keys)).constant;

    if (earlier != NULL) {
        ric_buffer_format(text, "the keys of `%s`", earlier);
    } else {
        ric_buffer_add(text, "the keys below");
    }

    if (keys->shorthand != NULL) {
        ric_buffer_format(text, ", or its `%s` alone", keys->shorthand->name);
    }
}

static void describe_with_links(const page_writer *page, buffer *text, const key *any)
{
    const key_shape *named = ric_shape_of(page->shapes, any);

    if (has_own_table(named)) {
        ric_buffer_format(text, "[%s](#%s)", named->noun, named->name);
    } else if (any->type == KEY_RECORD) {
        describe_record_briefly(page, text, any->record);
    } else if (any->type == KEY_FORMS) {
        for (const key *form = any->forms; form->type != 0; form++) {
            ric_buffer_add(text, form == any->forms ? "" : "; or ");
            describe_with_links(page, text, form);
        }
    } else if (any->type == KEY_LIST && any->item->words == ric_warning_words) {
        ric_buffer_add(text, "a list of [warnings](diagnostics.md#warnings)");
    } else if (any->type == KEY_MAP) {
        ric_buffer_add(text, "a map, each entry ");
        describe_with_links(page, text, any->item);
    } else if (any->type == KEY_LIST && (!ric_is_scalar_key(any->item) || any->max >= MILLIONTHS(UINT16_MAX))) {
        ric_buffer_add(text, "a list, each ");
        describe_with_links(page, text, any->item);
    } else {
        ric_describe_key(text, any);
        ric_buffer_add(text, (any->flags & KEY_FORMULA) != 0 ? ", or a [formula](formulas.md)" : "");
    }
}

static void write_cell(buffer *out, const char *text)
{
    ric_buffer_add(out, " ");

    for (; *text != '\0'; text++) {
        ric_buffer_format(out, "%s%c", *text == '|' ? "\\" : "", *text);
    }

    ric_buffer_add(out, " |");
}

static void write_row(const page_writer *page, const char *label, const key *one, const char *remark)
{
    arena *memory = page->shapes->memory;
    buffer takes = {.memory = memory};

    describe_with_links(page, &takes, one);

    ric_buffer_add(page->out, "|");
    write_cell(page->out, label);
    write_cell(page->out, ric_buffer_text(&takes));

    if (one->fallback != NULL) {
        write_cell(page->out, ric_arena_format(memory, "`%s`", one->fallback));
    } else {
        write_cell(page->out, (one->flags & KEY_REQUIRED) != 0 ? "required" : "");
    }

    write_cell(page->out, ric_arena_format(memory, "%s%s", one->help != NULL ? one->help : "", remark));
    ric_buffer_add(page->out, "\n");
}

static void write_key(const key *one, void *context);

static void write_nested_keys(const page_writer *page, const key *any, const char *path)
{
    arena *memory = page->shapes->memory;

    if (has_own_table(ric_shape_of(page->shapes, any))) {
        return;
    }

    if (any->type == KEY_LIST || any->type == KEY_MAP) {
        write_nested_keys(page, any->item, ric_arena_format(memory, "%s%s", path, any->type == KEY_LIST ? "[]" : ".*"));
    } else if (any->type == KEY_FORMS) {
        for (const key *form = any->forms; form->type != 0; form++) {
            write_nested_keys(page, form, path);
        }
    } else if (any->type == KEY_RECORD && ric_map_find(page->paths, ADDRESS_KEY(any->record)).constant == NULL) {
        page_writer nested = *page;

        ric_map_slot(memory, page->paths, ADDRESS_KEY(any->record))->constant = path;
        nested.prefix = ric_arena_format(memory, "%s.", path);
        ric_visit_keys(any->record, write_key, &nested);
    }
}

static void write_any_key(const key *one, void *context)
{
    const page_writer *page = context;
    const char *path = ric_arena_format(page->shapes->memory, "%s%s", page->prefix, one->name);
    const record *inner = one->item != NULL ? one->item->record : one->record;
    bool has_details = inner != NULL && ric_record_has(inner, KEY_OF(details, was));

    write_row(page, ric_arena_format(page->shapes->memory, "`%s`", path), one,
              has_details ? " Each also takes `name`, `data`, `allow` and `was`." : "");
    write_nested_keys(page, one, path);
}

static void write_key(const key *one, void *context)
{
    if (!ric_record_has(&ric_definition_record, one)) {
        write_any_key(one, context);
    }
}

static void start_table(buffer *out)
{
    ric_buffer_add(out, "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
}

static void name_further_key(const key *one, void *context)
{
    buffer *names = context;

    ric_buffer_format(names, "%s`%s`", names->count == 0 ? " Also takes " : ", ", one->name);
}

/* The keys that forms share are only named here. `shared` gathers them, to be listed once. */
static void write_tagged_record(page_writer *page, const record *keys, record *shared)
{
    arena *memory = page->shapes->memory;
    buffer names = {.memory = memory};

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        size_t slot = 0;

        while (slot + 1 < MAX_RECORD_PARTS && shared->also[slot] != NULL && shared->also[slot] != keys->also[i]) {
            slot++;
        }

        shared->also[slot] = keys->also[i];
        ric_visit_keys(keys->also[i], name_further_key, &names);
    }

    ric_buffer_add(&names, names.count > 0 ? "." : "");

    for (const key *one = keys->keys; one->type != 0; one++) {
        key shown = *one;

        if (one == keys->keys) {
            shown.flags &= ~(unsigned)KEY_REQUIRED;
            write_row(page, ric_arena_format(memory, "**`%s`**", one->name), &shown, ric_buffer_text(&names));
        } else {
            write_row(page, ric_arena_format(memory, "with `%s`", one->name), one, "");
        }

        write_nested_keys(page, one, one->name);
    }
}

static void write_tagged_forms(page_writer *page, const key *forms)
{
    record shared = {0};

    ric_buffer_add(page->out, "\nA map with one of the keys in bold.\n");
    start_table(page->out);

    for (const key *form = forms; form->type != 0; form++) {
        if (form->type == KEY_RECORD) {
            write_tagged_record(page, form->record, &shared);
        } else {
            write_row(page, "no map", form, "");
        }
    }

    if (shared.also[0] != NULL) {
        ric_buffer_add(page->out, "\nThe keys that they share:\n");
        start_table(page->out);
        ric_visit_keys(&shared, write_key, page);
    }
}

static void write_shape(page_writer *page, const key_shape *named)
{
    ric_buffer_format(page->out, "\n## %c%s\n", to_upper(named->name[0]), named->name + 1);

    if (named->first_use.type == KEY_FORMS) {
        write_tagged_forms(page, named->first_use.forms);
    } else {
        start_table(page->out);
        ric_visit_keys(named->first_use.record, write_key, page);
    }
}

static void write_section(page_writer *page, const kind *of)
{
    ric_buffer_format(page->out, "\n## `%s`\n\n%s\n", of->name, of->help);

    if (of->record == &ric_definition_record) {
        ric_buffer_add(page->out, "\nIt takes only the keys that any definition does.\n");
    } else {
        start_table(page->out);
        ric_visit_keys(of->record, write_key, page);
    }
}

static void write_contents(const page_writer *page)
{
    ric_buffer_add(page->out, "Sections of a file:\n");

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (ric_has_section(ric_kind_at(i))) {
            ric_buffer_format(page->out, "[`%s`](#%s)\n", ric_kind_at(i)->name, ric_kind_at(i)->name);
        }
    }

    ric_buffer_add(page->out, "\nWhat they share:\n");

    for (size_t i = 0; i < page->shapes->all.count; i++) {
        const key_shape *named = page->shapes->all.items[i];

        if (has_own_table(named)) {
            ric_buffer_format(page->out, "[%s](#%s)\n", named->name, named->name);
        }
    }
}

void ric_write_keys_page(buffer *out)
{
    const shape_list *shapes = ric_find_shapes(out->memory);
    hash_map paths = {0};
    page_writer page = {out, shapes, &paths, ""};

    ric_buffer_add(
        out, "# Keys\n\n"
             "<!-- Written by `ricasso schema --format markdown`, from the tables in compiler/keys/. -->\n\n"
             "Every key that content can have. In a path, `*` stands for an entry of a map, and `[]` for an item\n"
             "of a list. A number may be a percentage. A list of one item needs no brackets, and\n"
             "`{add: [...], remove: [...]}` changes a list that is inherited. `null` removes an inherited value.\n"
             "A required key may be inherited.\n\n");
    write_contents(&page);

    ric_buffer_add(out, "\n## Any definition\n\nEach section but `rules` maps ids to definitions, which take these.\n");
    start_table(out);
    ric_visit_keys(&ric_definition_record, write_any_key, &page);

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (ric_has_section(ric_kind_at(i))) {
            write_section(&page, ric_kind_at(i));
        }
    }

    for (size_t i = 0; i < shapes->all.count; i++) {
        if (has_own_table(shapes->all.items[i])) {
            write_shape(&page, shapes->all.items[i]);
        }
    }
}

static void write_codes(buffer *out, severity level)
{
    ric_buffer_add(out, "\n| Code | Meaning |\n|---|---|\n");

    for (size_t i = 0; i < DIAGNOSTIC_CODE_COUNT; i++) {
        if (ric_diagnostic_codes[i].level == level) {
            ric_buffer_format(out, "| `%s` |", ric_diagnostic_codes[i].text);
            write_cell(out, ric_diagnostic_codes[i].help);
            ric_buffer_add(out, "\n");
        }
    }
}

void ric_write_diagnostics_page(buffer *out)
{
    ric_buffer_add(out,
                   "# Diagnostics\n\n"
                   "<!-- Written by `ricasso schema --format diagnostics`, from compiler/diagnostics/codes.h. -->\n\n"
                   "A diagnostic gives its file, line and column, and ends with one of these codes in brackets.\n\n"
                   "## Errors\n\n"
                   "After an error nothing is written, and the exit status is 1; or 2, if a file could not be read.\n");
    write_codes(out, SEVERITY_ERROR);

    ric_buffer_add(
        out, "\n## Warnings\n\n"
             "`allow: [CODE]` silences a warning in one definition, or under `rules` everywhere. `--strict` makes\n"
             "errors of the rest.\n");
    write_codes(out, SEVERITY_WARNING);
}
