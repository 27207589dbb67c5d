/* Follows the path down the tables. Half-written text may not show yet which form of a key is meant, so each step
   keeps all that it could be. */
#include "expectation.h"

#include "keys/describe.h"

#include <string.h>

/* One way to write a value. A tagged one is known by its first key, as an effect is. */
typedef struct way {
    const key *form;
    bool is_tagged;
} way;

typedef ARRAY(way) way_list;

typedef struct key_search {
    arena *memory;
    key_list *found;
} key_search;

static void add_key(const key *one, void *context)
{
    const key_search *search = context;

    PUSH(search->memory, search->found, one);
}

/* Adds each way to write a key's value: its forms, a lone item in place of a list, and a record's shorthand. */
static void add_ways(arena *memory, way_list *ways, const key *one, bool is_tagged)
{
    for (size_t i = 0; i < ways->count; i++) {
        if (ways->items[i].form == one) {
            return;
        }
    }

    PUSH(memory, ways, ((way){one, is_tagged && one->type == KEY_RECORD}));

    for (const key *form = one->forms; form != NULL && form->type != 0; form++) {
        add_ways(memory, ways, form, (one->flags & KEY_TAGGED) != 0);
    }

    if (one->type == KEY_LIST) {
        add_ways(memory, ways, one->item, false);
    } else if (one->type == KEY_RECORD && one->record->shorthand != NULL) {
        add_ways(memory, ways, one->record->shorthand, false);
    }
}

static bool has_key(const enclosure *map, const char *name)
{
    for (size_t i = 0; i < map->keys.count; i++) {
        if (strcmp(map->keys.items[i], name) == 0) {
            return true;
        }
    }

    return false;
}

/* Once a map has an effect's word, it is that effect and no other. */
static void narrow(way_list *ways, const enclosure *map)
{
    for (size_t i = 0; i < ways->count; i++) {
        if (ways->items[i].is_tagged && has_key(map, ways->items[i].form->record->keys[0].name)) {
            ways->items[0] = (way){ways->items[i].form, false};
            ways->count = 1;
        }
    }
}

static way_list step_into(arena *memory, way_list ways, const enclosure *outer)
{
    const char *name = outer->keys.count > 0 ? outer->keys.items[outer->keys.count - 1] : "";
    bool is_edit = strcmp(name, "add") == 0 || strcmp(name, "remove") == 0;
    way_list inner = {0};

    narrow(&ways, outer);

    for (size_t i = 0; i < ways.count; i++) {
        const key *form = ways.items[i].form;
        const key *field = form->type == KEY_RECORD ? ric_find_key(form->record, name) : NULL;

        if (field != NULL) {
            add_ways(memory, &inner, field, false);
        } else if (form->type == (outer->is_list ? KEY_LIST : KEY_MAP)) {
            add_ways(memory, &inner, form->item, false);
        } else if (form->type == KEY_LIST && is_edit) {
            add_ways(memory, &inner, form, false);
        }
    }

    return inner;
}

static void expect_scalars(arena *memory, const way_list *ways, expectation *expected)
{
    for (size_t i = 0; i < ways->count; i++) {
        if (ric_is_scalar_key(ways->items[i].form)) {
            PUSH(memory, &expected->scalars, ways->items[i].form);
        }
    }
}

static bool is_map_of_parts(const key *form)
{
    return form == KEY_OF(stance, exposures) || form == KEY_OF(child_weights, tables) ||
           form == KEY_OF(child_weights, tables)->item;
}

static void expect_names(arena *memory, way_list ways, const enclosure *map, expectation *expected)
{
    narrow(&ways, map);

    for (size_t i = 0; i < ways.count; i++) {
        const key *form = ways.items[i].form;

        if (ways.items[i].is_tagged) {
            PUSH(memory, &expected->names, form->record->keys);
            ric_visit_keys(form->record, add_key, &(key_search){memory, &expected->later_names});
        } else if (form->type == KEY_RECORD) {
            ric_visit_keys(form->record, add_key, &(key_search){memory, &expected->names});
        } else if (form->type == KEY_MAP && form->index != NULL) {
            PUSH(memory, &expected->indexes, form->index);
        }

        expected->takes_tag |= is_map_of_parts(form);
    }
}

/* A section as if it were a key. */
static const key *key_of_section(arena *memory, const kind *of)
{
    key *keys = NEW_ARRAY(memory, key, 2);

    keys[0] = (key){.type = KEY_RECORD, .record = of->record};
    keys[1] = (key){.type = KEY_MAP, .item = &keys[0]};
    return of->form == KIND_SETTINGS ? &keys[0] : &keys[1];
}

expectation expect_at(arena *memory, const compiler *c, const cursor *at)
{
    const enclosure *path = at->path.items;
    size_t depth = at->path.count - at->may_be_key;
    expectation expected = {.takes_section = depth == 0};
    way_list ways = {0};

    if (depth > 0 && path[0].keys.count > 0) {
        expected.section = ric_find_section(c, path[0].keys.items[path[0].keys.count - 1]);
    }

    if (expected.section == NULL) {
        return expected;
    }

    add_ways(memory, &ways, key_of_section(memory, expected.section), false);

    for (size_t i = 1; i < depth; i++) {
        ways = step_into(memory, ways, &path[i]);
    }

    /* The first word of a map could as well be a value that stands alone. */
    if (!at->may_be_key || path[depth].keys.count == 0) {
        expect_scalars(memory, &ways, &expected);
    }

    if (at->may_be_key) {
        expect_names(memory, ways, &path[depth], &expected);
    }

    return expected;
}
