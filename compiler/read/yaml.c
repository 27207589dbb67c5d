/* Builds nodes from libyaml's events. The events, rather than libyaml's own tree, let us stop as soon as a limit is
   passed, and keep a node to 32 bytes. */
#include "read/yaml.h"

#include "base/content_limits.h"
#include "read/cut_formula.h"
#include "read/map.h"
#include "read/syntax.h"
#include "read/tag.h"
#include "read/text.h"
#include "read/yaml_error.h"

#include <string.h>
#include <yaml.h>

/* A finished node, with what the limits need to know if an alias repeats it. */
typedef struct subtree {
    node root;
    size_t size;
    size_t height;
} subtree;

typedef struct open_collection {
    symbol *anchor;
    size_t first_item; /* in the reader's `items`, where its own node is the one before */
    size_t nodes_before;
    size_t height;
    bool is_flow;
} open_collection;

typedef struct reader {
    compiler *c;
    source_file *file;
    bool failed;
    ARRAY(node) items; /* finished documents, then each open collection and its items */
    open_collection open[MAX_NESTING];
    size_t depth;
    hash_map anchors;

    /* libyaml's memory, which is outside the arena. */
    yaml_parser_t parser;
    yaml_event_t event;
} reader;

static place place_of_event(const reader *in, const yaml_event_t *event)
{
    const yaml_mark_t *start = &event->start_mark;
    size_t width = event->end_mark.line == start->line ? event->end_mark.column - start->column : 1;

    return in->file != NULL ? ric_place_at(in->file, start->line + 1, start->column + 1, width) : (place){0};
}

static symbol *anchor_name(const reader *in, const yaml_char_t *name)
{
    return name != NULL ? ric_symbol_from(in->c, (const char *)name) : NULL;
}

static void count_nodes(const reader *in, size_t count, place at)
{
    in->c->node_count += count;

    if (in->c->node_count > MAX_NODES) {
        ric_refuse(in->c, at, "with its aliases followed, the content has more than 20 million nodes, the limit");
    }
}

static bool check_depth(const reader *in, size_t height, place at)
{
    if (in->depth + height > MAX_NESTING) {
        ric_refuse(in->c, at, "this is nested more than 64 deep, the limit");
    }

    return !in->c->refused;
}

/* Nodes are made where they are to stay: copying one that has just been filled in, field by field, stalls a processor.
 */
static node *new_item(reader *in)
{
    RESERVE(in->c->memory, &in->items, 1);
    return &in->items.items[in->items.count++];
}

static void finish_item(reader *in, node *item, size_t size, size_t height, const symbol *anchor)
{
    if (anchor != NULL) {
        subtree *kept = NEW(in->c->memory, subtree);

        item->shared = true;
        *kept = (subtree){*item, size, height};
        ric_map_slot(in->c->memory, &in->anchors, ADDRESS_KEY(anchor))->pointer = kept;
    }

    if (in->depth > 0 && height > in->open[in->depth - 1].height) {
        in->open[in->depth - 1].height = height;
    }
}

static void fill_scalar(const reader *in, const yaml_event_t *event, node *scalar)
{
    yaml_scalar_style_t style = event->data.scalar.style;
    symbol *text =
        ric_intern(in->c->memory, &in->c->symbols, (const char *)event->data.scalar.value, event->data.scalar.length);

    *scalar = (node){
        .at = place_of_event(in, event),
        .text = style == YAML_FOLDED_SCALAR_STYLE ? ric_without_final_breaks(in->c, text) : text,
        .shape = style == YAML_PLAIN_SCALAR_STYLE && ric_spells_null(text) ? NODE_NULL : NODE_SCALAR,
        .quoted = style != YAML_PLAIN_SCALAR_STYLE,
        .is_block = style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE,

        /* A block ends at the start of the next line, unless it ends the file. */
        .last_line = (uint32_t)event->end_mark.line + (event->end_mark.column > 0),
    };

    if (style != YAML_LITERAL_SCALAR_STYLE && scalar->last_line > scalar->at.line + scalar->is_block) {
        scalar->is_joined = strchr(scalar->text->text, '\n') == NULL && strchr(scalar->text->text, ' ') != NULL;
    }
}

