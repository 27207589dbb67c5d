#include "analysis/reference/shapes.h"

#include "base/ascii.h"
#include "keys/keys.h"

#include <string.h>

key ric_section_item(const kind *of)
{
    return (key){.type = KEY_RECORD, .help = of->help, .record = of->record};
}

static bool has_shape(const key *any)
{
    return any->type == KEY_RECORD || (any->type == KEY_FORMS && (any->flags & KEY_TAGGED) != 0);
}

static uint64_t table_of(const key *any)
{
    return any->type == KEY_RECORD ? ADDRESS_KEY(any->record) : ADDRESS_KEY(any->forms);
}

const key_shape *ric_shape_of(const shape_list *shapes, const key *any)
{
    return has_shape(any) ? ric_map_find(&shapes->by_table, table_of(any)).constant : NULL;
}

/* Tagged forms go by the noun of their records. */
static const char *noun_of(const key *any)
{
    const key *form = any->type == KEY_FORMS ? any->forms : any;

    while (form->type != KEY_RECORD) {
        form++;
    }

    return form->record->noun;
}

/* "a facing's access" is "facings_access". */
static char *name_from_noun(arena *memory, const char *noun)
{
    bool has_article = strncmp(noun, "a ", 2) == 0 || strncmp(noun, "an ", 3) == 0 || strncmp(noun, "the ", 4) == 0;
    char *name = NEW_ARRAY(memory, char, strlen(noun) + 1);
    size_t length = 0;

    for (const char *letter = has_article ? strchr(noun, ' ') + 1 : noun; *letter != '\0'; letter++) {
        if (*letter == ' ' || *letter == '_') {
            name[length++] = '_';
        } else if (is_letter(*letter) || is_digit(*letter)) {
            name[length++] = *letter;
        }
    }

    return name;
}

static bool is_taken(const shape_list *shapes, const char *name)
{
    for (size_t i = 0; i < shapes->all.count; i++) {
        if (strcmp(shapes->all.items[i]->name, name) == 0) {
            return true;
        }
    }

    return false;
}

/* Records that share a noun, as effects do, are told apart by their first keys. */
static const char *unique_name(const shape_list *shapes, const key *any)
{
    const char *name = name_from_noun(shapes->memory, noun_of(any));

    while (is_taken(shapes, name)) {
        bool has_keys = any->type == KEY_RECORD && any->record->keys != NULL;

        name = ric_arena_format(shapes->memory, "%s_%s", name, has_keys ? any->record->keys[0].name : "other");
    }

    return name;
}

/* Returns whether this is the shape's first use. */
static bool count_use(shape_list *shapes, const key *any)
{
    hash_slot *slot = ric_map_slot(shapes->memory, &shapes->by_table, table_of(any));

    if (slot->pointer == NULL) {
        key_shape *added = NEW(shapes->memory, key_shape);

        *added = (key_shape){.first_use = *any, .noun = noun_of(any), .name = unique_name(shapes, any)};
        slot->pointer = added;
        PUSH(shapes->memory, &shapes->all, added);
    }

    key_shape *used = slot->pointer;
    return ++used->uses == 1;
}

static void find_in_key(const key *any, void *shapes)
{
    if (has_shape(any) && !count_use(shapes, any)) {
        return;
    }

    if (any->type == KEY_RECORD) {
        ric_visit_keys(any->record, find_in_key, shapes);
    } else if (any->type == KEY_LIST || any->type == KEY_MAP) {
        find_in_key(any->item, shapes);
    } else if (any->type == KEY_FORMS) {
        for (const key *form = any->forms; form->type != 0; form++) {
            find_in_key(form, shapes);
        }
    }
}

const shape_list *ric_find_shapes(arena *memory)
{
    shape_list *shapes = NEW(memory, shape_list);

    shapes->memory = memory;

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (ric_has_section(ric_kind_at(i))) {
            key item = ric_section_item(ric_kind_at(i));

            find_in_key(&item, shapes);
        }
    }

    return shapes;
}
