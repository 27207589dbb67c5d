/* A place on the shelf holds a ric_waiting_job, and then a copy of the regions that belong to a running job. */
#include "world/shelf.h"

#include "pack/mem.h"
#include "world/queue.h"

static ric_waiting_job *place_on_shelf(const ric_world *world, uint32_t index)
{
    return (void *)((char *)ric_region_of(world, RIC_REGION_SHELF) + index * ric_size_of_waiting_job(&world->layout));
}

void ric_set_job_aside(ric_world *world)
{
    ric_waiting_job *waiting = place_on_shelf(world, world->waiting_jobs++);

    waiting->queue_count = world->queue_count - world->progress.reactions;
    world->progress.reactions = 0;
    waiting->progress = world->progress;
    waiting->last_blow = world->last_blow;
    waiting->chain = world->chain;
    memcpy(waiting + 1, ric_region_of(world, RIC_REGION_TARGETS), ric_size_of_job_regions(&world->layout));

    ric_shelve_jobs(world, waiting->queue_count);
    memset(&world->progress, 0, sizeof world->progress);
}

void ric_take_job_up(ric_world *world)
{
    const ric_waiting_job *waiting = place_on_shelf(world, --world->waiting_jobs);

    world->progress = waiting->progress;
    world->last_blow = waiting->last_blow;
    memcpy(ric_region_of(world, RIC_REGION_TARGETS), waiting + 1, ric_size_of_job_regions(&world->layout));
    ric_unshelve_jobs(world, waiting->queue_count);

    /* The reactions to each step are a chain of their own, so that a long march does not count as an endless one. */
    if (world->waiting_jobs == 0) {
        world->chain = waiting->chain;
    }
}
