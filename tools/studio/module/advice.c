/* The words that could be written at a cursor, each with its help and the place that defines it. Completion lists
   them; hovering and going to a definition ask for one `word`. */
#include "call.h"
#include "expand/selectors.h"
#include "expectation.h"
#include "keys/describe.h"

#include <string.h>

enum {
    MOST_OFFERS = 2000
};

typedef struct adviser {
    studio_call *call;
    const char *word; /* or null, for all that have `start` in them */
    const char *start;
    hash_map offered;
    size_t count;
} adviser;

/* Starts an object for a word, unless it is not wanted or has been offered. */
static bool start_offer(adviser *self, const char *word, const char *what)
{
    studio_call *call = self->call;
    bool is_wanted = self->word != NULL ? strcmp(word, self->word) == 0 : strstr(word, self->start) != NULL;

    if (!is_wanted || self->count == MOST_OFFERS) {
        return false;
    }

    if (ric_map_slot(call->memory, &self->offered, ric_hash_bytes(word, strlen(word), (uint64_t)what[0]))->number++ >
        0) {
        return false;
    }

    self->count++;
    ric_json_object(&call->json, NULL);
    ric_json_text(&call->json, "word", word);
    ric_json_text(&call->json, "what", what);
    return true;
}

static void finish_offer(const adviser *self, const char *help, place at)
{
    ric_json_text(&self->call->json, "help", help);
    write_place(&self->call->json, "at", at);
    ric_json_end_object(&self->call->json);
}

static void offer_key(adviser *self, const key *one)
{
    buffer takes = {.memory = self->call->memory};

    if (start_offer(self, one->name, "key")) {
        ric_describe_key(&takes, one);
        ric_json_text(&self->call->json, "takes", ric_buffer_text(&takes));
        ric_json_text(&self->call->json, "fallback", one->fallback);
        finish_offer(self, one->help, (place){0});
    }
}

static void offer_sections(adviser *self)
{
    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (ric_has_section(ric_kind_at(i)) && start_offer(self, ric_kind_at(i)->name, "key")) {
            finish_offer(self, ric_kind_at(i)->help, (place){0});
        }
    }
}

/* A bare name is defined by the use that declares it. Scenes may each declare one, so the cursor's file comes first. */
static place place_of_definition(const adviser *self, const definition *one)
{
    const compiler *c = self->call->c;
    const char *file = request_text(self->call, "file");
    place found = one->at;

    for (size_t i = c->name_uses.count; self->word != NULL && one->drafts == NULL && i > 0; i--) {
        const value *use = c->name_uses.items[i - 1];
        const source_file *in = use->at->at.file;

        if (use->target == one && (use->form->flags & KEY_DECLARES) != 0 && in != NULL) {
            found = strcmp(in->path, file) == 0 || strcmp(found.file->path, file) != 0 ? use->at->at : found;
        }
    }

    return found;
}

static void offer_definitions(adviser *self, const kind *of, bool with_abstract)
{
    FOR_EACH_IN (one, &ric_definitions_of(self->call->c, of)->all) {
        const char *id = one->owner != NULL ? label_of(one->value)->text : one->id->text;

        if ((with_abstract || !one->abstract) && start_offer(self, id, of->singular)) {
            finish_offer(self, of->help, place_of_definition(self, one));
        }
    }
}

static void offer_parts(adviser *self)
{
    const compiler *c = self->call->c;

    for (size_t i = 0; i < c->selector_names.count; i++) {
        const selection *selected = ric_meanings_of(c, c->selector_names.items[i]);

        if (start_offer(self, selected->name->text, "part")) {
            finish_offer(self, NULL, ric_place_of(selected->plan->written));
        }
    }
}

static void offer_words(adviser *self, const word_row *words)
{
    for (; words->text != NULL; words++) {
        if (start_offer(self, words->text, "word")) {
            finish_offer(self, NULL, (place){0});
        }
    }
}

/* The tables take any id in these places, and leave it to a later check. */
static void offer_ids(adviser *self, const key *form, const kind *section)
{
    if (form == KEY_OF(definition, extends)) {
        offer_definitions(self, section, true);
    } else if (form == KEY_OF(part, parent)) {
        offer_parts(self);
    } else if (form == &ric_label_item) {
        offer_definitions(self, &ric_technique_kind, false);
        offer_definitions(self, &ric_tag_kind, false);
    } else if (form == KEY_OF(facts, unit)->item || form == KEY_OF(facts, target)->item) {
        offer_definitions(self, &ric_unit_name_kind, false);
    } else if (form == KEY_OF(facts, outcome)->item) {
        offer_definitions(self, &ric_outcome_kind, false);
    } else if (form == KEY_OF(facts, trigger)->item) {
        offer_definitions(self, &ric_trigger_kind, false);
    }
}

static void offer_values(adviser *self, const key *form, const kind *section)
{
    static const word_row booleans[] = {{"true", true}, {"false", false}, {0}};

    if (form->type == KEY_WORD || form->type == KEY_BOOLEAN) {
        offer_words(self, form->type == KEY_WORD ? form->words : booleans);
    } else if (form->type == KEY_REFERENCE) {
        offer_definitions(self, form->refers, (form->flags & KEY_OR_ABSTRACT) != 0);
    } else if (form->type == KEY_PART) {
        offer_parts(self);
    } else if (form->type == KEY_ID) {
        offer_ids(self, form, section);
    }
}

static void offer_in_formula(adviser *self, const key_list *forms)
{
    for (size_t i = 0; i < forms->count; i++) {
        if ((forms->items[i]->flags & KEY_FORMULA) != 0) {
            offer_definitions(self, &ric_attribute_kind, false);
            offer_definitions(self, &ric_counter_kind, false);
        }
    }
}

static void offer_all(adviser *self, const expectation *expected)
{
    if (expected->takes_section) {
        offer_sections(self);
    }

    for (size_t i = 0; i < expected->names.count; i++) {
        offer_key(self, expected->names.items[i]);
    }

    for (size_t i = 0; self->word != NULL && i < expected->later_names.count; i++) {
        offer_key(self, expected->later_names.items[i]);
    }

    for (size_t i = 0; i < expected->indexes.count; i++) {
        offer_values(self, expected->indexes.items[i], expected->section);
    }

    for (size_t i = 0; i < expected->scalars.count; i++) {
        offer_values(self, expected->scalars.items[i], expected->section);
    }

    if (expected->takes_tag) {
        offer_parts(self);
    }
}

STUDIO_DRAFT_CALL(advise)
{
    adviser self = {.call = call, .word = request_text(call, "word"), .start = request_text(call, "start")};
    cursor at;

    ric_json_array(&call->json, NULL);

    if (find_cursor(call->memory, request_text(call, "before"), &at)) {
        expectation expected = expect_at(call->memory, call->c, &at);

        if (at.is_within_scalar) {
            offer_in_formula(&self, &expected.scalars);
        } else {
            offer_all(&self, &expected);
        }
    }

    ric_json_end_array(&call->json);
    return NULL;
}