static void check_characters(reader *in, node *scalar)
{
    if (strlen(scalar->text->text) != scalar->text->length) {
        ric_report(in->c, CODE_ODD_CHARACTER, scalar->at, "text cannot hold a zero character, which would end it in C");
        scalar->shape = NODE_BROKEN;
    }

    /* An odd space in the indent moves whole blocks, so nothing else in the file can be trusted. */
    if (!scalar->quoted && ric_report_leading_space(in->c, scalar)) {
        in->failed = true;
    }
}

static void read_scalar(reader *in, const yaml_event_t *event)
{
    const char *tag = (const char *)event->data.scalar.tag;
    node *scalar = new_item(in);

    fill_scalar(in, event, scalar);

    if (tag != NULL && !ric_apply_tag(in->c, scalar, tag)) {
        scalar->shape = NODE_BROKEN;
    }

    if (!scalar->text->is_id) {
        check_characters(in, scalar);
    }

    count_nodes(in, 1, scalar->at);
    finish_item(in, scalar, 1, 0, anchor_name(in, event->data.scalar.anchor));
}

static void read_alias(reader *in, const yaml_event_t *event)
{
    const symbol *name = anchor_name(in, event->data.alias.anchor);
    const subtree *anchored = ric_map_find(&in->anchors, ADDRESS_KEY(name)).constant;
    subtree repeated = {.root = {.shape = NODE_BROKEN}, .size = 1};
    place at = place_of_event(in, event);

    if (anchored != NULL) {
        repeated = *anchored;
    } else {
        const char *text = ric_brief(in->c, name->text);

        ric_add_hint(in->c, ric_report(in->c, CODE_UNKNOWN_ALIAS, at, "the alias '*%s' has no anchor", text),
                     "'&%s' must come earlier in the same document, and not around this", text);
    }

    repeated.root.at = at;
    count_nodes(in, repeated.size, at);

    if (check_depth(in, repeated.height, at)) {
        node *item = new_item(in);

        *item = repeated.root;
        finish_item(in, item, repeated.size, repeated.height, NULL);
    }
}

static void open_node(reader *in, const yaml_event_t *event)
{
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    place at = place_of_event(in, event);

    if (!check_depth(in, 1, at)) {
        return;
    }

    const char *tag = (const char *)(is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag);
    node *root = new_item(in);

    *root = (node){.at = at, .shape = is_map ? NODE_MAP : NODE_LIST};

    /* What it holds is read even if the tag is wrong, so that any other mistakes are found. */
    if (tag != NULL) {
        (void)ric_apply_tag(in->c, root, tag);
    }

    in->open[in->depth++] = (open_collection){
        .anchor = anchor_name(in, is_map ? event->data.mapping_start.anchor : event->data.sequence_start.anchor),
        .first_item = in->items.count,
        .nodes_before = in->c->node_count,
        .is_flow = is_map ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                          : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
    };
    count_nodes(in, 1, at);
}

static void close_node(reader *in)
{
    const open_collection *open = &in->open[--in->depth];
    node *root = &in->items.items[open->first_item - 1];
    size_t count = in->items.count - open->first_item;

    root->items = memcpy(NEW_ARRAY(in->c->memory, node, count), root + 1, count * sizeof(node));
    root->count = (uint32_t)(root->shape == NODE_MAP ? count / 2 : count);

    if (open->is_flow && !in->failed) {
        ric_report_cut_formulas(in->c, root);
    }

    if (root->shape == NODE_MAP && !in->failed) {
        ric_tidy_map(in->c, root, open->is_flow);
    }

    in->items.count = open->first_item;
    finish_item(in, root, in->c->node_count - open->nodes_before, open->height + 1, open->anchor);
}

