/* What the fuzzers that play share: packs that between them use every feature, and what must hold of any world. */
#ifndef FUZZ_PLAYGROUND_H
#define FUZZ_PLAYGROUND_H

#include "fuzz_packs.h"
#include "insist.h"

/* Half of all bytes give the shipped content, which has the longest fights. */
static inline const ric_pack *pack_for(uint8_t byte)
{
    static const ric_pack *const mechanics[] = {MECHANICS_PACKS};

    return byte < 128 ? &content_pack : mechanics[byte % (sizeof mechanics / sizeof *mechanics)];
}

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

#endif
