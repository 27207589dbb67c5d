/* The stories come from the rules, not from where everyone happens to stand. Each is played with the company moved a
   few squares, and must still have its turning points and its ending. */
#include "ricasso/world.h"
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"
#include "world/stage.h"

#include <stdlib.h>
#include <string.h>

#define RUNS 200
#define MOST_SHIFT 3
#define MOST_BEATS 100

typedef struct story {
    const char *scene;
    const char *outcome;
    const char *techniques[4]; /* that must be used, in this order */
} story;

static const story stories[] = {
    {"old_man_willow", "old_man_willow/rescued", {"hypnosis", "lullaby", "wake_touch"}},
    {"old_man_willow_without_tom", "old_man_willow_without_tom/trapped", {"hypnosis"}},
    {"barrow_downs", "barrow_downs/rescued", {"cold_grasp", "banish_evil", "flee"}},
    {"barrow_downs_without_the_rhyme", "barrow_downs_without_the_rhyme/trapped", {"cold_grasp"}},
    {"weathertop", "weathertop/escaped", {"light_fire", "morgul_blade", "defiance"}},
    {"weathertop_without_the_fire", "weathertop_without_the_fire/trapped", {"dread"}},
    {"moria", "moria/escaped", {"break_bridge"}},
};

static void scatter_company(ric_world *world, ric_id company, uint64_t *luck)
{
    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_info info = ric_unit_describe(world, unit);
        ric_square square = {(int16_t)(info.at.x + random_between(luck, -MOST_SHIFT, MOST_SHIFT)),
                             (int16_t)(info.at.y + random_between(luck, -MOST_SHIFT, MOST_SHIFT))};

        if (info.on_stage && info.team == company && ric_find_room(world, 1, &square)) {
            ric_put_unit(world, unit, square);
        }
    }
}

static void play_story(const ric_pack *pack, const story *told, uint64_t seed)
{
    ric_world_desc desc = {.scene = id_of(pack, RIC_KIND_SCENE, told->scene), .seed = seed};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);
    const char *const *awaited = told->techniques;
    ric_step step;

    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);
    scatter_company(world, id_of(pack, RIC_KIND_TEAM, "company"), &seed);

    do {
        step = ric_world_step(world);
        for (const ric_event *event = step.events; event < step.events + step.event_count; event++) {
            if (*awaited != NULL && event->type == RIC_EVENT_TECHNIQUE &&
                strcmp(ric_id_text(pack, RIC_KIND_TECHNIQUE, event->id), *awaited) == 0) {
                awaited++;
            }
        }
    } while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED && step.beat < MOST_BEATS);
    free(world);

    const char *outcome = ric_id_text(pack, RIC_KIND_OUTCOME, step.outcome);
    ck_assert_msg(strcmp(outcome, told->outcome) == 0, "seed %d ends in '%s'", (int)desc.seed, outcome);
    ck_assert_msg(*awaited == NULL, "seed %d has no %s", (int)desc.seed, *awaited);
}

START_TEST(a_story_plays_out_from_other_squares)
{
    const ric_pack *pack = compile_pack("content/shire", NULL);

    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        play_story(pack, &stories[_i], seed);
    }
}
END_TEST

START_TEST(nobody_has_health_and_nothing_strikes)
{
    const ric_pack *pack = compile_pack("content/shire", NULL);

    for (ric_id creature = 1; creature <= ric_count(pack, RIC_KIND_CREATURE); creature++) {
        ck_assert_uint_eq(RIC_ROWS(pack, creatures)[creature].health, 0);
    }
    for (ric_id technique = 1; technique <= ric_count(pack, RIC_KIND_TECHNIQUE); technique++) {
        ck_assert(!(RIC_ROWS(pack, uses)[technique].flags & RIC_USE_STRIKES));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_story_plays_out_from_other_squares, 0, COUNT_OF(stories));
    tcase_add_test(tests, nobody_has_health_and_nothing_strikes);
}
