#include "diagnostics/diagnostics.h"

#include "base/content_limits.h"
#include "base/escape.h"

#include <stdlib.h>
#include <string.h>

enum {
    GUESS_BUDGET = 400 * 1000,
    BRIEF_LENGTH = 60
};

static bool is_repeat(compiler *c, diagnostic_code code, place at, const char *words)
{
    uint64_t spot = (uint64_t)at.line << 32 | (uint64_t)at.column << 10 | code;
    uint64_t identity = ric_hash_bytes(words, strlen(words), ric_hash_pair(ADDRESS_KEY(at.file), spot));

    return ric_map_slot(c->memory, &c->diagnostics.seen, identity)->number++ != 0;
}

PRINTF_LIKE(5, 0)
static diagnostic *add(compiler *c, diagnostic_code code, place at, bool by_words, const char *format,
                       va_list arguments)
{
    diagnostic_list *list = &c->diagnostics;
    const code_info *info = &ric_diagnostic_codes[code];
    bool is_full = list->kept.count >= MAX_DIAGNOSTICS;

    if (!is_full && !by_words && is_repeat(c, code, at, "")) {
        return NULL;
    }

    const char *message = is_full ? "" : ric_arena_format_list(c->memory, format, arguments);

    if (!is_full && by_words && is_repeat(c, code, at, message)) {
        return NULL;
    }

    list->errors += info->level == SEVERITY_ERROR;
    list->warnings += info->level == SEVERITY_WARNING;
    list->unreadable |= code == CODE_UNREADABLE;

    if (is_full) {
        return NULL;
    }

    diagnostic *added = NEW(c->memory, diagnostic);

    *added =
        (diagnostic){.code = info->text, .level = info->level, .at = at, .message = message, .order = list->kept.count};
    PUSH(c->memory, &list->kept, added);
    return added;
}

diagnostic *ric_report(compiler *c, diagnostic_code code, place at, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    diagnostic *added = add(c, code, at, true, format, arguments);
    va_end(arguments);
    return added;
}

diagnostic *ric_report_once(compiler *c, diagnostic_code code, place at, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    diagnostic *added = add(c, code, at, false, format, arguments);
    va_end(arguments);
    return added;
}

diagnostic *ric_report_once_list(compiler *c, diagnostic_code code, place at, const char *format, va_list arguments)
{
    return add(c, code, at, false, format, arguments);
}

void ric_refuse(compiler *c, place at, const char *message)
{
    if (!c->refused) {
        ric_report(c, CODE_LIMIT, at, "%s", message);
    }

    c->refused = true;
}

diagnostic *ric_add_hint(compiler *c, diagnostic *to, const char *format, ...)
{
    va_list arguments;

    if (to != NULL) {
        va_start(arguments, format);
        to->hint = ric_arena_format_list(c->memory, format, arguments);
        va_end(arguments);
    }

    return to;
}

diagnostic *ric_add_note(compiler *c, diagnostic *to, place at, const char *format, ...)
{
    va_list arguments;

    if (to != NULL && at.file != NULL) {
        va_start(arguments, format);
        to->note = ric_arena_format_list(c->memory, format, arguments);
        to->note_at = at;
        va_end(arguments);
    }

    return to;
}

diagnostic *ric_add_guess(compiler *c, diagnostic *to, const guess *wanted)
{
    return wanted->best != NULL ? ric_add_hint(c, to, "did you mean '%s'?", wanted->best) : to;
}

bool ric_can_afford_guess(compiler *c, const diagnostic *to, size_t candidates)
{
    if (to == NULL || c->diagnostics.guesses > GUESS_BUDGET) {
        return false;
    }

    c->diagnostics.guesses += candidates;
    return true;
}

const char *ric_brief(compiler *c, const char *text)
{
    const char *end = text;

    for (int i = 0; i < BRIEF_LENGTH && *end != '\0'; i++) {
        ric_next_character(&end);
    }

    return *end == '\0' ? text : ric_arena_format(c->memory, "%.*s...", (int)(end - text), text);
}

static int compare_diagnostics(const void *left_item, const void *right_item)
{
    const diagnostic *left = *(diagnostic *const *)left_item;
    const diagnostic *right = *(diagnostic *const *)right_item;
    const size_t keys[][2] = {
        {left->at.file != NULL ? left->at.file->order : 0, right->at.file != NULL ? right->at.file->order : 0},
        {left->at.line, right->at.line},
        {left->at.column, right->at.column},
        {left->order, right->order},
    };

    for (size_t i = 0; i < LENGTH_OF(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] < keys[i][1] ? -1 : 1;
        }
    }

    return 0;
}

void ric_sort_diagnostics(compiler *c)
{
    if (c->diagnostics.kept.count > 1) {
        qsort(c->diagnostics.kept.items, c->diagnostics.kept.count, sizeof(diagnostic *), compare_diagnostics);
    }
}

void ric_make_strict(compiler *c)
{
    diagnostic_list *list = &c->diagnostics;

    for (size_t i = 0; i < list->kept.count; i++) {
        list->kept.items[i]->level = SEVERITY_ERROR;
    }

    list->errors += list->warnings;
    list->warnings = 0;
}
