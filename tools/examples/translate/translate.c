/* Plays gate.yaml, and prints what is said in the language of a gettext catalog:

       msgfmt tools/examples/translate/fr.po -o fr.mo && build/examples/translate fr.mo

   It reads the catalog itself, so that it needs no library and no installed locale. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEATS = 3,
    LARGEST_CATALOG = 1 << 20
};

/* A .mo file starts with these words. Each of its two tables has a length and an offset for every message. */
#define CATALOG_MAGIC 0x950412deu
enum {
    MAGIC_AT = 0,
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16,
    ROW_SIZE = 8
};

/* With room for a last zero, so that every string in it ends. */
static char catalog[LARGEST_CATALOG + 1];

static size_t word_at(size_t offset)
{
    uint32_t word = 0;

    if (offset <= LARGEST_CATALOG - sizeof word) {
        memcpy(&word, catalog + offset, sizeof word);
    }

    return word;
}

static const char *string_in(size_t table_at, size_t row)
{
    size_t offset = word_at(word_at(table_at) + row * ROW_SIZE + sizeof(uint32_t));

    return offset < LARGEST_CATALOG ? catalog + offset : "";
}

static bool load_catalog(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        return false;
    }

    size_t size = fread(catalog, 1, LARGEST_CATALOG, file);

    (void)fclose(file);
    return size < LARGEST_CATALOG && word_at(MAGIC_AT) == CATALOG_MAGIC && word_at(COUNT_AT) <= size / ROW_SIZE;
}

/* An original is the key, the byte 4 and the text. What has no translation stays as content wrote it. */
static const char *translated(ric_phrase phrase)
{
    size_t length = strlen(phrase.key);

    for (size_t row = 0; row < word_at(COUNT_AT); row++) {
        const char *original = string_in(ORIGINALS_AT, row);

        if (strncmp(original, phrase.key, length) == 0 && original[length] == '\4' &&
            strcmp(original + length + 1, phrase.text) == 0) {
            return string_in(TRANSLATIONS_AT, row);
        }
    }

    return phrase.text;
}

static void print_lines(const ric_world *world, ric_step step)
{
    for (uint32_t i = 0; i < step.event_count; i++) {
        const ric_event *event = &step.events[i];

        if (event->type == RIC_EVENT_SAY) {
            printf("%s: %s\n", translated(ric_unit_phrase(world, event->unit)),
                   translated(ric_event_phrase(&game_pack, event)));
        }
    }
}

int main(int count, char **arguments)
{
    if (count > 1 && !load_catalog(arguments[1])) {
        (void)fprintf(stderr, "'%s' is not a catalog from msgfmt of under 1 MiB\n", arguments[1]);
        return EXIT_FAILURE;
    }

    ric_world_desc desc = {.scene = GAME_SCENE_GATE};
    size_t size = ric_world_size(&game_pack, &desc);
    ric_world *world = malloc(size);
    ric_error error = ric_world_init(&game_pack, world, size, &desc);

    for (int beat = 0; beat < BEATS && error == RIC_OK; beat++) {
        ric_step step = ric_world_step(world);

        print_lines(world, step);
        error = step.error;
    }

    free(world);
    return error == RIC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
