/* Times picks on the humanoid against their baselines, all in one run.

   The sides take turns over many short rounds, and each reports its best round, so that a busy machine slows none of
   them more than another. Before timing anything, it checks that the float baseline lands blows where the runtime does.
 */
#include "content.h"
#include "pick/floats.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Enough contexts that a branch predictor cannot learn their order. */
enum {
    CONTEXTS = 1 << 15,
    ROUNDS = 200,
    SLOTS = CONTENT_MAX_PARTS + 1
};

typedef struct bench {
    ric_attack attacks[CONTEXTS];
    ric_defender defenders[CONTEXTS];
    float_tables *floats;
    ric_sampler_slot slots[SLOTS];
    ric_sampler sampler;
    gsl_ran_discrete_t *discrete;
    gsl_rng *twister;
    gsl_rng *tausworthe;
    ric_rng rng;
} bench;

#define ANY_OF(choices, rng) (choices)[ric_rng_below(rng, sizeof(choices) / sizeof((choices)[0]))]

/* The fifth attack is a called shot. */
static void make_contexts(bench *state, uint32_t attack_count)
{
    static const ric_id attacks[] = {CONTENT_TECHNIQUE_THRUST, CONTENT_TECHNIQUE_DOWNWARD_SLASH,
                                     CONTENT_TECHNIQUE_LEG_SWEEP, CONTENT_TECHNIQUE_WILD_SWING,
                                     CONTENT_TECHNIQUE_HOOK_THE_KNEE};
    static const ric_id defenses[] = {0, CONTENT_TECHNIQUE_HIGH_GUARD, CONTENT_TECHNIQUE_LOW_GUARD,
                                      CONTENT_TECHNIQUE_HANGING_GUARD, CONTENT_TECHNIQUE_THRUST};
    static const ric_id footwork[] = {0, CONTENT_TECHNIQUE_STEP_IN, CONTENT_TECHNIQUE_STEP_BACK,
                                      CONTENT_TECHNIQUE_CROUCH};
    static const ric_id stances[] = {CONTENT_STANCE_STANDING_FRONTWISE, CONTENT_STANCE_RIGHT_LEAD};
    ric_rng *rng = &state->rng;

    for (int i = 0; i < CONTEXTS; i++) {
        state->attacks[i].technique = attacks[ric_rng_below(rng, attack_count)];
        state->attacks[i].angle = (ric_angle)(1 + ric_rng_below(rng, RIC_ANGLE_COUNT - 1));
        state->defenders[i].stance = ANY_OF(stances, rng);
        state->defenders[i].technique = ANY_OF(defenses, rng);
        state->defenders[i].footwork = ANY_OF(footwork, rng);
        state->defenders[i].grip = (ric_id)(1 + ric_rng_below(rng, CONTENT_COUNT_GRIP));
        state->defenders[i].left_handed = ric_rng_below(rng, 10) == 0;
    }
}

static void prepare_samplers(bench *state)
{
    const ric_attack slash = {CONTENT_TECHNIQUE_DOWNWARD_SLASH, RIC_ANGLE_INSIDE};
    const ric_defender knight = {.body = CONTENT_BODY_HUMANOID, .technique = CONTENT_TECHNIQUE_HIGH_GUARD};
    ric_chance chances[SLOTS];
    ric_odds odds = ric_hit_odds(&content_pack, &slash, &knight, chances, SLOTS);
    size_t count = ric_part_count(&content_pack, knight.body) + 1u;
    double weights[SLOTS] = {(double)odds.blocked * RIC_CERTAIN};

    for (size_t part = 1; part < count; part++) {
        weights[part] = (double)chances[part] * (RIC_CERTAIN - odds.blocked);
    }

    ric_prepare_sampler(&content_pack, &slash, &knight, state->slots, SLOTS, &state->sampler);
    state->discrete = gsl_ran_discrete_preproc(count, weights);
    state->twister = gsl_rng_alloc(gsl_rng_mt19937);
    state->tausworthe = gsl_rng_alloc(gsl_rng_taus2);
}

