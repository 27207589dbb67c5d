/* Loads records, lists and maps. */
#include "resolve/load.h"

#include "keys/describe.h"
#include "read/syntax.h"
#include "read/text.h"
#include "read/yaml.h"
#include "resolve/unknown_key.h"

#include <string.h>

void ric_add_item(value *collection, const value *item)
{
    collection->items[collection->count++] = item;
    collection->key_bits |= key_bit(item->key);
    collection->size += (item->label != NULL) + (is_collection(item) ? item->size : 1);
    collection->broken |= item->broken;
    collection->has_edits |= item->has_edits;
}

static void start_collection(compiler *c, value *loading, uint32_t room)
{
    loading->items = NEW_ARRAY(c->memory, const value *, room);
    loading->size = 1;
}

static const char *describe_node(compiler *c, const node *written)
{
    static const char *const shapes[] = {[NODE_NULL] = "nothing", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};

    if (written->shape == NODE_SCALAR) {
        return ric_arena_format(c->memory, "'%s'", ric_brief(c, written->text->text));
    }

    return shapes[written->shape];
}

diagnostic *ric_report_expected(compiler *c, diagnostic_code code, const value *loading)
{
    const char *name = loading->label != NULL ? loading->label->text->text : loading->key->name;
    place at = loading->at->at.width == 0 ? ric_place_of(loading) : loading->at->at;

    if (ric_report_typing_slip(c, loading->at)) {
        return NULL;
    }

    ric_buffer_clear(&c->scratch);
    ric_describe_key(&c->scratch, code == CODE_OUT_OF_RANGE ? loading->form : loading->key);

    if (name == NULL) {
        return ric_report(c, code, at, "expected %s, not %s", ric_buffer_text(&c->scratch),
                          describe_node(c, loading->at));
    }

    return ric_report(c, code, at, "'%s' takes %s, not %s", ric_brief(c, name), ric_buffer_text(&c->scratch),
                      describe_node(c, loading->at));
}

/* The key that was meant stands as a failed value, so that nothing goes on to complain that it is missing. */
static void load_misspelled_field(compiler *c, value *loading, uint32_t position)
{
    const node *name = MAP_KEY(loading->at, position);
    const key *meant = ric_report_other_form(c, loading, name) ? NULL : ric_report_unknown_key(c, loading, name);

    loading->broken = true;
    ric_excuse_ids(MAP_VALUE(loading->at, position));

    if (meant != NULL && !ric_has_field(loading, meant) && loading->at->count < 100 &&
        ric_find_pair(loading->at, meant->name) == NULL) {
        value *failed = NEW(c->memory, value);

        *failed = (value){.key = meant, .form = meant, .at = name, .label = name, .failed = true, .broken = true};
        ric_add_item(loading, failed);
    }
}

static bool load_record(compiler *c, value *loading)
{
    const record *keys = loading->form->record;
    const node *written = loading->at;

    if (written->shape != NODE_MAP && keys->shorthand != NULL) {
        start_collection(c, loading, 1);
        ric_add_item(loading, ric_load_value(c, written, keys->shorthand, NULL));
        return true;
    }

    if (written->shape != NODE_MAP) {
        return false;
    }

    const record *outer_keys = c->outer_keys;

    start_collection(c, loading, written->count);

    for (uint32_t i = 0; i < written->count; i++) {
        const key *wanted = ric_find_key(keys, MAP_KEY(written, i)->text->text);

        if (wanted != NULL) {
            c->outer_keys = keys;
            ric_add_item(loading, ric_load_value(c, MAP_VALUE(written, i), wanted, MAP_KEY(written, i)));
            c->outer_keys = outer_keys;
        } else {
            load_misspelled_field(c, loading, i);
        }
    }

    return true;
}

static bool load_map(compiler *c, value *loading)
{
    const node *written = loading->at;
    const key *index = loading->form->index;

    if (written->shape != NODE_MAP) {
        return false;
    }

    start_collection(c, loading, written->count);

    for (uint32_t i = 0; i < written->count; i++) {
        const node *name = MAP_KEY(written, i);
        value *one = ric_load_value(c, MAP_VALUE(written, i), loading->form->item, name);

        one->index = index != NULL ? ric_load_value(c, name, index, NULL) : NULL;

        if (index != NULL ? one->index->failed : !ric_check_id(c, name)) {
            loading->broken = true;
        } else {
            ric_add_item(loading, one);
        }
    }

    return true;
}

/* A lone item may have a key `add` too, as a modifier does, but it has others beside it. */
static bool is_list_edit(const node *written, const key *item)
{
    uint32_t edits = (uint32_t)(ric_find_pair(written, "add") != NULL) + (ric_find_pair(written, "remove") != NULL);

    return edits > 0 && (edits == written->count || ric_is_scalar_key(item));
}

