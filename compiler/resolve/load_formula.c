/* Loads a formula: has it parsed, and makes references of the attributes and counters that it reads. */
#include "formula/names.h"
#include "resolve/load.h"

static const key attribute_read = {.type = KEY_REFERENCE, .refers = &ric_attribute_kind};
static const key counter_read = {.type = KEY_REFERENCE, .refers = &ric_counter_kind};

static const value *load_name_in(compiler *c, const node *written, const formula_step *step)
{
    node *name = NEW(c->memory, node);

    name->shape = NODE_SCALAR;
    name->at = ric_place_in_formula(c, written, step->name);
    name->text = ric_intern(c->memory, &c->symbols, written->text->text + step->name.start, step->name.length);
    return ric_load_value(c, name, step->op == RIC_FORMULA_COUNTER ? &counter_read : &attribute_read, NULL);
}

static const formula *load_anew(compiler *c, const node *written)
{
    formula *parsed = ric_parse_formula(c, written);
    bool failed = parsed == NULL;

    for (uint32_t i = 0; parsed != NULL && i < parsed->count; i++) {
        formula_step *step = &parsed->steps[i];

        if (step->op == RIC_FORMULA_ATTRIBUTE || step->op == RIC_FORMULA_COUNTER) {
            step->named = load_name_in(c, written, step);
            failed |= step->named->failed;
        }
    }

    return failed ? NULL : parsed;
}

const formula *ric_load_formula(compiler *c, const node *written)
{
    static const formula unreadable = {0};

    if (!written->shared) {
        return load_anew(c, written);
    }

    /* What aliases repeat is loaded once. They keep the last line of their anchor, which tells like texts apart. */
    uint64_t anchor = ric_hash_pair(ADDRESS_KEY(written->at.file), written->last_line);
    uint64_t identity = ric_hash_pair(ADDRESS_KEY(written->text), anchor);
    const formula *known = ric_map_find(&c->loaded, identity).constant;

    if (known == NULL) {
        known = load_anew(c, written);
        known = known != NULL ? known : &unreadable;
        ric_map_slot(c->memory, &c->loaded, identity)->constant = known;
    }

    return known != &unreadable ? known : NULL;
}

void ric_report_undeclared(compiler *c, const value *use)
{
    diagnostic *error = ric_report_unknown_id(c, use->target->kind, use->at);

    if (use->form == &attribute_read &&
        ric_can_afford_guess(c, error, ric_definitions_of(c, &ric_attribute_kind)->all.count)) {
        guess wanted = ric_guess_start(symbol_of(use)->text);

        ric_guess_definition(c, &ric_attribute_kind, &wanted);
        ric_hint_at_unit_name(c, error, &wanted);
    }
}
