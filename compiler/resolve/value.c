#include "resolve/value.h"

#include "resolve/load.h"

#include <stdlib.h>
#include <string.h>

static const value *written_field(const value *record_value, const char *name)
{
    uint32_t count = count_of(record_value);

    for (uint32_t i = 0; i < count; i++) {
        const char *written = record_value->items[i]->key->name;

        if (written != NULL && written[0] == name[0] && strcmp(written, name) == 0) {
            return record_value->items[i];
        }
    }

    return NULL;
}

const value *ric_field_of(const value *record_value, const char *name)
{
    const value *found = written_field(record_value, name);

    return found != NULL && !found->failed && found->edit != EDIT_NULL ? found : NULL;
}

bool ric_has_field(const value *record_value, const char *name)
{
    return written_field(record_value, name) != NULL;
}

const value *ric_entry(const value *map, const symbol *name)
{
    FOR_EACH_ITEM (one, map) {
        if (label_of(one) == name) {
            return one;
        }
    }

    return NULL;
}

static int compare_labels(const void *left, const void *right)
{
    return strcmp(label_of(*(const value *const *)left)->text, label_of(*(const value *const *)right)->text);
}

const value **ric_sorted_entries(compiler *c, const value *map)
{
    const value **sorted =
        memcpy(NEW_ARRAY(c->memory, const value *, map->count), map->items, map->count * sizeof(value *));

    qsort(sorted, map->count, sizeof(value *), compare_labels);
    return sorted;
}

const value *ric_field_or_default(compiler *c, const value *record_value, const record *keys, const char *name)
{
    const value *found = ric_field_of(record_value, name);

    return found != NULL ? found : ric_default_of(c, ric_find_key(keys, name));
}

place ric_place_of(const value *any)
{
    return any->at->shape != NODE_SCALAR && any->label != NULL ? any->label->at : any->at->at;
}

bool ric_allows(const value *record_value, diagnostic_code code)
{
    FOR_EACH_ITEM (allowed, ric_field_of(record_value, "allow")) {
        if (!allowed->failed && strcmp(ric_warning_codes[allowed->integer], ric_diagnostic_codes[code].text) == 0) {
            return true;
        }
    }

    return false;
}

/* The order of a list matters, and that of a map does not. */
static uint64_t hash_items(const value *collection)
{
    uint64_t hash = 0;

    FOR_EACH_ITEM (item, collection) {
        if (collection->form->type == KEY_LIST) {
            hash = ric_hash_pair(hash, ric_hash_value(item));
        } else {
            const void *name = collection->form->type == KEY_MAP ? (const void *)label_of(item) : item->key;

            hash += ric_hash_pair(ADDRESS_KEY(name), ric_hash_value(item));
        }
    }

    return hash;
}

uint64_t ric_hash_value(const value *any)
{
    uint64_t form = ADDRESS_KEY(any->form);

    if (any->failed || any->edit == EDIT_NULL) {
        return form;
    }

    switch (any->form->type) {
    case KEY_BOOLEAN:
    case KEY_INTEGER:
    case KEY_WORD:
        return ric_hash_pair(form, (uint64_t)any->integer);
    case KEY_NUMBER:
        return ric_hash_pair(form + (uint64_t)any->number.exponent, (uint64_t)any->number.digits);
    default:
        return ric_hash_pair(form, is_collection(any) ? hash_items(any) : ADDRESS_KEY(symbol_of(any)));
    }
}
