/* libyaml reads the text with a mark in the cursor's place, and says what is open when it comes to that. */
#include "cursor.h"

#include <string.h>
#include <yaml.h>

#define MARK "xxcursorxx"

static void end_node(cursor *found)
{
    if (found->path.count > 0) {
        enclosure *inner = &found->path.items[found->path.count - 1];

        inner->awaits_value = !inner->is_list && !inner->awaits_value;
    }
}

/* Returns whether it is the mark. */
static bool take_scalar(arena *memory, cursor *found, const char *text)
{
    enclosure *inner = found->path.count > 0 ? &found->path.items[found->path.count - 1] : NULL;
    bool is_key = inner != NULL && !inner->is_list && !inner->awaits_value;
    const char *mark = strstr(text, MARK);

    if (mark != NULL) {
        found->may_be_key = is_key;
        found->is_within_scalar = mark != text;
        return true;
    }

    if (is_key) {
        PUSH(memory, &inner->keys, ric_arena_format(memory, "%s", text));
    }

    end_node(found);
    return false;
}

static bool take_event(arena *memory, cursor *found, const yaml_event_t *event)
{
    if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT) {
        PUSH(memory, &found->path, ((enclosure){.is_list = event->type == YAML_SEQUENCE_START_EVENT}));
    } else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        found->path.count--;
        end_node(found);
    } else if (event->type == YAML_ALIAS_EVENT) {
        end_node(found);
    }

    return event->type == YAML_SCALAR_EVENT && take_scalar(memory, found, (const char *)event->data.scalar.value);
}

static bool read_to_mark(arena *memory, const char *text, cursor *found)
{
    yaml_parser_t parser;
    yaml_event_t event;
    bool is_found = false;
    bool is_over = false;

    if (!yaml_parser_initialize(&parser)) {
        ric_arena_fail(memory);
    }

    *found = (cursor){0};
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));

    while (!is_found && !is_over && yaml_parser_parse(&parser, &event)) {
        is_over = event.type == YAML_STREAM_END_EVENT;
        is_found = take_event(memory, found, &event);
        yaml_event_delete(&event);
    }

    yaml_parser_delete(&parser);
    return is_found;
}

bool find_cursor(arena *memory, const char *before, cursor *found)
{
    return read_to_mark(memory, ric_arena_format(memory, "%s" MARK ": ", before), found) ||
           read_to_mark(memory, ric_arena_format(memory, "%s" MARK, before), found);
}
