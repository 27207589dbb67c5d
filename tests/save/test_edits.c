/* Content is edited at random. Each old save must then load to the same state or be refused, and `diff` must say that
   saves break exactly when some save is refused. */
#include "analysis/diff/diff.h"
#include "edits.h"
#include "game.h"
#include "save/format.h"

enum {
    ROUNDS = 4,
    EDITS_PER_ROUND = 150,
    GAMES = 8
};

/* ---- Games to save ---- */

/* The first game meddles with nothing, the second with everything, and the rest at random. */
typedef struct meddler {
    const ric_pack *pack;
    ric_world *world;
    ric_rng rng;
    int game;
} meddler;

static bool meddles(meddler *game)
{
    return game->game == 1 || (game->game > 1 && ric_rng_below(&game->rng, 3) == 0);
}

static int32_t any_value(meddler *game)
{
    return game->game == 1 ? 9 : (int32_t)ric_rng_below(&game->rng, 2);
}

#define MAYBE(call)                       \
    if (meddles(game)) {                  \
        ck_assert_int_eq((call), RIC_OK); \
    }

#define ID(kind, text) id_of(game->pack, RIC_KIND_##kind, text)

static void meddle_with_hal(meddler *game, ric_unit hal)
{
    ric_fighter *fighter = ric_unit_fighter(game->world, hal);

    MAYBE(ric_unit_set_attribute(game->world, hal, ID(ATTRIBUTE, "nerve"), any_value(game)));
    MAYBE(ric_unit_set_attribute(game->world, hal, ID(ATTRIBUTE, "luck"), any_value(game)));
    MAYBE(ric_unit_set_known(game->world, hal, ID(TECHNIQUE, "shout"), false));
    MAYBE(ric_unit_set_known(game->world, hal, ID(TECHNIQUE, "rest"), true));
    MAYBE(ric_unit_add_status(game->world, hal, ID(STATUS, "hasted"), 0));
    MAYBE(ric_unit_set_state(game->world, hal, ID(STATE, "dazed")));
    MAYBE(ric_wield(game->pack, fighter, ID(WEAPON, "torch")));
    MAYBE(ric_wear(game->pack, fighter, ID(ARMOR, "vest"), 0));
    MAYBE(ric_set_wound(game->pack, fighter, ric_find_part(game->pack, fighter->body, "shin"), 7));
    MAYBE(ric_sever(game->pack, fighter, ric_find_part(game->pack, fighter->body, "hand")));
}

static ric_world *play_game(const ric_pack *pack, int number, uint64_t seed)
{
    meddler *game = &(meddler){pack, NULL, ric_rng_seed(seed), number};
    ric_world *world = start_world(pack, (ric_world_desc){.scene = ID(SCENE, "fort"), .seed = seed, .extra_units = 2});
    ric_unit_desc visitor = {.creature = ID(CREATURE, "guard"),
                             .at = {7, 0},
                             .name = ID(UNIT_NAME, "visitor"),
                             .behavior = ID(BEHAVIOR, "sulk")};
    ric_unit_desc stranger = {.creature = ID(CREATURE, "thief"), .at = {7, 1}, .behavior = ID(BEHAVIOR, "brawl")};

    game->world = world;
    meddle_with_hal(game, ric_world_find_unit(world, ID(UNIT_NAME, "hal")));
    MAYBE(ric_world_add_unit(world, &visitor, NULL));
    MAYBE(ric_world_set_counter(world, ID(COUNTER, "score"), any_value(game)));
    MAYBE(ric_world_set_counter(world, ID(COUNTER, "arrows"), any_value(game)));
    MAYBE(ric_world_set_area(world, ID(AREA, "yard"), (ric_rect){{0, 0}, {1, 1}}));
    MAYBE(ric_world_set_area(world, ID(AREA, "cellar"), (ric_rect){{2, 2}, {2, 3}}));
    MAYBE(ric_world_set_terrain(world, (ric_square){8, 0}, ID(TERRAIN, "coals")));

    /* A behavior is saved only where it is not the creature's own. */
    MAYBE(ric_world_add_unit(world, &stranger, NULL));

    if (number > 1) {
        MAYBE(ric_world_remove_unit(world, ric_world_find_unit(world, ID(UNIT_NAME, "jem"))));
    }

    count_until(world, number == 1 ? 12 : 1 + ric_rng_below(&game->rng, 12), RIC_EVENT_NONE, 0);
    return world;
}

