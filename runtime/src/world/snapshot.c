/* A snapshot is a head that says which worlds it fits, the state block, and the game's waiting requests. */
#include "world/snapshot.h"

#include "pack/mem.h"
#include "world/stage.h"
#include "world/trigger.h"
#include "world/watch.h"

typedef struct snapshot_head {
    uint64_t fingerprint;
    uint32_t shape[6]; /* all that decides where things lie */
    uint32_t timer_count;
    uint32_t request_count;
} snapshot_head;

static snapshot_head head_of_snapshot(const ric_world *world)
{
    const ric_layout *layout = &world->layout;
    snapshot_head head = {
        world->pack->fingerprint,
        {world->scene, layout->width, layout->height, layout->max_units, layout->max_statuses, layout->max_jobs},
        world->timer_count,
        world->queue_count};

    return head;
}

static size_t offset_in_state(const ric_world *world, ric_region region)
{
    return world->layout.regions[region] - RIC_STATE_OFFSET;
}

static size_t size_with_timers(const ric_world *world, uint32_t timer_count)
{
    return offset_in_state(world, RIC_REGION_TIMERS) + (size_t)timer_count * world->layout.entry_size;
}

static size_t size_of_requests(const ric_world *world, const snapshot_head *head)
{
    return (size_t)head->request_count * world->layout.entry_size;
}

size_t ric_state_size(const ric_world *world)
{
    return size_with_timers(world, world->timer_count);
}

static void mark_squares_of_units(ric_world *world, bool taken)
{
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        if (ric_is_on_stage(world, unit)) {
            ric_mark_squares_of(world, unit, taken);
        }
    }
}

static void lay_terrain_again(ric_world *world)
{
    ric_square square;

    for (square.y = 0; square.y < world->layout.height; square.y++) {
        for (square.x = 0; square.x < world->layout.width; square.x++) {
            ric_put_terrain(world, square, ric_world_terrain(world, square));
        }
    }
}

void ric_adopt_state(ric_world *world, const void *state, size_t size)
{
    /* Terrain seldom changes, and comparing it costs far less than laying it. */
    bool has_new_terrain = size > offset_in_state(world, RIC_REGION_TERRAIN) &&
                           memcmp(ric_region_of(world, RIC_REGION_TERRAIN),
                                  (const char *)state + offset_in_state(world, RIC_REGION_TERRAIN),
                                  (size_t)world->layout.width * world->layout.height * sizeof(ric_id)) != 0;

    mark_squares_of_units(world, false);
    memcpy((char *)world + RIC_STATE_OFFSET, state, size);
    if (has_new_terrain) {
        lay_terrain_again(world);
    }
    mark_squares_of_units(world, true);

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        world->auras |= world->units[unit].auras;
        world->carried_cues |= world->units[unit].cues;
        if (ric_is_crowded(world)) {
            ric_notice_refreshed(world, unit);
        }
    }

    ric_notice_anything(world);
    memset((char *)world + RIC_PASSING_OFFSET, 0, RIC_STATE_OFFSET - RIC_PASSING_OFFSET);
}

ric_error ric_world_snapshot(const ric_world *world, void *bytes, size_t capacity, size_t *length)
{
    if (length == NULL) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (world->error != RIC_OK || world->paused) {
        return world->paused ? RIC_ERROR_BUSY : RIC_ERROR_ENDED;
    }

    snapshot_head head = head_of_snapshot(world);
    size_t state_size = ric_state_size(world);

    *length = sizeof head + state_size + size_of_requests(world, &head);
    if (bytes == NULL || capacity < *length) {
        return RIC_ERROR_NO_ROOM;
    }

    char *state = (char *)bytes + sizeof head;

    memcpy(bytes, &head, sizeof head);
    memcpy(state, (const char *)world + RIC_STATE_OFFSET, state_size);
    memcpy(state + state_size, ric_queued_job(world, 0), size_of_requests(world, &head));

    return RIC_OK;
}

ric_error ric_world_restore(ric_world *world, const void *bytes, size_t length)
{
    snapshot_head own = head_of_snapshot(world);
    snapshot_head head;
    if (bytes == NULL || length < sizeof head) {
        return RIC_ERROR_BAD_SNAPSHOT;
    }

    memcpy(&head, bytes, sizeof head);

    const char *state = (const char *)bytes + sizeof head;
    size_t state_size = size_with_timers(world, head.timer_count);
    if (head.fingerprint != own.fingerprint || memcmp(head.shape, own.shape, sizeof head.shape) != 0 ||
        length < sizeof head + state_size + size_of_requests(world, &head)) {
        return RIC_ERROR_BAD_SNAPSHOT;
    }

    ric_adopt_state(world, state, state_size);
    memcpy(ric_region_of(world, RIC_REGION_QUEUE), state + state_size, size_of_requests(world, &head));
    world->queue_count = head.request_count;

    return RIC_OK;
}
