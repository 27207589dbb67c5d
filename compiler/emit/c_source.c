/* Tables are flat arrays of integers, which a C compiler gets through in half the time and memory of structs. A user's
   text appears as numbers, and in comments only when it is plain words. */
#include "emit/c_text.h"

#include "base/ascii.h"
#include "base/prefetch.h"
#include "pack/catalog.h"
#include "pack/table.h"

#include <inttypes.h>
#include <string.h>

enum {
    INTEGERS_PER_LINE = 64
};

static void emit_line(compiler *c, ric_table of, size_t first, size_t end, const char *label, buffer *out)
{
    for (size_t start = first; start < end; start += INTEGERS_PER_LINE) {
        size_t count = end - start < INTEGERS_PER_LINE ? end - start : INTEGERS_PER_LINE;
        uint32_t integers[INTEGERS_PER_LINE];

        ric_copy_integers(c, of, start, count, integers);
        ric_buffer_add(out, start > first ? "\n   " : "   ");
        ric_buffer_numbers(out, integers, count);
    }

    if (label != NULL) {
        ric_buffer_add(out, " /* ");
        ric_buffer_add(out, label);
        ric_buffer_add(out, " */");
    }

    ric_buffer_add(out, "\n");
}

/* Whether text is safe to repeat in a comment. */
static bool is_plain(const char *text)
{
    const char *end = text;

    while (is_letter(*end) || is_digit(*end) || (*end != '\0' && strchr("_/ ,.'-", *end) != NULL)) {
        end++;
    }

    return *end == '\0' && end > text;
}

static void emit_text_rows(compiler *c, ric_table of, buffer *out)
{
    const char *pool = ric_table_row(c, of, 0);

    for (size_t start = 0; start < c->builder->tables[of].count;) {
        const char *text = pool + start;
        size_t size = strlen(text) + 1;

        emit_line(c, of, start, start + size, is_plain(text) ? text : NULL, out);
        start += size;
    }
}

/* A row goes on a line of its own. Where a row is one integer, each labeled run of them does. */
static void emit_rows(compiler *c, ric_table of, buffer *out)
{
    const table_rows *rows = &c->builder->tables[of];
    size_t width = ric_table_infos[of].row_size / ric_table_infos[of].integer_size;

    for (size_t i = 0; i < rows->labels.count; i++) {
        const row_label *label = &rows->labels.items[i];
        size_t end = i + 1 < rows->labels.count ? label[1].row : rows->count;
        size_t step = width > 1 ? 1 : end - label->row;

        if (i + ROUNDS_AHEAD < rows->labels.count) {
            PREFETCH(label[ROUNDS_AHEAD].text);
        }

        for (size_t row = label->row; row < end; row += step) {
            emit_line(c, of, row * width, (row + step) * width, label->text, out);
        }
    }
}

/* A table with only a row of zeros shares it with the others like it. */
static bool is_blank(const compiler *c, ric_table of)
{
    const table_rows *rows = &c->builder->tables[of];
    bool blank = rows->count == 1;

    for (size_t i = 0; blank && i < rows->bytes.count; i++) {
        blank = rows->bytes.items[i] == 0;
    }

    return blank;
}

static bool is_in_world(int of)
{
    return of >= RIC_LAYER_WORLD;
}

static void emit_tables(compiler *c, const char *name, bool of_world, buffer *out)
{
    size_t blank_size = 0;

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        const table_info *info = &ric_table_infos[i];

        if (is_in_world(i) != of_world) {
            continue;
        }

        if (is_blank(c, (ric_table)i)) {
            blank_size = info->row_size > blank_size ? info->row_size : blank_size;
            continue;
        }

        ric_buffer_format(out, "\nstatic const uint%zu_t %s_table_%s[] = {\n", info->integer_size * 8, name,
                          info->name);
        (i == RIC_TABLE_hit_text || i == RIC_TABLE_world_text ? emit_text_rows : emit_rows)(c, (ric_table)i, out);
        ric_buffer_add(out, "};\n");
    }

    if (blank_size > 0) {
        ric_buffer_format(out, "\nstatic const uint32_t %s_blank_%s_row[%zu] = {0};\n", name,
                          of_world ? "world" : "hit", (blank_size + 3) / 4);
    }
}

static void emit_root(compiler *c, const char *name, bool has_world, buffer *out)
{
    ric_buffer_format(out, "\nconst ric_pack %s_%spack = {\n    %s_FINGERPRINT,\n    {", name, has_world ? "" : "hit_",
                      ric_prefix_of(c, name));

    for (int i = 0; i < RIC_KIND_COUNT; i++) {
        bool is_held = has_world || ric_layer_of((ric_kind)i) == RIC_LAYER_HIT;

        ric_buffer_format(out, "%s%u", i > 0 ? ", " : "", is_held ? c->pack.counts[i] : 0u);
    }

    ric_buffer_add(out, "},\n    {\n");

    for (int i = 0; i < RIC_TABLE_COUNT && (has_world || !is_in_world(i)); i++) {
        if (is_blank(c, (ric_table)i)) {
            ric_buffer_format(out, "        %s_blank_%s_row, /* %s */\n", name, is_in_world(i) ? "world" : "hit",
                              ric_table_infos[i].name);
        } else {
            ric_buffer_format(out, "        %s_table_%s,\n", name, ric_table_infos[i].name);
        }
    }

    ric_buffer_format(out, "    },\n    %s%s,\n};\n", has_world ? name : "NULL", has_world ? "_lengths" : "");
}

static void emit_lengths(compiler *c, const char *name, buffer *out)
{
    ric_buffer_format(out, "\nstatic const uint32_t %s_lengths[] = {", name);

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        ric_buffer_add(out, i > 0 ? ", " : "");
        ric_buffer_number(out, c->pack.lengths[i]);
    }

    ric_buffer_add(out, "};\n");
}

/* A little more than most packs take. A buffer that grew to this by steps would be copied at each of them. */
static size_t likely_source_size(const compiler *c)
{
    const size_t for_a_byte = 3;
    const size_t for_a_label = 40;
    size_t size = 0;

    for (const table_rows *rows = c->builder->tables; rows < c->builder->tables + RIC_TABLE_COUNT; rows++) {
        size += rows->bytes.count * for_a_byte + rows->labels.count * for_a_label;
    }

    return size;
}

void ric_emit_source(compiler *c, const char *name, buffer *out)
{
    RESERVE(out->memory, out, likely_source_size(c));
    ric_buffer_add(out, "/* " GENERATED_NOTICE " */\n");
    ric_buffer_format(out, "#include \"%s.h\"\n\n#if %s_FINGERPRINT != 0x%016" PRIx64 "ULL\n", name,
                      ric_prefix_of(c, name), c->pack.fingerprint);
    ric_buffer_format(
        out, "#error \"%s.h and %s.c come from different builds: regenerate them with ricasso build.\"\n#endif\n", name,
        name);

    emit_tables(c, name, false, out);
    emit_tables(c, name, true, out);
    emit_lengths(c, name, out);
    emit_root(c, name, true, out);
    emit_root(c, name, false, out);
}
