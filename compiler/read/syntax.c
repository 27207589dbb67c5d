#include "read/syntax.h"

#include "base/escape.h"

#include <string.h>

typedef struct look_alike {
    uint32_t first;
    uint32_t last;
    const char *name;
    const char *cure;
    bool is_space;
} look_alike;

static const look_alike look_alikes[] = {
    {0x00a0, 0x00a0, "a no-break space", "type an ordinary space instead", true},
    {0x2000, 0x200a, "a typographic space", "type an ordinary space instead", true},
    {0x202f, 0x202f, "a narrow no-break space", "type an ordinary space instead", true},
    {0x3000, 0x3000, "an ideographic space", "type an ordinary space instead", true},
    {0x200b, 0x200f, "an invisible character", "delete it", true},
    {0x2060, 0x2060, "an invisible character", "delete it", true},
    {0xfeff, 0xfeff, "a byte order mark", "delete it", true},
    {0x2010, 0x2015, "a typographic dash", "type a plain - instead", false},
    {0x2212, 0x2212, "a typographic minus sign", "type a plain - instead", false},
    {0x2018, 0x201f, "a curly quote", "type a straight quote instead", false},
    {0xff01, 0xff5e, "a full-width character", "type the ordinary one instead", false},
};

static const look_alike *find_look_alike(uint32_t character)
{
    for (size_t i = 0; character >= 0x80 && i < LENGTH_OF(look_alikes); i++) {
        if (character >= look_alikes[i].first && character <= look_alikes[i].last) {
            return &look_alikes[i];
        }
    }

    return NULL;
}

static bool report_look_alike(compiler *c, place at, uint32_t character, bool only_spaces)
{
    const look_alike *odd = find_look_alike(character);

    if (odd == NULL || (only_spaces && !odd->is_space)) {
        return false;
    }

    ric_add_hint(c, ric_report(c, CODE_ODD_CHARACTER, at, "there is %s (U+%04X) here", odd->name, (unsigned)character),
                 "%s", odd->cure);
    return true;
}

bool ric_report_leading_space(compiler *c, const node *scalar)
{
    const char *text = scalar->text->text;

    return *text != '\0' && report_look_alike(c, scalar->at, ric_next_character(&text), true);
}

static void report_colon(compiler *c, place at, const char *text, size_t length)
{
    const char *written = ric_brief(c, ric_arena_format(c->memory, "%.*s", (int)length, text));
    const char *colon = strchr(written, ':');
    diagnostic *error = ric_report(c, CODE_MISSING_SPACE, at, "a space is missing after the colon in '%s'", written);

    if (colon != NULL) {
        ric_add_hint(c, error, "write '%.*s: %s'", (int)(colon - written), written, colon + 1);
    }
}

void ric_report_missing_space(compiler *c, const node *scalar)
{
    report_colon(c, scalar->at, scalar->text->text, scalar->text->length);
}

/* "weight:0.2" */
static bool lacks_space(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");

    return length > 0 && text[length] == ':' && (unsigned char)text[length + 1] > ' ';
}

bool ric_report_typing_slip(compiler *c, const node *scalar)
{
    if (scalar->shape != NODE_SCALAR) {
        return false;
    }

    for (const char *text = scalar->text->text; *text != '\0';) {
        if (report_look_alike(c, scalar->at, ric_next_character(&text), false)) {
            return true;
        }
    }

    if (!scalar->quoted && lacks_space(scalar->text->text)) {
        ric_report_missing_space(c, scalar);
        return true;
    }

    return false;
}

void ric_report_decimal_comma(compiler *c, place at, const char *written)
{
    const char *text = ric_brief(c, written);
    const char *comma = strchr(text, ',');
    diagnostic *error =
        ric_report(c, CODE_DECIMAL_COMMA, at, "'%s' has a comma, but numbers take a decimal point", text);

    if (comma == NULL) {
        return;
    }

    int whole = (int)(comma - text);

    if (strlen(comma + 1) == 3 && text[0] != '0') {
        ric_add_hint(c, error, "write %.*s.%s, or %.*s%s for thousands", whole, text, comma + 1, whole, text,
                     comma + 1);
    } else {
        ric_add_hint(c, error, "write %.*s.%s", whole, text, comma + 1);
    }
}

void ric_check_cut_text(compiler *c, const node *scalar)
{
    const unsigned farthest_column = 200;
    size_t size = 0;

    if (scalar->quoted || scalar->at.file == NULL || scalar->at.column > farthest_column) {
        return;
    }

    const char *text = ric_source_line(c->memory, scalar->at.file, scalar->at.line, &size);
    const char *end = text + size;

    for (unsigned column = 1; column < (unsigned)scalar->at.column + scalar->at.width && text < end; column++) {
        ric_next_character(&text);
    }

    if (end - text > 2 && text[0] == ' ' && text[1] == '#' && text[2] >= '0' && text[2] <= '9') {
        ric_add_hint(c,
                     ric_report(c, CODE_CUT_TEXT, scalar->at, "this text ends before the '#', which starts a comment"),
                     "put it in quotes");
    }
}

bool ric_explain_line(compiler *c, source_file *file, size_t line)
{
    size_t size = 0;
    const char *start = ric_source_line(c->memory, file, (uint32_t)line, &size);
    size_t indent = strspn(start, " ");

    if (start[indent] == '\t') {
        ric_add_hint(
            c,
            ric_report(c, CODE_TAB_INDENT, ric_place_at(file, line, indent + 1, 1), "this line is indented with a tab"),
            "YAML indents with spaces only");
        return true;
    }

    const char *colon = memchr(start, ':', size);
    const char *end = colon != NULL && colon + 1 < start + size ? colon + 2 : start + size;
    size_t column = 1;

    for (const char *text = start; text < end && *text != '#' && *text != '"' && *text != '\''; column++) {
        if (report_look_alike(c, ric_place_at(file, line, column, 1), ric_next_character(&text), false)) {
            return true;
        }
    }

    if (indent < size && lacks_space(start + indent)) {
        size_t length = strcspn(start + indent, " \r\n");

        report_colon(c, ric_place_at(file, line, indent + 1, length), start + indent, length);
        return true;
    }

    if (strncmp(start, "```", 3) == 0) {
        ric_add_hint(c,
                     ric_report(c, CODE_SYNTAX, ric_place_at(file, line, 1, 3), "this is a code fence from Markdown"),
                     "delete the line");
        return true;
    }

    if (strncmp(start, "<<<<<<<", 7) == 0 || strncmp(start, "=======", 7) == 0 || strncmp(start, ">>>>>>>", 7) == 0) {
        ric_report(c, CODE_SYNTAX, ric_place_at(file, line, 1, 7), "this is a marker from an unfinished merge");
        return true;
    }

    return false;
}
