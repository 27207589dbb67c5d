/* Finds whose odds moved.

   Signatures sort stances, attacks, defenses and grips into those that changed and those that did not. Each one that
   changed is then tried against those that did not, which keeps the blame where it belongs, from every angle and with
   either hand. The cost is that of what changed times what did not, and has a ceiling. */
#include "analysis/diff/measure.h"
#include "analysis/diff/signatures.h"
#include "expand/body.h"

#include <stdlib.h>

enum {
    /* Pairs of a subject and a partner, times the parts of the largest body. It comes to a few seconds. */
    PAIR_BUDGET = 1500000,
    FEWEST_PARTNERS = 2
};

/* Each entry is a situation with only its own fields set. */
typedef ARRAY(situation) situation_list;

typedef struct role {
    situation_list changed;
    situation_list steady; /* only one of any that are alike */
    hash_map signatures;   /* of those */
} role;

typedef struct survey {
    comparison *found;
    role stances;
    role attacks;
    role defenses;
    role grips;
    hash_map fittings_seen;
    situation usual;                            /* the stance that a technique or a grip is first shown on */
    const definition *probes[RIC_HEIGHT_COUNT]; /* the attack that aims most at each height, if there is one */
    uint64_t usual_merit;
    size_t most_parts;
    size_t partner_limit;
} survey;

/* The largest move so far. */
typedef struct search {
    situation asked;
    ric_chance size;
} search;

static const ric_pack *pack_of(const survey *state, int version)
{
    return &state->found->versions[version]->pack;
}

static void file_under(survey *state, role *of, situation one, uint64_t before, uint64_t after)
{
    arena *memory = state->found->memory;

    if (before != after) {
        PUSH(memory, &of->changed, one);
    } else if (ric_map_slot(memory, &of->signatures, after)->number++ == 0) {
        PUSH(memory, &of->steady, one);
    }
}

/* One that did not change shows a technique's own doing. After that, the body with the most stances is the one that
   the game is about, and its default is the stance best known. */
static void consider_as_usual(survey *state, situation one, bool is_steady)
{
    const value *preferred = FIELD(one.body->value, body, default_stance);
    bool is_default = preferred != NULL && preferred->target == one.stance;
    uint64_t merit = (uint64_t)is_steady << 32 | ric_info_of(one.body)->stances.count << 1 | is_default;

    if (state->usual.stance == NULL || merit > state->usual_merit) {
        state->usual = one;
        state->usual_merit = merit;
    }
}

/* Takes a stance and a body of the newer version. */
static void sort_fitting(survey *state, const definition *stance, const definition *body)
{
    const definition *old_stance = ric_counterpart(state->found, stance);
    const definition *old_body = ric_counterpart(state->found, body);
    uint64_t pair = ric_hash_pair(ADDRESS_KEY(stance), ADDRESS_KEY(body));

    if (old_stance == NULL || old_body == NULL || !ric_stance_suits(stance, body) ||
        !ric_stance_suits(old_stance, old_body) ||
        ric_map_slot(state->found->memory, &state->fittings_seen, pair)->number++ > 0) {
        return;
    }

    situation one = {.stance = stance, .body = body};
    size_t parts = ric_anatomy_of(body)->part_count;
    uint64_t before = ric_stance_signature(pack_of(state, OLDER), (ric_id)old_stance->number, (ric_id)old_body->number);
    uint64_t after = ric_stance_signature(pack_of(state, NEWER), (ric_id)stance->number, (ric_id)body->number);

    file_under(state, &state->stances, one, before, after);
    consider_as_usual(state, one, before == after);
    state->most_parts = parts > state->most_parts ? parts : state->most_parts;
}

/* A body that shares its base's tables has no fittings. It may do so in only one version, so both are gone through. */
static void sort_stances(survey *state)
{
    FOR_EACH_DEFINITION (body, state->found->versions[NEWER], &ric_body_kind) {
        const definition *old_body = ric_counterpart(state->found, body);

        for (size_t i = 0; old_body != NULL && i < ric_info_of(body)->fittings.count; i++) {
            sort_fitting(state, ric_info_of(body)->fittings.items[i].stance, body);
        }

        for (size_t i = 0; old_body != NULL && i < ric_info_of(old_body)->fittings.count; i++) {
            sort_fitting(state, ric_counterpart(state->found, ric_info_of(old_body)->fittings.items[i].stance), body);
        }
    }
}

static void sort_kind(survey *state, const kind *of, role *into, uint64_t (*signature)(const ric_pack *, ric_id))
{
    uint64_t old_idle = signature(pack_of(state, OLDER), 0);
    uint64_t new_idle = signature(pack_of(state, NEWER), 0);

    FOR_EACH_DEFINITION (one, state->found->versions[NEWER], of) {
        const definition *earlier = ric_counterpart(state->found, one);

        if (earlier == NULL) {
            continue;
        }

        uint64_t before = signature(pack_of(state, OLDER), (ric_id)earlier->number);
        uint64_t after = signature(pack_of(state, NEWER), (ric_id)one->number);
        situation alone = {
            .attack = into == &state->attacks ? one : NULL,
            .defense = into == &state->defenses ? one : NULL,
            .grip = into == &state->grips ? one : NULL,
        };

        if (before != old_idle || after != new_idle) {
            file_under(state, into, alone, before, after);
        }
    }
}

static const situation_list *partners_in(const role *of)
{
    return of->steady.count > 0 ? &of->steady : &of->changed;
}

