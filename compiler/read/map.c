/* libyaml accepts several maps that do not mean what they seem to:

       {weight: 0,5}    is `weight: 0` and a key `5`
       {weight:5}       is one key, with no value
       {name: Ho, hum}  is `name: Ho` and a key `hum`

   It also keeps duplicate keys, and leaves `<<` to its caller. */
#include "read/map.h"

#include "base/ascii.h"
#include "read/syntax.h"

#include <string.h>

static bool is_merge_key(const node *name)
{
    return is_plain_scalar(name) && name->text->text[0] == '<' && strcmp(name->text->text, "<<") == 0;
}

/* Returns whether the pair is to be kept, as a key whose value is broken. `before` is the value to its left. */
static bool explain_bare_key(compiler *c, node *name, node *before)
{
    const char *text = name->text->text;
    const char *colon = strchr(text, ':');

    if (colon != NULL && colon > text && !name->quoted) {
        ric_report_missing_space(c, name);
        name->text = ric_intern(c->memory, &c->symbols, text, (size_t)(colon - text));
        return true;
    }

    bool follows_plain = before != NULL && is_plain_scalar(before);

    if (follows_plain && is_digit(text[0]) && is_digit(before->text->text[before->text->length - 1])) {
        ric_report_decimal_comma(c, before->at, ric_arena_format(c->memory, "%s,%s", before->text->text, text));
        before->shape = NODE_BROKEN;
        return false;
    }

    diagnostic *error = ric_report(c, CODE_MISSING_VALUE, name->at, "'%s' has no value", ric_brief(c, text));

    if (follows_plain) {
        ric_add_hint(c, error, "a comma ends the value before it: put text in quotes, and a list in [brackets]");
    }

    return false;
}

static bool is_usable_pair(compiler *c, node *name, node *written, node *before, bool is_flow)
{
    if (name->shape == NODE_LIST || name->shape == NODE_MAP) {
        ric_report(c, CODE_WRONG_TYPE, name->at, "a key must be a word, not a %s",
                   name->shape == NODE_MAP ? "map" : "list");
        return false;
    }

    if (name->shape == NODE_BROKEN) {
        return false;
    }

    name->shape = NODE_SCALAR;

    if (is_flow && is_omitted(written)) {
        written->shape = NODE_BROKEN;
        return explain_bare_key(c, name, before);
    }

    return true;
}

/* A key's mark is its position among those kept, plus 1. */
static void drop_bad_pairs(compiler *c, node *map, bool is_flow)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < map->count; i++) {
        node *name = MAP_KEY(map, i);

        if (!is_usable_pair(c, name, MAP_VALUE(map, i), kept > 0 ? MAP_VALUE(map, kept - 1) : NULL, is_flow)) {
            continue;
        }

        if (name->text->mark != 0) {
            diagnostic *error =
                ric_report(c, CODE_DUPLICATE_KEY, name->at, "duplicate key '%s'", ric_brief(c, name->text->text));

            ric_add_note(c, error, MAP_KEY(map, name->text->mark - 1)->at, "it first appears here");
            ric_excuse_ids(MAP_VALUE(map, i));
            continue;
        }

        name->text->mark = kept + 1;
        *MAP_VALUE(map, kept) = *MAP_VALUE(map, i);
        *MAP_KEY(map, kept) = *name;
        kept++;
    }

    map->count = kept;
}

static void add_unmarked_pairs(node *merged, const node *from)
{
    for (uint32_t i = 0; from->shape == NODE_MAP && i < from->count; i++) {
        if (MAP_KEY(from, i)->text->mark == 0) {
            MAP_KEY(from, i)->text->mark = 1;
            *MAP_KEY(merged, merged->count) = *MAP_KEY(from, i);
            *MAP_VALUE(merged, merged->count) = *MAP_VALUE(from, i);
            MAP_VALUE(merged, merged->count)->shared = true;
            merged->count++;
        }
    }
}

/* The map's own keys win, and then those of earlier sources. What is merged takes the place of the `<<`.
   Returns whether every source could be used. */
static bool merge_sources(compiler *c, node *map, uint32_t position)
{
    const node *written = MAP_VALUE(map, position);
    const node *sources = written->shape == NODE_LIST ? written->items : written;
    uint32_t source_count = written->shape == NODE_LIST ? written->count : 1;
    size_t room = map->count;
    bool is_whole = true;

    for (uint32_t i = 0; i < source_count; i++) {
        is_whole &= sources[i].shape == NODE_MAP;

        if (sources[i].shape == NODE_MAP) {
            room += sources[i].count;
        } else if (sources[i].shape != NODE_BROKEN) {
            ric_report(c, CODE_WRONG_TYPE, sources[i].at,
                       "'<<' takes a map or a list of maps, such as an alias: *name");
        }
    }

    node merged = {.items = NEW_ARRAY(c->memory, node, 2 * room), .count = position};
    uint32_t later = map->count - position - 1;

    memcpy(merged.items, map->items, 2 * sizeof(node) * position);

    for (uint32_t i = 0; i < source_count; i++) {
        add_unmarked_pairs(&merged, &sources[i]);
    }

    memcpy(MAP_KEY(&merged, merged.count), MAP_KEY(map, position + 1), 2 * sizeof(node) * later);
    MAP_KEY(map, position)->text->mark = 0;
    map->items = merged.items;
    map->count = merged.count + later;
    return is_whole;
}

void ric_tidy_map(compiler *c, node *map, bool is_flow)
{
    bool is_whole = true;

    drop_bad_pairs(c, map, is_flow);

    for (uint32_t i = 0; i < map->count; i++) {
        if (is_merge_key(MAP_KEY(map, i))) {
            is_whole = merge_sources(c, map, i);
            break;
        }
    }

    for (uint32_t i = 0; i < map->count; i++) {
        MAP_KEY(map, i)->text->mark = 0;
    }

    if (!is_whole) {
        ric_excuse_ids(map);
        map->shape = NODE_BROKEN;
    }
}