static void read_event(reader *in, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        read_scalar(in, event);
        break;
    case YAML_ALIAS_EVENT:
        read_alias(in, event);
        break;
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        open_node(in, event);
        break;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        close_node(in);
        break;
    case YAML_DOCUMENT_END_EVENT:
        ric_map_free(in->c->memory, &in->anchors);
        break;
    default:
        break;
    }
}

static void read_events(void *context)
{
    reader *in = context;
    yaml_parser_t *parser = &in->parser;
    bool ended = false;

    while (!ended && !in->c->refused && yaml_parser_parse(parser, &in->event)) {
        ended = in->event.type == YAML_STREAM_END_EVENT;
        read_event(in, &in->event);
        yaml_event_delete(&in->event);
    }

    /* A document that was cut short is no document. */
    if (in->depth > 0) {
        in->items.count = in->open[0].first_item - 1;
    }

    if (parser->encoding == YAML_UTF16LE_ENCODING || parser->encoding == YAML_UTF16BE_ENCODING) {
        ric_source_from_utf16(in->c->memory, in->file,
                              parser->error == YAML_READER_ERROR ? parser->problem_offset : in->file->size);
    }

    if (parser->error == YAML_MEMORY_ERROR) {
        ric_arena_fail(in->c->memory);
    }

    if (parser->error != YAML_NO_ERROR && !in->failed) {
        ric_report_syntax_error(in->c, in->file, parser);
        in->failed = true;
    }
}

static void read_stream(reader *in, const char *text, size_t size)
{
    if (!yaml_parser_initialize(&in->parser)) {
        ric_arena_fail(in->c->memory);
    }

    yaml_parser_set_input_string(&in->parser, (const unsigned char *)text, size);

    bool had_memory = ric_arena_try(in->c->memory, read_events, in);

    yaml_event_delete(&in->event);
    yaml_parser_delete(&in->parser);
    ric_map_free(in->c->memory, &in->anchors);

    if (!had_memory) {
        ric_arena_fail(in->c->memory);
    }
}

/* Other files may refer to what this one would have defined. Those references are not mistakes. */
static void excuse_words(compiler *c, const source_file *file)
{
    for (size_t at = 0; at < file->size; at++) {
        size_t length = strspn(file->text + at, "abcdefghijklmnopqrstuvwxyz0123456789_");

        if (length > 0) {
            ric_intern(c->memory, &c->symbols, file->text + at, length)->is_excused = true;
        }

        at += length;
    }
}

void ric_read_yaml(compiler *c, source_file *file)
{
    reader in = {.c = c, .file = file};

    read_stream(&in, file->text, file->size);

    if (in.failed) {
        excuse_words(c, file);
    }

    for (size_t i = 0; i < in.items.count && !in.failed && !c->refused; i++) {
        PUSH(c->memory, &c->documents, in.items.items[i]);
    }

    ric_arena_resize(c->memory, in.items.items, 0);
}

bool ric_read_rest(compiler *c, source_file *file, size_t start, node *read)
{
    reader in = {.c = c, .file = file};
    place at = ric_place_of_offset(c->memory, file, start);

    /* The spaces keep libyaml's columns true. */
    const char *text = ric_arena_format(c->memory, "%*s%s", (int)at.column - 1, "", file->text + start);

    read_stream(&in, text, strlen(text));

    if (!in.failed && in.items.count > 1) {
        ric_report(c, CODE_SYNTAX, in.items.items[1].at, "%s takes one value, and this starts another", file->path);
    }

    if (in.failed || in.items.count != 1) {
        return false;
    }

    *read = in.items.items[0];
    return true;
}

const node *ric_read_default(compiler *c, const char *text)
{
    reader in = {.c = c};
    node *root = NEW(c->memory, node);
    size_t node_count = c->node_count;

    /* Defaults are not the user's content, so they do not count against its limit. */
    c->node_count = 0;
    read_stream(&in, text, strlen(text));
    c->node_count = node_count;

    if (in.items.count > 0) {
        *root = in.items.items[0];
    }

    return root;
}
