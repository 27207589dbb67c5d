#include "cli/io/inputs.h"

#include "base/content_limits.h"

#include <string.h>
#include <uv.h>

static uint64_t stamp_text(const char *text, uint64_t stamp)
{
    return ric_hash_bytes(text, strlen(text), stamp);
}

static void add_file(input_set *inputs, const char *path, path_facts facts, const char *fault)
{
    input_file file = {ric_arena_format(inputs->memory, "%s", path), inputs->count, facts, fault};

    inputs->stamp = stamp_text(fault != NULL ? fault : "", stamp_text(path, ric_hash_pair(inputs->stamp, facts.stamp)));
    PUSH(inputs->memory, &inputs->files, file);
}

static void add_error(input_set *inputs, const char *path, int error)
{
    add_file(inputs, path, (path_facts){.error = error}, ric_describe_error(inputs->memory, error));
}

static size_t add_folder(input_set *inputs, const char *path);

/* Returns how many YAML files it found, counting those already added. */
static size_t add_path(input_set *inputs, const char *path, bool was_named)
{
    path_facts facts = ric_look_at(path);

    if (facts.error != 0 && (was_named || ric_is_named_as_content(path) || facts.error == UV_EACCES)) {
        add_error(inputs, path, facts.error);
        return 1;
    }

    if (!facts.is_folder && !was_named && !(facts.is_regular && ric_is_named_as_content(path))) {
        return 0;
    }

    /* Overlapping inputs and symbolic links can lead to one file twice, or round in a circle. */
    if (ric_map_slot(inputs->memory, &inputs->seen, facts.identity)->number++ > 0) {
        return !facts.is_folder || was_named;
    }

    if (facts.is_folder) {
        return add_folder(inputs, path);
    }

    add_file(inputs, path, facts, NULL);
    return 1;
}

static size_t add_folder(input_set *inputs, const char *path)
{
    path_list names = {0};
    int error = ric_list_folder(inputs->memory, path, &names);
    size_t found = 0;

    if (error != 0) {
        add_error(inputs, path, error);
        return 1;
    }

    PUSH(inputs->memory, &inputs->folders, ric_arena_format(inputs->memory, "%s", path));

    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.') {
            found += add_path(inputs, ric_join_path(inputs->memory, path, names.items[i]), false);
        }
    }

    return found;
}

void ric_find_input(input_set *inputs, const char *path)
{
    path = ric_with_slashes(inputs->memory, path);

    if (add_path(inputs, path, true) == 0) {
        add_file(inputs, path, (path_facts){.is_folder = true}, "the folder has no .yaml or .yml file");
    }

    inputs->count++;
}

/* A pipe has no size beforehand, so this reads until the end or the limit. */
int ric_read_file(const char *path, buffer *bytes, size_t most)
{
    uv_fs_t request;
    char block[16384];
    uv_buf_t room = uv_buf_init(block, sizeof block);
    uv_file file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL);
    int got = 0;

    uv_fs_req_cleanup(&request);

    if (file < 0) {
        return file;
    }

    do {
        got = uv_fs_read(NULL, &request, file, &room, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
        ric_buffer_bytes(bytes, block, got > 0 ? (size_t)got : 0);
    } while (got > 0 && bytes->count <= most);

    (void)uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
    return got < 0 ? got : 0;
}

/* Returns false for one that is too large, after which the compiler takes no more. */
static bool read_input(input_set *inputs, const input_file *file, buffer *bytes, compiler *c)
{
    bool is_too_large = file->facts.size > MAX_FILE_SIZE;
    const char *fault = file->fault;

    ric_buffer_clear(bytes);

    if (fault == NULL && !is_too_large) {
        int error = ric_read_file(file->path, bytes, MAX_FILE_SIZE);

        fault = error != 0 ? ric_describe_error(inputs->memory, error) : NULL;
    }

    if (file->facts.is_regular) {
        inputs->text_stamp = ric_hash_bytes(ric_buffer_text(bytes), bytes->count, inputs->text_stamp + (fault != NULL));
    }

    if (c != NULL && fault != NULL) {
        ric_add_unreadable(c, file->path, fault);
    } else if (c != NULL) {
        ric_add_source(c, file->path, bytes->items, is_too_large ? MAX_FILE_SIZE + 1 : bytes->count, file->input);
    }

    return !is_too_large && bytes->count <= MAX_FILE_SIZE;
}

void ric_read_inputs(input_set *inputs, compiler *c)
{
    buffer bytes = {.memory = inputs->memory};

    for (size_t i = 0; i < inputs->files.count; i++) {
        const input_file *file = &inputs->files.items[i];

        /* Reading a pipe uses it up. */
        if ((c != NULL || file->facts.is_regular) && !read_input(inputs, file, &bytes, c)) {
            break;
        }
    }

    ric_arena_resize(inputs->memory, bytes.items, 0);
}

void ric_add_inputs(compiler *c, const char *const *paths, size_t count)
{
    input_set inputs = {.memory = c->memory};

    for (size_t i = 0; i < count; i++) {
        ric_find_input(&inputs, paths[i]);
    }

    ric_read_inputs(&inputs, c);
}
