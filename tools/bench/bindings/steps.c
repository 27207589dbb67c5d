/* Usage: steps SEEDS READS. It prints the steps, the damage that it read, and the seconds. See run.py. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int count, char **arguments)
{
    ric_world *world = malloc(GAME_WORLD_SIZE);
    char *start = malloc(GAME_WORLD_SIZE);
    uint64_t seeds = count == 3 ? strtoull(arguments[1], NULL, 10) : 0;
    bool reads = count == 3 && arguments[2][0] == '1';
    size_t length = 0;

    ric_world_init(&game_pack, world, GAME_WORLD_SIZE, &(ric_world_desc){.scene = GAME_SCENE_BRIDGE});
    ric_world_snapshot(world, start, GAME_WORLD_SIZE, &length);

    for (int round = 0; round < 2; round++) {
        clock_t began = clock();
        long steps = 0;
        long damage = 0;

        for (uint64_t seed = 1; seed <= seeds; seed++) {
            ric_step step = {0};

            ric_world_restore(world, start, length);
            ric_world_reseed(world, seed);

            for (; step.status != RIC_STEP_ENDED && step.beat < 100; steps++) {
                step = ric_world_step(world);

                for (uint32_t i = 0; reads && i < step.event_count; i++) {
                    damage += step.events[i].result.damage;
                }
            }
        }

        if (round == 1) {
            printf("%ld %ld %f\n", steps, damage, (double)(clock() - began) / CLOCKS_PER_SEC);
        }
    }

    free(start);
    free(world);
    return 0;
}
