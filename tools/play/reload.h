/* Compiles the content again when its files change, and moves the game in play onto it. */
#ifndef PLAY_RELOAD_H
#define PLAY_RELOAD_H

#include "cli/io/inputs.h"
#include "game.h"

/* One compilation, in an arena of its own. */
typedef struct edition {
    arena memory;
    input_set inputs;
    compiler *compiled;
} edition;

typedef struct reloader {
    char *const *paths;
    int path_count;
    uint64_t compiled_stamp; /* of the files that were last compiled, with or without errors */
    uint64_t seen_stamp;     /* of the last look */

    edition editions[2]; /* the one in play, unless that is still the first, and the one being tried */
    int next;
} reloader;

/* Returns true if the game has a new world. After any change, the notice says what came of it. */
bool reload_if_changed(reloader *watcher, game *play);

void free_editions(reloader *watcher);

#endif
