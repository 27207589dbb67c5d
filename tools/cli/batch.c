/* Runs differ in length, so threads take a few seeds at a time from one counter rather than a fixed share. Each has an
   arena, a world and a tally of its own; they share only that counter and the pack, which is read-only. */
#include "cli/batch.h"

#include <inttypes.h>
#include <uv.h>

enum {
    MOST_SEEDS_AT_ONCE = 16,
    TURNS_FOR_EACH_JOB = 64
};

typedef struct seed_counter {
    uv_mutex_t lock;
    uint64_t started;
} seed_counter;

typedef struct worker {
    const batch *work;
    seed_counter *counter;
    bool reports;
    uv_thread_t thread;
    arena memory;
    tally *sums;
    bool ran_out_of_memory;
} worker;

/* Returns how many had been taken before. */
static uint64_t take_seeds(seed_counter *counter, uint64_t count)
{
    uv_mutex_lock(&counter->lock);

    uint64_t first = counter->started;

    counter->started += count;
    uv_mutex_unlock(&counter->lock);
    return first;
}

static void play_seeds(void *context)
{
    worker *self = context;
    const batch *work = self->work;
    playback played = {.memory = &self->memory};
    uint64_t share = work->runs / work->jobs / TURNS_FOR_EACH_JOB + 1;
    uint64_t stride = share < MOST_SEEDS_AT_ONCE ? share : MOST_SEEDS_AT_ONCE;

    self->sums = ric_tally_new(&self->memory, work->plan);

    for (uint64_t first; (first = take_seeds(self->counter, stride)) < work->runs;) {
        uint64_t left = work->runs - first;

        if (self->reports && is_progress_due(work->meter)) {
            show_progress(work->meter, "%s%" PRIu64 " of %" PRIu64 " runs (%" PRIu64 "%%)", work->label, first,
                          work->runs, first * 100 / work->runs);
        }

        ric_tally_seeds(self->sums, &played, work->first_seed + first, left < stride ? left : stride);
    }
}

/* A jump cannot cross threads, so each catches its own lack of memory, and leaves the others no seeds. */
static void run_worker(void *context)
{
    worker *self = context;

    if (!ric_arena_try(&self->memory, play_seeds, self)) {
        self->ran_out_of_memory = true;
        take_seeds(self->counter, self->work->runs);
    }
}

uint32_t count_cores(void)
{
    unsigned cores = uv_available_parallelism();

    return cores < MOST_JOBS ? cores : MOST_JOBS;
}

tally *run_batch(arena *memory, const batch *work)
{
    size_t count = work->jobs < work->runs ? work->jobs : (size_t)work->runs;
    worker *workers = NEW_ARRAY(memory, worker, count);
    tally *total = ric_tally_new(memory, work->plan);
    seed_counter counter = {.started = 0};
    bool is_whole = true;

    if (uv_mutex_init(&counter.lock) != 0) {
        ric_arena_fail(memory);
    }

    for (size_t i = 0; i < count; i++) {
        workers[i] = (worker){.work = work, .counter = &counter, .reports = i == 0};

        if (i > 0 && uv_thread_create(&workers[i].thread, run_worker, &workers[i]) != 0) {
            count = i;
        }
    }

    run_worker(&workers[0]);

    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            (void)uv_thread_join(&workers[i].thread);
        }

        is_whole &= !workers[i].ran_out_of_memory;

        if (is_whole) {
            ric_tally_merge(total, workers[i].sums);
        }

        ric_arena_free(&workers[i].memory);
    }

    uv_mutex_destroy(&counter.lock);

    if (!is_whole) {
        ric_arena_fail(memory);
    }

    return total;
}
