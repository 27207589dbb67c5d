/* Runs differ in length, so threads take a few seeds at a time from one counter rather than a fixed share. Each has an
   arena, a world and a tally of its own; they share only that counter and the pack, which is read-only. */
#include "analysis/simulate/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

enum {
    MOST_SEEDS_AT_ONCE = 16,
    TURNS_FOR_EACH_JOB = 64,
    MILLISECONDS_BETWEEN_REPORTS = 100
};

typedef struct worker {
    const batch *work;
    _Atomic uint64_t *started;
    bool reports;
    pthread_t thread;
    arena memory;
    tally *sums;
    bool ran_out_of_memory;
} worker;

static uint64_t milliseconds_now(void)
{
    struct timespec now;

    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static void play_seeds(worker *self)
{
    const batch *work = self->work;
    playback played = {.memory = &self->memory};
    uint64_t share = work->runs / work->jobs / TURNS_FOR_EACH_JOB + 1;
    uint64_t stride = share < MOST_SEEDS_AT_ONCE ? share : MOST_SEEDS_AT_ONCE;
    uint64_t last_report = milliseconds_now();

    self->sums = ric_tally_new(&self->memory, work->plan);

    for (uint64_t first; (first = atomic_fetch_add(self->started, stride)) < work->runs;) {
        if (self->reports && milliseconds_now() - last_report >= MILLISECONDS_BETWEEN_REPORTS) {
            work->show_progress(first, work->runs);
            last_report = milliseconds_now();
        }

        for (uint64_t i = first; i < first + stride && i < work->runs; i++) {
            ric_tally_run(self->sums, &played, work->first_seed + i);
        }
    }
}

/* A jump cannot cross threads, so each catches its own lack of memory. */
static void *run_worker(void *context)
{
    worker *self = context;
    jmp_buf out_of_memory;

    self->memory.on_failure = &out_of_memory;

    if (setjmp(out_of_memory) == 0) {
        play_seeds(self);
    } else {
        self->ran_out_of_memory = true;
        atomic_store(self->started, self->work->runs);
    }

    self->memory.on_failure = NULL;
    return NULL;
}

tally *ric_run_batch(arena *memory, const batch *work)
{
    size_t count = work->jobs < work->runs ? work->jobs : (size_t)work->runs;
    worker *workers = NEW_ARRAY(memory, worker, count);
    tally *total = ric_tally_new(memory, work->plan);
    _Atomic uint64_t started = 0;
    bool is_whole = true;

    for (size_t i = 0; i < count; i++) {
        workers[i] = (worker){.work = work, .started = &started, .reports = i == 0 && work->show_progress != NULL};

        if (i > 0 && pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) != 0) {
            count = i;
        }
    }

    run_worker(&workers[0]);

    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            (void)pthread_join(workers[i].thread, NULL);
        }

        is_whole &= !workers[i].ran_out_of_memory;

        if (is_whole) {
            ric_tally_merge(total, workers[i].sums);
        }

        ric_arena_free(&workers[i].memory);
    }

    if (!is_whole) {
        ric_arena_fail(memory);
    }

    return total;
}
