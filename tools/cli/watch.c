/* Watching is by polling, which works alike on every system, on shared folders, and with editors that save by
   renaming. Each look is compared with what the last run itself saw, so that no change can fall between the two.

   A look costs one stat for each file. Times can be too coarse to show a change, so every so often it reads the files
   too. After a failure it also takes in the outputs, since the mistake may lie there. */
#include "cli/watch.h"

#include "cli/io/outputs.h"

#include <string.h>
#include <uv.h>

enum {
    MILLISECONDS_BETWEEN_LOOKS = 100,
    LOOKS_BETWEEN_READINGS = 10
};

typedef struct watcher {
    invocation run; /* the last one; its arena lasts until the next */
    arena run_memory;
    int status;

    arena look_memory;
    bool reads;
    uint64_t input_stamp;
    uint64_t text_stamp;
    uint64_t output_stamp;
} watcher;

/* Only as a power of two, since other programs write to the disk too. */
static uint64_t free_space_at(const char *folder)
{
    uv_fs_t request;
    uint64_t blocks = uv_fs_statfs(NULL, &request, folder, NULL) == 0 ? ((uv_statfs_t *)request.ptr)->f_bavail : 0;
    uint64_t power = 0;

    uv_fs_req_cleanup(&request);

    for (; blocks > 0; blocks /= 2) {
        power++;
    }

    return power;
}

/* What stands at the path, and at the nearest name above it that exists. */
static uint64_t stamp_of_output(arena *memory, const char *path)
{
    const char *resolved = ric_resolve_path(memory, path);

    if (resolved == NULL) {
        return 0;
    }

    path_facts own = ric_look_at(resolved);
    const char *above = ric_folder_of(memory, resolved);

    while (ric_look_at(above).error != 0 && strcmp(above, ric_folder_of(memory, above)) != 0) {
        above = ric_folder_of(memory, above);
    }

    path_facts folder = ric_look_at(above);
    const uint64_t marks[] = {own.stamp,        (uint64_t)own.error, folder.identity,
                              folder.is_folder, folder.access,       free_space_at(above)};

    return ric_hash_bytes(marks, sizeof marks, ric_hash_bytes(resolved, strlen(resolved), 0));
}

static void look(void *context)
{
    watcher *self = context;
    invocation fresh = {
        .memory = &self->look_memory, .operands = self->run.operands, .operand_count = self->run.operand_count};

    self->input_stamp = inputs_of(&fresh)->stamp;
    self->output_stamp = 0;

    if (self->reads) {
        ric_read_inputs(&fresh.inputs, NULL);
        self->text_stamp = fresh.inputs.text_stamp;
    }

    for (size_t i = 0; i < self->run.outputs.count && self->status != STATUS_OK; i++) {
        const char *path = self->run.outputs.items[i];

        self->output_stamp =
            ric_hash_pair(self->output_stamp, ric_is_stream(path) ? 0 : stamp_of_output(fresh.memory, path));
    }
}

/* A look that runs out of memory sees nothing new. */
static void take_look(watcher *self, bool reads)
{
    self->reads = reads;
    (void)ric_arena_try(&self->look_memory, look, self);
    ric_arena_free(&self->look_memory);
}

/* Waits for something to differ and then hold still, so that a file is not read while it is half saved. */
static void await_change(watcher *self)
{
    const input_set *seen = &self->run.inputs;
    uint64_t outputs_seen = self->output_stamp;

    for (unsigned looks = 1;; looks++) {
        uint64_t before = ric_hash_pair(self->input_stamp, self->output_stamp);

        uv_sleep(MILLISECONDS_BETWEEN_LOOKS);
        take_look(self, looks % LOOKS_BETWEEN_READINGS == 0 && self->run.compiled != NULL);

        bool differs = self->input_stamp != seen->stamp || self->output_stamp != outputs_seen ||
                       (self->reads && self->text_stamp != seen->text_stamp);

        if (differs && before == ric_hash_pair(self->input_stamp, self->output_stamp)) {
            return;
        }
    }
}

static void run_command(void *context)
{
    watcher *self = context;

    /* A command may refuse its options before it looks for its inputs. */
    inputs_of(&self->run);
    self->status = self->run.command->run(&self->run);
}

static void run_once(watcher *self, const invocation *call)
{
    if (ric_is_terminal(stdout) && ric_is_terminal(stderr)) {
        (void)fputs("\033[H\033[2J", stdout);
        (void)fflush(stdout);
    }

    ric_arena_free(&self->run_memory);
    self->run = *call;
    self->run.memory = &self->run_memory;

    if (!ric_arena_try(&self->run_memory, run_command, self)) {
        self->status = report_no_memory();

        /* What was being built may be in pieces. */
        ric_arena_free(&self->run_memory);
        self->run.outputs.count = 0;
        self->run.compiled = NULL;
    }
}

int watch(const invocation *call)
{
    watcher self = {0};

    for (;;) {
        run_once(&self, call);
        take_look(&self, false);

        if (fflush(stdout) != 0) {
            ric_arena_free(&self.run_memory);
            return STATUS_USAGE;
        }

        (void)fprintf(stderr, "%s. Watching for changes; Ctrl-C stops.\n",
                      self.status == STATUS_OK ? "Done" : "Failed");
        await_change(&self);
    }
}
