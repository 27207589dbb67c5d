/* The key tables as a JSON Schema (draft 7).

   An editor sees one file, and must not underline what the compiler would take. So any value may be null, and no key is
   required but the one that tells tagged forms apart: the rest may come from what a definition extends, or from a
   patch. Whether ids exist is left to `ricasso check`. */
#include "base/decimal.h"
#include "cli/json_writer.h"
#include "cli/reference/reference.h"
#include "keys/describe.h"
#include "keys/keys.h"

#include <ctype.h>
#include <string.h>

#define ID_PATTERN "^[a-z][a-z0-9_]*$"
#define DECIMAL_PATTERN "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?"

typedef struct schema_writer {
    json_writer *json;
    const shape_list *shapes;
} schema_writer;

static void write_constraints(schema_writer *schema, const key *any);

static void write_schema(schema_writer *schema, const char *name, const key *any)
{
    json_object(schema->json, name);
    write_constraints(schema, any);
    json_end_object(schema->json);
}

/* An editor shows the message in place of the pattern. */
static void write_pattern(schema_writer *schema, const char *pattern, const key *any)
{
    buffer message = {.memory = schema->shapes->memory};

    ric_buffer_add(&message, "Expected ");
    ric_describe_key(&message, any);
    ric_buffer_add(&message, strcmp(pattern, ID_PATTERN) == 0 ? ": a letter, and then a-z, 0-9 or _." : ".");

    json_text(schema->json, "pattern", pattern);
    json_text(schema->json, "patternErrorMessage", ric_buffer_text(&message));
}

/* JSON Schema's patterns have no flag for letter case. */
static const char *pattern_in_any_case(arena *memory, const word_row *words)
{
    buffer pattern = {.memory = memory};

    for (size_t i = 0; words[i].text != NULL; i++) {
        ric_buffer_add(&pattern, i == 0 ? "^(" : "|");

        for (const char *letter = words[i].text; *letter != '\0'; letter++) {
            if (isalpha((unsigned char)*letter)) {
                ric_buffer_format(&pattern, "[%c%c]", *letter, toupper((unsigned char)*letter));
            } else {
                ric_buffer_bytes(&pattern, letter, 1);
            }
        }
    }

    ric_buffer_add(&pattern, ")$");
    return ric_buffer_text(&pattern);
}

static void write_boolean(schema_writer *schema, const key *any)
{
    static const word_row words[] = {{"true", 1}, {"false", 0}, {"yes", 1}, {"no", 0}, {"on", 1},
                                     {"off", 0},  {"y", 1},     {"n", 0},   {0}};

    json_literal(schema->json, "type", "[\"boolean\",\"string\",\"null\"]");
    write_pattern(schema, pattern_in_any_case(schema->shapes->memory, words), any);
}

/* The enum is what completion offers, and the pattern lets the other letter cases through. */
static void write_word(schema_writer *schema, const key *any)
{
    json_array(schema->json, "anyOf");
    json_object(schema->json, NULL);
    json_array(schema->json, "enum");

    for (const word_row *word = any->words; word->text != NULL; word++) {
        json_text(schema->json, NULL, word->text);
    }

    json_end_array(schema->json);
    json_end_object(schema->json);

    json_object(schema->json, NULL);
    json_literal(schema->json, "type", "[\"string\",\"null\"]");
    write_pattern(schema, pattern_in_any_case(schema->shapes->memory, any->words), any);
    json_end_object(schema->json);
    json_end_array(schema->json);
}

static void write_bound(schema_writer *schema, const char *name, int64_t millionths)
{
    json_literal(schema->json, name, ric_decimal_spell(ric_decimal_of(millionths, -6)).text);
}

