#include "keys/describe.h"

#include "base/decimal.h"
#include "keys/keys.h"

#include <string.h>

bool ric_is_scalar_key(const key *any)
{
    return any->type < KEY_RECORD;
}

static void describe_range(buffer *out, const key *wanted)
{
    ric_buffer_add(out, (wanted->flags & KEY_OR_ZERO) != 0 ? "0, or " : "");
    ric_buffer_add(out, wanted->type == KEY_INTEGER ? "a whole number" : "a number");
    ric_buffer_format(out, " from %s", ric_decimal_spell(ric_decimal_of(wanted->min, -6)).text);

    if (wanted->max == NO_MAXIMUM) {
        ric_buffer_add(out, " up");
    } else {
        ric_buffer_format(out, " to %s", ric_decimal_spell(ric_decimal_of(wanted->max, -6)).text);
    }
}

static void describe_words(buffer *out, const word_row *words)
{
    size_t count = 0;

    while (words[count].text != NULL) {
        count++;
    }

    for (size_t i = 0; i < count; i++) {
        ric_buffer_list_item(out, words[i].text, i, count, "or");
    }
}

static void describe_list(buffer *out, const key *wanted)
{
    if (wanted->max != 0 && wanted->min == wanted->max) {
        ric_buffer_format(out, "a list of %d", (int)(wanted->max / MILLIONTHS(1)));
    } else if (wanted->max != 0) {
        ric_buffer_format(out, "a list of %d to %d", (int)(wanted->min / MILLIONTHS(1)),
                          (int)(wanted->max / MILLIONTHS(1)));
    } else {
        ric_buffer_add(out, "a list");
    }

    if (ric_is_scalar_key(wanted->item)) {
        ric_buffer_add(out, ", each ");
        ric_describe_key(out, wanted->item);
    }
}

static void describe_forms(buffer *out, const key *wanted)
{
    bool is_listing_tags = false;

    for (const key *form = wanted->forms; form->type != 0; form++) {
        bool is_tag = (wanted->flags & KEY_TAGGED) != 0 && form->type == KEY_RECORD;

        if (is_tag && is_listing_tags) {
            ric_buffer_format(out, ", %s", form->record->keys[0].name);
            continue;
        }

        ric_buffer_add(out, form == wanted->forms ? "" : "; or ");
        is_listing_tags = is_tag;

        if (is_tag) {
            ric_buffer_format(out, "a map with one of %s", form->record->keys[0].name);
        } else {
            ric_describe_key(out, form);
        }
    }
}

static void describe_record(buffer *out, const record *keys)
{
    if (keys->shorthand != NULL) {
        ric_describe_key(out, keys->shorthand);
        ric_buffer_add(out, "; or ");
    }

    ric_buffer_add(out, "a map with ");
    ric_describe_record_keys(out, keys);
}

void ric_describe_key(buffer *out, const key *wanted)
{
    static const char *const plain[] = {
        [KEY_BOOLEAN] = "true or false",  [KEY_TEXT] = "text", [KEY_ID] = "an id", [KEY_PART] = "a part",
        [KEY_DATUM] = "a number or text", [KEY_MAP] = "a map",
    };

    switch (wanted->type) {
    case KEY_INTEGER:
    case KEY_NUMBER:
        describe_range(out, wanted);
        break;
    case KEY_WORD:
        describe_words(out, wanted->words);
        break;
    case KEY_REFERENCE:
        ric_buffer_format(out, "the id of %s %s", strchr("aeio", wanted->refers->singular[0]) != NULL ? "an" : "a",
                          wanted->refers->singular);
        break;
    case KEY_RECORD:
        describe_record(out, wanted->record);
        break;
    case KEY_LIST:
        describe_list(out, wanted);
        break;
    case KEY_FORMS:
        describe_forms(out, wanted);
        break;
    case KEY_BOOLEAN:
    case KEY_TEXT:
    case KEY_ID:
    case KEY_PART:
    case KEY_DATUM:
    case KEY_MAP:
        ric_buffer_add(out, plain[wanted->type]);
        break;
    }
}

typedef struct key_listing {
    buffer *out; /* null while counting */
    size_t listed;
    size_t count;
} key_listing;

static void list_key(const key *one, void *context)
{
    key_listing *listing = context;

    if (ric_record_has(&ric_definition_record, one)) {
        return;
    }

    if (listing->out == NULL) {
        listing->count++;
    } else {
        ric_buffer_list_item(listing->out, one->name, listing->listed++, listing->count, "and");
    }
}

void ric_describe_record_keys(buffer *out, const record *keys)
{
    key_listing listing = {0};

    ric_visit_keys(keys, list_key, &listing);
    listing.out = out;
    ric_visit_keys(keys, list_key, &listing);
}
