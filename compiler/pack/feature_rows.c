/* Features are read off the finished tables rather than the YAML, so that what the compiler adds by itself, such as the
   strike of an attack, counts too. */
#include "pack/feature_rows.h"

#include "context/compiler.h"
#include "pack/features.h"

typedef struct needs {
    bool of[RIC_FEATURE_TOTAL];
} needs;

#define EFFECT_FEATURE(name, word, operand) [RIC_EFFECT_##name] = RIC_FEATURE_EFFECT_##name,
#define TEST_FEATURE(name, word, operand) [RIC_TEST_##name] = RIC_FEATURE_TEST_##name,
#define STAT_FEATURE(name, word, sum) [RIC_STAT_##name] = RIC_FEATURE_STAT_##name,
#define CUE_FEATURE(name, word, operand) [RIC_CUE_##name] = RIC_FEATURE_CUE_##name,

static const ric_feature effect_features[] = {RIC_EFFECTS(EFFECT_FEATURE)};
static const ric_feature test_features[] = {RIC_TESTS(TEST_FEATURE)};
static const ric_feature stat_features[] = {RIC_STATS(STAT_FEATURE)};
static const ric_feature cue_features[] = {RIC_CUES(CUE_FEATURE)};

static void note_way(needs *needed, uint32_t way)
{
    needed->of[RIC_FEATURE_FLIGHT] |= way == RIC_WAY_AWAY;
    needed->of[RIC_FEATURE_WANDERING] |= way == RIC_WAY_RANDOM;
    needed->of[RIC_FEATURE_FLANKING] |= way == RIC_WAY_AROUND || way == RIC_WAY_FRONT || way == RIC_WAY_FLANK ||
                                        way == RIC_WAY_BEHIND || way == RIC_WAY_ANGLE;
}

static void note_vocabulary(compiler *c, needs *needed)
{
    FOR_EACH_ROW (effect, c, effects) {
        needed->of[effect_features[effect->op]] = true;
        if (effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT) {
            note_way(needed, effect->id);
        }
    }

    FOR_EACH_ROW (test, c, tests) {
        needed->of[test_features[test->op]] = true;
    }

    FOR_EACH_ROW (modifier, c, modifiers) {
        needed->of[stat_features[modifier->stat]] = true;
        needed->of[RIC_FEATURE_AURAS] |= modifier->aura != 0;
    }

    FOR_EACH_ROW (trigger, c, triggers) {
        needed->of[cue_features[trigger->cue]] = true;
        needed->of[RIC_FEATURE_DELAYS] |= trigger->after > 0;
    }
}

/* A game can give a unit any of these itself, so having one is enough. */
static void note_kinds(const compiler *c, needs *needed)
{
    const uint16_t *counts = c->pack.counts;

    needed->of[RIC_FEATURE_BODIES] = counts[RIC_KIND_BODY] > 0;
    needed->of[RIC_FEATURE_ARMOR] = counts[RIC_KIND_ARMOR] > 0;
    needed->of[RIC_FEATURE_PAIRINGS] = counts[RIC_KIND_PAIRING] > 0;
    needed->of[RIC_FEATURE_STATUSES] = counts[RIC_KIND_STATUS] > 0;
    needed->of[RIC_FEATURE_FORMATIONS] = counts[RIC_KIND_FORMATION] > 0;
}

static void note_definitions(compiler *c, needs *needed)
{
    FOR_EACH_ROW (terrain, c, terrain) {
        needed->of[RIC_FEATURE_ACTIVE_TERRAIN] |= terrain->effects.count > 0;
    }

    FOR_EACH_ROW (creature, c, creatures) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= creature->triggers.count > 0;
    }

    FOR_EACH_ROW (status, c, statuses) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= status->triggers.count > 0;
    }
}

void ric_pack_features(compiler *c)
{
    uint8_t bits[(RIC_FEATURE_TOTAL + 7) / 8] = {0};
    needs needed = {0};

    note_kinds(c, &needed);
    note_vocabulary(c, &needed);
    note_definitions(c, &needed);

    for (unsigned feature = 0; feature < RIC_FEATURE_TOTAL; feature++) {
        bits[feature / 8] |= (uint8_t)((unsigned)needed.of[feature] << (feature % 8));
    }

    c->builder->current = NULL;
    ric_table_label(c, RIC_TABLE_features, ric_table_append(c, RIC_TABLE_features, bits, sizeof bits), "features");
}