/* To a YAML parser `15%` is a string, so its range goes unchecked here. */
static void write_number(schema_writer *schema, const key *any)
{
    if (any->type == KEY_INTEGER) {
        json_literal(schema->json, "type", "[\"integer\",\"string\",\"null\"]");
        write_pattern(schema, "^" DECIMAL_PATTERN "$", any);
    } else {
        json_literal(schema->json, "type", "[\"number\",\"string\",\"null\"]");
        write_pattern(schema, "^" DECIMAL_PATTERN " ?%?$", any);
    }

    if (any->max != NO_MAXIMUM) {
        write_bound(schema, "maximum", any->max);
    }

    if ((any->flags & KEY_OR_ZERO) == 0) {
        write_bound(schema, "minimum", any->min);
        return;
    }

    json_literal(schema->json, "if", "{\"const\":0}");
    json_object(schema->json, "else");
    write_bound(schema, "minimum", any->min);
    json_end_object(schema->json);
}

/* Two choices of an anyOf: items in brackets, or one without. */
static void write_items(schema_writer *schema, const key *list, bool is_whole_list)
{
    bool is_bounded = is_whole_list && list->max != 0;

    json_object(schema->json, NULL);
    json_literal(schema->json, "type", "[\"array\",\"null\"]");
    write_schema(schema, "items", list->item);

    if (is_bounded) {
        write_bound(schema, "minItems", list->min);
        write_bound(schema, "maxItems", list->max);
    }

    json_end_object(schema->json);

    if (!is_bounded || list->min <= MILLIONTHS(1)) {
        write_schema(schema, NULL, list->item);
    }
}

static void write_list_edit(schema_writer *schema, const key *list, const char *name, const char *help)
{
    json_object(schema->json, name);
    json_text(schema->json, "description", help);
    json_array(schema->json, "anyOf");
    write_items(schema, list, false);
    json_end_array(schema->json);
    json_end_object(schema->json);
}

static void write_list(schema_writer *schema, const key *list)
{
    json_array(schema->json, "anyOf");
    write_items(schema, list, true);

    json_object(schema->json, NULL);
    json_text(schema->json, "type", "object");
    json_object(schema->json, "properties");
    write_list_edit(schema, list, "add", "Items to add to the inherited list.");
    write_list_edit(schema, list, "remove", "Items to take out of the inherited list.");
    json_end_object(schema->json);
    json_literal(schema->json, "additionalProperties", "false");
    json_end_object(schema->json);
    json_end_array(schema->json);
}

static void write_map(schema_writer *schema, const key *map)
{
    static const key any_id = {.type = KEY_ID};
    const key *index = map->index != NULL ? map->index : &any_id;

    json_literal(schema->json, "type", "[\"object\",\"null\"]");
    write_schema(schema, "additionalProperties", map->item);

    if (index->type == KEY_ID || index->type == KEY_PART || index->type == KEY_REFERENCE) {
        json_object(schema->json, "propertyNames");
        write_pattern(schema, ID_PATTERN, index);
        json_end_object(schema->json);
    }
}

static bool is_tagged(const key *forms, const key *form)
{
    return (forms->flags & KEY_TAGGED) != 0 && form->type == KEY_RECORD;
}

static void write_tagged_form(schema_writer *schema, const key *form)
{
    json_object(schema->json, NULL);
    json_array(schema->json, "required");
    json_text(schema->json, NULL, form->record->keys[0].name);
    json_end_array(schema->json);

    json_array(schema->json, "allOf");
    write_schema(schema, NULL, form);
    json_end_array(schema->json);
    json_end_object(schema->json);
}

/* When no choice is nearer than another, an editor explains the first. For a misspelled tag, that should be a map. */
static void write_forms(schema_writer *schema, const key *any)
{
    json_array(schema->json, "anyOf");

    for (const key *form = any->forms; form->type != 0; form++) {
        if (is_tagged(any, form)) {
            write_tagged_form(schema, form);
        }
    }

    for (const key *form = any->forms; form->type != 0; form++) {
        if (!is_tagged(any, form)) {
            write_schema(schema, NULL, form);
        }
    }

    json_end_array(schema->json);
}

