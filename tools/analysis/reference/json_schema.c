/* The key tables as a JSON Schema (draft 7).

   An editor sees one file, and must not underline what the compiler would take. So any value may be null, and no key is
   required but the one that tells tagged forms apart: the rest may come from what a definition extends, or from a
   patch. Any map may have a `<<`, which some readers of YAML leave in place. Whether ids exist is left to `ricasso
   check`. */
#include "analysis/reference/reference.h"
#include "analysis/reference/shapes.h"
#include "base/ascii.h"
#include "base/decimal.h"
#include "base/json.h"
#include "keys/describe.h"
#include "keys/keys.h"

#include <string.h>

#define ID_PATTERN "^[a-z][a-z0-9_]*$"
#define ID_OR_MERGE_PATTERN "^([a-z][a-z0-9_]*|<<)$"
#define DECIMAL_PATTERN "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?"

/* Its characters, with an operator, a name or dice among them. */
#define FORMULA_PATTERN                     \
    "^(?=[\\w\\s.,%()*/+-]+$)[\\s\\S]*([*/" \
    "(\\n]|[\\s\\S][-+]|[A-Za-z]\\.|[0-9][dD]|[bB][eE][aA][tT]|[dD][iI][sS][tT]|[sS][tT][aA][cC])"

enum {
    BROKEN_DEPTH = 4
};

typedef struct schema_writer {
    json_writer *json;
    const shape_list *shapes;
} schema_writer;

static void write_constraints(schema_writer *schema, const key *any);

static void write_schema(schema_writer *schema, const char *name, const key *any)
{
    ric_json_object(schema->json, name);
    write_constraints(schema, any);
    ric_json_end_object(schema->json);
}

#define TYPES(...) ((const char *const[]){__VA_ARGS__, "null", NULL})

/* On one line, at any depth. */
static void write_types(schema_writer *schema, const char *const *types)
{
    ric_json_array(schema->json, "type");
    schema->json->broken_depth = 0;

    for (; *types != NULL; types++) {
        ric_json_text(schema->json, NULL, *types);
    }

    ric_json_end_array(schema->json);
    schema->json->broken_depth = BROKEN_DEPTH;
}

/* An editor shows the message in place of the pattern. */
static void write_pattern(schema_writer *schema, const char *pattern, const key *any)
{
    buffer message = {.memory = schema->shapes->memory};
    bool is_id = strcmp(pattern, ID_PATTERN) == 0 || strcmp(pattern, ID_OR_MERGE_PATTERN) == 0;

    ric_buffer_add(&message, "Expected ");
    ric_describe_key(&message, any);
    ric_buffer_add(&message, (any->flags & KEY_FORMULA) != 0 ? ", or a formula" : "");
    ric_buffer_add(&message, is_id ? ": a letter, and then a-z, 0-9 or _." : ".");

    ric_json_text(schema->json, "pattern", pattern);
    ric_json_text(schema->json, "patternErrorMessage", ric_buffer_text(&message));
}

/* What is merged is checked where it was written. As a pattern, the key stays out of an editor's completions. */
static void allow_merges(schema_writer *schema)
{
    ric_json_object(schema->json, "patternProperties");
    ric_json_object(schema->json, "^<<$");
    write_types(schema, (const char *const[]){"object", "array", NULL});
    ric_json_object(schema->json, "items");
    ric_json_text(schema->json, "type", "object");
    ric_json_end_object(schema->json);
    ric_json_end_object(schema->json);
    ric_json_end_object(schema->json);
}

static void allow_no_other_keys(schema_writer *schema)
{
    allow_merges(schema);
    ric_json_bool(schema->json, "additionalProperties", false);
}

