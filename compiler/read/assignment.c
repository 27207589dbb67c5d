#include "read/assignment.h"

#include "base/content_limits.h"
#include "base/escape.h"
#include "read/tag.h"
#include "read/yaml.h"

#include <string.h>

#define SPACES " \t\r\n"

static bool is_quote(char letter)
{
    return letter == '"' || letter == '\'';
}

size_t ric_path_size(const char *text)
{
    const char *at = text;

    while (*at != '\0' && *at != '=') {
        const char *closing = is_quote(*at) ? strchr(at + 1, *at) : NULL;

        at = closing != NULL ? closing + 1 : at + 1;
    }

    return (size_t)(at - text);
}

static place place_between(compiler *c, source_file *option, const char *start, const char *end)
{
    place at = ric_place_of_offset(c->memory, option, (size_t)(start - option->text));
    size_t width = 0;

    for (; start < end; width++) {
        ric_next_character(&start);
    }

    return ric_place_at(option, at.line, at.column, width);
}

static node scalar_between(compiler *c, source_file *option, const char *start, const char *end)
{
    node scalar = {.at = place_between(c, option, start, end), .shape = NODE_SCALAR};

    scalar.text = ric_intern(c->memory, &c->symbols, start, (size_t)(end - start));
    scalar.last_line = scalar.at.line;
    return scalar;
}

static const char *without_final_spaces(const char *start, const char *end)
{
    while (end > start && strchr(SPACES, end[-1]) != NULL) {
        end--;
    }

    return end;
}

/* Reads `name`, `"name"` or `[2]`, and returns what follows it; or null. */
static const char *read_step(compiler *c, assignment *read, const char *at, const char *end)
{
    bool is_enclosed = is_quote(*at) || *at == '[';
    const char *start = at + is_enclosed;
    const char *stop = is_enclosed ? strchr(start, *at == '[' ? ']' : *at) : start + strcspn(start, ".[]=" SPACES);

    if (stop == NULL || stop == start || stop + is_enclosed > end) {
        return NULL;
    }

    node step = scalar_between(c, read->option, start, stop);

    step.quoted = is_quote(*at);
    PUSH(c->memory, &read->steps, step);
    return stop + is_enclosed;
}

static bool read_path(compiler *c, assignment *read, const char *at, const char *end)
{
    const char *next = read_step(c, read, at, end);

    while (next != NULL && next < end && read->steps.count < MAX_NESTING) {
        at = next;
        next = *at == '.' || *at == '[' ? read_step(c, read, at + (*at == '.'), end) : NULL;
    }

    if (next == NULL) {
        ric_add_hint(
            c, ric_report(c, CODE_BAD_PATH, place_between(c, read->option, at, end), "this is not the rest of a path"),
            "a path is like creatures.orc.health, or techniques.bite.effects[1].add_health");
    } else if (next < end) {
        ric_refuse(c, place_between(c, read->option, next, end), "this is nested more than 64 deep, the limit");
    }

    return next == end;
}

/* Only brackets, braces and quotes make it YAML. Anything else is taken as it stands, colons and commas and all. */
static bool read_value(compiler *c, assignment *read, const char *start)
{
    const char *end = without_final_spaces(start, start + strlen(start));

    if (start == end) {
        ric_add_hint(c,
                     ric_report(c, CODE_MISSING_VALUE, place_between(c, read->option, start, end),
                                "%s takes a path, '=' and a value", read->option->path),
                     "write a value here, or null to remove the key");
        return false;
    }

    if (is_quote(*start) || *start == '[' || *start == '{') {
        return ric_read_rest(c, read->option, (size_t)(start - read->option->text), &read->written);
    }

    read->written = scalar_between(c, read->option, start, end);
    read->written.shape = ric_spells_null(read->written.text) ? NODE_NULL : NODE_SCALAR;
    return true;
}

/* libyaml does as much for a file. */
static bool check_characters(compiler *c, source_file *option)
{
    for (const char *at = option->text; *at != '\0';) {
        const char *start = at;
        uint32_t character = ric_next_character(&at);

        if (character == REPLACEMENT_CHARACTER || (character < ' ' && strchr(SPACES, (int)character) == NULL)) {
            ric_report(c, CODE_ENCODING, place_between(c, option, start, at),
                       "this is a control character, or is not UTF-8");
            return false;
        }
    }

    return true;
}

void ric_read_assignment(compiler *c, source_file *option)
{
    assignment *read = NEW(c->memory, assignment);
    const char *start = option->text + strspn(option->text, SPACES);
    const char *equals = start + ric_path_size(start);
    const char *rest = equals + (*equals == '=');

    read->option = option;

    if (check_characters(c, option) && read_path(c, read, start, without_final_spaces(start, equals)) &&
        read_value(c, read, rest + strspn(rest, SPACES))) {
        PUSH(c->memory, &c->assignments, read);
    }
}