static void write_constraints(schema_writer *schema, const key *any)
{
    const key_shape *named = shape_of(schema->shapes, any);

    if (named != NULL) {
        json_text(schema->json, "$ref", ric_arena_format(schema->shapes->memory, "#/definitions/%s", named->name));
        return;
    }

    switch (any->type) {
    case KEY_BOOLEAN:
        write_boolean(schema, any);
        break;
    case KEY_INTEGER:
    case KEY_NUMBER:
        write_number(schema, any);
        break;
    case KEY_WORD:
        write_word(schema, any);
        break;
    case KEY_TEXT:
    case KEY_DATUM:
        json_literal(schema->json, "type", "[\"string\",\"number\",\"boolean\",\"null\"]");
        break;
    case KEY_LIST:
        write_list(schema, any);
        break;
    case KEY_MAP:
        write_map(schema, any);
        break;
    case KEY_FORMS:
        write_forms(schema, any);
        break;
    default:
        json_literal(schema->json, "type", "[\"string\",\"null\"]");
        write_pattern(schema, ID_PATTERN, any);
        break;
    }
}

/* What an editor shows on hover. */
static const char *description_of(const schema_writer *schema, const key *one)
{
    const key_shape *named = shape_of(schema->shapes, one);
    buffer text = {.memory = schema->shapes->memory};

    ric_buffer_format(&text, "%s\n\nTakes ", one->help != NULL ? one->help : "");

    if (named != NULL && named->uses > 1 && one->type == KEY_FORMS) {
        ric_buffer_add(&text, named->noun);
    } else {
        ric_describe_key(&text, one);
    }

    ric_buffer_add(&text, (one->flags & KEY_REQUIRED) != 0 ? ". Required, unless it is inherited." : ".");

    if (one->fallback != NULL) {
        ric_buffer_format(&text, " The default is `%s`.", one->fallback);
    }

    return ric_buffer_text(&text);
}

static void write_property(const key *one, void *context)
{
    schema_writer *schema = context;
    const char *description = description_of(schema, one);

    json_object(schema->json, one->name);
    json_text(schema->json, "description", description);
    json_text(schema->json, "markdownDescription", description);
    write_constraints(schema, one);
    json_end_object(schema->json);
}

static void write_properties(schema_writer *schema, const record *keys)
{
    json_literal(schema->json, "type", "[\"object\",\"null\"]");
    json_object(schema->json, "properties");
    ric_visit_keys(keys, write_property, schema);
    json_end_object(schema->json);
    json_literal(schema->json, "additionalProperties", "false");
}

static void write_record(schema_writer *schema, const record *keys)
{
    if (keys->shorthand == NULL) {
        write_properties(schema, keys);
        return;
    }

    json_array(schema->json, "anyOf");
    json_object(schema->json, NULL);
    write_properties(schema, keys);
    json_end_object(schema->json);
    write_schema(schema, NULL, keys->shorthand);
    json_end_array(schema->json);
}

static void write_sections(schema_writer *schema)
{
    json_object(schema->json, "properties");

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        const kind *of = ric_kind_at(i);
        key item = section_item(of);
        key by_id = {.type = KEY_MAP, .item = &item};

        if (is_section(of)) {
            json_object(schema->json, of->name);
            json_text(schema->json, "description", of->help);
            write_constraints(schema, of->form == KIND_SETTINGS ? &item : &by_id);
            json_end_object(schema->json);
        }
    }

    json_end_object(schema->json);
}

static void write_definitions(schema_writer *schema)
{
    json_object(schema->json, "definitions");

    for (size_t i = 0; i < schema->shapes->all.count; i++) {
        const key_shape *named = schema->shapes->all.items[i];

        json_object(schema->json, named->name);

        if (named->first_use.type == KEY_RECORD) {
            write_record(schema, named->first_use.record);
        } else {
            write_forms(schema, &named->first_use);
        }

        json_end_object(schema->json);
    }

    json_end_object(schema->json);
}

void write_json_schema(FILE *out, const shape_list *shapes)
{
    json_writer json = {.out = out, .broken_depth = 4};
    schema_writer schema = {&json, shapes};

    json_object(&json, NULL);
    json_text(&json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_text(&json, "title", "Ricasso content");
    json_literal(&json, "type", "[\"object\",\"null\"]");
    write_sections(&schema);
    json_literal(&json, "additionalProperties", "false");
    write_definitions(&schema);
    json_end_object(&json);
    (void)fputc('\n', out);
}
