/* Searches key tables, and holds the keys that every definition has. */
#include "keys/key.h"

#include "diagnostics/codes.h"

#include <string.h>

static const key datum_name = {.type = KEY_TEXT};
static const key datum = {.type = KEY_DATUM};
static const key warning_code = {.type = KEY_WORD, .words = ric_warning_codes};
static const key former_id = {.type = KEY_ID};

static const key details[] = {
    {"name", KEY_TEXT, .help = "What players see. The default is the id."},
    {"data", KEY_MAP, "The game's own numbers and text, which its code can read.", .index = &datum_name,
     .item = &datum},
    {"allow", KEY_LIST, "Warnings that are not to be given here.", .item = &warning_code},
    {"was", KEY_LIST, "Former ids, so that older saves still load.", KEY_NOT_INHERITED, .item = &former_id},
    {0},
};

const record ric_detail_keys = {"a definition", .keys = details};

static const key inheritance[] = {
    {"extends", KEY_ID, "A definition of the same kind to start from.", .flags = KEY_NOT_INHERITED},
    {"abstract", KEY_BOOLEAN, "It is only there to be extended, and gets no id.", KEY_NOT_INHERITED,
     .fallback = "false"},
    {"patch", KEY_BOOLEAN, "It changes the definition that an earlier input gave this id.", KEY_NOT_INHERITED,
     .fallback = "false"},
    {0},
};

const record ric_definition_keys = {"a definition", inheritance, .also = {&ric_detail_keys}};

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