static bool baseline_agrees(bench *state)
{
    double surplus[SLOTS] = {0};
    double seen[SLOTS] = {0};

    for (int draw = 0; draw < 64 * CONTEXTS; draw++) {
        const ric_attack *attack = &state->attacks[draw % CONTEXTS];
        const ric_defender *defender = &state->defenders[draw % CONTEXTS];
        ric_id ours = ric_pick_hit(&content_pack, attack, defender, &state->rng).part;
        ric_id theirs = float_pick(state->floats, attack, defender, &state->rng);

        surplus[ours]++;
        surplus[theirs]--;
        seen[ours]++;
        seen[theirs]++;
    }

    for (int part = 0; part < SLOTS; part++) {
        if (fabs(surplus[part]) > 5 * sqrt(seen[part])) {
            return false;
        }
    }

    return true;
}

/* Each side is a function of its own, so that only its own calls are in its loop. */
#define SIDE(name, draw)                     \
    static size_t name(bench *state)         \
    {                                        \
        size_t sum = 0;                      \
                                             \
        for (int i = 0; i < CONTEXTS; i++) { \
            sum += (draw);                   \
        }                                    \
                                             \
        return sum;                          \
    }

SIDE(float_picks, float_pick(state->floats, &state->attacks[i], &state->defenders[i], &state->rng))
SIDE(our_picks, ric_pick_hit(&content_pack, &state->attacks[i], &state->defenders[i], &state->rng).part)
SIDE(twister_draws, gsl_ran_discrete(state->twister, state->discrete))
SIDE(tausworthe_draws, gsl_ran_discrete(state->tausworthe, state->discrete))
SIDE(our_draws, ric_sample(&state->sampler, &state->rng).part)

enum {
    FLOAT_PICKS,
    OUR_PICKS,
    TWISTER_DRAWS,
    TAUSWORTHE_DRAWS,
    OUR_DRAWS,
    SIDE_COUNT
};

static double nanoseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void time_sides(bench *state, double *best)
{
    size_t (*const sides[SIDE_COUNT])(bench *) = {float_picks, our_picks, twister_draws, tausworthe_draws, our_draws};

    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            double start = nanoseconds();
            volatile size_t sum = sides[side](state);
            double each = (nanoseconds() - start) / CONTEXTS;

            (void)sum;
            best[side] = round == 0 || each < best[side] ? each : best[side];
        }
    }
}

static bool time_picks(bench *state, const char *heading, uint32_t attack_count, double *best)
{
    make_contexts(state, attack_count);

    if (!baseline_agrees(state)) {
        (void)fputs("The float baseline does not land blows where the runtime does.\n", stderr);
        return false;
    }

    time_sides(state, best);
    printf("%s\n", heading);
    printf("  floats, part by part            %6.1f ns\n", best[FLOAT_PICKS]);
    printf("  ric_pick_hit                    %6.1f ns  %.2f times as fast\n", best[OUR_PICKS],
           best[FLOAT_PICKS] / best[OUR_PICKS]);
    return true;
}

int main(void)
{
    static bench state;
    double best[SIDE_COUNT];

    state.rng = ric_rng_seed(1);
    state.floats = float_tables_new(&content_pack, CONTENT_BODY_HUMANOID);
    prepare_samplers(&state);

    if (!time_picks(&state, "A new context for every pick", 4, best) ||
        !time_picks(&state, "The same, with one blow in five a called shot", 5, best)) {
        return EXIT_FAILURE;
    }

    printf("Many draws from one context\n");
    printf("  gsl_ran_discrete, with mt19937  %6.1f ns\n", best[TWISTER_DRAWS]);
    printf("  gsl_ran_discrete, with taus2    %6.1f ns\n", best[TAUSWORTHE_DRAWS]);
    printf("  ric_sample                      %6.1f ns  %.2f and %.2f times as fast\n", best[OUR_DRAWS],
           best[TWISTER_DRAWS] / best[OUR_DRAWS], best[TAUSWORTHE_DRAWS] / best[OUR_DRAWS]);
    return EXIT_SUCCESS;
}
