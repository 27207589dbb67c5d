/* Keeps one saved game in a file. */
#include "cli/io/outputs.h"
#include "game.h"

#include <uv.h>

/* Returns 0, or one of libuv's errors. */
static int read_save(const game *play, buffer *bytes)
{
    const char *path = ric_resolve_path(play->memory, play->save_path);
    path_facts facts = path != NULL ? ric_look_at(path) : (path_facts){.error = UV_ELOOP};

    if (facts.error == 0 && !facts.is_regular) {
        return facts.is_folder ? UV_EISDIR : UV_EINVAL;
    }

    return facts.error != 0 ? facts.error : ric_read_file(path, bytes, SIZE_MAX);
}

/* A slip in --save must not cost someone a file that is no save. */
static bool may_replace(const game *play)
{
    buffer bytes = {.memory = play->memory};
    int problem = read_save(play, &bytes);
    ric_save existing = {.bytes = bytes.items, .length = bytes.count};
    bool is_save = problem == 0 && ric_world_load(play->pack, NULL, 0, &existing, NULL) != RIC_ERROR_BAD_SAVE;

    ric_arena_resize(play->memory, bytes.items, 0);
    return is_save || problem == UV_ENOENT || problem == UV_ENOTDIR || (problem == 0 && existing.length == 0);
}

void save_game(game *play)
{
    size_t length = 0;

    if (!may_replace(play)) {
        notify(play, "Not saved: '%s' is in the way, and is no saved game.", play->save_path);
        return;
    }

    const char *overlap = ric_check_outputs(play->inputs, &play->save_path, 1);

    if (overlap != NULL) {
        notify(play, "Not saved: %s.", overlap);
        return;
    }

    /* Otherwise the save would give them up for good. */
    control_released(play, true);
    ric_world_save(play->world, NULL, 0, &length);

    char *bytes = ric_arena_resize(play->memory, NULL, length + 1);
    ric_error error = ric_world_save(play->world, bytes, length, &length);
    output_file file = {play->save_path, bytes, length};
    const char *problem = error != RIC_OK ? ric_error_text(error) : ric_replace_files(play->memory, &file, 1);

    if (problem != NULL) {
        notify(play, "Not saved: %s.", problem);
    } else {
        notify(play, "Saved to '%s'.", play->save_path);
    }

    control_released(play, false);
    ric_arena_resize(play->memory, bytes, 0);
}

static bool load_bytes(game *play, const buffer *bytes)
{
    ric_save save = {.bytes = bytes->items, .length = bytes->count};
    ric_load_report report;
    ric_error error = ric_world_load(play->pack, NULL, 0, &save, &report);

    if (error == RIC_ERROR_MISSING_ID) {
        notify(play, "Cannot load '%s': the content no longer has '%s'.", play->save_path, report.id);
        return false;
    }

    if (error != RIC_ERROR_NO_ROOM) {
        notify(play, "Cannot load '%s': %s.", play->save_path, ric_error_text(error));
        return false;
    }

    /* Room was all that it lacked, so this cannot fail. */
    ric_world *world = ric_arena_resize(play->memory, NULL, report.size);

    ric_world_load(play->pack, world, report.size, &save, NULL);
    replace_world(play, world);
    notify(play, "Loaded '%s'.", play->save_path);
    return true;
}

bool load_game(game *play)
{
    buffer bytes = {.memory = play->memory};
    int problem = read_save(play, &bytes);

    if (problem != 0) {
        notify(play, "Cannot load '%s': %s.", play->save_path, ric_describe_error(play->memory, problem));
    }

    bool is_loaded = problem == 0 && load_bytes(play, &bytes);

    ric_arena_resize(play->memory, bytes.items, 0);
    return is_loaded;
}