/* ---- Comparing ---- */

typedef struct versions {
    const ric_pack *packs[2];
    ric_world *worlds[2];
    const edits *made;
    const char *yaml;
} versions;

#define AGREE(condition) ck_assert_msg(condition, "not so after loading: %s\n%s", #condition, both->yaml)

/* What the designer meant an old id to become, which owes nothing to `was`. */
static ric_id successor(const versions *both, ric_kind kind, ric_id id)
{
    return id != 0
               ? ric_find(both->packs[NEWER], kind, edited_id(both->made, ric_id_text(both->packs[OLDER], kind, id)))
               : 0;
}

static bool is_successor(const versions *both, ric_kind kind, ric_id before, ric_id after)
{
    return after == successor(both, kind, before) && (before == 0) == (after == 0);
}

#define FOR_EACH_SURVIVOR(kind, before, after)                                              \
    for (ric_id before = 1, after; before <= ric_count(both->packs[OLDER], kind); before++) \
        if ((after = successor(both, kind, before)) != 0)

static uint32_t latch_of(const ric_world *world, ric_unit unit, ric_id trigger)
{
    ric_span triggers;
    const ric_latches *latches = ric_latches_of(world, unit, 0, &triggers);
    uint32_t index = trigger - triggers.first;

    return index < triggers.count ? latches[0] >> 2 * index & 3 : 0;
}

static void compare_latches(const versions *both, ric_unit unit)
{
    FOR_EACH_SURVIVOR(RIC_KIND_TRIGGER, before, after)
    {
        AGREE(latch_of(both->worlds[OLDER], unit, before) == latch_of(both->worlds[NEWER], unit, after));
    }
}

static void compare_fighters(const versions *both, const ric_fighter *was, const ric_fighter *is)
{
    AGREE(was->health == is->health && was->down == is->down && was->armor_count == is->armor_count);
    AGREE(is_successor(both, RIC_KIND_WEAPON, was->weapon, is->weapon));
    AGREE(is_successor(both, RIC_KIND_STANCE, was->stance, is->stance));

    for (ric_id part = 1; part <= was->part_count; part++) {
        const char *id = edited_id(both->made, ric_part(both->packs[OLDER], was->body, part).id_text);
        ric_id now = id != NULL ? ric_find_part(both->packs[NEWER], is->body, id) : 0;

        AGREE(ric_wound_of_part(was, part) == (now != 0 ? ric_wound_of_part(is, now) : 0));
        AGREE(ric_state_of_part(was, part) == (now != 0 ? ric_state_of_part(is, now) : RIC_PART_SOUND));
    }
}

static void compare_units(const versions *both, ric_unit unit)
{
    ric_world *const *worlds = both->worlds;
    ric_unit_info was = ric_unit_describe(worlds[OLDER], unit);
    ric_unit_info is = ric_unit_describe(worlds[NEWER], unit);

    AGREE(is_successor(both, RIC_KIND_CREATURE, was.creature, is.creature));
    AGREE(is_successor(both, RIC_KIND_UNIT_NAME, was.name, is.name));
    AGREE(is_successor(both, RIC_KIND_TEAM, was.team, is.team));
    AGREE(is_successor(both, RIC_KIND_STATE, was.state, is.state));
    AGREE(was.on_stage == is.on_stage && was.at.x == is.at.x && was.at.y == is.at.y && was.busy_beats == is.busy_beats);
    AGREE(ric_unit_statuses(worlds[OLDER], unit, NULL, 0) == ric_unit_statuses(worlds[NEWER], unit, NULL, 0));

    FOR_EACH_SURVIVOR(RIC_KIND_ATTRIBUTE, before, after)
    {
        AGREE(ric_unit_attribute(worlds[OLDER], unit, before) == ric_unit_attribute(worlds[NEWER], unit, after));
    }

    FOR_EACH_SURVIVOR(RIC_KIND_TECHNIQUE, before, after)
    {
        AGREE(ric_knows(worlds[OLDER], unit, before) == ric_knows(worlds[NEWER], unit, after));
    }

    compare_fighters(both, ric_unit_fighter(worlds[OLDER], unit), ric_unit_fighter(worlds[NEWER], unit));
    compare_latches(both, unit);
}

