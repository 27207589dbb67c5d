/* The queue moves up its array as jobs are taken from it, and slides back down to its floor when it meets the end. The
   jobs below the floor are those that have been set aside. */
#include "world/queue.h"

#include "pack/mem.h"

void ric_stop_world(ric_world *world, ric_error error, const ric_job *culprit)
{
    if (world->error != RIC_OK) {
        return;
    }

    bool has_trigger =
        culprit->kind == RIC_JOB_TRIGGER || culprit->kind == RIC_JOB_DELAYED || culprit->kind == RIC_JOB_USE;
    world->error = (uint8_t)error;
    world->blamed_trigger = has_trigger ? culprit->id : 0;
    world->blamed_technique = world->blamed_trigger == 0 ? culprit->order.technique : 0;
}

const ric_blow_facts *ric_blow_of_entry(const ric_world *world, const ric_job *entry)
{
    const ric_blow_facts *blow = (const void *)(entry + 1);

    return RIC_USES(world, BLOW_FACTS) && blow->end != RIC_END_NONE ? blow : NULL;
}

static void fill_entry(const ric_world *world, ric_job *entry, const ric_job *job, const ric_blow_facts *blow)
{
    *entry = *job;

    if (RIC_USES(world, BLOW_FACTS)) {
        *(ric_blow_facts *)(void *)(entry + 1) = blow != NULL ? *blow : (ric_blow_facts){0};
    }
}

static void slide_to_floor(ric_world *world)
{
    const ric_job *first = ric_queued_job(world, 0);

    world->queue_first = world->queue_floor;
    memmove(ric_queued_job(world, 0), first, (size_t)world->queue_count * world->layout.entry_size);
}

void ric_enqueue(ric_world *world, const ric_job *job, const ric_blow_facts *blow)
{
    if (world->queue_floor + world->queue_count == world->layout.max_jobs) {
        ric_stop_world(world, RIC_ERROR_QUEUE_FULL, job);
        return;
    }

    if (world->queue_count == 0 || world->queue_first + world->queue_count == world->layout.max_jobs) {
        slide_to_floor(world);
    }

    fill_entry(world, ric_queued_job(world, world->queue_count++), job, blow);
}

const ric_job *ric_dequeue(ric_world *world)
{
    const ric_job *entry = ric_queued_job(world, 0);

    world->queue_first++;
    world->queue_count--;

    return entry;
}

void ric_shelve_jobs(ric_world *world, uint32_t count)
{
    slide_to_floor(world);
    world->queue_floor += count;
    world->queue_first += count;
    world->queue_count -= count;
}

void ric_unshelve_jobs(ric_world *world, uint32_t count)
{
    world->queue_floor -= count;
    world->queue_first = world->queue_floor;
    world->queue_count = count;
}

void ric_start_timer(ric_world *world, const ric_job *job, const ric_blow_facts *blow, uint32_t due_beat)
{
    if (world->timer_count == world->layout.max_jobs) {
        ric_stop_world(world, RIC_ERROR_QUEUE_FULL, job);
        return;
    }

    ric_job *timer = ric_timer_at(world, world->timer_count++);

    fill_entry(world, timer, job, blow);
    timer->kind = RIC_JOB_DELAYED;
    timer->beats = due_beat;
}

void ric_queue_due_timers(ric_world *world)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < world->timer_count; i++) {
        const ric_job *timer = ric_timer_at(world, i);

        if (timer->beats <= world->beat) {
            ric_enqueue(world, timer, ric_blow_of_entry(world, timer));
        } else if (kept++ != i) {
            memcpy(ric_timer_at(world, kept - 1), timer, world->layout.entry_size);
        }
    }

    world->timer_count = kept;
}
