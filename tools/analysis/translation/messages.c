#include "analysis/translation/messages.h"

#include "expand/body.h"
#include "pack/phrase_key.h"

#include <string.h>

typedef struct message_search {
    compiler *c;
    message_list messages;
    hash_map by_key;  /* an index, plus 1 */
    hash_map visited; /* values, which many definitions may inherit */
} message_search;

/* Only code meets the ids of these, so they are listed only where content gives a `name`. */
static const ric_kind unseen_kinds[] = {RIC_KIND_PAIRING, RIC_KIND_BEHAVIOR, RIC_KIND_TRIGGER, RIC_KIND_SIGNAL};

static bool is_seen_by_players(ric_kind of)
{
    for (size_t i = 0; i < LENGTH_OF(unseen_kinds); i++) {
        if (unseen_kinds[i] == of) {
            return false;
        }
    }

    return true;
}

static void add_message(message_search *search, ric_phrase phrase, place at, bool is_id)
{
    arena *memory = search->c->memory;

    if (phrase.key[0] == '\0') {
        return;
    }

    hash_slot *slot = ric_map_slot(memory, &search->by_key, ric_hash_bytes(phrase.key, strlen(phrase.key), 0));

    if (slot->number == 0) {
        message first = {.key = ric_arena_format(memory, "%s", phrase.key), .text = phrase.text, .is_id = is_id};

        PUSH(memory, &search->messages, first);
        slot->number = search->messages.count;
    }

    PUSH(memory, &search->messages.items[slot->number - 1].places, at);
}

static void add_written(message_search *search, ric_phrase phrase, const value *text)
{
    if (text != NULL) {
        add_message(search, phrase, ric_place_of(text), false);
    }
}

/* With no `name`, the text is the id, and the place is where that is written. */
static void add_name(message_search *search, ric_phrase phrase, const value *name, place id_at)
{
    add_message(search, phrase, name != NULL ? ric_place_of(name) : id_at, name == NULL);
}

static void add_parts(message_search *search, const definition *body)
{
    const anatomy *shape = ric_anatomy_of(body);

    for (uint32_t part = 1; part <= shape->part_count; part++) {
        const value *written = shape->parts[part].plan->written;

        add_name(search, ric_part_phrase(&search->c->pack, (ric_id)body->number, (ric_id)part),
                 FIELD(written, details, name), ric_place_of(written));
    }
}

static void add_units(message_search *search, const definition *scene)
{
    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        const value *name = FIELD(unit, details, name);
        ric_id id = (ric_id)ric_find_definition(label_of(unit), &ric_unit_name_kind)->number;
        const char *text = name != NULL ? symbol_of(name)->text : "";

        add_written(search, ric_placed_phrase(&search->c->pack, (ric_id)scene->number, id, text), name);
    }
}

static bool add_lines(const value *any, void *context)
{
    message_search *search = context;
    hash_slot *visit = ric_map_slot(search->c->memory, &search->visited, ADDRESS_KEY(any));

    if (visit->number != 0) {
        return false;
    }

    visit->number = 1;

    if (IS_KEY(any, say_effect, say)) {
        add_written(search, ric_line_phrase(symbol_of(any)->text), any);
    }

    return true;
}

static void add_definition(message_search *search, const definition *one)
{
    const ric_pack *pack = &search->c->pack;
    const value *name = FIELD(one->value, details, name);
    ric_id id = (ric_id)one->number;

    if (name != NULL || is_seen_by_players(one->kind->runtime)) {
        add_name(search, ric_name_phrase(pack, one->kind->runtime, id), name, one->at);
    }

    if (one->kind == &ric_body_kind) {
        add_parts(search, one);
    } else if (one->kind == &ric_pairing_kind) {
        add_written(search, ric_reason_phrase(pack, id), FIELD(one->value, pairing, reason));
    } else if (one->kind == &ric_scene_kind) {
        add_units(search, one);
    }

    if (one->value != NULL) {
        ric_walk_values(one->value, add_lines, search);
    }
}

message_list ric_list_messages(compiler *c)
{
    message_search search = {.c = c};

    for (int runtime = 1; runtime < RIC_KIND_COUNT; runtime++) {
        FOR_EACH_DEFINITION (one, c, ric_kind_of_runtime((ric_kind)runtime)) {
            add_definition(&search, one);
        }
    }

    return search.messages;
}
