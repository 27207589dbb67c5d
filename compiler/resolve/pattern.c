#include "resolve/pattern.h"

#include "resolve/definition.h"
#include "ricasso/world.h"

#include <string.h>

const char *const ric_assertion_lists[] = {"expect", "forbid", "count", "always", "rates", NULL};

const value *ric_pattern_of(const value *assertion)
{
    static const char *const holders[] = {"every", "runs", "of"};

    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        if (ric_has_field(assertion, holders[i])) {
            return ric_field_of(assertion, holders[i]);
        }
    }

    return assertion;
}

unsigned ric_type_of_pattern(const value *pattern)
{
    return (unsigned)integer_of(ric_field_of(pattern, "event")) + 1;
}

bool ric_is_fact(const value *written)
{
    return strcmp(written->key->name, "event") != 0 && strcmp(written->key->name, "times") != 0;
}

const char *ric_word_of(const value *word)
{
    return word->form->type == KEY_WORD ? word->form->words[word->integer] : symbol_of(word)->text;
}

int64_t ric_millionths_of(const value *number)
{
    return number->form->type == KEY_NUMBER ? ric_decimal_units(number->number, 6) : number->integer * RIC_ONE;
}

void ric_spell_value(buffer *out, const value *written)
{
    bool is_list = written->form->type == KEY_LIST;
    const char *separator = "";

    if (!is_collection(written)) {
        ric_buffer_add(out, symbol_of(written)->text);
        return;
    }

    if (is_list && written->count == 1) {
        ric_spell_value(out, written->items[0]);
        return;
    }

    ric_buffer_add(out, is_list ? "[" : "{");

    FOR_EACH_ITEM (item, written) {
        ric_buffer_add(out, separator);

        if (!is_list) {
            ric_buffer_format(out, "%s: ", item->key->name != NULL ? item->key->name : label_of(item)->text);
        }

        ric_spell_value(out, item);
        separator = ", ";
    }

    ric_buffer_add(out, is_list ? "]" : "}");
}
