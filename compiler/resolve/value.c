#include "resolve/value.h"

#include "resolve/load.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const value *written_field(const value *any, const key *wanted)
{
    if (any == NULL || (any->key_bits & key_bit(wanted)) == 0) {
        return NULL;
    }

    FOR_EACH_ITEM (field, any) {
        if (field->key == wanted) {
            return field;
        }
    }

    return NULL;
}

/* Whether it makes sense to ask. A value that failed, or took a scalar form, has no fields to be wrong about. */
#define CAN_HAVE(any, wanted)                \
    ((any) == NULL || !is_collection(any) || \
     ((any)->form->type == KEY_RECORD && ric_record_has((any)->form->record, wanted)))

const value *ric_form_field(const value *any, const key *wanted)
{
    const value *found = written_field(any, wanted);

    return found != NULL && !found->failed && found->edit != EDIT_NULL ? found : NULL;
}

const value *ric_field_of(const value *record_value, const key *wanted)
{
    assert(CAN_HAVE(record_value, wanted));
    return ric_form_field(record_value, wanted);
}

bool ric_has_field(const value *record_value, const key *wanted)
{
    assert(CAN_HAVE(record_value, wanted));
    return written_field(record_value, wanted) != NULL;
}

static const value *flagged_field(const value *record_value, key_flag flag)
{
    FOR_EACH_ITEM (field, record_value) {
        if ((field->key->flags & flag) != 0 && !field->failed) {
            return field;
        }
    }

    return NULL;
}

const value *ric_least_of(const value *bounded)
{
    return flagged_field(bounded, KEY_LEAST);
}

const value *ric_most_of(const value *bounded)
{
    return flagged_field(bounded, KEY_MOST);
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

const value *ric_field_or_default(compiler *c, const value *record_value, const key *wanted)
{
    const value *found = ric_field_of(record_value, wanted);

    return found != NULL ? found : ric_default_of(c, wanted);
}

uint32_t ric_number_of(const value *scalar)
{
    if (scalar == NULL) {
        return 0;
    }

    if (scalar->form->type == KEY_REFERENCE) {
        return scalar->target->number;
    }

    return (uint32_t)(scalar->form->type == KEY_NUMBER ? ric_decimal_units(scalar->number, 6) : scalar->integer);
}

const char *ric_word_of(const value *scalar)
{
    bool is_word = scalar->form->type == KEY_WORD;

    return is_word ? ric_word(scalar->form->words, (uint32_t)scalar->integer) : symbol_of(scalar)->text;
}

void ric_walk_values(const value *any, bool (*visit)(const value *one, void *context), void *context)
{
    if (any == NULL || any->failed || !visit(any, context) || !is_collection(any)) {
        return;
    }

    FOR_EACH_ITEM (item, any) {
        ric_walk_values(item, visit, context);
    }
}

const definition *ric_referred(const value *any, const kind *of)
{
    return any != NULL && !any->failed && any->form->type == KEY_REFERENCE && any->form->refers == of ? any->target
                                                                                                      : NULL;
}

static bool note_mention_of_target(const value *one, void *context)
{
    bool *found = context;

    *found |= IS_KEY(one, target_condition, target) || (IS_KEY(one, filter, from) && one->integer == RIC_ROLE_TARGET);

    if (one->is_formula) {
        FOR_EACH_STEP (step, one->formula) {
            *found |= reads_role(step, RIC_ROLE_TARGET);
        }
    }

    return !*found;
}

bool ric_speaks_of_target(const value *condition)
{
    bool found = false;

    ric_walk_values(condition, note_mention_of_target, &found);
    return found;
}

place ric_place_of(const value *any)
{
    return any->at->shape != NODE_SCALAR && any->label != NULL ? any->label->at : any->at->at;
}

bool ric_allows(const value *record_value, diagnostic_code code)
{
    const value *own = FORM_FIELD(record_value, details, allow);

    FOR_EACH_ITEM (allowed, own != NULL ? own : FORM_FIELD(record_value, rules_section, allow)) {
        if (!allowed->failed && allowed->integer == code) {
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

static uint64_t hash_steps(const formula *written)
{
    uint64_t hash = 0;

    FOR_EACH_STEP (step, written) {
        uint64_t operand = step->named != NULL ? ADDRESS_KEY(step->named->target) : (uint64_t)step->amount;

        hash = ric_hash_pair(hash, ric_hash_pair((uint64_t)step->op << 8 | step->role, operand));
    }

    return hash;
}

uint64_t ric_hash_value(const value *any)
{
    uint64_t form = ADDRESS_KEY(any->form);

    if (any->failed || any->edit == EDIT_NULL) {
        return form;
    }

    if (any->is_formula) {
        return ric_hash_pair(form, hash_steps(any->formula));
    }

    switch (any->form->type) {
    case KEY_BOOLEAN:
    case KEY_INTEGER:
    case KEY_WORD:
        return ric_hash_pair(form, (uint64_t)any->integer);
    case KEY_NUMBER:
        return ric_hash_pair(form + (uint64_t)any->number.exponent, (uint64_t)any->number.digits);
    case KEY_RECORD:
    case KEY_LIST:
    case KEY_MAP:
        return ric_hash_pair(form, hash_items(any));
    case KEY_TEXT:
    case KEY_ID:
    case KEY_PART:
    case KEY_REFERENCE:
    case KEY_DATUM:
    case KEY_FORMS:
        break;
    }

    return ric_hash_pair(form, ADDRESS_KEY(symbol_of(any)));
}
