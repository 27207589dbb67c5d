#include "analysis/tune/knob.h"

#include "read/assignment.h"

#include <string.h>

/* No key takes more, and two such numbers can be subtracted. */
#define LARGEST (INT64_C(4000000000) * RIC_ONE)

static bool read_number(arena *memory, const char *start, const char *end, knob *read, int64_t *millionths)
{
    start += strspn(start, " ");

    while (end > start && end[-1] == ' ') {
        end--;
    }

    const char *text = ric_arena_format(memory, "%.*s", (int)(end - start), start);
    decimal number;

    read->is_percent |= strchr(text, '%') != NULL;

    if (!ric_decimal_read(text, &number)) {
        return false;
    }

    *millionths = ric_decimal_units(number, 6);
    return *millionths >= -LARGEST && *millionths <= LARGEST;
}

const char *ric_read_knob(arena *memory, const char *option, const char *text, knob *read)
{
    size_t path_size = ric_path_size(text);
    const char *range = text + path_size + (text[path_size] == '=');
    const char *dots = strstr(range, "..");
    const char *end = range + strlen(range);
    const char *colon = dots != NULL ? dots + strcspn(dots, ":") : end;

    *read = (knob){.option = option, .path = ric_arena_format(memory, "%.*s", (int)path_size, text)};

    if (dots == NULL || dots[2] == '.' || !read_number(memory, range, dots, read, &read->low) ||
        !read_number(memory, dots + 2, colon, read, &read->high) ||
        (colon < end && !read_number(memory, colon + 1, end, read, &read->step))) {
        return ric_arena_format(memory,
                                "%s takes a path and a range, as in creatures.orc.health=20..40 or 20..40:5, not '%s'",
                                option, text);
    }

    /* 20..40% could mean either of two things. */
    if (read->is_percent && read->low != 0 && memchr(range, '%', (size_t)(dots - range)) == NULL) {
        return ric_arena_format(memory, "in %s %s, give every number its percent sign, or none", option, text);
    }

    if (read->low > read->high || (colon < end && read->step <= 0)) {
        return ric_arena_format(memory, "in %s %s, the range must run upward, by a step above 0", option, text);
    }

    return NULL;
}

const char *ric_spell_setting(arena *memory, const knob *one, int64_t millionths)
{
    decimal_text spelled = ric_decimal_spell(ric_decimal_of(millionths, one->is_percent ? -4 : -6));

    return ric_arena_format(memory, "%s%s", spelled.text, one->is_percent ? "%" : "");
}

compiler *ric_compile_turned(arena *memory, const compiler *model, const knob *knobs, const int64_t *values,
                             size_t count)
{
    compiler *c = ric_compiler_like(memory, model);

    for (size_t i = 0; i < count; i++) {
        ric_add_assignment(c, knobs[i].option,
                           JOIN(memory, '=', knobs[i].path, ric_spell_setting(memory, &knobs[i], values[i])));
    }

    ric_run_stages(c);
    return c;
}

static bool is_plain_number(const value *any)
{
    return any != NULL && !any->failed && !any->is_formula &&
           (any->form->type == KEY_INTEGER || any->form->type == KEY_NUMBER || any->is_number);
}

/* The least of 1, 2, 5, 10, 20 and so on that gives no more notches than are wanted. */
static int64_t round_step(const knob *one, int64_t least, uint32_t notches)
{
    for (int64_t step = least;; step *= 10) {
        static const int64_t multiples[] = {1, 2, 5};

        for (size_t i = 0; i < LENGTH_OF(multiples); i++) {
            if ((one->high - one->low) / (step * multiples[i]) <= (int64_t)notches) {
                return step * multiples[i];
            }
        }
    }
}

compiler *ric_fit_knob(arena *memory, const compiler *model, knob *one, uint32_t notches)
{
    compiler *c = ric_compile_turned(memory, model, one, &one->high, 1);

    c = c->diagnostics.errors == 0 ? ric_compile_turned(memory, model, one, &one->low, 1) : c;

    if (c->diagnostics.errors > 0) {
        return c;
    }

    const assignment *made = c->assignments.items[c->assignments.count - 1];
    bool is_whole = is_plain_number(made->after) && made->after->form->type == KEY_INTEGER;

    one->has_today = is_plain_number(made->before);

    if (one->has_today) {
        one->today = made->before->form->type == KEY_INTEGER ? made->before->integer * RIC_ONE
                                                             : ric_decimal_units(made->before->number, 6);
    }

    one->step = one->step != 0 ? one->step : round_step(one, is_whole ? RIC_ONE : 1, notches);
    return NULL;
}

uint64_t ric_notch_count(const knob *one)
{
    return (uint64_t)((one->high - one->low) / one->step) + 1;
}

int64_t ric_value_at(const knob *one, uint64_t notch)
{
    return one->low + (int64_t)notch * one->step;
}