static void load_items(compiler *c, value *list, const node *written)
{
    /* One item need not be put in brackets. */
    const node *items = written->shape == NODE_LIST ? written->items : written;
    uint32_t count = written->shape == NODE_LIST ? written->count : written->shape != NODE_NULL;

    start_collection(c, list, count);

    for (uint32_t i = 0; i < count; i++) {
        value *item = ric_load_value(c, &items[i], list->form->item, NULL);

        if (item->edit == EDIT_NULL) {
            ric_report_expected(c, CODE_WRONG_TYPE, item);
            list->broken = true;
        } else {
            ric_add_item(list, item);
        }
    }
}

/*  {add: [...], remove: [...]}  */
static void load_list_edit(compiler *c, value *loading)
{
    const node *written = loading->at;
    const value empty = *loading;

    start_collection(c, loading, 2);
    loading->edit = EDIT_LIST;
    loading->has_edits = true;

    for (uint32_t i = 0; i < written->count; i++) {
        const node *name = MAP_KEY(written, i);
        bool adds = strcmp(name->text->text, "add") == 0;

        if (!adds && strcmp(name->text->text, "remove") != 0) {
            ric_add_hint(c,
                         ric_report(c, CODE_UNKNOWN_KEY, name->at, "a change to a list has no key '%s'",
                                    ric_brief(c, name->text->text)),
                         "it takes add and remove");
            loading->broken = true;
            continue;
        }

        value *list = NEW(c->memory, value);

        *list = empty;
        load_items(c, list, MAP_VALUE(written, i));
        loading->items[adds ? 0 : 1] = list;
        loading->broken |= list->broken;
    }
}

static bool load_list(compiler *c, value *loading)
{
    const key *item = loading->form->item;

    if (is_list_edit(loading->at, item)) {
        load_list_edit(c, loading);
        return true;
    }

    if (loading->at->shape == NODE_MAP && ric_is_scalar_key(item)) {
        return false;
    }

    load_items(c, loading, loading->at);
    return true;
}

static void load_form(compiler *c, value *loading)
{
    bool has_shape = false;

    switch (loading->form->type) {
    case KEY_RECORD:
        has_shape = load_record(c, loading);
        break;
    case KEY_LIST:
        has_shape = load_list(c, loading);
        break;
    case KEY_MAP:
        has_shape = load_map(c, loading);
        break;
    case KEY_BOOLEAN:
    case KEY_INTEGER:
    case KEY_NUMBER:
    case KEY_WORD:
    case KEY_TEXT:
    case KEY_ID:
    case KEY_PART:
    case KEY_REFERENCE:
    case KEY_DATUM:
    case KEY_FORMS:
        has_shape = loading->at->shape == NODE_SCALAR;

        if (has_shape) {
            ric_load_scalar(c, loading);
        }

        break;
    }

    if (!has_shape) {
        ric_report_expected(c, CODE_WRONG_TYPE, loading);
        loading->failed = true;
    }
}

static void load_written(compiler *c, value *loading)
{
    loading->failed = loading->at->shape == NODE_BROKEN;

    while (!loading->failed && loading->form->type == KEY_FORMS) {
        const key *form = ric_choose_form(c, loading);

        loading->form = form != NULL ? form : loading->form;
        loading->failed = form == NULL;
    }

    if (!loading->failed) {
        load_form(c, loading);
    }

    loading->broken |= loading->failed;
}

value *ric_load_value(compiler *c, const node *written, const key *wanted, const node *label)
{
    value *loading = NEW(c->memory, value);

    *loading = (value){.key = wanted, .form = wanted, .at = written, .label = label};

    if (written->shape == NODE_NULL) {
        if (wanted->type == KEY_TEXT || wanted->type == KEY_DATUM) {
            ric_check_null_text(c, written);
        }

        loading->edit = EDIT_NULL;
        loading->has_edits = true;
        return loading;
    }

    if (!written->shared || written->shape < NODE_LIST || written->count == 0) {
        load_written(c, loading);
        return loading;
    }

    /* What aliases repeat is loaded once, so that its values take no more room than its text. */
    uint64_t identity = ric_hash_pair(ADDRESS_KEY(written->items), ADDRESS_KEY(wanted));
    const value *earlier = ric_map_find(&c->loaded, identity).constant;

    if (earlier != NULL) {
        *loading = *earlier;
        loading->at = written;
        loading->label = label;
    } else {
        load_written(c, loading);
        ric_map_slot(c->memory, &c->loaded, identity)->constant = loading;
    }

    return loading;
}

const value *ric_default_of(compiler *c, const key *wanted)
{
    if (wanted->fallback == NULL) {
        return NULL;
    }

    const value *known = ric_map_find(&c->loaded, ADDRESS_KEY(wanted)).constant;

    if (known == NULL) {
        known = ric_load_value(c, ric_read_default(c, wanted->fallback), wanted, NULL);
        ric_map_slot(c->memory, &c->loaded, ADDRESS_KEY(wanted))->constant = known;
    }

    return known;
}
