/* Finds the keys in which two versions of a definition differ. It compares meanings, after inheritance: a number
   spelled another way, a default written out and a reference to something renamed are not differences. */
#include "analysis/diff/diff.h"
#include "resolve/load.h"
#include "resolve/world_values.h"

#include <string.h>

enum {
    SPELLED_ITEMS = 8 /* of a collection, before "..." */
};

typedef struct value_walk {
    const comparison *found;
    buffer path;
    edit_list edits;
    bool only_asks; /* whether there is a difference, so none is spelled out */
    bool differs;
} value_walk;

static void compare(value_walk *walk, const value *before, const value *after);

/* These say how content is put together, and nothing about the game. */
static bool is_bookkeeping(const value *collection, const value *item)
{
    static const key *const names[] = {KEY_OF(definition, extends), KEY_OF(definition, abstract),
                                       KEY_OF(definition, patch),   KEY_OF(details, was),
                                       KEY_OF(details, allow),      KEY_OF(area, was)};

    for (size_t i = 0; collection->form->type == KEY_RECORD && i < LENGTH_OF(names); i++) {
        if (item->key == names[i]) {
            return true;
        }
    }

    return false;
}

static const char *name_within(const value *collection, const value *item)
{
    return collection->form->type == KEY_RECORD ? item->key->name : label_of(item)->text;
}

static void spell(buffer *out, const value *any);

static void spell_items(buffer *out, const value *collection)
{
    bool is_list = collection->form->type == KEY_LIST;

    ric_buffer_add(out, is_list ? "[" : "{");

    for (uint32_t i = 0; i < collection->count && i < SPELLED_ITEMS; i++) {
        ric_buffer_add(out, i > 0 ? ", " : "");

        if (!is_list) {
            ric_buffer_format(out, "%s: ", name_within(collection, collection->items[i]));
        }

        spell(out, collection->items[i]);
    }

    ric_buffer_add(out, collection->count > SPELLED_ITEMS ? ", ..." : "");
    ric_buffer_add(out, is_list ? "]" : "}");
}

static bool is_bare_number(const value *scalar)
{
    return scalar->form->type == KEY_NUMBER || (scalar->is_number && !scalar->at->quoted);
}

/* On one line, however it was laid out. */
static void spell_formula(buffer *out, const char *text)
{
    const char *spaces = " \t\r\n";

    for (text += strspn(text, spaces); *text != '\0';) {
        size_t length = strcspn(text, spaces);

        ric_buffer_bytes(out, text, length);
        text += length + strspn(text + length, spaces);
        ric_buffer_add(out, *text != '\0' ? " " : "");
    }
}

static void spell(buffer *out, const value *any)
{
    if (is_collection(any)) {
        spell_items(out, any);
    } else if (any->is_formula) {
        spell_formula(out, symbol_of(any)->text);
    } else if (any->form->type == KEY_INTEGER) {
        ric_buffer_add(out, ric_decimal_spell(ric_decimal_of(any->integer, 0)).text);
    } else if (any->form->type == KEY_NUMBER) {
        ric_buffer_add(out, ric_decimal_spell(any->number).text);
    } else if (any->form->type == KEY_DATUM && !is_bare_number(any)) {
        ric_buffer_format(out, "\"%s\"", symbol_of(any)->text);
    } else {
        ric_buffer_add(out, symbol_of(any)->text);
    }
}

static const char *spelled(const value_walk *walk, const value *any)
{
    buffer out = {.memory = walk->found->memory};

    if (any == NULL || walk->only_asks) {
        return NULL;
    }

    spell(&out, any);
    return ric_buffer_text(&out);
}

static void add_edit(value_walk *walk, const char *before, const char *after)
{
    arena *memory = walk->found->memory;

    walk->differs = true;

    if (!walk->only_asks) {
        PUSH(memory, &walk->edits,
             ((edit){ric_arena_format(memory, "%s", ric_buffer_text(&walk->path)), {before, after}}));
    }
}

static void shorten_path(value_walk *walk, size_t length)
{
    walk->path.count = length;
    ric_buffer_add(&walk->path, "");
}

static void compare_key(value_walk *walk, const char *name, const value *before, const value *after)
{
    size_t length = walk->path.count;

    ric_buffer_add(&walk->path, length > 0 ? "." : "");
    ric_buffer_add(&walk->path, name);
    compare(walk, before, after);
    shorten_path(walk, length);
}

static void compare_item(value_walk *walk, uint32_t index, const value *before, const value *after)
{
    size_t length = walk->path.count;

    ric_buffer_format(&walk->path, "[%u]", index + 1);
    compare(walk, before, after);
    shorten_path(walk, length);
}

