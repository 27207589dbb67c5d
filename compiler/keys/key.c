#include "keys/key.h"

#include <string.h>

bool ric_record_has(const record *keys, const key *wanted)
{
    bool has = (uintptr_t)wanted - (uintptr_t)keys->keys < keys->key_count * sizeof(key);

    for (size_t i = 0; !has && i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        has = ric_record_has(keys->also[i], wanted);
    }

    return has;
}

const key *ric_find_key(const record *keys, const char *name)
{
    for (const key *one = keys->keys; one != NULL && one->type != 0; one++) {
        if (one->name[0] == name[0] && strcmp(one->name, name) == 0) {
            return one;
        }
    }

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        const key *found = ric_find_key(keys->also[i], name);

        if (found != NULL) {
            return found;
        }
    }

    return NULL;
}

bool ric_takes_key(const key *outer, const char *name)
{
    for (const key *form = outer->forms; form != NULL && form->type != 0; form++) {
        if (ric_takes_key(form, name)) {
            return true;
        }
    }

    return outer->type == KEY_RECORD && ric_find_key(outer->record, name) != NULL;
}

void ric_visit_keys(const record *keys, void (*visit)(const key *one, void *context), void *context)
{
    for (const key *one = keys->keys; one != NULL && one->type != 0; one++) {
        visit(one, context);
    }

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        ric_visit_keys(keys->also[i], visit, context);
    }
}
