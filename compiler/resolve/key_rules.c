#include "resolve/key_rules.h"

const value *ric_at_most_one(compiler *c, const value *written, const key *const *keys)
{
    const value *first = NULL;

    for (; *keys != NULL; keys++) {
        const value *one = ric_form_field(written, *keys);
        if (one != NULL && first != NULL) {
            ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(one), "'%s' cannot go with '%s'", one->key->name,
                       first->key->name);
        }
        first = first != NULL ? first : one;
    }

    return first;
}

bool ric_has_any_field(const value *written, const key *const *keys)
{
    while (*keys != NULL && !ric_has_field(written, *keys)) {
        keys++;
    }

    return *keys != NULL;
}

void ric_only_with(compiler *c, const value *field, bool has_use, const char *needs)
{
    if (field != NULL && !has_use) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(field), "'%s' has no effect without %s", field->key->name,
                   needs);
    }
}