static bool are_same(value_walk *walk, const value *before, const value *after)
{
    value_walk question = {walk->found, walk->path, .only_asks = true};

    compare(&question, before, after);
    walk->path = question.path;
    return !question.differs;
}

/* Leaving out what both lists end with, one item put in or taken out is one edit. */
static void compare_lists(value_walk *walk, const value *before, const value *after)
{
    uint32_t old_count = count_of(before);
    uint32_t new_count = count_of(after);

    while (old_count != new_count && old_count > 0 && new_count > 0 &&
           are_same(walk, before->items[old_count - 1], after->items[new_count - 1])) {
        old_count--;
        new_count--;
    }

    for (uint32_t i = 0; i < old_count || i < new_count; i++) {
        compare_item(walk, i, i < old_count ? before->items[i] : NULL, i < new_count ? after->items[i] : NULL);
    }
}

static void compare_records(value_walk *walk, const value *before, const value *after)
{
    compiler *const *versions = walk->found->versions;

    FOR_EACH_ITEM (item, after) {
        const value *earlier = ric_field_of(before, item->key);

        if (!is_bookkeeping(after, item)) {
            compare_key(walk, item->key->name, earlier != NULL ? earlier : ric_default_of(versions[OLDER], item->key),
                        item);
        }
    }

    FOR_EACH_ITEM (item, before) {
        if (!is_bookkeeping(before, item) && ric_field_of(after, item->key) == NULL) {
            compare_key(walk, item->key->name, item, ric_default_of(versions[NEWER], item->key));
        }
    }
}

/* Whether a unit has its own value for a key of its creature, or has removed the creature's. */
static bool overrides(const value *unit, const key *one)
{
    const value *named = FIELD(unit, unit, creature);

    return ric_field_of(named->target->value, one) != ric_field_of(ric_named_by(named)->value, one);
}

typedef struct unit_walk {
    value_walk *walk;
    const value *units[2]; /* by version */
} unit_walk;

/* A key that the unit leaves alone in both versions is reported with its creature. */
static void compare_override(const key *one, void *context)
{
    const unit_walk *both = context;
    compiler *const *versions = both->walk->found->versions;

    if (overrides(both->units[OLDER], one) || overrides(both->units[NEWER], one)) {
        compare_key(both->walk, one->name,
                    ric_field_or_default(versions[OLDER], ric_creature_of(both->units[OLDER]), one),
                    ric_field_or_default(versions[NEWER], ric_creature_of(both->units[NEWER]), one));
    }
}

static void compare_units(value_walk *walk, const value *before, const value *after)
{
    unit_walk both = {walk, {[OLDER] = before, [NEWER] = after}};

    compare_records(walk, before, after);
    ric_visit_keys(&ric_creature_record, compare_override, &both);
    compare_override(KEY_OF(details, data), &both);
}

/* An old reference, as the newer version would write it. */
static const symbol *new_spelling(const value_walk *walk, const value *reference)
{
    const definition *now = ric_counterpart(walk->found, ric_named_by(reference));

    return now != NULL ? now->id : ric_symbol_from(walk->found->versions[NEWER], ric_named_by(reference)->id->text);
}

static const symbol *new_label(const value_walk *walk, const value *old_entry)
{
    if (old_entry->index != NULL && old_entry->index->form->type == KEY_REFERENCE) {
        return new_spelling(walk, old_entry->index);
    }

    return ric_symbol_from(walk->found->versions[NEWER], label_of(old_entry)->text);
}

/* Triggers, outcomes and units take their turns in the order written. */
static bool order_matters(const key *map)
{
    return map->owns != NULL ||
           (map->index != NULL && map->index->refers != NULL && map->index->refers->runtime == RIC_KIND_UNIT_NAME);
}

static const char *spell_order(const value_walk *walk, const value *map)
{
    buffer out = {.memory = walk->found->memory};

    FOR_EACH_ITEM (item, map) {
        ric_buffer_format(&out, "%s%s", out.count > 0 ? ", " : "in the order ", label_of(item)->text);
    }

    return ric_buffer_text(&out);
}

/* Entries that are definitions of their own, as triggers are, are reported as such and not here. */
static void compare_maps(value_walk *walk, const key *form, const value *before, const value *after)
{
    arena *memory = walk->found->memory;
    hash_map places = {0}; /* of the new entries that are not yet matched, from 1 */
    uint64_t new_count = 0;
    uint64_t last_place = 0;
    bool reordered = false;

    FOR_EACH_ITEM (item, after) {
        ric_map_slot(memory, &places, ADDRESS_KEY(label_of(item)))->number = ++new_count;
    }

    FOR_EACH_ITEM (item, before) {
        hash_slot *match = ric_map_slot(memory, &places, ADDRESS_KEY(new_label(walk, item)));
        uint64_t new_place = match->number;

        match->number = 0;
        reordered |= new_place != 0 && new_place < last_place;
        last_place = new_place != 0 ? new_place : last_place;

        if (form->owns == NULL) {
            compare_key(walk, label_of(item)->text, item,
                        after != NULL && new_place != 0 ? after->items[new_place - 1] : NULL);
        }
    }

    FOR_EACH_ITEM (item, after) {
        if (form->owns == NULL && ric_map_find(&places, ADDRESS_KEY(label_of(item))).number != 0) {
            compare_key(walk, label_of(item)->text, NULL, item);
        }
    }

    if (reordered && order_matters(form)) {
        add_edit(walk, spell_order(walk, before), spell_order(walk, after));
    }

    ric_map_free(memory, &places);
}

