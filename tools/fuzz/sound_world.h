/* What must hold of any world. */
#ifndef FUZZ_SOUND_WORLD_H
#define FUZZ_SOUND_WORLD_H

#include "insist.h"
#include "ricasso.h"

/* A world is one block, inside which no sanitizer can see. So the map must agree with the units. */
static inline void check_squares(const ric_world *world)
{
    ric_world_info info = ric_world_describe(world);
    int32_t taken = 0;

    for (int i = 0; i < info.grid.width * info.grid.height; i++) {
        taken += (info.grid.squares[i] & info.grid.taken) != 0;
    }

    for (ric_unit unit = 1; unit <= info.last_unit; unit++) {
        ric_unit_info about = ric_unit_describe(world, unit);

        for (int i = 0; about.on_stage && i < about.size * about.size; i++) {
            ric_square at = {(int16_t)(about.at.x + i % about.size), (int16_t)(about.at.y + i / about.size)};

            insist(at.x >= 0 && at.x < info.grid.width && at.y >= 0 && at.y < info.grid.height);
            insist((info.grid.squares[at.y * info.grid.width + at.x] & (info.grid.taken | info.grid.solid)) ==
                   info.grid.taken);
            insist(ric_world_unit_at(world, at) == unit);
            taken--;
        }
    }

    insist(taken == 0);
}

/* Its save must load, as the same game. */
static inline void check_save(const ric_world *world)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_load_report report;
    size_t length = 0;

    if (ric_world_save(world, NULL, 0, &length) != RIC_ERROR_NO_ROOM) {
        return;
    }

    void *bytes = malloc(length);
    ric_save save = {bytes, length, false};

    insist(ric_world_save(world, bytes, length, NULL) == RIC_OK);
    insist(ric_world_load(pack, NULL, 0, &save, &report) == RIC_ERROR_NO_ROOM);

    ric_world *loaded = malloc(report.size);

    insist(ric_world_load(pack, loaded, report.size, &save, NULL) == RIC_OK);
    insist(ric_world_hash(loaded) == ric_world_hash(world));

    free(loaded);
    free(bytes);
}

#endif
