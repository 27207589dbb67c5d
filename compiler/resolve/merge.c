/* The one rule for `extends` and for patches. Maps merge key by key, and `null` removes a key. A list replaces,
   unless it is written {add: [...], remove: [...]}. A scalar replaces, and so does a value with alternative forms,
   since half of one form and half of another would mean nothing.

   What a scene's unit overrides is not merged here, since a later scene may still change the unit's creature. Those
   fields pile up in the unit, oldest first, for resolve/variants.c. */
#include "resolve/merge.h"

#include "keys/describe.h"
#include "resolve/load.h"

value *ric_empty_like(compiler *c, const value *model, size_t room)
{
    value *made = NEW(c->memory, value);

    *made =
        (value){.key = model->key, .form = model->form, .at = model->at, .label = model->label, .index = model->index};
    made->items = NEW_ARRAY(c->memory, const value *, room);
    made->size = 1;
    made->broken = model->broken;
    return made;
}

bool ric_is_override(const value *record_value, const value *field)
{
    return record_value->form->record == &ric_unit_record &&
           (ric_record_has(&ric_creature_record, field->key) || IS_KEY(field, details, data));
}

static void report_not_inherited(compiler *c, const value *base, const node *name)
{
    const char *text =
        name->shape == NODE_SCALAR ? ric_arena_format(c->memory, "'%s'", ric_brief(c, name->text->text)) : "this";
    diagnostic *error =
        ric_report(c, CODE_NOTHING_TO_REMOVE, name->at, "%s cannot be removed, because it was not inherited", text);

    if (name->shape != NODE_SCALAR || !ric_can_afford_guess(c, error, count_of(base))) {
        return;
    }

    guess wanted = ric_guess_start(name->text->text);

    FOR_EACH_ITEM (inherited, base) {
        const node *candidate = inherited->label != NULL ? inherited->label : inherited->at;

        if (candidate->shape == NODE_SCALAR) {
            ric_guess_offer(&wanted, candidate->text->text);
        }
    }

    ric_add_guess(c, error, &wanted);
}

static bool is_blank(const value *null_item)
{
    return null_item->at->text->length == 0;
}

/* An empty list or map loses nothing by being left out. Anything else that is blank was probably meant to say more. */
static void check_blank(compiler *c, value *merged, const value *null_item, bool removes)
{
    key_type type = null_item->form->type;
    const char *name = ric_brief(c, label_of(null_item)->text);
    place at = null_item->label->at;

    if (removes) {
        ric_add_hint(c, ric_report(c, CODE_BLANK_VALUE, at, "'%s' is blank, which removes what it inherits", name),
                     "write '%s: null' if that is meant", name);
    } else if (type == KEY_TEXT) {
        ric_add_hint(c, ric_report(c, CODE_MISSING_VALUE, at, "'%s' has no value", name),
                     "'#' starts a comment: put text in quotes, or write '%s: |' above lines of it", name);
        merged->broken = true;
    } else if (type != KEY_LIST && type != KEY_MAP && (null_item->key->flags & KEY_REQUIRED) == 0) {
        ric_add_hint(c, ric_report(c, CODE_BLANK_VALUE, at, "'%s' is blank, so it is left out", name),
                     "give it a value, or delete it");
    }
}

/* In a record, null just leaves the key out. In a map it names something, so it is either a slip or, where nothing
   is inherited, a way to write an entry that has no keys of its own. */
static void add_unmatched_null(compiler *c, value *merged, const value *base, const value *null_item)
{
    if (merged->form->type == KEY_RECORD && null_item->label != NULL && is_blank(null_item)) {
        check_blank(c, merged, null_item, false);
    }

    if (merged->form->type == KEY_RECORD || (base != NULL && base->broken)) {
        return;
    }

    if (base == NULL && null_item->form->type == KEY_RECORD) {
        ric_add_item(merged, ric_empty_like(c, null_item, 0));
        return;
    }

    if (base != NULL) {
        report_not_inherited(c, base, null_item->label);
    } else {
        ric_report(c, CODE_MISSING_VALUE, null_item->label->at, "'%s' has no value",
                   ric_brief(c, label_of(null_item)->text));
    }

    merged->broken = true;
}

