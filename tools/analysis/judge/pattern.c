#include "analysis/judge/pattern.h"

#include "resolve/definition.h"

#include <inttypes.h>
#include <string.h>

static bool number_fits(int64_t number, const value *wanted)
{
    if (!is_collection(wanted)) {
        return number == integer_of(wanted);
    }

    const value *least = ric_least_of(wanted);
    const value *most = ric_most_of(wanted);

    return (least == NULL || number >= least->integer) && (most == NULL || number <= most->integer);
}

static bool word_fits(const char *word, const value *wanted)
{
    FOR_EACH_ITEM (item, wanted) {
        if (strcmp(word, ric_word_of(item)) == 0) {
            return true;
        }
    }

    return wanted->form->type == KEY_TEXT && strstr(word, symbol_of(wanted)->text) != NULL;
}

static bool words_fit(const fact *actual, const value *wanted)
{
    for (int64_t i = 0; i < actual->number; i++) {
        if (word_fits(actual->words[i], wanted)) {
            return true;
        }
    }

    return actual->number == 0 && count_of(wanted) == 0;
}

bool ric_fact_fits(const fact *actual, const value *wanted)
{
    switch (actual->form) {
    case FACT_WORD:
        return word_fits(actual->word, wanted);
    case FACT_WORDS:
        return words_fit(actual, wanted);
    case FACT_NUMBER:
    case FACT_BOOLEAN:
        return number_fits(actual->number, wanted);
    case FACT_SQUARE:
        return actual->square.x == wanted->items[0]->integer && actual->square.y == wanted->items[1]->integer;
    case FACT_ABSENT:
        break;
    }

    return false;
}

size_t ric_count_differences(const value *facts, const ric_world *world, const ric_event *event, const value **first)
{
    size_t count = 0;

    FOR_EACH_ITEM (wanted, facts) {
        if (!ric_is_fact(wanted)) {
            continue;
        }

        fact actual = ric_event_fact(world, event, ric_find_fact(event->type, wanted->key));

        if (!ric_fact_fits(&actual, wanted) && count++ == 0 && first != NULL) {
            *first = wanted;
        }
    }

    return count;
}

bool ric_event_matches(const value *pattern, const ric_world *world, const ric_event *event)
{
    return ric_type_of_pattern(pattern) == event->type && ric_count_differences(pattern, world, event, NULL) == 0;
}

void ric_spell_fact(buffer *out, const fact *actual)
{
    if (actual->form == FACT_WORD) {
        ric_buffer_add(out, actual->word);
    } else if (actual->form == FACT_NUMBER) {
        ric_buffer_format(out, "%" PRId64, actual->number);
    } else if (actual->form == FACT_BOOLEAN) {
        ric_buffer_add(out, actual->number ? "true" : "false");
    } else if (actual->form == FACT_SQUARE) {
        ric_buffer_format(out, "[%d, %d]", actual->square.x, actual->square.y);
    } else if (actual->form == FACT_ABSENT || actual->number == 0) {
        ric_buffer_add(out, "none");
    } else {
        for (int64_t i = 0; i < actual->number; i++) {
            ric_buffer_list_item(out, actual->words[i], (size_t)i, (size_t)actual->number, "and");
        }
    }
}
