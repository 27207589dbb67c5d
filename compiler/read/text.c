#include "read/text.h"

#include "base/escape.h"

#include <string.h>

symbol *ric_without_final_breaks(compiler *c, const symbol *text)
{
    size_t length = text->length;

    while (length > 0 && text->text[length - 1] == '\n') {
        length--;
    }

    return ric_intern(c->memory, &c->symbols, text->text, length);
}

void ric_check_null_text(compiler *c, const node *null)
{
    const char *written = null->text->text;

    if (*written != '\0' && strcmp(written, "null") != 0) {
        ric_add_hint(c, ric_report(c, CODE_NULL_TEXT, null->at, "YAML reads a bare %s as null, not as text", written),
                     "write \"%s\" for the text, or null for none", written);
    }
}

/* A line from one of its columns on, without the spaces at either end. */
static comment rest_of_line(compiler *c, source_file *file, uint32_t line, size_t first_column)
{
    size_t size = 0;
    const char *text = ric_source_line(c->memory, file, line, &size);
    const char *end = text + size;
    size_t column = 1;

    for (; text < end && (column < first_column || *text == ' ' || *text == '\t'); column++) {
        ric_next_character(&text);
    }

    while (end > text && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }

    return (comment){text, (size_t)(end - text), ric_place_at(file, line, column, (size_t)(end - text)), true};
}

static bool is_comment(comment rest)
{
    return rest.size > 0 && rest.text[0] == '#';
}

static comment comment_before(compiler *c, const node *scalar)
{
    place at = scalar->at;

    if (!scalar->is_block) {
        return rest_of_line(c, at.file, at.line - 1, 1);
    }

    /* It follows the `|` and any indicators. */
    comment header = rest_of_line(c, at.file, at.line, at.column);
    const char *mark = memchr(header.text, '#', header.size);

    return mark != NULL ? rest_of_line(c, at.file, at.line, at.column + (size_t)(mark - header.text)) : (comment){0};
}

static comment comment_after(compiler *c, const node *scalar)
{
    source_file *file = scalar->at.file;
    comment next = rest_of_line(c, file, scalar->last_line + 1, 1);

    next.adjoins = rest_of_line(c, file, scalar->last_line, 1).size > 0;
    return next;
}

size_t ric_comments_beside(compiler *c, const node *scalar, comment found[MOST_COMMENTS_BESIDE])
{
    /* An alias has a place of its own, and a default has none. */
    if (scalar->at.file == NULL || scalar->at.line > scalar->last_line) {
        return 0;
    }

    const comment beside[MOST_COMMENTS_BESIDE] = {comment_before(c, scalar), comment_after(c, scalar)};
    size_t count = 0;

    for (size_t i = 0; i < LENGTH_OF(beside); i++) {
        if (is_comment(beside[i])) {
            found[count++] = beside[i];
        }
    }

    return count;
}