/* For each item of `base`, the position in `over` of the item with its key, plus 1; or 0. */
static void match_items(const value *base, const value *over, uint32_t *matches)
{
    bool is_map = over->form->type == KEY_MAP;

    for (uint32_t i = 0; is_map && i < over->count; i++) {
        label_of(over->items[i])->mark = i + 1;
    }

    for (uint32_t i = 0; i < count_of(base); i++) {
        matches[i] = is_map ? label_of(base->items[i])->mark : 0;

        for (uint32_t j = 0; !is_map && j < over->count; j++) {
            matches[i] = over->items[j]->key == base->items[i]->key ? j + 1 : matches[i];
        }
    }

    for (uint32_t i = 0; is_map && i < over->count; i++) {
        label_of(over->items[i])->mark = 0;
    }
}

static const value *merge_by_key(compiler *c, const value *base, const value *over)
{
    uint32_t inherited = count_of(base);
    value *merged = ric_empty_like(c, over, inherited + over->count);
    uint32_t *matches = NEW_ARRAY(c->memory, uint32_t, inherited);
    bool *is_matched = NEW_ARRAY(c->memory, bool, over->count);

    match_items(base, over, matches);
    merged->broken |= base != NULL && base->broken;

    for (uint32_t i = 0; base != NULL && i < inherited; i++) {
        if (matches[i] == 0 || ric_is_override(base, base->items[i])) {
            ric_add_item(merged, base->items[i]);
            continue;
        }

        const value *change = over->items[matches[i] - 1];

        is_matched[matches[i] - 1] = true;

        if (change->edit != EDIT_NULL) {
            ric_add_item(merged, ric_merge(c, base->items[i], change));
        } else if (change->label != NULL && is_blank(change)) {
            check_blank(c, merged, change, true);
        }
    }

    for (uint32_t i = 0; i < over->count; i++) {
        if (ric_is_override(over, over->items[i])) {
            ric_add_item(merged, over->items[i]);
        } else if (!is_matched[i] && over->items[i]->edit == EDIT_NULL) {
            add_unmatched_null(c, merged, base, over->items[i]);
        } else if (!is_matched[i]) {
            ric_add_item(merged, ric_merge(c, NULL, over->items[i]));
        }
    }

    return merged;
}

enum {
    INHERITED = 1,
    REMOVED
};

static void mark_removed(compiler *c, hash_map *fates, const value *base, const value *removed, value *merged)
{
    FOR_EACH_ITEM (item, removed) {
        hash_slot *fate = ric_map_slot(c->memory, fates, ric_hash_value(item));

        if (fate->number == 0 && !item->broken && (base == NULL || !base->broken)) {
            report_not_inherited(c, base, item->at);
            merged->broken = true;
        }

        fate->number = REMOVED;
    }
}

/* Adding an id that is already there changes nothing. Adding a second effect or step just like the first does. */
static const value *edit_list(compiler *c, const value *base, const value *over)
{
    const value *added = over->items[0];
    value *merged = ric_empty_like(c, over, count_of(base) + count_of(added));
    hash_map fates = {0};

    merged->broken |= base != NULL && base->broken;

    FOR_EACH_ITEM (item, base) {
        ric_map_slot(c->memory, &fates, ric_hash_value(item))->number = INHERITED;
    }

    mark_removed(c, &fates, base, over->items[1], merged);

    FOR_EACH_ITEM (item, base) {
        if (ric_map_find(&fates, ric_hash_value(item)).number != REMOVED) {
            ric_add_item(merged, item);
        }
    }

    FOR_EACH_ITEM (item, added) {
        if (!ric_is_scalar_key(item->form) || ric_map_find(&fates, ric_hash_value(item)).number != INHERITED) {
            ric_add_item(merged, ric_merge(c, NULL, item));
        }
    }

    ric_map_free(c->memory, &fates);
    return merged;
}

static const value *settle_list(compiler *c, const value *list)
{
    value *settled = ric_empty_like(c, list, list->count);

    FOR_EACH_ITEM (item, list) {
        ric_add_item(settled, ric_merge(c, NULL, item));
    }

    return settled;
}

const value *ric_merge(compiler *c, const value *base, const value *over)
{
    if (!is_collection(over)) {
        return over;
    }

    if (over->edit == EDIT_LIST) {
        return edit_list(c, base != NULL && (base->form == over->form || base->failed) ? base : NULL, over);
    }

    if (over->key->type == KEY_FORMS || over->form->type == KEY_LIST) {
        base = NULL;
    }

    if (base == NULL && !over->has_edits) {
        return over;
    }

    return over->form->type == KEY_LIST ? settle_list(c, over) : merge_by_key(c, base, over);
}
