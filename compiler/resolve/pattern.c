#include "resolve/pattern.h"

#include "resolve/definition.h"
#include "ricasso/world.h"

const key *const ric_assertion_lists[] = {KEY_OF(test, expect), KEY_OF(test, forbid), KEY_OF(test, count),
                                          KEY_OF(test, always), KEY_OF(test, rates),  NULL};

const value *ric_pattern_of(const value *assertion)
{
    /* A rule or a rate holds its pattern under a key. Anything else is one. */
    FOR_EACH_ITEM (field, assertion) {
        if (field->key->record == &ric_pattern_record) {
            return field;
        }
    }

    return assertion;
}

const value *ric_facts_wanted_by(const value *assertion)
{
    const value *always = FORM_FIELD(assertion, always, is);

    return always != NULL ? always : FORM_FIELD(assertion, event_rate, is);
}

bool ric_is_of_runs(const value *rate)
{
    return rate->form->record == &ric_run_rate_record;
}

const key *ric_fact_of_mean(const value *mean)
{
    return &ric_keys_of_facts[mean->integer];
}

bool ric_is_fact(const value *written)
{
    return ric_record_has(&ric_facts_record, written->key);
}

unsigned ric_type_of_pattern(const value *pattern)
{
    return (unsigned)integer_of(FIELD(pattern, pattern, event));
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
