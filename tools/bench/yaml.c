/* The baselines of the compiler's time and memory: what libyaml alone takes to get through some files.

       yaml events FILE...   reads every event, and keeps nothing
       yaml load FILE...     keeps every document as libyaml's own tree */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static bool read_events(yaml_parser_t *parser)
{
    yaml_event_t event;
    bool ended = false;

    while (!ended && yaml_parser_parse(parser, &event)) {
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }

    return ended;
}

/* The documents are never freed, because a compiler would need them all at once. */
static bool load_documents(yaml_parser_t *parser)
{
    yaml_document_t document;

    while (yaml_parser_load(parser, &document)) {
        if (yaml_document_get_root_node(&document) == NULL) {
            return true;
        }
    }

    return false;
}

static bool read_file(const char *path, bool loads)
{
    FILE *file = fopen(path, "rb");
    yaml_parser_t parser;

    if (file == NULL) {
        return false;
    }

    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);

    bool succeeded = loads ? load_documents(&parser) : read_events(&parser);

    yaml_parser_delete(&parser);
    return fclose(file) == 0 && succeeded;
}

int main(int count, char **arguments)
{
    for (int i = 2; i < count; i++) {
        if (!read_file(arguments[i], strcmp(arguments[1], "load") == 0)) {
            (void)fprintf(stderr, "cannot read %s\n", arguments[i]);
            return EXIT_FAILURE;
        }
    }

    return EXIT_SUCCESS;
}