/* JSON Schema's patterns have no flag for letter case. */
static const char *pattern_in_any_case(arena *memory, const word_row *words)
{
    buffer pattern = {.memory = memory};

    for (size_t i = 0; words[i].text != NULL; i++) {
        ric_buffer_add(&pattern, i == 0 ? "^(" : "|");

        for (const char *letter = words[i].text; *letter != '\0'; letter++) {
            if (is_letter(*letter)) {
                ric_buffer_format(&pattern, "[%c%c]", *letter, to_upper(*letter));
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

    write_types(schema, TYPES("boolean", "string"));
    write_pattern(schema, pattern_in_any_case(schema->shapes->memory, words), any);
}

/* The enum is what completion offers, and the pattern lets the other letter cases through. */
static void write_word(schema_writer *schema, const key *any)
{
    ric_json_array(schema->json, "anyOf");
    ric_json_object(schema->json, NULL);
    ric_json_array(schema->json, "enum");

    for (const word_row *word = any->words; word->text != NULL; word++) {
        ric_json_text(schema->json, NULL, word->text);
    }

    ric_json_end_array(schema->json);
    ric_json_end_object(schema->json);

    ric_json_object(schema->json, NULL);
    write_types(schema, TYPES("string"));
    write_pattern(schema, pattern_in_any_case(schema->shapes->memory, any->words), any);
    ric_json_end_object(schema->json);
    ric_json_end_array(schema->json);
}

static void write_bound(schema_writer *schema, const char *name, int64_t millionths)
{
    ric_json_literal(schema->json, name, ric_decimal_spell(ric_decimal_of(millionths, -6)).text);
}

/* To a YAML parser `15%` is a string, so its range goes unchecked here. Of a formula, only the characters are checked.
 */
static void write_number(schema_writer *schema, const key *any)
{
    bool is_whole = any->type == KEY_INTEGER;

    write_types(schema, TYPES(is_whole ? "integer" : "number", "string"));

    if ((any->flags & KEY_FORMULA) != 0) {
        write_pattern(
            schema, is_whole ? "^" DECIMAL_PATTERN "$|" FORMULA_PATTERN : "^" DECIMAL_PATTERN " ?%?$|" FORMULA_PATTERN,
            any);
    } else {
        write_pattern(schema, is_whole ? "^" DECIMAL_PATTERN "$" : "^" DECIMAL_PATTERN " ?%?$", any);
    }

    if (any->max != NO_MAXIMUM) {
        write_bound(schema, "maximum", any->max);
    }

    if ((any->flags & KEY_OR_ZERO) == 0) {
        write_bound(schema, "minimum", any->min);
        return;
    }

    ric_json_object(schema->json, "if");
    ric_json_integer(schema->json, "const", 0);
    ric_json_end_object(schema->json);
    ric_json_object(schema->json, "else");
    write_bound(schema, "minimum", any->min);
    ric_json_end_object(schema->json);
}

/* Two choices of an anyOf: items in brackets, or one without. */
static void write_items(schema_writer *schema, const key *list, bool is_whole_list)
{
    bool is_bounded = is_whole_list && list->max != 0;

    ric_json_object(schema->json, NULL);
    write_types(schema, TYPES("array"));
    write_schema(schema, "items", list->item);

    if (is_bounded) {
        write_bound(schema, "minItems", list->min);
        write_bound(schema, "maxItems", list->max);
    }

    ric_json_end_object(schema->json);

    if (!is_bounded || list->min <= MILLIONTHS(1)) {
        write_schema(schema, NULL, list->item);
    }
}

static void write_list_edit(schema_writer *schema, const key *list, const char *name, const char *help)
{
    ric_json_object(schema->json, name);
    ric_json_text(schema->json, "description", help);
    ric_json_array(schema->json, "anyOf");
    write_items(schema, list, false);
    ric_json_end_array(schema->json);
    ric_json_end_object(schema->json);
}

static void write_list(schema_writer *schema, const key *list)
{
    ric_json_array(schema->json, "anyOf");
    write_items(schema, list, true);

    ric_json_object(schema->json, NULL);
    ric_json_text(schema->json, "type", "object");
    ric_json_object(schema->json, "properties");
    write_list_edit(schema, list, "add", "Items to add to the inherited list.");
    write_list_edit(schema, list, "remove", "Items to take out of the inherited list.");
    ric_json_end_object(schema->json);
    allow_no_other_keys(schema);
    ric_json_end_object(schema->json);
    ric_json_end_array(schema->json);
}

static void write_map(schema_writer *schema, const key *map)
{
    static const key any_id = {.type = KEY_ID};
    const key *index = map->index != NULL ? map->index : &any_id;

    write_types(schema, TYPES("object"));
    allow_merges(schema);
    write_schema(schema, "additionalProperties", map->item);

    if (index->type == KEY_ID || index->type == KEY_PART || index->type == KEY_REFERENCE) {
        ric_json_object(schema->json, "propertyNames");
        write_pattern(schema, ID_OR_MERGE_PATTERN, index);
        ric_json_end_object(schema->json);
    }
}

static bool is_tagged(const key *forms, const key *form)
{
    return (forms->flags & KEY_TAGGED) != 0 && form->type == KEY_RECORD;
}

static void write_required(schema_writer *schema, const char *name, const char *required)
{
    ric_json_object(schema->json, name);
    ric_json_array(schema->json, "required");
    ric_json_text(schema->json, NULL, required);
    ric_json_end_array(schema->json);
    ric_json_end_object(schema->json);
}

/* The tag may be among what is merged in. */
static void write_tagged_form(schema_writer *schema, const key *form)
{
    ric_json_object(schema->json, NULL);
    write_required(schema, "if", "<<");
    write_required(schema, "else", form->record->keys[0].name);

    ric_json_array(schema->json, "allOf");
    write_schema(schema, NULL, form);
    ric_json_end_array(schema->json);
    ric_json_end_object(schema->json);
}

/* When no choice is nearer than another, an editor explains the first. For a misspelled tag, that should be a map. */
static void write_forms(schema_writer *schema, const key *any)
{
    ric_json_array(schema->json, "anyOf");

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

    ric_json_end_array(schema->json);
}

static void write_constraints(schema_writer *schema, const key *any)
{
    const key_shape *named = ric_shape_of(schema->shapes, any);

    if (named != NULL) {
        ric_json_text(schema->json, "$ref", ric_arena_format(schema->shapes->memory, "#/definitions/%s", named->name));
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
        write_types(schema, TYPES("string", "number", "boolean"));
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
    case KEY_RECORD: /* every record has a name, and so was referred to above */
        break;
    case KEY_ID:
    case KEY_PART:
    case KEY_REFERENCE:
        write_types(schema, TYPES("string"));
        write_pattern(schema, ID_PATTERN, any);
        break;
    }
}

/* What an editor shows on hover. */
static const char *description_of(const schema_writer *schema, const key *one)
{
    const key_shape *named = ric_shape_of(schema->shapes, one);
    buffer text = {.memory = schema->shapes->memory};

    ric_buffer_format(&text, "%s\n\nTakes ", one->help != NULL ? one->help : "");

    if (named != NULL && named->uses > 1 && one->type == KEY_FORMS) {
        ric_buffer_add(&text, named->noun);
    } else {
        ric_describe_key(&text, one);
        ric_buffer_add(&text, (one->flags & KEY_FORMULA) != 0 ? ", or a formula" : "");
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

    ric_json_object(schema->json, one->name);
    ric_json_text(schema->json, "description", description);
    ric_json_text(schema->json, "markdownDescription", description);
    write_constraints(schema, one);
    ric_json_end_object(schema->json);
}

static void write_properties(schema_writer *schema, const record *keys)
{
    write_types(schema, TYPES("object"));
    ric_json_object(schema->json, "properties");
    ric_visit_keys(keys, write_property, schema);
    ric_json_end_object(schema->json);
    allow_no_other_keys(schema);
}

static void write_record(schema_writer *schema, const record *keys)
{
    if (keys->shorthand == NULL) {
        write_properties(schema, keys);
        return;
    }

    ric_json_array(schema->json, "anyOf");
    ric_json_object(schema->json, NULL);
    write_properties(schema, keys);
    ric_json_end_object(schema->json);
    write_schema(schema, NULL, keys->shorthand);
    ric_json_end_array(schema->json);
}

static void write_sections(schema_writer *schema)
{
    ric_json_object(schema->json, "properties");

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        const kind *of = ric_kind_at(i);
        key item = ric_section_item(of);
        key by_id = {.type = KEY_MAP, .item = &item};

        if (ric_has_section(of)) {
            ric_json_object(schema->json, of->name);
            ric_json_text(schema->json, "description", of->help);
            write_constraints(schema, of->form == KIND_SETTINGS ? &item : &by_id);
            ric_json_end_object(schema->json);
        }
    }

    ric_json_end_object(schema->json);
}

static void write_definitions(schema_writer *schema)
{
    ric_json_object(schema->json, "definitions");

    for (size_t i = 0; i < schema->shapes->all.count; i++) {
        const key_shape *named = schema->shapes->all.items[i];

        ric_json_object(schema->json, named->name);

        if (named->first_use.type == KEY_RECORD) {
            write_record(schema, named->first_use.record);
        } else {
            write_forms(schema, &named->first_use);
        }

        ric_json_end_object(schema->json);
    }

    ric_json_end_object(schema->json);
}

void ric_write_json_schema(buffer *out)
{
    json_writer json = {.out = out, .broken_depth = BROKEN_DEPTH};
    schema_writer schema = {&json, ric_find_shapes(out->memory)};

    ric_json_object(&json, NULL);
    ric_json_text(&json, "$schema", "http://json-schema.org/draft-07/schema#");
    ric_json_text(&json, "title", "Ricasso content");
    write_types(&schema, TYPES("object"));
    write_sections(&schema);
    allow_no_other_keys(&schema);
    write_definitions(&schema);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