/* Takes the next line, or gives null at the end. */
static const char *take_line(arena *memory, const char **text)
{
    const char *start = *text;
    size_t length = strcspn(start, "\n");

    *text += length + (start[length] == '\n');
    return *start != '\0' ? ric_arena_format(memory, "%.*s", (int)length, start) : NULL;
}

/* A map is long, and an edit to it is usually small. */
static void compare_lines(value_walk *walk, const char *before, const char *after)
{
    size_t length = walk->path.count;

    for (uint32_t number = 1; *before != '\0' || *after != '\0'; number++) {
        const char *old_line = take_line(walk->found->memory, &before);
        const char *new_line = take_line(walk->found->memory, &after);

        if (old_line == NULL || new_line == NULL || strcmp(old_line, new_line) != 0) {
            ric_buffer_format(&walk->path, "[%u]", number);
            add_edit(walk, old_line, new_line);
            shorten_path(walk, length);
        }
    }
}

static bool same_steps(const value_walk *walk, const formula *before, const formula *after)
{
    bool are_same = before->count == after->count;

    for (uint32_t i = 0; are_same && i < after->count; i++) {
        const formula_step *old_step = &before->steps[i];
        const formula_step *new_step = &after->steps[i];

        are_same = old_step->op == new_step->op && old_step->role == new_step->role &&
                   old_step->amount == new_step->amount &&
                   (new_step->named == NULL || new_spelling(walk, old_step->named) == new_step->named->target->id);
    }

    return are_same;
}

static bool same_scalars(const value_walk *walk, const value *before, const value *after)
{
    if (before->is_formula || after->is_formula) {
        return before->is_formula && after->is_formula && same_steps(walk, before->formula, after->formula);
    }

    switch (after->form->type) {
    case KEY_BOOLEAN:
    case KEY_INTEGER:
    case KEY_WORD:
        return before->integer == after->integer;
    case KEY_REFERENCE:
        return new_spelling(walk, before) == ric_named_by(after)->id;
    case KEY_NUMBER:
    case KEY_TEXT:
    case KEY_ID:
    case KEY_PART:
    case KEY_DATUM:
    case KEY_RECORD:
    case KEY_LIST:
    case KEY_MAP:
    case KEY_FORMS:
        break;
    }

    if (is_bare_number(before) || is_bare_number(after)) {
        return is_bare_number(before) && is_bare_number(after) &&
               ric_decimal_compare(before->number, after->number) == 0;
    }

    return strcmp(symbol_of(before)->text, symbol_of(after)->text) == 0;
}

static bool has_lines(const value *scalar)
{
    const char *line_end = scalar->form->type == KEY_TEXT ? strchr(symbol_of(scalar)->text, '\n') : NULL;

    return line_end != NULL && line_end[1] != '\0';
}

static void compare(value_walk *walk, const value *before, const value *after)
{
    if (before == NULL && after == NULL) {
        return;
    }

    const key *form = after != NULL ? after->form : before->form;
    bool are_alike = before != NULL && after != NULL && before->form == after->form;

    if (form->type == KEY_MAP && (are_alike || form->owns != NULL)) {
        compare_maps(walk, form, before, after);
    } else if (are_alike && form->record == &ric_unit_record) {
        compare_units(walk, before, after);
    } else if (are_alike && form->type == KEY_RECORD) {
        compare_records(walk, before, after);
    } else if (are_alike && form->type == KEY_LIST) {
        compare_lists(walk, before, after);
    } else if (are_alike && same_scalars(walk, before, after)) {
        return;
    } else if (are_alike && has_lines(before) && has_lines(after)) {
        compare_lines(walk, symbol_of(before)->text, symbol_of(after)->text);
    } else {
        add_edit(walk, spelled(walk, before), spelled(walk, after));
    }
}

edit_list ric_compare_values(const comparison *found, const value *before, const value *after)
{
    value_walk walk = {found, .path = {.memory = found->memory}};

    compare_records(&walk, before, after);
    ric_arena_resize(found->memory, walk.path.items, 0);
    return walk.edits;
}