/* A crouch, or arms held high, shows only against a blow that is aimed. */
static void choose_probes(survey *state)
{
    const situation_list *attacks = partners_in(&state->attacks);
    uint64_t least_elsewhere[RIC_HEIGHT_COUNT] = {UINT64_MAX, UINT64_MAX, UINT64_MAX};

    for (size_t i = 0; i < attacks->count; i++) {
        const ric_fraction *aim = RIC_ROWS(pack_of(state, NEWER), techniques)[attacks->items[i].attack->number].aim;

        for (size_t band = 0; band < RIC_HEIGHT_COUNT; band++) {
            uint64_t elsewhere = (uint64_t)aim[RIC_HEIGHT_LOW] + aim[RIC_HEIGHT_MID] + aim[RIC_HEIGHT_HIGH] - aim[band];

            if (elsewhere < least_elsewhere[band]) {
                least_elsewhere[band] = elsewhere;
                state->probes[band] = attacks->items[i].attack;
            }
        }
    }
}

static situation join(situation base, const situation *more)
{
    base.stance = more->stance != NULL ? more->stance : base.stance;
    base.body = more->body != NULL ? more->body : base.body;
    base.attack = more->attack != NULL ? more->attack : base.attack;
    base.defense = more->defense != NULL ? more->defense : base.defense;
    base.grip = more->grip != NULL ? more->grip : base.grip;
    return base;
}

/* Simpler situations come first, and keep their place unless another moves by visibly more. */
static void try_every_side(survey *state, situation asked, search *best)
{
    const ric_chance visibly = RIC_CERTAIN / 1000000;

    if (!ric_can_arise(state->found, &asked)) {
        return;
    }

    for (int side = 0; side < 2 * RIC_ANGLE_COUNT; side++) {
        asked.angle = (ric_angle)(side % RIC_ANGLE_COUNT);
        asked.left_handed = side >= RIC_ANGLE_COUNT;

        ric_chance size = ric_measure_size(state->found, &asked);

        if (size > best->size + (best->size > 0 ? visibly : 0)) {
            *best = (search){asked, size};
        }
    }
}

static void try_partners(survey *state, situation subject, const situation_list *partners, search *best)
{
    size_t count = partners->count < state->partner_limit ? partners->count : state->partner_limit;

    state->found->sampled |= count < partners->count;

    for (size_t i = 0; i < count; i++) {
        try_every_side(state, join(subject, &partners->items[i * partners->count / count]), best);
    }
}

static void add_finding(survey *state, const definition *subject, const situation *plain, const search *best)
{
    comparison *found = state->found;

    if (best->size >= found->threshold) {
        odds_finding moved = {subject, ric_measure_movement(found, plain), ric_measure_movement(found, &best->asked),
                              found->odds.count};

        PUSH(found->memory, &found->odds, moved);
    }
}

static void measure_stance(survey *state, situation subject)
{
    search best = {0};

    try_every_side(state, subject, &best);
    try_partners(state, subject, partners_in(&state->attacks), &best);
    try_partners(state, subject, &state->defenses.steady, &best);
    try_partners(state, subject, &state->grips.steady, &best);
    add_finding(state, subject.stance, &subject, &best);
}

static void try_stances(survey *state, situation subject, search *best)
{
    try_every_side(state, join(subject, &state->usual), best);
    try_partners(state, subject, partners_in(&state->stances), best);
}

static void measure_on_stances(survey *state, const definition *one, situation subject)
{
    situation plain = join(subject, &state->usual);
    search best = {0};

    try_stances(state, subject, &best);

    for (size_t band = 0; band < RIC_HEIGHT_COUNT && subject.attack == NULL; band++) {
        if (state->probes[band] != NULL) {
            try_stances(state, join(subject, &(situation){.attack = state->probes[band]}), &best);
        }
    }

    /* How many hands a grip takes shows only when the arms do something. */
    if (subject.grip != NULL) {
        try_partners(state, plain, partners_in(&state->defenses), &best);
    }

    add_finding(state, one, &plain, &best);
}

static void measure_changes(survey *state)
{
    for (size_t i = 0; i < state->stances.changed.count; i++) {
        measure_stance(state, state->stances.changed.items[i]);
    }

    for (size_t i = 0; i < state->attacks.changed.count; i++) {
        measure_on_stances(state, state->attacks.changed.items[i].attack, state->attacks.changed.items[i]);
    }

    for (size_t i = 0; i < state->defenses.changed.count; i++) {
        measure_on_stances(state, state->defenses.changed.items[i].defense, state->defenses.changed.items[i]);
    }

    for (size_t i = 0; i < state->grips.changed.count; i++) {
        measure_on_stances(state, state->grips.changed.items[i].grip, state->grips.changed.items[i]);
    }
}

/* The order is total, so that every qsort gives the same. */
static int compare_findings(const void *left_finding, const void *right_finding)
{
    const odds_finding *left = left_finding;
    const odds_finding *right = right_finding;

    if (left->largest.size != right->largest.size) {
        return left->largest.size < right->largest.size ? 1 : -1;
    }

    return left->order < right->order ? -1 : 1;
}

void ric_compare_odds(comparison *found)
{
    survey state = {.found = found};

    sort_stances(&state);
    sort_kind(&state, &ric_technique_kind, &state.attacks, ric_attack_signature);
    sort_kind(&state, &ric_technique_kind, &state.defenses, ric_defense_signature);
    sort_kind(&state, &ric_grip_kind, &state.grips, ric_grip_signature);
    choose_probes(&state);

    size_t subjects = state.stances.changed.count + state.attacks.changed.count + state.defenses.changed.count +
                      state.grips.changed.count;

    if (subjects == 0 || state.usual.stance == NULL) {
        return;
    }

    state.partner_limit = FEWEST_PARTNERS + PAIR_BUDGET / (subjects * state.most_parts);
    measure_changes(&state);

    if (found->odds.count > 0) {
        qsort(found->odds.items, found->odds.count, sizeof *found->odds.items, compare_findings);
    }
}
