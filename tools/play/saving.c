/* Keeps one saved game in a file, and carries the game to a new pack by way of a save in memory. */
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

/* The caller frees the bytes, even after an error. */
static ric_error save_to_memory(game *play, char **bytes, size_t *length)
{
    /* Otherwise the save would give them up for good. */
    control_released(play, true);
    ric_world_save(play->world, NULL, 0, length);
    *bytes = ric_arena_resize(play->memory, NULL, *length + 1);

    ric_error error = ric_world_save(play->world, *bytes, *length, length);

    control_released(play, false);
    return error;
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

    char *bytes = NULL;
    ric_error error = save_to_memory(play, &bytes, &length);
    output_file file = {play->save_path, bytes, length};
    const char *problem = error != RIC_OK ? ric_error_text(error) : ric_replace_files(play->memory, &file, 1);

    if (problem != NULL) {
        notify(play, "Not saved: %s.", problem);
    } else {
        notify(play, "Saved to '%s'.", play->save_path);
    }

    ric_arena_resize(play->memory, bytes, 0);
}

/* If it fails, the notice starts with `refusal`. */
static bool load_bytes(game *play, const ric_pack *pack, const ric_save *save, const char *refusal)
{
    ric_load_report report;
    ric_error error = ric_world_load(pack, NULL, 0, save, &report);

    if (error == RIC_ERROR_MISSING_ID) {
        notify(play, "%s: the content no longer has '%s'.", refusal, report.id);
        return false;
    }

    if (error != RIC_ERROR_NO_ROOM) {
        notify(play, "%s: %s.", refusal, ric_error_text(error));
        return false;
    }

    /* Room was all that it lacked, so this cannot fail. */
    ric_world *world = ric_arena_resize(play->memory, NULL, report.size);

    ric_world_load(pack, world, report.size, save, NULL);
    replace_world(play, world);
    return true;
}

bool load_game(game *play)
{
    buffer bytes = {.memory = play->memory};
    int problem = read_save(play, &bytes);

    if (problem != 0) {
        notify(play, "Cannot load '%s': %s.", play->save_path, ric_describe_error(play->memory, problem));
    }

    ric_save save = {.bytes = bytes.items, .length = bytes.count};
    const char *refusal = ric_arena_format(play->memory, "Cannot load '%s'", play->save_path);
    bool is_loaded = problem == 0 && load_bytes(play, play->pack, &save, refusal);

    if (is_loaded) {
        notify(play, "Loaded '%s'.", play->save_path);
    }

    ric_arena_resize(play->memory, bytes.items, 0);
    return is_loaded;
}

static ric_id same_id_in(const ric_pack *pack, const game *play, ric_kind of, ric_id id)
{
    return ric_find_stable(pack, of, ric_stable_id(play->pack, of, id));
}

bool move_to_pack(game *play, const ric_pack *pack)
{
    char *bytes = NULL;
    size_t length = 0;
    size_t log_count = play->log_count;
    ric_error error = save_to_memory(play, &bytes, &length);
    bool is_moved =
        error == RIC_OK && load_bytes(play, pack, &(ric_save){.bytes = bytes, .length = length}, "Not reloaded");

    if (error != RIC_OK) {
        notify(play, "Not reloaded: %s.", ric_error_text(error));
    }

    if (is_moved) {
        play->cast.team = same_id_in(pack, play, RIC_KIND_TEAM, play->cast.team);
        play->cast.unit_name = same_id_in(pack, play, RIC_KIND_UNIT_NAME, play->cast.unit_name);
        play->pack = pack;
        play->log_count = log_count;
        notify(play, "Reloaded.");
    }

    ric_arena_resize(play->memory, bytes, 0);
    return is_moved;
}
