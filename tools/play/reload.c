#include "reload.h"

static void find_files(void *context)
{
    reloader *watcher = context;
    edition *next = &watcher->editions[watcher->next];

    next->inputs = (input_set){.memory = &next->memory};

    for (int i = 0; i < watcher->path_count; i++) {
        ric_find_input(&next->inputs, watcher->paths[i]);
    }
}

static void compile_files(void *context)
{
    edition *next = context;

    next->compiled = ric_compiler_new(&next->memory);
    ric_read_inputs(&next->inputs, next->compiled);
    ric_run_stages(next->compiled);
}

/* A pipe cannot be read twice. */
static bool can_read_again(const input_set *inputs)
{
    for (size_t i = 0; i < inputs->files.count; i++) {
        if (!inputs->files.items[i].facts.is_regular) {
            return false;
        }
    }

    return true;
}

/* A change must hold still from one look to the next, so that a file is not read while it is half saved. */
static bool has_changed(reloader *watcher)
{
    edition *next = &watcher->editions[watcher->next];
    uint64_t before = watcher->seen_stamp;

    ric_arena_free(&next->memory);

    if (!ric_arena_try(&next->memory, find_files, watcher)) {
        return false;
    }

    watcher->seen_stamp = next->inputs.stamp;
    return watcher->seen_stamp == before && watcher->seen_stamp != watcher->compiled_stamp;
}

static void tell_first_error(game *play, const compiler *c)
{
    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        const diagnostic *one = c->diagnostics.kept.items[i];

        if (one->level == SEVERITY_ERROR) {
            notify(play, "Not reloaded: %s (%s:%u).", one->message, one->at.file != NULL ? one->at.file->path : "",
                   (unsigned)one->at.line);
            return;
        }
    }
}

bool reload_if_changed(reloader *watcher, game *play)
{
    edition *next = &watcher->editions[watcher->next];

    if (!can_read_again(play->inputs) || !has_changed(watcher)) {
        return false;
    }

    watcher->compiled_stamp = watcher->seen_stamp;

    if (!ric_arena_try(&next->memory, compile_files, next)) {
        notify(play, "Not reloaded: out of memory.");
        return false;
    }

    if (next->compiled->diagnostics.errors > 0) {
        tell_first_error(play, next->compiled);
        return false;
    }

    if (!move_to_pack(play, &next->compiled->pack)) {
        return false;
    }

    play->inputs = &next->inputs;
    watcher->next = 1 - watcher->next;
    return true;
}

void free_editions(reloader *watcher)
{
    for (size_t i = 0; i < LENGTH_OF(watcher->editions); i++) {
        ric_arena_free(&watcher->editions[i].memory);
    }
}
