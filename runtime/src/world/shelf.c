/* A place on the shelf holds a ric_waiting_job, and then a copy of the regions that belong to a running job. */
#include "world/shelf.h"

#include "pack/mem.h"
#include "world/queue.h"

static ric_waiting_job *place_on_shelf(const ric_world *world, uint32_t index)
{
    return (void *)((char *)ric_region_of(world, RIC_REGION_SHELF) + index * ric_size_of_waiting_job(&world->layout));
}

static void copy_stretch(const ric_world *world, char *to, const char *from, ric_region region, size_t start,
                         size_t end)
{
    size_t offset = world->layout.regions[region] - world->layout.regions[RIC_REGION_TARGETS] + start;

    memcpy(to + offset, from + offset, end - start);
}

/* The regions have room for every unit, and a job seldom uses much of that. */
static void copy_what_job_uses(const ric_world *world, void *to, const void *from)
{
    const ric_progress *progress = &world->progress;

    copy_stretch(world, to, from, RIC_REGION_TARGETS, 0, progress->target_count * sizeof(ric_unit));
    copy_stretch(world, to, from, RIC_REGION_CHOSEN, 0, progress->chosen_count * sizeof(uint64_t));
    copy_stretch(world, to, from, RIC_REGION_TRAIL, 0, progress->walk.trail.length);
    copy_stretch(world, to, from, RIC_REGION_NOTES, progress->first_noted * sizeof(ric_unit_note),
                 (progress->last_noted + 1U) * sizeof(ric_unit_note));
}

void ric_set_job_aside(ric_world *world)
{
    ric_waiting_job *waiting = place_on_shelf(world, world->waiting_jobs++);

    waiting->queue_count = world->queue_count - world->progress.reactions;
    world->progress.reactions = 0;
    waiting->progress = world->progress;
    waiting->last_blow = world->last_blow;
    waiting->chain = world->chain;
    copy_what_job_uses(world, waiting + 1, ric_region_of(world, RIC_REGION_TARGETS));

    ric_shelve_jobs(world, waiting->queue_count);
    memset(&world->progress, 0, sizeof world->progress);
}

void ric_take_job_up(ric_world *world)
{
    const ric_waiting_job *waiting = place_on_shelf(world, --world->waiting_jobs);

    world->progress = waiting->progress;
    world->last_blow = waiting->last_blow;
    copy_what_job_uses(world, ric_region_of(world, RIC_REGION_TARGETS), waiting + 1);
    ric_unshelve_jobs(world, waiting->queue_count);

    /* The reactions to each step are a chain of their own, so that a long march does not count as an endless one. */
    if (world->waiting_jobs == 0) {
        world->chain = waiting->chain;
    }
}