static void compare_worlds(const versions *both)
{
    ric_world *const *worlds = both->worlds;
    ric_square corner = {8, 0};

    AGREE(worlds[OLDER]->beat == worlds[NEWER]->beat && worlds[OLDER]->timer_count == worlds[NEWER]->timer_count);
    AGREE(is_successor(both, RIC_KIND_OUTCOME, worlds[OLDER]->outcome, worlds[NEWER]->outcome));
    AGREE(is_successor(both, RIC_KIND_TERRAIN, ric_world_terrain(worlds[OLDER], corner),
                       ric_world_terrain(worlds[NEWER], corner)));
    compare_latches(both, 0);

    FOR_EACH_SURVIVOR(RIC_KIND_COUNTER, before, after)
    {
        AGREE(ric_world_counter(worlds[OLDER], before) == ric_world_counter(worlds[NEWER], after));
    }

    FOR_EACH_SURVIVOR(RIC_KIND_AREA, before, after)
    {
        ric_rect was = {0};
        ric_rect is = {0};

        AGREE(ric_world_area(worlds[OLDER], before, &was) == ric_world_area(worlds[NEWER], after, &is));
        AGREE(ric_same_square(was.from, is.from) && ric_same_square(was.to, is.to));
    }

    /* No one is doubled, and no one who was removed comes back. */
    FOR_EACH_SURVIVOR(RIC_KIND_UNIT_NAME, before, after)
    {
        AGREE(ric_world_find_unit(worlds[OLDER], before) == ric_world_find_unit(worlds[NEWER], after));
    }

    for (ric_unit unit = 1; unit <= worlds[OLDER]->last_unit; unit++) {
        if (ric_unit_describe(worlds[OLDER], unit).creature != 0) {
            compare_units(both, unit);
        }
    }
}

/* Returns whether it was refused. */
static bool load_and_compare(versions *both, ric_world *saved)
{
    ric_save save = save_of(saved);
    ric_error error = ric_world_load(both->packs[NEWER], NULL, 0, &save, NULL);

    if (error == RIC_ERROR_MISSING_ID) {
        return true;
    }

    both->worlds[OLDER] = saved;
    both->worlds[NEWER] = loaded_world(both->packs[NEWER], save);
    compare_worlds(both);
    return false;
}

START_TEST(a_save_loads_as_it_was_or_is_refused_and_diff_says_which)
{
    const char *pattern = read_fixture("fort.pattern").bytes;
    edits none = no_edits(pattern);
    const char *original = write_edited(pattern, &none);
    int tried[2] = {0, 0}; /* by whether saves broke */

    for (int i = 0; i < EDITS_PER_ROUND; i++) {
        uint64_t seed = (uint64_t)_i * EDITS_PER_ROUND + (uint64_t)i;
        edits made = random_edits(pattern, seed);
        versions both = {.made = &made, .yaml = write_edited(pattern, &made)};
        comparison found = {.versions = {try_compiling(NULL, original), try_compiling(NULL, both.yaml)}};
        bool was_refused = false;

        /* Some things cannot be removed by deleting lines. */
        if (found.versions[NEWER]->diagnostics.errors == 0) {
            found.memory = found.versions[NEWER]->memory;
            both.packs[OLDER] = &found.versions[OLDER]->pack;
            both.packs[NEWER] = &found.versions[NEWER]->pack;
            ric_compare_definitions(&found);

            for (int game = 0; game < GAMES; game++) {
                was_refused |=
                    load_and_compare(&both, play_game(both.packs[OLDER], game, seed * GAMES + (uint64_t)game));
            }

            ck_assert_msg(was_refused == (found.breaking_count > 0), "diff is wrong, with %zu breaking:\n%s",
                          found.breaking_count, both.yaml);
            tried[was_refused]++;
        }

        free_compiled_content();
    }

    ck_assert_int_gt(tried[false], EDITS_PER_ROUND / 5);
    ck_assert_int_gt(tried[true], EDITS_PER_ROUND / 5);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    check_set_max_msg_size(1 << 14);
    tcase_add_loop_test(tests, a_save_loads_as_it_was_or_is_refused_and_diff_says_which, 0, ROUNDS);
}
