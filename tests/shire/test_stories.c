/* The stories come from the rules, not from where everyone happens to stand. Each is played with the company moved a
   few squares, and must still come to an end. The usual ending must stay the usual one, with its turning points. */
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
    int least_runs;            /* that must end so */
    const char *techniques[4]; /* that those runs use, in this order */
} story;

static const story stories[] = {
    {"old_man_willow", "old_man_willow/rescued", RUNS / 2, {"hypnosis", "lullaby", "wake_touch"}},
    {"old_man_willow_without_tom", "old_man_willow_without_tom/trapped", RUNS, {"hypnosis"}},
    {"barrow_downs", "barrow_downs/rescued", RUNS / 2, {"cold_grasp", "sing_the_rhyme", "banish_evil"}},
    {"barrow_downs_without_the_rhyme", "barrow_downs_without_the_rhyme/trapped", RUNS, {"cold_grasp"}},
    {"weathertop", "weathertop/escaped", RUNS / 2, {"light_fire", "morgul_blade", "defiance"}},
    {"weathertop_without_the_fire", "weathertop_without_the_fire/ring_taken", RUNS, {"dread", "morgul_blade"}},
    {"moria", "moria/escaped", RUNS / 2, {"break_bridge"}},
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

/* Says whether the story had its usual ending. */
static bool play_story(const ric_pack *pack, const story *told, uint64_t seed)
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

    ck_assert_msg(step.outcome != 0, "seed %d has no ending", (int)desc.seed);
    if (strcmp(ric_id_text(pack, RIC_KIND_OUTCOME, step.outcome), told->outcome) != 0) {
        return false;
    }

    ck_assert_msg(*awaited == NULL, "seed %d has no %s", (int)desc.seed, *awaited);

    return true;
}

START_TEST(a_story_plays_out_from_other_squares)
{
    const ric_pack *pack = compile_pack("content/shire", NULL);
    int usual = 0;

    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        usual += play_story(pack, &stories[_i], seed);
    }

    ck_assert_int_ge(usual, stories[_i].least_runs);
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
